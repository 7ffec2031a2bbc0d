"""Who is in the fight: joining, leaving, hiding, and being away."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rules import limits
from rules.combat import targeting
from rules.combat.health import condition, record
from rules.commands import Add, Away, Edit, End, Hide, Join, Remove
from rules.core.fight import Combatant
from rules.core.game import C, F
from rules.core.step import Step
from rules.events import Changed, Entered
from rules.refusal import Refusal, Term, within
from rules.sheets.building import blank_sheet, revise, with_entries
from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet
from rules.sheets.statline import parse_line, parse_value
from rules.text import clean_name, fold


def join(step: Step[F, C], command: Join) -> None:
    entries = parse_line(command.stats, step.game.keys)
    base = command.saved or blank_sheet(step.game, command.name, creature=False)
    sheet = with_entries(step.game, base, entries)
    if command.character and any(c.character == command.character for c in step.fight.combatants):
        raise Refusal("already-in", name=sheet.name)
    if sheet.status == "dead":
        raise Refusal("is-dead", name=sheet.name)
    _check_room(step, 1)
    claim_name(step, sheet.name)
    sheet = step.game.admit(step, sheet, True)
    step.update(bench=tuple(c for c in step.fight.bench if c.character != command.character))
    _seat(step, [sheet], entries, side="party", owner=step.caller.user, character=command.character)
    _enlist(step)


def add(step: Step[F, C], command: Add) -> None:
    within(command.count, 1, limits.COMBATANTS, Term("option-count"))
    _check_room(step, command.count)
    if command.hidden and command.owner is not None:
        raise Refusal("hide-player")
    entries = parse_line(command.stats, step.game.keys)
    if command.kind:
        entries.append(parse_value(step.game.keys.keys["kind"], command.kind))
    base = command.saved or blank_sheet(step.game, command.name, creature=True)
    sheet = with_entries(step.game, base, entries)
    side = targeting.side_named(command.side or "foes", [c.side for c in step.fight.combatants])

    # Visible copies are numbered as if the hidden ones were not there.
    rivals = [c for c in step.fight.combatants if command.hidden or not c.hidden]
    numbered = command.count > 1 or _last_number(sheet.name, rivals) > 0
    first = _last_number(sheet.name, rivals) + 1
    copies = [clean_name(f"{sheet.name} {first + n}") for n in range(command.count)] if numbered else []
    for name in copies or [sheet.name]:
        claim_name(step, name, keep=copies)
    sheet = step.game.admit(step, sheet, False)
    sheets = [replace(sheet, name=name) for name in copies] or [sheet]
    stem = sheet.name if numbered else ""
    _seat(step, sheets, entries, side=side, owner=command.owner, hidden=command.hidden, stem=stem)


def remove(step: Step[F, C], command: Remove) -> None:
    leaving = targeting.own(step, command.target)
    for combatant in leaving:
        if not step.caller.gm and combatant.owner != step.caller.user:
            raise Refusal("not-yours", name=combatant.name)
        step.notice("left", combatant)
    ids = {c.id for c in leaving}
    step.update(
        combatants=tuple(c for c in step.fight.combatants if c.id not in ids),
        bench=(*step.fight.bench, *(c for c in leaving if c.character is not None)),
    )


def away(step: Step[F, C], command: Away) -> None:
    owned = [c for c in step.fight.combatants if c.owner == step.caller.user]
    if not owned:
        raise Refusal("no-combatant")
    if command.back and command.to is not None:
        raise Refusal("away-and-back")
    proxy = None if command.to == step.caller.user else command.to
    absent = not command.back and command.to is None
    if all((c.away, c.proxy) == (absent, proxy) for c in owned):
        raise Refusal("no-change")
    for combatant in owned:
        step.set(combatant, away=absent, proxy=proxy)
        step.notice("away" if absent else "lent" if proxy else "back", combatant, text=command.to_name)


def edit(step: Step[F, C], command: Edit) -> None:
    before = next((c for c in step.fight.combatants if c.character == command.character), None)
    if before is None:
        raise Refusal("left-the-fight")
    sheet, entries = revise(step.game, before.sheet, command)
    if not step.caller.gm and any(entry.key == "status" and not entry.skill for entry in entries):
        raise Refusal("gm-only")
    step.set(before, sheet=replace(step.game.admit(step, sheet, True), name=before.name))
    label = "removed" if command.remove else ""
    hints = step.game.check_sheet(sheet)
    step.emit(Changed(code="edit", who=step.who(before), label=label, private=tuple(entries), hints=hints))
    record_change(step, before)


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
            step.notice("hidden", step.set(target, hidden=True))
    step.sign(command, *targets)


def reveal(step: Step[F, C], combatant: C) -> C:
    """Show a hidden combatant, under a number that says nothing of its hidden copies."""
    combatant = step[combatant.id]
    if not combatant.hidden:
        return combatant
    if combatant.stem:
        visible = [c for c in step.fight.combatants if not c.hidden]
        name = f"{combatant.stem} {_last_number(combatant.stem, visible) + 1}"
        for other in step.fight.combatants:
            if fold(other.name) == fold(name):
                step.set_sheet(other, name=combatant.name)
        step.set_sheet(combatant, name=name)
    step.notice("revealed", step.set(combatant, hidden=False))
    return step[combatant.id]


def end(step: Step[F, C], command: End) -> None:
    dying = tuple(c.name for c in step.fight.combatants if c.sheet.status == "dying")
    if dying and not command.force:
        raise Refusal("confirm-end", names=dying, count=len(dying))
    _enlist(step)
    step.update(ended=True, strike=None, run=None)
    step.notice("ended")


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


def record_change(step: Step[F, C], before: C) -> None:
    """Follow up an edit that may have touched a combatant's health."""
    old, new = before.sheet, step[before.id].sheet
    if (old.hp, old.max_hp, old.status) != (new.hp, new.max_hp, new.status):
        record(step, before, cause="set")


def _last_number(stem: str, combatants: Iterable[Combatant]) -> int:
    pattern = re.compile(rf"{re.escape(fold(stem))}(?: (\d{{1,4}}))?")
    return max((int(m[1] or 1) for c in combatants if (m := pattern.fullmatch(fold(c.name)))), default=0)


def _check_room(step: Step[F, C], count: int) -> None:
    if len(step.fight.combatants) + count > limits.COMBATANTS:
        raise Refusal("too-many", what="combatants", limit=limits.COMBATANTS)


def _seat(step: Step[F, C], sheets: list[Sheet], entries: list[Entry], **fields: Any) -> None:
    first_id = step.fight.next_id
    entering = [step.game.combatant(id=first_id + n, sheet=s, **fields) for n, s in enumerate(sheets)]
    step.update(combatants=(*step.fight.combatants, *entering), next_id=first_id + len(entering))
    sheet = sheets[0]
    step.emit(
        Entered(
            who=step.who(entering[0]),
            others=tuple(map(step.who, entering[1:])),
            side=entering[0].side,
            entries=tuple(entries),
            hints=step.game.check_sheet(sheet),
            hp=sheet.hp,
            maximum=sheet.max_hp,
            condition=condition(sheet),
        )
    )
    for combatant in entering:
        step.game.enter(step, step[combatant.id])


def _enlist(step: Step[F, C]) -> None:
    present = [c.character for c in step.fight.combatants if c.character is not None]
    step.update(veterans=tuple(dict.fromkeys([*step.fight.veterans, *present]))[-limits.COMBATANTS :])
