"""Its owner's edit of a saved sheet, in a fight or out of one."""

from dataclasses import replace

from rules.combat import health
from rules.commands import Edit
from rules.core.generics import C, F
from rules.core.step import Step
from rules.events import Changed
from rules.refusal import Refusal
from rules.sheets.building import with_entries
from rules.sheets.editing import edit_technique, edit_weapon
from rules.sheets.entries import all_entries
from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.statline import parse_line


def revise(rules: SheetRules, sheet: Sheet, edit: Edit) -> tuple[Sheet, list[Entry]]:
    """The sheet after its owner's edit, and the entries that were read."""
    if edit.sheet is not None:
        known = all_entries(rules, sheet)
        return edit.sheet, [entry for entry in all_entries(rules, edit.sheet) if entry not in known]
    if edit.part == "action":
        entries = parse_line(edit.stats, rules.technique_keys)
        return edit_technique(sheet, entries, rules, remove=edit.remove), entries
    entries = parse_line(edit.stats, rules.keys)
    if edit.part == "weapon":
        return edit_weapon(sheet, entries, rules.keys, remove=edit.remove), entries
    return with_entries(rules, sheet, entries), entries


def edit(step: Step[F, C], command: Edit) -> None:
    before = next((c for c in step.fight.combatants if c.character == command.character), None)
    if before is None:
        raise Refusal("left-the-fight")
    sheet, entries = revise(step.game.sheets, before.sheet, command)
    if not step.caller.gm and any(entry.key == "status" and not entry.skill for entry in entries):
        raise Refusal("gm-only")
    step.set(before, sheet=replace(step.game.turns.admit(step, sheet, True), name=before.name))
    label = "removed" if command.remove else ""
    hints = step.game.sheets.check(sheet)
    step.emit(Changed(code="edit", who=step.who(before), label=label, private=tuple(entries), hints=hints))
    health.record_edit(step, before)
