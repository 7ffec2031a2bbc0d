"""Harm and healing. The game says what a fall means."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from rules import limits
from rules.core.fight import Combatant, Fight
from rules.core.generics import C, F
from rules.core.step import Step
from rules.dice.distribution import distribution
from rules.dice.formula import Formula, Rolled
from rules.events import Cause, Condition, HealthChanged, Struck, Terms, nonzero
from rules.sheets import named_changes, natures
from rules.sheets.building import with_its_status
from rules.sheets.natures import Reaction
from rules.sheets.sheet import Sheet, Status


def condition(sheet: Sheet, maximum: int | None = None) -> Condition | None:
    """Return health in words. `maximum` is a combatant's, where effects may have changed the sheet's."""
    maximum = maximum or sheet.max_hp
    if sheet.status not in ("up", "escaped"):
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
    if before.change("max hp") or step[before.id].change("max hp"):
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
    hurt = step[target.id]
    if amount > 0 and is_driven_to_its_form(hurt) and not (hurt.has_turned or step.fight.ended):
        step.set(hurt, has_turned=True)
        if not hurt.shifted:
            step.notice("takes-its-form", hurt, text=named_changes.read(hurt.sheet.form or "").name)
            change_form(step, hurt, shifted=True)


def is_driven_to_its_form(combatant: Combatant) -> bool:
    hp, below = combatant.sheet.hp, combatant.sheet.below
    return hp is not None and below is not None and hp <= below and not combatant.fallen


def change_form(step: Step[F, C], combatant: C, *, shifted: bool) -> None:
    """Put a combatant in its second form, or back. Its budget and its HP follow, as for an effect."""
    before = step[combatant.id]
    step.set(before, shifted=shifted)
    if not step.fight.ended:
        step.game.turns.overridden(step, before)
    follow_maximum(step, before)


def hit(
    step: Step[F, C],
    target: C,
    rolled: Rolled,
    *,
    subtotal: int | None = None,
    terms: Terms = (),
    by: C | None = None,
    raw: bool = False,
    nature: str | None = None,
) -> int:
    """Deal damage by its nature, less the reduction, and show the sum. `terms` led to `subtotal`."""
    target = step[target.id]
    reduction, met = 0 if raw else target.reduction, natures.reaction(target.sheet, nature)
    total = max(0, natures.applied(met, rolled.total if subtotal is None else subtotal) - reduction)
    shown = nonzero((*terms, *([(met, 1)] if met else ()), ("reduction", -reduction)))
    told = nature if met and nature else ""
    step.emit(Struck(who=step.who(target), rolled=rolled, terms=shown, total=total, nature=told))
    if told and not target.hidden and natures.key_of(told) not in target.found_out:
        step.set(target, found_out=(*target.found_out, natures.key_of(told)))
    harm(step, target, total, by=by)
    return total


def mean_damage(formula: Formula, target: Combatant, nature: str | None) -> Callable[[int], Fraction]:
    """Return a function that gives the exact mean of what `hit` deals, once so much is added to the roll."""
    rolled, met = distribution(formula), natures.reaction(target.sheet, nature)
    over, reduction = rolled.excess_over(), target.reduction

    def mean(more: int) -> Fraction:
        if met is None:
            return over(reduction - more)
        return rolled.expect(lambda result: max(0, natures.applied(met, result + more) - reduction))

    return mean


def known_reaction(fight: Fight, target: Combatant, nature: str | None) -> Reaction | None:
    """Return what a target makes of a nature, if the table has seen that on it or on a copy of it."""
    kin = [c for c in fight.combatants if c.stem == target.stem] if target.stem and nature else [target]
    is_seen = nature and any(natures.key_of(nature) in each.found_out for each in kin)
    return natures.reaction(target.sheet, nature) if is_seen else None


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
    step.set(target, sheet=with_its_status(step.game.sheets, sheet))
