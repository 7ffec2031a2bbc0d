"""What a game gives the shared rules. Each owns its turn logic; nothing shared asks which game it is."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace

from rules.commands import Action, Attack, Command, Dodge
from rules.core.actions import ActionRule, ActRule, Attempt, CommandRule, Offer, Role
from rules.core.field import Nearness, Way
from rules.core.fight import Blow
from rules.core.generics import C, F, S
from rules.core.house import HouseRules
from rules.core.prompts import Question
from rules.events import Event
from rules.sheets.keys import choose
from rules.sheets.sheet import Sheet, Status, Technique, Weapon
from rules.sheets.sheet_rules import SheetRules


class CheckRequest(NamedTuple):
    skill: str  # a skill, a characteristic or a number
    bonus: int = 0
    halved: bool = False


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


class Odds(Struct, frozen=True):
    hit: Fraction
    critical: Fraction | None  # None in a game that has none
    through: Fraction  # that a hit also gets past the defence
    damage: Fraction | None
    resisted: Fraction | None = None  # that a target which it reaches resists, where it may try


class Classes(Struct, Generic[F, C], frozen=True, kw_only=True):
    fight: type[F]
    combatant: type[C]
    house: type[HouseRules]
    events: tuple[type[Event], ...]


class Turns(Struct, Generic[S, F, C], frozen=True, kw_only=True):
    """How a game orders its combatants and moves the turn on."""

    order: Callable[[F], list[C]]
    active: Callable[[F], list[C]]
    owing: Callable[[F], list[C]] = lambda _: []  # those whose roll the round waits for
    still_to_play: Callable[[F, C], bool]
    # Completes a player's sheet (True) or a creature's with what gives it a place in the order.
    admit: Callable[[S, Any, bool], Sheet] = lambda _, sheet, __: sheet
    enter: Callable[[S, C], None]  # someone joins, or gets back up
    # A combatant as it left, and its newcomer → the newcomer, with what it had used up.
    resume: Callable[[F, C, C], C]
    overridden: Callable[[S, C], None]  # the GM changed this combatant, given as it was
    advance: Callable[[S], None]  # `/init next`
    give: Callable[[S, C], None]  # `/gm turn`, once the fight has begun
    settle: Callable[[S], None]  # moves the turn on if nothing holds it
    end_of_share: Callable[[S, C], None] = lambda *_: None  # one of a batch's actors has done its part


class Actions(Struct, Generic[S, F, C], frozen=True, kw_only=True, dict=True):
    """What a game's combatants can do."""

    rules: tuple[ActionRule[F, C], ...]  # in the order in which they are offered
    technique: Callable[[Any], ActRule[S, F, C]]  # the rule for one of a sheet's own
    options: frozenset[str]  # those of `Action.game_options` that it takes
    commands: Mapping[type[Command], Callable[[S, Any], None]]  # its own, which need no turn
    # What every `/act` goes through: the game's refusals, then its roll, which tells whether it succeeded.
    check_act: Callable[[S, C, Attempt[C]], None]
    roll_act: Callable[[S, C, Attempt[C]], bool]

    @cached_property
    def acts(self) -> dict[str, ActRule[S, F, C]]:
        return {rule.name: rule for rule in self.rules if isinstance(rule, ActRule)}

    @cached_property
    def named(self) -> dict[str, ActionRule[F, C]]:
        return {rule.name: rule for rule in self.rules}

    @cached_property
    def by_role(self) -> dict[Role, list[ActionRule[F, C]]]:
        return {role: [rule for rule in self.rules if rule.role == role] for role in get_args(Role)}

    @cached_property
    def handlers(self) -> dict[type[Action], Callable[[S, C, Any], None]]:
        return {type(rule.command): rule.does for rule in self.rules if isinstance(rule, CommandRule)}

    @cached_property
    def _blanks(self) -> dict[str, str]:
        return {name: rule.spellings for name, rule in self.acts.items() if rule.blank}

    def filled_by(self, technique: Technique) -> str | None:
        """Return the game's action to which a sheet's own, by bearing its name, gives an effect."""
        return None if technique.is_item else choose(technique.name, self._blanks)

    def rule_for(self, technique: Technique) -> ActRule[S, F, C]:
        rule, filled = self.technique(technique), self.filled_by(technique)
        if filled and technique.cost is None:
            return replace(rule, price=self.acts[filled].price)
        return rule

    def rules_of(self, actor: C) -> list[ActionRule[F, C]]:
        own = actor.sheet.own_actions
        filled = set(map(self.filled_by, own))
        return [*(rule for rule in self.rules if rule.name not in filled), *map(self.rule_for, own)]

    def offers(self, fight: F, actor: C, *, main: bool = False) -> list[Offer]:
        """List what it can do and pay for now; with `main`, only what is worth a button of its own."""
        rules = [rule for rule in self.rules if rule.is_main(fight, actor)] if main else self.rules_of(actor)
        offers = (rule.offer(fight, actor) for rule in rules if rule.is_offered(fight, actor))
        return [offer for offer in offers if (offer.cost or 0) <= actor.budget]


