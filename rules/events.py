"""What happened in a step, with its numbers. Events are stored: a class or field is never renamed."""

from enum import Enum, auto
from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from rules.dice.formula import Rolled
from rules.sheets.keys import Entry
from rules.sheets.sheet import Status

Condition: TypeAlias = Literal["unhurt", "hurt", "badly-hurt", "out"]
Cause: TypeAlias = Literal["blow", "heal", "bleed", "effect", "fall", "set", "cancel", "regeneration"]
# A named part of a sum: ("aim", 10).
Terms: TypeAlias = tuple[tuple[str, int], ...]


def nonzero(terms: Terms) -> Terms:
    return tuple([term for term in terms if term[1]])


def sum_of(terms: Terms) -> int:
    return sum(amount for _, amount in terms)


class Secret(Enum):
    """Marks an event's field that is blanked where players may not know that much of its subject."""

    SHEET = auto()
    HEALTH = auto()
    CONDITION = auto()


class Who(Struct, frozen=True, omit_defaults=True):
    """A combatant as it was then, so that an event keeps the visibility that it had."""

    id: int
    name: str
    hidden: bool = False
    # For the GMs' combatants, how much of their health players see. None for a player's.
    shown: str | None = None


SOMEONE_HIDDEN = Who(0, "", hidden=True)  # among an event's `others`, it keeps that event for the GM


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True):
    who: Who | None = None
    others: tuple[Who, ...] = ()

    @property
    def concealed(self) -> bool:
        return (self.who is not None and self.who.hidden) or any(who.hidden for who in self.others)


class Notice(Event, frozen=True, kw_only=True):
    """A fact that one sentence tells, under a stable code."""

    code: str
    number: int = 0
    text: str = ""
    word: str = ""  # picks among the sentence's variants


class Ruled(Event, frozen=True, kw_only=True):
    """Who stands behind a ruling."""

    by: str
    code: Literal["ruling", "cost", "force"] = "ruling"
    number: int = 0
    reason: str = ""


class Acted(Event, frozen=True, kw_only=True):
    action: str
    cost: int = 0
    extras: Terms = ()  # parts of the cost beyond the action's own
    label: str = ""  # the weapon, skill or technique
    distance: int | None = None
    note: str = ""  # the technique's own


class Described(Event, frozen=True, kw_only=True):
    """A player's words. `others` are the hidden combatants whom they may give away."""

    text: str
    alone: bool = False  # no action comes with them


class Tested(Event, frozen=True, kw_only=True):
    """A roll to succeed. Each game adds its own arithmetic."""

    purpose: str
    result: int
    merit: int  # higher is better, within one game
    typed: bool = False


class Struck(Event, frozen=True, kw_only=True):
    """The sum behind some damage: the roll, then each term in order."""

    rolled: Rolled
    terms: Terms = ()
    total: int = 0


class HealthChanged(Event, frozen=True, kw_only=True):
    cause: Cause
    amount: int = 0  # as dealt or rolled: what was really lost or gained would give a secret away
    rolled: Rolled | None = None
    label: str = ""
    by: int | None = None  # who dealt it or, for a leech's healing, who fed it
    was: Status = "up"
    status: Status = "up"
    before: Annotated[int | None, Secret.HEALTH] = None
    hp: Annotated[int | None, Secret.HEALTH] = None
    maximum: Annotated[int | None, Secret.HEALTH] = None
    condition: Annotated[Condition | None, Secret.CONDITION] = None


class Wounded(Event, frozen=True, kw_only=True):
    note: str = ""  # as on the sheet, with its location
    drawn: bool = False  # the location is from our table


class Entered(Event, frozen=True, kw_only=True):
    """`others` are the copies that came with it."""

    side: str
    entries: Annotated[tuple[Entry, ...], Secret.SHEET] = ()
    hints: Annotated[tuple[str, ...], Secret.SHEET] = ()
    hp: Annotated[int | None, Secret.HEALTH] = None
    maximum: Annotated[int | None, Secret.HEALTH] = None
    condition: Annotated[Condition | None, Secret.CONDITION] = None
    drawn_hp: Annotated[tuple[int, ...], Secret.HEALTH] = ()  # each copy's, where they differ


class Changed(Event, frozen=True, kw_only=True):
    # replaced: the effect that a new one displaced. undone: an edit, taken back.
    code: Literal["set", "edit", "mutilation", "effect", "replaced", "undone", "given"]
    label: str = ""
    rounds: int = 0
    until_turn: bool = False
    entries: tuple[Entry, ...] = ()
    private: Annotated[tuple[Entry, ...], Secret.SHEET] = ()
    hints: Annotated[tuple[str, ...], Secret.SHEET] = ()


def gives_away_a_secret(event: Event) -> bool:
    """Whether it shows that its command was about someone hidden, rather than that time passed for them."""
    match event:
        case Tested(purpose="round", typed=False) | Notice(code="effect-ends" | "dodge-lapses"):
            return False
        case HealthChanged() if event.label or event.cause in ("bleed", "regeneration"):
            return False
    return event.concealed


SHARED_EVENTS: tuple[type[Event], ...] = (
    Notice,
    Ruled,
    Acted,
    Described,
    Struck,
    HealthChanged,
    Entered,
    Changed,
)
