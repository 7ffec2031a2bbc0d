"""What happened in a step, with its numbers. Events are stored: a class or field is never renamed."""

from collections.abc import Callable
from enum import Enum, auto
from operator import itemgetter
from typing import Annotated, ClassVar, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from rules.dice.formula import Rolled
from rules.sheets.keys import Entry
from rules.sheets.sheet import Status

Condition: TypeAlias = Literal["unhurt", "hurt", "badly-hurt", "out"]
Cause: TypeAlias = Literal["blow", "heal", "bleed", "effect", "fall", "set", "cancel", "regeneration"]
# A named part of a sum: ("aim", 10).
Terms: TypeAlias = tuple[tuple[str, int], ...]
_amount = itemgetter(1)


def nonzero(terms: Terms) -> Terms:
    return tuple(filter(_amount, terms))


def sum_of(terms: Terms) -> int:
    return sum(map(_amount, terms))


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
    """One thing that happened. It is the GM's alone if `who`, or one of the `others`, is hidden."""

    cancellable: ClassVar[bool] = False  # the story leaves it out once its step's harm is cancelled

    who: Who | None = None
    others: tuple[Who, ...] = ()

    @property
    def concealed(self) -> bool:
        return (self.who is not None and self.who.hidden) or any(who.hidden for who in self.others)

    @property
    def is_routine(self) -> bool:
        """Whether time brings it by itself, whatever the command was about."""
        return False

    @property
    def gives_away_a_secret(self) -> bool:
        """Whether it shows that its command was about someone hidden."""
        return self.concealed and not self.is_routine


class NoticeKind(NamedTuple):
    """What is true of every notice with one code. Its sentence is `notice-<code>` in the locale files."""

    # What its `text` holds. Erasure replaces the name of the step's author, of the player who takes its
    # combatant over, and of the GM whose id is its `number`.
    text: Literal["", "no-person", "author", "player", "gm"] = ""
    # Who sees it, beyond what holds for any event
    routine: bool = False  # see `Event.is_routine`
    reveals: bool = False  # the table sees it even in a secret action, and no player can undo that step
    # How it is told
    story: Literal["", "same", "own"] = ""  # left out, by the same sentence, or by `story-notice-<code>`
    # Any of these begins the next turn's message. "unasked" opens a step and gives its number.
    place: Literal["", "round", "unasked", "dropped-plan", "warning"] = ""
    shows_order: bool = False  # the whole order follows it
    names_its_step: bool = False  # an undo can say that this is what it took back
    skippable: tuple[str, ...] = ()  # the `word`s with which automatic turns drop it, if an action follows
    corrects: Callable[["Notice"], Event] | None = None  # makes what the story has for the last such event

    def declare(self, *codes: str) -> None:
        """Allow notices with these codes. A game declares its own beside its events."""
        for code in codes:
            if NOTICES.setdefault(code, self) is not self:
                raise ValueError(f"the notice {code!r} is declared twice")


NOTICES: dict[str, NoticeKind] = {}  # stored notices need theirs too, so a code is never dropped


class Notice(Event, frozen=True, kw_only=True):
    """A fact that one sentence tells, under a code that a `NoticeKind` declares."""

    code: str
    number: int = 0
    text: str = ""
    word: str = ""  # picks among the sentence's variants

    def __post_init__(self) -> None:
        if self.code not in NOTICES:
            raise ValueError(f"the notice {self.code!r} has no NoticeKind")

    @property
    def kind(self) -> NoticeKind:
        return NOTICES[self.code]

    @property
    def is_routine(self) -> bool:
        return self.kind.routine


