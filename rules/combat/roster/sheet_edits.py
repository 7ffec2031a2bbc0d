"""An edit of a saved sheet by its owner or its GM, in a fight or out of one."""

from msgspec.structs import replace

from rules.combat import health
from rules.combat.rights import is_trusted
from rules.combat.secrecy.hiding import claim_name
from rules.commands import Edit, Rename
from rules.core.generics import C, F
from rules.core.step import Step
from rules.events import Changed
from rules.refusal import Refusal
from rules.sheets.building import SheetDraft
from rules.sheets.entries import changed_entries
from rules.sheets.keys import Entry
from rules.sheets.merging import merge
from rules.sheets.sheet import Sheet
from rules.sheets.sheet_rules import SheetRules
from rules.text import clean_name, fold


def revise(rules: SheetRules, sheet: Sheet, edit: Edit, *, creature: bool = False) -> SheetDraft:
    """Return the sheet after an edit, and how that was read."""
    draft = SheetDraft(rules, sheet, is_a_creature=creature, bare_number=edit.bare_number)
    if edit.sheet is None:
        draft.write(edit.stats, edit.part, remove=edit.remove)
    else:
        if edit.shown is None:  # a form that showed no notes
            notes, unsorted = edit.sheet.notes or sheet.notes, edit.sheet.unsorted or sheet.unsorted
            draft.sheet = replace(edit.sheet, notes=notes, unsorted=unsorted, held_over=sheet.held_over)
        else:
            draft.sheet = merge(rules, edit.shown, edit.sheet, sheet)
        if draft.sheet.kind != sheet.kind and not creature:
            entries, hints = rules.filling.of_a_player([Entry("kind", draft.sheet.kind)])
            draft.apply(entries if hints else ())
            draft.hints += hints
        draft.entries = changed_entries(rules, sheet, draft.sheet)
    draft.finish()
    return draft


def _playing(step: Step[F, C], character: int) -> C:
    found: C | None = next((c for c in step.fight.combatants if c.character == character), None)
    if found is None:
        raise Refusal("left-the-fight")
    return found


def rename(step: Step[F, C], command: Rename) -> None:
    combatant, name = _playing(step, command.character), clean_name(command.name)
    if not step.caller.gm and combatant.owner != step.caller.user:
        raise Refusal("not-yours", name=combatant.name)
    if fold(name) != fold(combatant.name):
        claim_name(step, name)
    step.notice("renamed", combatant, text=name)
    step.set_sheet(combatant, name=name)


def edit(step: Step[F, C], command: Edit) -> None:
    before = _playing(step, command.character)
    step.written = draft = revise(step.game.sheets, before.sheet, command)
    sheet, entries = draft.sheet, draft.entries
    check_not_raised(step, before, sheet)
    if not is_trusted(step) and not plays_the_same(before.sheet, sheet):
        raise Refusal("strict-sheet", name=before.name)
    sets_status = any(entry.key == "status" and not entry.skill for entry in entries)
    if sets_status and not (step.caller.gm or step.fight.ended):
        raise Refusal("gm-only")
    sheet = sheet if step.fight.ended else step.game.turns.admit(step, sheet, True)
    step.set(before, sheet=replace(sheet, name=before.name))
    label = "removed" if command.remove else ""
    hints = step.game.sheets.check(sheet)
    told = () if step.fight.ended else tuple(entries)  # between fights, a sheet is no business of the table's
    step.emit(Changed(code="edit", who=step.who(before), label=label, private=told, hints=hints))
    health.record_edit(step, before)


def check_not_raised(step: Step[F, C], before: C, sheet: Sheet) -> None:
    """Refuse a player's edit that leaves the dead better off or, in a fight, anyone who has fallen."""
    is_dead = before.sheet.status == "dead"
    if step.caller.gm or not (is_dead if step.fight.ended else before.fallen):
        return
    old = before.sheet
    healed = sheet.hp != old.hp and (sheet.hp is None or old.hp is None or sheet.hp > old.hp)
    worsened = sheet.status == "dead" or (old.status, sheet.status) in (("stable", "dying"), ("up", "out"))
    if healed or (sheet.status != old.status and not worsened):
        raise Refusal("dead-sheet" if is_dead else "fallen-sheet", name=before.name)


def plays_the_same(one: Sheet, other: Sheet) -> bool:
    """Tell whether two sheets differ only in names, notes, lines to sort and the standing order."""
    return _numbers(one) == _numbers(other)


def _numbers(sheet: Sheet) -> Sheet:
    weapon, *spare = (replace(each, name="") for each in sheet.weapons)
    return replace(sheet, name="", notes="", unsorted=(), defend=None, weapon=weapon, spare=tuple(spare))