class Moving(Struct, Generic[S, F, C], frozen=True, kw_only=True):
    """How a game moves on a field. How far a combatant gets is its own `speed_towards`."""

    units: tuple[str, ...]  # as people write them, folded
    move_price: Callable[[F, C], int]
    charge_price: Callable[[F, C], int]  # of one that falls short
    charge_length: int  # in moves
    need: Callable[[F, C, Attack], Nearness | None]  # of a weapon's attack; None if it reaches anything
    way: Callable[[F, C, C, Nearness, int], Way | None]  # to a target, within so many moves
    go: Callable[[S, C, C, Way, Action], None]  # pays for a way's moves, and makes them
    after_a_charge: Callable[[F, C], C] = lambda _, charger: charger  # for the odds
    has_speed: Callable[[C], bool] = lambda _: True  # whether its sheet says how far it moves


class Harm(Struct, Generic[S, F, C], frozen=True, kw_only=True):
    """How a game goes from a hit to a fall. `Any` is its own `Strike`."""

    can_defend: Callable[[Any, C], bool]
    defend: Callable[[S, C, Any, Blow, Dodge], int]  # returns what gets through
    land: Callable[[S, Any, Sequence[Blow]], None]  # the damage, once every blow is answered
    fall: Callable[[S, C, int, int | None], tuple[int, Status]]  # new HP and attacker → result
    drain: Callable[[S, C, int], None] = lambda *_: None  # takes from a budget, where abilities can
    reverse: Callable[[S, Event], bool] = lambda *_: False  # cancels a harm of the game's own


class Advice(Struct, Generic[F, C], frozen=True, kw_only=True):
    """What the automatic player needs to know of a game."""

    chance: Callable[[F, int], float]  # that such a skill hits
    can_strike: Callable[[F, C, C, Weapon | Technique], bool]
    # The share of a blow that its defence would stop: of the one that waits, or else of an ordinary one.
    stops: Callable[[F, C], float]
    keeps_to_defend: Callable[[F, C], bool] = lambda *_: False  # whether a kept budget could still serve
    boost: Callable[[F, C, int], Action | None] = lambda *_: None  # improves its next roll of such a skill
    boosts_left: Callable[[C], int] = lambda _: 0  # of the resource that pays for that


class Display(Struct, Generic[F, C], frozen=True, kw_only=True):
    round_state: Callable[[F, C, Sequence[C]], RoundState]  # given those whom the reader can see
    shows_totals: bool = False
    defence: Callable[[F, C], Offer]
    approach: Callable[[F, C, C], list[Offer]] = lambda *_: []  # ways to reach a target, if one must choose
    contact: Callable[[C], tuple[int, ...]] = lambda _: ()  # in a game that keeps it
    flees: Callable[[C], bool] = lambda _: False  # likewise
    questions: Callable[[F], list[Question]] = lambda _: []
    odds: Callable[[F, C, C, Attack], Odds]


class Checks(Struct, Generic[S, C], frozen=True, kw_only=True):
    roll: Callable[[S, C, int, CheckRequest], None]  # given the skill's value, with its effects
    resist: Callable[[S, C, int], bool]  # likewise rolls against an ability, and tells whether it succeeded
    chance_to_resist: Callable[[Any, int], Fraction]  # given the house rules
    example: int  # an ordinary skill's value


class Game(Struct, Generic[S, F, C], frozen=True, kw_only=True):
    name: str
    classes: Classes[F, C]
    sheets: SheetRules
    turns: Turns[S, F, C]
    actions: Actions[S, F, C]
    moving: Moving[S, F, C]
    harm: Harm[S, F, C]
    advice: Advice[F, C]
    display: Display[F, C]
    checks: Checks[S, C]


AnyGame: TypeAlias = Game[Any, Any, Any]
