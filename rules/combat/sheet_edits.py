"""Its owner's edit of a saved sheet, in a fight or out of one."""

from dataclasses import replace

from rules.combat import health
from rules.commands import Edit
from rules.core.generics import C, F
from rules.core.step import Step
from rules.events import Changed
from rules.refusal import Refusal
from rules.sheets.building import SheetDraft
from rules.sheets.entries import changed_entries
from rules.sheets.merging import merge
from rules.sheets.sheet import Sheet
from rules.sheets.sheet_rules import SheetRules


def revise(rules: SheetRules, sheet: Sheet, edit: Edit, *, creature: bool = False) -> SheetDraft:
    """The sheet after its owner's edit, and how that was read."""
    draft = SheetDraft(rules, sheet, takes_ranges=creature)
    if edit.sheet is None:
        draft.write(edit.stats, edit.part, remove=edit.remove)
    else:
        draft.sheet = edit.sheet if edit.shown is None else merge(rules, edit.shown, edit.sheet, sheet)
        draft.entries = changed_entries(rules, sheet, draft.sheet)
    draft.finish()
    return draft


def edit(step: Step[F, C], command: Edit) -> None:
    before = next((c for c in step.fight.combatants if c.character == command.character), None)
    if before is None:
        raise Refusal("left-the-fight")
    step.written = draft = revise(step.game.sheets, before.sheet, command)
    sheet, entries = draft.sheet, draft.entries
    if not step.caller.gm and any(entry.key == "status" and not entry.skill for entry in entries):
        raise Refusal("gm-only")
    step.set(before, sheet=replace(step.game.turns.admit(step, sheet, True), name=before.name))
    label = "removed" if command.remove else ""
    hints = step.game.sheets.check(sheet)
    step.emit(Changed(code="edit", who=step.who(before), label=label, private=tuple(entries), hints=hints))
    health.record_edit(step, before)
