"""An action's options, checked before anything else."""

from functools import cache

from msgspec.structs import fields

from rules import limits
from rules.combat.rights import check_may_type
from rules.commands import Action
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal, Term, within

_RANGES = {
    "cost": (0, limits.BUDGET),
    "times": (1, limits.BUDGET),
    "roll": (1, 100),
    "successes": (0, limits.DICE),
    "damage": (0, limits.NUMBER),
    "distance": (1, limits.NUMBER),
    "bonus": (-limits.NUMBER, limits.NUMBER),
}
TYPED_DICE = ("roll", "successes", "damage")


def check_options(step: Step[F, C], action: Action) -> None:
    """Refuse an option that is another game's, out of range, or not the caller's to type."""
    game = step.game
    kind: type = type(action)
    given = [option for option, default in _defaults(kind) if getattr(action, option) != default]
    for option in given:
        if option in action.game_options and option not in game.actions.options:
            raise Refusal("other-game", hint=Term(f"instead-{game.name}-option-{option}"))
    for option in given:
        if option in _RANGES:
            within(getattr(action, option), *_RANGES[option], Term(f"option-{option}"))
    if (action.force or action.reason) and not step.caller.gm:
        raise Refusal("ruling-gm-only")
    for option in action.trusted_options:
        if getattr(action, option) not in (None, ""):
            check_may_type(step, option)
    if given and any(option in TYPED_DICE for option in given):
        check_typed_dice(step)


@cache
def _defaults(kind: type[Action]) -> list[tuple[str, object]]:
    checked = (*_RANGES, *kind.game_options)
    return [(field.name, field.default) for field in fields(kind) if field.name in checked]


def check_typed_dice(step: Step[F, C]) -> None:
    if not (step.fight.house.typed_dice or step.caller.gm):
        raise Refusal("typed-dice")
