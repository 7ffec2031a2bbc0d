"""What happened in a step, with its numbers. Events are stored: a class or field is never renamed."""

from dataclasses import field
from typing import Any, Literal, TypeAlias

from rules.dice.formula import Rolled
from rules.records import keyword_record, record
from rules.sheets.keys import Entry
from rules.sheets.sheet import Status

Condition: TypeAlias = Literal["unhurt", "hurt", "badly-hurt", "out"]
Cause: TypeAlias = Literal["blow", "heal", "bleed", "effect", "fall", "set", "cancel", "regeneration"]
# A named part of a sum: ("aim", 10).
Terms: TypeAlias = tuple[tuple[str, int], ...]


def nonzero(terms: Terms) -> Terms:
    return tuple([term for term in terms if term[1]])


def sum_of(terms: Terms) -> int:
    added = 0
    for _, amount in terms:  # quicker than `sum`, for so few
        added += amount
    return added


def secret(blank: Any, *, of: Literal["sheet", "health", "condition"] = "sheet") -> Any:
    """A field that `rules.view` blanks where players may not know that much of the event's subject."""
    return field(default=blank, metadata={"secret": of})


@record
class Who:
    """A combatant as it was then, so that an event keeps the visibility that it had."""

    id: int
    name: str
    hidden: bool = False
    # For the GMs' combatants, how much of their health players see. None for a player's.
    shown: Literal["words", "numbers", "none"] | None = None


SOMEONE_HIDDEN = Who(0, "", hidden=True)  # among an event's `others`, it keeps that event for the GM


@keyword_record
class Event:
    who: Who | None = None
    others: tuple[Who, ...] = ()

    @property
    def concealed(self) -> bool:
        return (self.who is not None and self.who.hidden) or any(who.hidden for who in self.others)


@keyword_record
class Notice(Event):
    """A fact that one sentence tells, under a stable code."""

    code: str
    number: int = 0
    text: str = ""
    word: str = ""  # picks among the sentence's variants


@keyword_record
class Ruled(Event):
    """Who stands behind a ruling."""

    by: str
    code: Literal["ruling", "cost", "force"] = "ruling"
    number: int = 0
    reason: str = ""


@keyword_record
class Acted(Event):
    action: str
    cost: int = 0
    extras: Terms = ()  # parts of the cost beyond the action's own
    label: str = ""  # the weapon, skill or technique
    distance: int | None = None
    note: str = ""  # the technique's own


@keyword_record
class Described(Event):
    """A player's words. `others` are the hidden combatants whom they may give away."""

    text: str
    alone: bool = False  # no action comes with them


@keyword_record
class Tested(Event):
    """A roll to succeed. Each game adds its own arithmetic."""

    purpose: str
    result: int
    merit: int  # higher is better, within one game
    typed: bool = False


@keyword_record
class Struck(Event):
    """The sum behind some damage: the roll, then each term in order."""

    rolled: Rolled
    terms: Terms = ()
    total: int = 0


@keyword_record
class HealthChanged(Event):
    cause: Cause
    amount: int = 0  # as dealt or rolled: what was really lost or gained would give a secret away
    rolled: Rolled | None = None
    label: str = ""
    by: int | None = None  # who dealt it or, for a leech's healing, who fed it
    was: Status = "up"
    status: Status = "up"
    before: int | None = secret(None, of="health")
    hp: int | None = secret(None, of="health")
    maximum: int | None = secret(None, of="health")
    condition: Condition | None = secret(None, of="condition")


@keyword_record
class Wounded(Event):
    note: str = ""  # as on the sheet, with its location
    drawn: bool = False  # the location is from our table


@keyword_record
class Entered(Event):
    """`others` are the copies that came with it."""

    side: str
    entries: tuple[Entry, ...] = secret(())
    hints: tuple[str, ...] = secret(())
    hp: int | None = secret(None, of="health")
    maximum: int | None = secret(None, of="health")
    condition: Condition | None = secret(None, of="condition")
    drawn_hp: tuple[int, ...] = secret((), of="health")  # each copy's, where they differ


@keyword_record
class Changed(Event):
    # replaced: the effect that a new one displaced. undone: an edit, taken back.
    code: Literal["set", "edit", "mutilation", "effect", "replaced", "undone", "given"]
    label: str = ""
    rounds: int = 0
    until_turn: bool = False
    entries: tuple[Entry, ...] = ()
    private: tuple[Entry, ...] = secret(())
    hints: tuple[str, ...] = secret(())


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
