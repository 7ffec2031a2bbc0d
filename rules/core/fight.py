"""A fight and those in it, as frozen values. Each game adds its own fields."""

from collections.abc import Mapping
from typing import ClassVar, Generic, Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from typing_extensions import TypeVar

from rules.commands import Attack, Caller
from rules.core.field import Field, Speed
from rules.core.house import MINUTES, HouseRules
from rules.sheets import named_changes
from rules.sheets.effect import Effect, SavedEffect
from rules.sheets.sheet import GONE, Sheet
from rules.sheets.things import Stash

Pace: TypeAlias = Literal["live", "post"]


class Combatant(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A sheet in a fight, with what lasts only for that fight."""

    # The keys of what a round gives, which an effect changes only in the rounds that it counts.
    by_the_round: ClassVar[tuple[str, ...]] = ("budget", "regeneration")
    # The fields of the bonuses that its next roll spends.
    waiting: ClassVar[tuple[str, ...]] = ()
    # Those that it keeps from between fights into the next one.
    held_over: ClassVar[tuple[str, ...]] = ("shifted",)

    id: int
    sheet: Sheet
    side: str = "foes"
    owner: int | None = None  # None: the GMs'
    character: int | None = None  # the saved character that it was copied from
    stem: str = ""  # the name that numbered copies share
    hidden: bool = False
    sprung: bool = False  # hidden, and the GM has called for its turn
    position: int = 0
    budget: int = 0
    owed: int = 0  # what was taken from this round's budget after it had been spent
    effects: tuple[Effect, ...] = ()
    shifted: bool = False  # in its second form
    has_turned: bool = False  # damage has brought that form on, as it does only once
    found_out: tuple[str, ...] = ()  # the natures that the table has seen it struck with
    away: bool = False
    proxy: int | None = None  # whom it is lent to
    last_target: int | None = None
    used: tuple[str, ...] = ()  # the folded name of a limited ability, for each time that it was used
    # Out of play, for one that left this fight: its saved character then, or 0 if it had none.
    left_as: int | None = None
    left_in: int = 0  # and in which round

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def up(self) -> bool:
        return self.sheet.status == "up"

    @property
    def gone(self) -> bool:
        return self.sheet.status in GONE

    @property
    def is_a_body(self) -> bool:
        return self.sheet.status in ("out", "dead")

    @property
    def lies_in_wait(self) -> bool:
        """Whether the order passes over it in silence."""
        return self.hidden and not self.sprung

    @property
    def fallen(self) -> bool:
        """Down, or at 0 HP and only finishing its go."""
        sheet = self.sheet
        return sheet.status != "up" or (sheet.hp is not None and sheet.hp <= 0)

    def belongs_to(self, caller: Caller) -> bool:
        return caller.user in (self.owner, self.proxy) or (self.owner is None and caller.gm)

    @property
    def has_a_form(self) -> bool:
        return self.sheet.form is not None

    @property
    def is_changed(self) -> bool:
        """Whether effects or a form may change its numbers."""
        return self.shifted or bool(self.effects)

    def change(self, key: str) -> int:
        """Return what its effects and its form add to a key."""
        if not (self.effects or self.shifted):
            return 0
        counting = [each for each in self.effects if each.counting or key not in self.by_the_round]
        counting += [named_changes.borne(self.sheet.form)] if self.shifted and self.sheet.form else []
        return sum(effect.amount(key) for effect in counting)

    def stat(self, key: str) -> int | None:
        """Return a number of the sheet, with its effects."""
        value: int | None = getattr(self.sheet, key)
        return None if value is None else value + self.change(key)

    @property
    def reduction(self) -> int:
        return max(0, self.sheet.reduction + self.change("reduction"))

    def speed_towards(self, field: Field, at: int, goal: int) -> Speed | None:
        """Return its move from there towards the goal, or None if it has none or it is unknown."""
        raise NotImplementedError

    def allowance(self, base: int) -> int:
        """Return a round's budget, with the effects that count this round."""
        return max(0, base + self.change("budget"))

    @property
    def max_hp(self) -> int | None:
        """Its maximum of HP, with its effects. The sheet keeps its own, which is the one that is saved."""
        own = self.sheet.max_hp
        return max(1, own + self.change("max hp")) if self.is_changed and own is not None else own

    @property
    def lasting_sheet(self) -> Sheet:
        """The sheet to save: without the HP that only a raised maximum lets it hold."""
        hp, own = self.sheet.hp, self.sheet.max_hp
        if self.change("max hp") > 0 and hp is not None and own is not None and hp > own:
            return replace(self.sheet, hp=own)
        return self.sheet


class Blow(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One target's share of an attack."""

    target: int
    through: int  # what gets past the defence, in the game's own unit
    waiting: bool = False
    was_up: bool = True


class Strike(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An attack that has hit, and whose damage waits for the defences."""

    attacker: int
    blows: tuple[Blow, ...] = ()
    damage: str | None = None
    typed_damage: int | None = None
    ranged: bool = False
    unavoidable: bool = False
    leech: bool = False
    nature: str | None = None
    save: str | None = None
    drain: int = 0
    effect: str | None = None
    rounds: int | None = None


class StoppedBatch(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A batch of attacks, stopped midway."""

    attack: Attack
    left: tuple[tuple[int, int], ...]  # each actor, and the attacks that it has left
    several: bool = True


class Precedence(Struct, frozen=True, omit_defaults=True):
    """The saved characters that one goes before when they are tied, which its campaign remembers."""

    character: int
    ahead_of: tuple[int, ...] = ()
    on_arrival: tuple[int, ...] = ()  # what an undo of its arrival puts back


C = TypeVar("C", bound=Combatant, default=Combatant, covariant=True)


class Fight(Struct, Generic[C], frozen=True, kw_only=True, omit_defaults=True):
    """Once `ended` it has no turns, and takes only what works between fights: so is a party's scene."""

    system: str
    pace: Pace = "live"
    house: HouseRules = HouseRules()
    round: int = 0
    round_over: bool = False  # its end has been played, and the next has not opened
    ended: bool = False
    combatants: tuple[C, ...] = ()
    next_id: int = 1
    strike: Strike | None = None
    run: StoppedBatch | None = None
    field: Field | None = None
    automatic: bool = False  # the GMs' combatants play themselves
    cancelled: tuple[int, ...] = ()  # the numbers of the steps whose harm was reversed
    # Players' combatants, as they left. Stored as `bench`.
    out_of_play: tuple[C, ...] = msgspec.field(default=(), name="bench")
    offers_seats: bool = False  # its campaign has a party, which the GM has not seated
    # All that it has put in the party's stash, less what it took out. The stash itself is the campaign's,
    # which several fights may use at once, so a step or an undo moves it by how much this has changed.
    stashed: Stash = ()
    precedence: tuple[Precedence, ...] = ()

    def get(self, id: int | None) -> C | None:
        for combatant in self.combatants:
            if combatant.id == id:
                return combatant
        return None

    def __getitem__(self, id: int) -> C:
        combatant = self.get(id)
        if combatant is None:
            raise KeyError(id)
        return combatant

    def field_of(self, combatant: Combatant) -> Field | None:
        """Return the field, if its rules hold for this combatant."""
        if self.field is None or self.ended or (self.field.secret and not combatant.hidden):
            return None
        return self.field

    def seen_by(self, caller: Caller) -> list[C]:
        return list(self.combatants) if caller.gm else [c for c in self.combatants if not c.hidden]

    @property
    def defenders(self) -> list[C]:
        """Those whom an attack is waiting for."""
        if self.strike is None:
            return []
        by_id = {combatant.id: combatant for combatant in self.combatants}
        return [by_id[blow.target] for blow in self.strike.blows if blow.waiting]

    @property
    def remind_after(self) -> int:
        """Minutes before a reminder; 0 for none."""
        by_pace = MINUTES["d"] if self.pace == "post" else 0
        return by_pace if self.house.remind is None else self.house.remind


SavedEffects: TypeAlias = Mapping[str, SavedEffect]  # by folded name
NONE_SAVED: SavedEffects = {}
