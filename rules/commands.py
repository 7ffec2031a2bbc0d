"""What people ask of a fight. A slash command and its button build the same value."""

from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct

from rules.events import Event
from rules.sheets.effect import Effect
from rules.sheets.gauges import BareNumber
from rules.sheets.locations import Location
from rules.sheets.sheet import Part, Sheet, Standing

# A typed name, list, pattern or side; or the ids that a button carries.
Ref: TypeAlias = str | tuple[int, ...]
STASH: Ref = (0,)  # as a button names the party's
Until: TypeAlias = Literal["next-turn", "fight-end"]
_NAMING = ("actor", "target", "to", "after", "against", "before", "other", "at")


class Caller(Struct, frozen=True):
    user: int
    name: str = ""
    gm: bool = False
    can_take_over: bool = False  # may take a fight over: has Manage Server, or the server's GM role


class Command(Struct, frozen=True, kw_only=True, omit_defaults=True):
    gm_only: ClassVar[bool] = False
    between_fights: ClassVar[bool] = False
    reason: str = ""

    @property
    def references(self) -> dict[str, Ref]:
        """The options that name combatants."""
        return {option: ref for option in _NAMING if (ref := getattr(self, option, None))}


class Ruling(Command, frozen=True, kw_only=True):
    gm_only: ClassVar[bool] = True


# The roster


class Join(Command, frozen=True, kw_only=True):
    between_fights: ClassVar[bool] = True

    name: str
    stats: str = ""
    character: int | None = None
    saved: Sheet | None = None
    effects: tuple[Effect, ...] = ()  # those that it brings with it
    of_the_party: bool = False  # already, so that `stats` are an edit like any other
    bare_number: BareNumber | None = None


class Add(Ruling, frozen=True, kw_only=True):
    name: str
    kind: str = ""
    stats: str = ""
    count: int = 1
    side: str = ""
    hidden: bool = False
    owner: int | None = None
    saved: Sheet | None = None
    distance: int | None = None
    numbered: bool = False  # even if it is the first of its name, and alone


class Remove(Command, frozen=True, kw_only=True):
    target: Ref


class Drop(Ruling, frozen=True, kw_only=True):
    """Take characters out of the party."""

    between_fights: ClassVar[bool] = True
    target: Ref


class Away(Command, frozen=True, kw_only=True):
    actor: Ref | None = None  # by default, all of the caller's
    to: int | None = None
    to_name: str = ""
    back: bool = False


class Edit(Command, frozen=True, kw_only=True):
    """A change to a saved sheet: a line for one part of it, or a whole new `sheet`.

    With `shown`, the sheet that its form held, only what differs between the two is changed.
    """

    between_fights: ClassVar[bool] = True

    character: int = 0
    part: Part = "sheet"
    stats: str = ""
    remove: bool = False
    sheet: Sheet | None = None
    shown: Sheet | None = None
    bare_number: BareNumber | None = None


class Rename(Command, frozen=True, kw_only=True):
    """A saved character's new name, for the fight that it is in."""

    character: int
    name: str


class Next(Ruling, frozen=True, kw_only=True):
    overdue: bool = False  # the deadline did it, not a person


class SetAutomatic(Ruling, frozen=True, kw_only=True):
    """Whether the GMs' combatants play themselves for the rest of this fight."""

    always: bool


class End(Ruling, frozen=True, kw_only=True):
    force: bool = False


class Roll(Command, frozen=True, kw_only=True):
    actor: Ref | None = None
    successes: int | None = None


class GoFirst(Command, frozen=True, kw_only=True):
    target: Ref


# Actions


class Action(Command, frozen=True, kw_only=True):
    # The options that only some games take. Each game names its own.
    game_options: ClassVar[tuple[str, ...]] = ("roll", "successes")
    # Those that only a GM may type at a strict table.
    trusted_options: ClassVar[tuple[str, ...]] = ()

    actor: Ref | None = None
    cost: int | None = None
    force: bool = False
    times: int | None = None
    note: str = ""
    # Real dice, typed in
    roll: int | None = None
    successes: int | None = None
    damage: int | None = None


class Attack(Action, frozen=True, kw_only=True):
    game_options: ClassVar[tuple[str, ...]] = (*Action.game_options, "offhand")
    target: Ref
    weapon: str = ""
    bonus: int = 0
    offhand: bool = False
    approach: bool = False  # on a field, first make the moves that are needed
    advance: bool = False  # and where they are too many, move closer instead


class Dodge(Action, frozen=True, kw_only=True):
    decline: bool = False
    bonus: int = 0
    standing: Standing | None = None


class Charge(Action, frozen=True, kw_only=True):
    target: Ref | None = None
    distance: int | None = None
    weapon: str = ""
    bonus: int = 0


class Delay(Action, frozen=True, kw_only=True):
    game_options: ClassVar[tuple[str, ...]] = (*Action.game_options, "aim", "amount", "after")
    trusted_options: ClassVar[tuple[str, ...]] = ("amount",)
    aim: Literal["bonus", "critical", "reroll"] | None = None
    amount: int | None = None
    after: Ref | None = None


