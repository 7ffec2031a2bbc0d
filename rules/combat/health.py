"""Harm and healing. The game says what a fall means."""

from typing import Literal

from msgspec.structs import replace

from rules import limits
from rules.core.generics import C, F
from rules.core.step import Step
from rules.dice.formula import Rolled
from rules.events import Cause, Condition, HealthChanged, Struck, Terms, nonzero
from rules.sheets.sheet import Sheet, Status


def condition(sheet: Sheet, maximum: int | None = None) -> Condition | None:
    """Return health in words. `maximum` is a combatant's, where effects may have changed the sheet's."""
    maximum = maximum or sheet.max_hp
    if sheet.status != "up":
        return "out"
    if sheet.hp is None or maximum is None:
        return None
    if sheet.hp >= maximum:
        return "unhurt"
    return "hurt" if sheet.hp * 2 > maximum else "badly-hurt"


def record(
    step: Step[F, C],
    before: C,
    cause: Cause,
    *,
    amount: int = 0,
    rolled: Rolled | None = None,
    label: str = "",
    by: int | None = None,
) -> None:
    """Tell how a combatant's health changed since `before`, and let it back in if it got up."""
    now = step[before.id]
    step.emit(
        HealthChanged(
            who=step.who(now),
            cause=cause,
            amount=amount,
            rolled=rolled,
            label=label,
            by=by,
            was=before.sheet.status,
            status=now.sheet.status,
            before=before.sheet.hp,
            hp=now.sheet.hp,
            maximum=now.max_hp,
            condition=condition(now.sheet, now.max_hp),
        )
    )
    if now.up and not before.up and not step.fight.ended:
        step.game.turns.enter(step, now)


def record_edit(step: Step[F, C], before: C) -> None:
    """Follow up an edit that may have touched a combatant's health."""
    if before.change("max hp"):
        _fit(step, step[before.id])
    old, new = before.sheet, step[before.id].sheet
    if (old.hp, old.max_hp, old.status) != (new.hp, new.max_hp, new.status):
        record(step, before, cause="set")


def follow_maximum(step: Step[F, C], before: C) -> None:
    """Follow up a change of effects. HP above the new maximum are lost, and a higher one heals nothing."""
    now = step[before.id]
    if now.max_hp != before.max_hp:
        _fit(step, now)
        record(step, before, cause="set")


def _fit(step: Step[F, C], combatant: C) -> None:
    if combatant.sheet.hp is not None and combatant.max_hp is not None:
        step.set_sheet(combatant, hp=min(combatant.sheet.hp, combatant.max_hp))


def harm(
    step: Step[F, C],
    target: C,
    amount: int,
    *,
    cause: Literal["blow", "bleed", "effect"] = "blow",
    by: C | None = None,
    label: str = "",
    rolled: Rolled | None = None,
) -> None:
    """Take HP away, with no reduction, and let the game say what that does."""
    target = step[target.id]
    source = by.id if by else None
    if amount > 0 and target.sheet.hp is not None:
        hp, status = step.game.harm.fall(step, target, max(target.sheet.hp - amount, -limits.NUMBER), source)
        step.set_sheet(target, hp=hp, status=status)
    record(step, target, cause=cause, amount=amount, by=source, label=label, rolled=rolled)


def hit(
    step: Step[F, C],
    target: C,
    rolled: Rolled,
    *,
    subtotal: int | None = None,
    terms: Terms = (),
    by: C | None = None,
    raw: bool = False,
) -> int:
    """Deal damage less the target's reduction, showing the sum. `terms` led from the roll to `subtotal`."""
    reduction = 0 if raw else target.reduction
    total = max(0, (rolled.total if subtotal is None else subtotal) - reduction)
    shown = nonzero((*terms, ("reduction", -reduction)))
    step.emit(Struck(who=step.who(target), rolled=rolled, terms=shown, total=total))
    harm(step, target, total, by=by)
    return total


def heal(step: Step[F, C], target: C, rolled: Rolled, *, label: str = "", by: int | None = None) -> None:
    """Give HP back up to the maximum, which raises anyone but the dead."""
    target, amount = step[target.id], max(0, rolled.total)
    if target.sheet.status != "dead" and amount:
        restore(step, target, amount)
    record(step, target, cause="heal", amount=amount, rolled=rolled, label=label, by=by)


def regenerate(step: Step[F, C], combatant: C) -> None:
    """Heal one who is up by its regeneration. It does not spare the dying their care."""
    before = step[combatant.id]
    amount, hp = before.stat("regeneration") or 0, before.sheet.hp
    if amount <= 0 or before.fallen or hp is None or hp >= (before.max_hp or 0):
        return
    restore(step, before, amount)
    shown = step.who(before).shown
    # A foe's amount is on its sheet. Where its health is secret, so is the round in which it is whole again.
    if shown != "none":
        record(step, before, cause="regeneration", amount=0 if shown else amount)


def restore(step: Step[F, C], target: C, amount: int, *, status: Status | None = None) -> None:
    """Give HP back. The status follows from them, and from `status` or else the present one."""
    sheet = replace(target.sheet, status=status or target.sheet.status)
    if sheet.hp is not None and target.max_hp is not None:
        # A saved sheet holds no more HP than its own maximum.
        most = min(target.max_hp, sheet.max_hp or 0) if step.fight.ended else target.max_hp
        sheet = replace(sheet, hp=max(sheet.hp, min(sheet.hp + amount, most)))
    step.set(target, sheet=replace(sheet, status=step.game.sheets.status_of(sheet)))
