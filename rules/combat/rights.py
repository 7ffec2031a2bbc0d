"""What only a GM may do."""

from rules.commands import Caller
from rules.core.step import AnyStep
from rules.refusal import Refusal, Term


def check_gm(caller: Caller) -> None:
    if not caller.gm:
        raise Refusal("gm-only")


def is_trusted(step: AnyStep) -> bool:
    """Tell whether the caller may give itself what the rules do not: at a strict table, only a GM."""
    return step.caller.gm or step.fight.house.trust == "open"


def check_may_type(step: AnyStep, option: str) -> None:
    if not is_trusted(step):
        raise Refusal("strict-option", option=Term(f"option-{option}"))


def check_undo(caller: Caller, steps: int, *, author: int, harmless: bool) -> None:
    """Refuse a player any undo but of its own last step, if that rolled no die and revealed nothing."""
    if not caller.gm and (steps != 1 or author != caller.user or not harmless):
        raise Refusal("undo-gm-only")
