"""What only a GM may do."""

from rules.commands import Caller
from rules.refusal import Refusal


def check_gm(caller: Caller) -> None:
    if not caller.gm:
        raise Refusal("gm-only")


def check_share(caller: Caller) -> None:
    if not (caller.gm or caller.steward):
        raise Refusal("gm-only")


def check_undo(caller: Caller, steps: int, *, author: int, harmless: bool) -> None:
    """A player may take back only its own last step, if that rolled no die and revealed nothing."""
    if not caller.gm and (steps != 1 or author != caller.user or not harmless):
        raise Refusal("undo-gm-only")
