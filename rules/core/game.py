"""What a game gives the shared rules. Each owns its turn logic; nothing shared asks which game it is."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from rules.commands import Action, Attack, Command, Dodge
from rules.core.fight import Combatant, Fight
from rules.core.house import HouseRules
from rules.events import Event
from rules.sheets.keys import Vocabulary
from rules.sheets.sheet import Sheet, Status

if TYPE_CHECKING:
    from rules.core.step import Step

F = TypeVar("F", bound=Fight[Any])
C = TypeVar("C", bound=Combatant)

Needs: TypeAlias = Literal["", "foe", "anyone", "weapon", "words"]


class Offer(NamedTuple):
    """Something that a combatant can do now, its price, and what it must still be told."""

    action: str
    cost: int | None
    needs: Needs = ""
    main: bool = False  # worth a button of its own
    label: str = ""  # a technique's name


class Prompt(NamedTuple):
    """A turn or a question that buttons can answer."""

    kind: str
    subject: int = 0


class Tag(NamedTuple):
    """A short remark on a combatant's line."""

    code: str
    number: int = 0
    text: str = ""
    secret: bool = False  # part of the sheet


class RoundState(NamedTuple):
    """A combatant's place and means in this round."""

    rank: int | None  # initiative, or score
    full: int  # the budget that it had
    extra: int = 0  # of what is left, the part to show apart
    tags: tuple[Tag, ...] = ()


class Question(NamedTuple):
    """A prompt of the game's own, with whom it is about."""

    prompt: Prompt
    about: tuple[int, ...]
    text: str = ""


@dataclass(frozen=True, slots=True)
class Odds:
    hit: Fraction
    critical: Fraction | None  # None in a game that has none
    through: Fraction  # that a hit also gets past the defence
    damage: Fraction | None


@dataclass(frozen=True, kw_only=True)
class Game(Generic[F, C]):
    name: str
    fight: type[F]
    combatant: type[C]
    sheet: type[Sheet]
    house: type[HouseRules]
    events: tuple[type[Event], ...]

    # Sheets
    keys: Vocabulary
    override_keys: Vocabulary  # `keys`, and all else that the GM can set
    player_kind: str
    form_key: str  # the value that a new player is asked for first
    status_of: Callable[[Any], Status]  # what a sheet's HP imply
    check_sheet: Callable[[Any], tuple[str, ...]]  # refuses one that cannot work; returns hints
    at_rest: Callable[[Any], Sheet]  # without what lasts for one fight only
    # Completes a player's sheet (True) or a creature's as it enters.
    admit: Callable[[Step[F, C], Any, bool], Sheet] = lambda _, sheet, __: sheet

    # Turns
    order: Callable[[F], list[C]]
    active: Callable[[F], list[C]]
    owing: Callable[[F], list[C]] = lambda _: []  # those whose roll the round waits for
    still_to_play: Callable[[F, C], bool]
    enter: Callable[[Step[F, C], C], None]  # someone joins, or gets back up
    overridden: Callable[[Step[F, C], C], None]  # the GM changed this combatant, given as it was
    advance: Callable[[Step[F, C]], None]  # `/init next`
    settle: Callable[[Step[F, C]], None]  # moves the turn on if nothing holds it
    end_of_run: Callable[[Step[F, C], C], None] = lambda *_: None  # one of several actors has done its share

    # Actions
    actions: Mapping[type[Action], Callable[[Step[F, C], C, Any], None]]
    commands: Mapping[type[Command], Callable[[Step[F, C], Any], None]]
    acts: Mapping[str, str]  # `/act` actions, with their other spellings
    foreign_options: tuple[tuple[type[Action], str], ...]  # those that mean nothing here
    can_defend: Callable[[F, C], bool]
    defend: Callable[[Step[F, C], C, Dodge], int]  # returns what gets through
    land: Callable[[Step[F, C], Any], None]  # a strike's damage
    fall: Callable[[Step[F, C], C, int, int | None], tuple[int, Status]]  # new HP and attacker → result
    reverse: Callable[[Step[F, C], Event], bool] = lambda *_: False  # cancels a harm of the game's own

    # What it tells
    offers: Callable[[F, C], list[Offer]]
    defence: Callable[[F, C], Offer]
    approach: Callable[[F, C, C], list[Offer]] = lambda *_: []  # ways to reach a target, if one must choose
    questions: Callable[[F], list[Question]] = lambda _: []
    round_state: Callable[[F, C, Sequence[C]], RoundState]  # given those whom the reader can see
    shows_totals: bool = False
    odds: Callable[[F, C, C, Attack], Odds]


AnyGame: TypeAlias = Game[Any, Any]