class Move(Action, frozen=True, kw_only=True):
    distance: int | None = None
    to: Ref | None = None
    away: bool = False


class Act(Action, frozen=True, kw_only=True):
    game_options: ClassVar[tuple[str, ...]] = (*Action.game_options, "halved")
    trusted_options: ClassVar[tuple[str, ...]] = ("heal", "harm")
    between_fights: ClassVar[bool] = True
    action: str
    target: Ref | None = None
    weapon: str = ""
    item: str = ""
    skill: str = ""
    bonus: int = 0
    amount: str = ""
    heal: str = ""
    harm: str = ""
    halved: bool = False
    ranged: bool = False
    approach: bool = False


class Ambush(Action, frozen=True, kw_only=True):
    against: Ref | None = None
    once: bool = False  # a button's: not even a GM's second click rolls again
    bonus: int = 0


class Done(Action, frozen=True, kw_only=True):
    pass


class Describe(Command, frozen=True, kw_only=True):
    """Words with no action. They cost nothing, and change nothing."""

    note: str
    actor: Ref | None = None


class CarryOn(Command, frozen=True, kw_only=True):
    """Take up a batch of attacks where it stopped."""


class ShareOut(Command, frozen=True, kw_only=True):
    """Divide a thing of the stash among the party: all of it, or an `amount`."""

    between_fights: ClassVar[bool] = True
    item: str
    amount: str = ""


class SpendBonus(Command, frozen=True, kw_only=True):
    """Use up, for a check, the bonus that waits for the next roll."""

    between_fights: ClassVar[bool] = True
    actor: Ref


# The GM's rulings


class SetStats(Ruling, frozen=True, kw_only=True):
    between_fights: ClassVar[bool] = True

    target: Ref
    stats: str = ""
    owner: int | None = None
    owner_name: str = ""


class Damage(Ruling, frozen=True, kw_only=True):
    between_fights: ClassVar[bool] = True
    target: Ref
    amount: str
    raw: bool = False
    nature: str = ""


class Heal(Ruling, frozen=True, kw_only=True):
    between_fights: ClassVar[bool] = True
    target: Ref
    amount: str


class Rest(Ruling, frozen=True, kw_only=True):
    """Give the living all their HP back, or heal them by an `amount`."""

    between_fights: ClassVar[bool] = True
    target: Ref = "party"
    amount: str = ""


class Give(Ruling, frozen=True, kw_only=True):
    between_fights: ClassVar[bool] = True
    target: Ref
    stats: str


class Loot(Ruling, frozen=True, kw_only=True):
    """After a fight, put in the stash what its fallen foes had."""

    between_fights: ClassVar[bool] = True
    found: tuple[int, ...]  # the places, in the list of it, of what the party finds


class Reorder(Ruling, frozen=True, kw_only=True):
    target: Ref
    before: Ref


class GiveTurn(Ruling, frozen=True, kw_only=True):
    target: Ref


class Hide(Ruling, frozen=True, kw_only=True):
    target: Ref
    hidden: bool = True


class Contact(Ruling, frozen=True, kw_only=True):
    target: Ref
    other: Ref
    off: bool = False


class Place(Ruling, frozen=True, kw_only=True):
    target: Ref
    at: str  # a position, a combatant or a named stretch


class SetTerrain(Ruling, frozen=True, kw_only=True):
    kind: Literal["rough", "water", "landmark"]
    start: int | None = None
    end: int | None = None
    name: str = ""
    remove: bool = False


class DropField(Ruling, frozen=True, kw_only=True):
    pass


class Wound(Ruling, frozen=True, kw_only=True):
    """A `location` alone moves the last wound, if there is one."""

    between_fights: ClassVar[bool] = True
    target: Ref
    note: str = ""
    stats: str = ""
    location: Location | None = None


class Contract(Ruling, frozen=True, kw_only=True):
    """End the Contract; then, one step each, the verdict on every wound, the reward and the rest."""

    between_fights: ClassVar[bool] = True
    stage: Literal["end", "heals", "mutilates", "reward", "restore"] = "end"
    note: str = ""
    stats: str = ""  # a mutilation's changes, or the things that each Hunter is given
    xp: str = ""  # for each
    stash: str = ""  # the things that the party is given


class SetRule(Ruling, frozen=True, kw_only=True):
    between_fights: ClassVar[bool] = True
    name: str
    value: str


class Cancel(Ruling, frozen=True, kw_only=True):
    step: int
    events: tuple[Event, ...] | None = None  # None where no such step stands


class AddEffect(Command, frozen=True, kw_only=True):
    between_fights: ClassVar[bool] = True

    target: Ref
    name: str
    rounds: int | None = None
    stats: str = ""
    until: Until | None = None


class RemoveEffect(Command, frozen=True, kw_only=True):
    between_fights: ClassVar[bool] = True

    target: Ref
    name: str