# The fight and its people
NoticeKind().declare("ended", "overdue", "away", "returns", "left-to-gm", "no-gm", "always-automatic")
NoticeKind(text="author").declare("started", "back")
NoticeKind(text="author", shows_order=True).declare("undone", "redone")
NoticeKind(text="player").declare("lent", "given")
NoticeKind(text="gm").declare("shared", "unshared", "bestiary-shared", "bestiary-closed")
NoticeKind(text="no-person").declare("undone-first", "cannot-come", "side-down", "rule-set", "renamed")
NoticeKind(story="same", shows_order=True, names_its_step=True).declare("left")
NoticeKind(story="same", shows_order=True, reveals=True).declare("revealed")
NoticeKind().declare("hidden", "named-hidden", "springs", "cancelled", "lasting")
# The campaign
NoticeKind().declare("dropped", "rested", "reopened", "stash-imported")
NoticeKind(text="gm").declare("handed-over")
NoticeKind(text="no-person").declare("left-party", "plays-a-copy", "campaign-continued")
NoticeKind(text="no-person").declare("shared-out", "left-in-stash")
# Turns and actions
NoticeKind(reveals=True).declare("bonus-spent")
NoticeKind(place="round").declare("round")
NoticeKind(place="unasked").declare("planned", "automatic")
NoticeKind(place="dropped-plan").declare("plan-dropped")
NoticeKind(shows_order=True).declare("reordered")
NoticeKind(names_its_step=True).declare("takes-the-hit")
NoticeKind(story="same").declare("unharmed")
NoticeKind().declare("turn-given", "standing", "attack-dropped", "nothing-taken", "effect-waits")
NoticeKind().declare("batch-stopped", "batch-spent", "batch-passed", "batch-refused")
NoticeKind(text="no-person").declare("left-of", "effect-stays", "effect-no-room", "effect-unsaved")
NoticeKind(text="no-person", routine=True).declare("effect-ends")
NoticeKind(text="no-person", story="same").declare("resists", "takes-its-form")
NoticeKind(text="no-person").declare("form-cancelled")
# The field
NoticeKind().declare("field-opens", "field-dropped", "placed")
NoticeKind(text="no-person").declare("terrain", "terrain-gone")
NoticeKind(story="own").declare("falls-short")


class Ruled(Event, frozen=True, kw_only=True):
    """Who stands behind a ruling."""

    by: str
    code: Literal["ruling", "cost", "force", "shares"] = "ruling"
    number: int = 0
    reason: str = ""


class Acted(Event, frozen=True, kw_only=True):
    action: str
    cost: int = 0
    extras: Terms = ()  # parts of the cost beyond the action's own
    label: str = ""  # the weapon, skill or technique
    distance: int | None = None
    gap: int | None = None  # to the nearest foe, after a flight
    note: str = ""  # the technique's own


class Described(Event, frozen=True, kw_only=True):
    """A player's words. `others` are the hidden combatants whom they may give away."""

    text: str
    alone: bool = False  # no action comes with them


class Tested(Event, frozen=True, kw_only=True):
    """A roll to succeed. Each game adds its own arithmetic."""

    cancellable: ClassVar[bool] = True

    purpose: str
    result: int
    merit: int  # higher is better, within one game
    typed: bool = False

    @property
    def has_failed(self) -> bool:
        return not self.merit


class Struck(Event, frozen=True, kw_only=True):
    """The sum behind some damage: the roll, then each term in order."""

    rolled: Rolled
    terms: Terms = ()
    total: int = 0
    nature: str = ""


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

    @property
    def is_routine(self) -> bool:
        return bool(self.label) or self.cause in ("bleed", "regeneration")


class Entered(Event, frozen=True, kw_only=True):
    """`others` are the copies that came with it."""

    side: str
    between_fights: bool = False  # it joins the party, with no fight
    entries: Annotated[tuple[Entry, ...], Secret.SHEET] = ()
    hints: Annotated[tuple[str, ...], Secret.SHEET] = ()
    hp: Annotated[int | None, Secret.HEALTH] = None
    maximum: Annotated[int | None, Secret.HEALTH] = None
    condition: Annotated[Condition | None, Secret.CONDITION] = None
    drawn_hp: Annotated[tuple[int, ...], Secret.HEALTH] = ()  # each copy's, where they differ


class Changed(Event, frozen=True, kw_only=True):
    """A change to a sheet or to its effects. Its sentence is `changed-<code>`."""

    # set, edit, effect, replaced (by a new effect), undone (an edit), or one of the game's own. Of things:
    # given, taken and, with no `who`, stash-given, stash-taken and stash-looted
    code: str
    label: str = ""
    rounds: int = 0
    until_turn: bool = False
    until_end: bool = False
    entries: tuple[Entry, ...] = ()
    private: Annotated[tuple[Entry, ...], Secret.SHEET] = ()
    hints: Annotated[tuple[str, ...], Secret.SHEET] = ()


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
