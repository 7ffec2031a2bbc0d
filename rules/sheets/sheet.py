"""What a character or creature is, in a fight or out of one. Each game adds its own fields."""

from typing import Literal, Self, TypeAlias, get_args

from msgspec import Struct, field
from msgspec.structs import replace

from rules.sheets.keys import Entry
from rules.text import fold, known_as

Status: TypeAlias = Literal["up", "dying", "stable", "out", "dead", "escaped"]
Standing: TypeAlias = Literal["ask", "always", "never"]
Tactic: TypeAlias = Literal["nearest", "weakest", "random", "passive"]
Part: TypeAlias = Literal["sheet", "weapon", "action", "item"]  # what a line is about
GONE: tuple[Status, ...] = ("out", "dead", "escaped")  # no longer in the fight
STANDING_ORDERS: tuple[Standing, ...] = get_args(Standing)

# A weapon is known by its slot in `Sheet.weapons`, since two can be alike in all else.
IN_HAND = 0


class Weapon(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str = ""
    attack: int | str | None = None  # a number, or the name of a skill
    damage: str | None = None
    ranged: bool = False
    area: bool = False
    reach: int = 0
    range: int | None = None
    radius: int | None = None
    nature: str | None = None  # of its damage
    effect: str | None = None  # laid on each target that it gets through to. See `named_changes`
    rounds: int | None = None  # of that effect
    to_draw: tuple[Entry, ...] = field(default=(), name="ranges")  # as for a sheet

    @property
    def is_blank(self) -> bool:
        """Whether it has no value at all, like the weapon of the unarmed."""
        return self == type(self)()


class Technique(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An action of the sheet's own, which `/act` offers beside the game's: an ability, or an item's use."""

    name: str = ""
    cost: int | None = None
    skill: int | str | None = None
    heal: str | None = None
    harm: str | None = None
    bonus: int = 0
    ranged: bool = False
    area: bool = False
    reach: int = 0
    range: int | None = None
    radius: int | None = None
    unavoidable: bool = False
    nature: str | None = None
    save: str | None = None  # the skill with which a target resists it
    drain: int = 0  # taken from a target's budget, in a game that has that
    effect: str | None = None
    rounds: int | None = None
    uses: int | None = None  # in a fight
    leech: bool = False
    note: str | None = None
    count: int | None = None  # how many of an item are left; None for an ability
    to_draw: tuple[Entry, ...] = ()  # a creature's count, as for a sheet

    @property
    def is_item(self) -> bool:
        return self.count is not None

    @property
    def does_nothing(self) -> bool:
        """Whether it is an item that is only carried, such as money."""
        return self.is_item and self.unit() == type(self)(name=self.name, note=self.note).unit()

    def plus(self, number: int) -> Self:
        """Return this item with so many more at hand, or fewer."""
        return replace(self, count=(self.count or 0) + number)

    def unit(self) -> Self:
        """Return a single one of this item, to compare items whatever their counts and places."""
        return replace(self, name=fold(self.name), count=1)


class Sheet(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    kind: str
    hp: int | None = None
    max_hp: int | None = None
    status: Status = "up"
    reduction: int = 0
    regeneration: int = 0  # HP regained at each round's end
    xp: int | None = None
    # Natures of damage
    weak: str | None = None
    resistant: str | None = None
    immune: str | None = None
    form: str | None = None  # its second. See `named_changes`
    below: int | None = None  # the HP at which it takes that form by itself
    defend: Standing | None = None
    tactic: Tactic = "nearest"  # how the automatic player chooses its targets
    weapon: Weapon = Weapon()  # the one in hand
    spare: tuple[Weapon, ...] = ()
    skills: tuple[tuple[str, int], ...] = ()
    techniques: tuple[Technique, ...] = ()
    items: tuple[Technique, ...] = ()
    # A creature's numbers that are drawn as it enters. Until then, each field holds its lowest value.
    # The stored name has nothing to do with a weapon's `range`.
    to_draw: tuple[Entry, ...] = field(default=(), name="ranges")
    notes: str = ""  # for its owner and the GM. They are no `Entry`, so no event can hold them
    unsorted: tuple[str, ...] = ()  # pasted lines that were not understood; as private as the notes
    held_over: tuple[Entry, ...] = ()  # out of a fight, what it has used and what waits for the next
    origin: int | None = None  # in a fight, the saved creature that it is a copy of

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return (self.weapon, *self.spare)

    @property
    def has_got_away(self) -> bool:
        return self.status == "escaped" and (self.hp is None or self.hp > 0)

    @property
    def born_weak_to(self) -> tuple[str, ...]:
        """The natures to which its game makes its kind weak."""
        return ()

    @property
    def carried(self) -> list[Weapon]:
        """Its weapons, without the blank one of the unarmed."""
        return [weapon for weapon in self.weapons if not weapon.is_blank]

    @property
    def own_actions(self) -> tuple[Technique, ...]:
        """Its abilities, then its items."""
        return (*self.techniques, *self.items)

    def skill(self, name: str) -> int | None:
        name = known_as(name, (label for label, _ in self.skills))
        return next((value for label, value in self.skills if fold(label) == fold(name)), None)
