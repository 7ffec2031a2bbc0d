"""What people ask of a fight. A slash command and its button build the same value."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from rules.events import Event
from rules.sheets.building import Part
from rules.sheets.gauges import BareNumber
from rules.sheets.locations import Location
from rules.sheets.sheet import Sheet, Standing

# A typed name, list, pattern or side; or the ids that a button carries.
Ref: TypeAlias = str | tuple[int, ...]
_NAMING = ("actor", "target", "to", "after", "against", "before", "other", "at")


@dataclass(frozen=True, slots=True)
class Caller:
    user: int
    name: str = ""
    gm: bool = False
    steward: bool = False  # may take a fight over: has Manage Server, or the server's GM role


@dataclass(frozen=True, slots=True, kw_only=True)
class Command:
    gm_only: ClassVar[bool] = False
    between_fights: ClassVar[bool] = False
    reaches_the_bench: ClassVar[bool] = False  # saved characters out of play, even during a fight
    reason: str = ""

    @property
    def references(self) -> dict[str, Ref]:
        """The options that name combatants."""
        return {option: ref for option in _NAMING if (ref := getattr(self, option, None))}


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling(Command):
    gm_only: ClassVar[bool] = True


# The roster


@dataclass(frozen=True, slots=True, kw_only=True)
class Join(Command):
    name: str
    stats: str = ""
    character: int | None = None
    saved: Sheet | None = None
    bare_number: BareNumber | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Add(Ruling):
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Remove(Command):
    target: Ref


@dataclass(frozen=True, slots=True, kw_only=True)
class Away(Command):
    to: int | None = None
    to_name: str = ""
    back: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Edit(Command):
    """Its owner's change to a saved sheet: a line for one part of it, or a whole new `sheet`.

    With `shown`, the sheet that its form held, only what differs between the two is changed.
    """

    character: int = 0
    part: Part = "sheet"
    stats: str = ""
    remove: bool = False
    sheet: Sheet | None = None
    shown: Sheet | None = None
    bare_number: BareNumber | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Next(Ruling):
    overdue: bool = False  # the deadline did it, not a person


@dataclass(frozen=True, slots=True, kw_only=True)
class SetAutomatic(Ruling):
    """Whether the GMs' combatants play themselves for the rest of this fight."""

    always: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class End(Ruling):
    force: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Roll(Command):
    actor: Ref | None = None
    successes: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class GoFirst(Command):
    target: Ref


# Actions


@dataclass(frozen=True, slots=True, kw_only=True)
class Action(Command):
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack(Action):
    game_options: ClassVar[tuple[str, ...]] = (*Action.game_options, "offhand")
    target: Ref
    weapon: str = ""
    bonus: int = 0
    offhand: bool = False
    approach: bool = False  # on a field, first make the moves that are needed
    advance: bool = False  # and where they are too many, move closer instead


@dataclass(frozen=True, slots=True, kw_only=True)
class Dodge(Action):
    decline: bool = False
    bonus: int = 0
    standing: Standing | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Charge(Action):
    target: Ref | None = None
    distance: int | None = None
    weapon: str = ""
    bonus: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Delay(Action):
    game_options: ClassVar[tuple[str, ...]] = (*Action.game_options, "aim", "amount", "after")
    trusted_options: ClassVar[tuple[str, ...]] = ("amount",)
    aim: Literal["bonus", "critical", "reroll"] | None = None
    amount: int | None = None
    after: Ref | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Move(Action):
    distance: int | None = None
    to: Ref | None = None
    away: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Act(Action):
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Ambush(Action):
    against: Ref | None = None
    once: bool = False  # a button's: not even a GM's second click rolls again
    bonus: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Done(Action):
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Describe(Command):
    """Words with no action. They cost nothing, and change nothing."""

    note: str
    actor: Ref | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class CarryOn(Command):
    """Take up a batch of attacks where it stopped."""


# The GM's rulings


@dataclass(frozen=True, slots=True, kw_only=True)
class SetStats(Ruling):
    between_fights: ClassVar[bool] = True

    target: Ref
    stats: str = ""
    owner: int | None = None
    owner_name: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Damage(Ruling):
    between_fights: ClassVar[bool] = True
    target: Ref
    amount: str
    raw: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Heal(Ruling):
    between_fights: ClassVar[bool] = True
    target: Ref
    amount: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Give(Ruling):
    between_fights: ClassVar[bool] = True
    target: Ref
    stats: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Reorder(Ruling):
    target: Ref
    before: Ref


@dataclass(frozen=True, slots=True, kw_only=True)
class GiveTurn(Ruling):
    target: Ref


@dataclass(frozen=True, slots=True, kw_only=True)
class Hide(Ruling):
    target: Ref
    hidden: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Contact(Ruling):
    target: Ref
    other: Ref
    off: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Place(Ruling):
    target: Ref
    at: str  # a position, a combatant or a named stretch


@dataclass(frozen=True, slots=True, kw_only=True)
class SetTerrain(Ruling):
    kind: Literal["rough", "water", "landmark"]
    start: int | None = None
    end: int | None = None
    name: str = ""
    remove: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class DropField(Ruling):
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Wound(Ruling):
    """A `location` alone moves the last wound, if there is one."""

    between_fights: ClassVar[bool] = True
    target: Ref
    note: str = ""
    stats: str = ""
    location: Location | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Contract(Ruling):
    """End the Contract; then, one step each, the verdict on every wound and the rest that follows."""

    between_fights: ClassVar[bool] = True
    reaches_the_bench: ClassVar[bool] = True
    stage: Literal["end", "heals", "mutilates", "restore"] = "end"
    note: str = ""
    stats: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class SetRule(Ruling):
    between_fights: ClassVar[bool] = True
    name: str
    value: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Cancel(Ruling):
    step: int
    events: tuple[Event, ...] | None = None  # None where no such step stands


@dataclass(frozen=True, slots=True, kw_only=True)
class AddEffect(Command):
    between_fights: ClassVar[bool] = True

    target: Ref
    name: str
    rounds: int | None = None
    stats: str = ""
    until: Literal["next-turn"] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class RemoveEffect(Command):
    between_fights: ClassVar[bool] = True

    target: Ref
    name: str
