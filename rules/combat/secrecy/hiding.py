"""Hiding and revealing, with names and numbers that give no hidden combatant away."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from rules import limits
from rules.combat import targeting
from rules.combat.field import placing
from rules.commands import Hide
from rules.core.fight import Combatant
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal
from rules.text import fold


def hide(step: Step[F, C], command: Hide) -> None:
    targets = [c for c in targeting.many(step, command.target) if c.hidden != command.hidden]
    if not targets:
        raise Refusal("no-change")
    for target in targets:
        if not command.hidden:
            reveal(step, target)
        elif target.owner is not None:
            raise Refusal("hide-player")
        else:
            is_playing = any(holder.id == target.id for holder in step.game.turns.active(step.fight))
            step.notice("hidden", step.set(target, hidden=True, sprung=is_playing))
    step.sign(command, *targets)


def reveal(step: Step[F, C], combatant: C) -> C:
    """Show a hidden combatant, under a number that says nothing of its hidden copies."""
    combatant = step[combatant.id]
    if not combatant.hidden:
        return combatant
    if combatant.stem:
        visible = [c for c in step.fight.combatants if not c.hidden]
        name = f"{combatant.stem} {last_number(combatant.stem, visible) + 1}"
        for other in step.fight.combatants:
            if fold(other.name) == fold(name):
                step.set_sheet(other, name=combatant.name)
        step.set_sheet(combatant, name=name)
    step.notice("revealed", step.set(combatant, hidden=False, sprung=False))
    if step.fight.field:
        placing.open_field(step)
    return step[combatant.id]


def claim_name(step: Step[F, C], name: str, keep: Iterable[str] = ()) -> None:
    """Free a name. A hidden combatant gives way to it, since a refusal would give that one away."""
    holder = next((c for c in step.fight.combatants if fold(c.name) == fold(name)), None)
    if holder is None:
        return
    if not holder.hidden:
        raise Refusal("name-taken", name=holder.name)
    stem = holder.stem or holder.name[: limits.NAME - 4]
    taken = {fold(n) for n in (name, *keep, *(c.name for c in step.fight.combatants))}
    free = next(new for n in range(2, 3 * limits.COMBATANTS) if fold(new := f"{stem} {n}") not in taken)
    step.notice("renamed", holder, text=free)
    step.set(holder, stem=stem, sheet=replace(holder.sheet, name=free))


def last_number(stem: str, combatants: Iterable[Combatant]) -> int:
    """Return the highest number among the copies of that name, or 0 if there is none."""
    pattern = re.compile(rf"{re.escape(fold(stem))}(?: (\d{{1,4}}))?")
    return max((int(m[1] or 1) for c in combatants if (m := pattern.fullmatch(fold(c.name)))), default=0)
