"""The end of a Contract: a verdict on each untreated wound, then rest."""

from msgspec.structs import replace

from rules.combat import health, party
from rules.commands import Contract
from rules.core.prompts import Prompt
from rules.games.hunter.state import HunterCombatant, HunterFight, HunterSheet, HunterStep
from rules.games.hunter.wounds import as_note, mutilated
from rules.refusal import Refusal


def under_review(fight: HunterFight) -> list[HunterCombatant]:
    reviewed = party.characters(fight).intersection(fight.review) if fight.review else set()
    everyone = (*fight.combatants, *fight.out_of_play) if reviewed else ()
    return [c for c in everyone if c.character in reviewed and c.sheet.status != "dead"]


def next_wounded(fight: HunterFight) -> HunterCombatant | None:
    return next((c for c in under_review(fight) if c.sheet.wounds), None)


def contract(step: HunterStep, command: Contract) -> None:
    if command.stage == "end":
        _end(step)
    elif command.stage == "restore":
        _restore(step)
    else:
        _verdict(step, command)
    step.used.update((Prompt("verdict"), Prompt("restore")))
    step.sign(command)


def _end(step: HunterStep) -> None:
    step.update(review=tuple(member.character for member in party.of(step.fight)))
    reviewed = under_review(step.fight)
    if not reviewed:
        raise Refusal("nobody-to-review")
    step.notice("contract-ends", *reviewed)
    for hunter in reviewed:
        if hunter.sheet.wounds:
            # What is on the sheet of one of the GMs' is not for the table.
            named = "|".join(filter(None, hunter.sheet.wounds)) if hunter.owner else ""
            step.notice("untreated", hunter, number=len(hunter.sheet.wounds), text=named)


def _verdict(step: HunterStep, command: Contract) -> None:
    hunter = next_wounded(step.fight)
    if hunter is None:
        raise Refusal("no-change")
    first, *others = hunter.sheet.wounds
    sheet = replace(hunter.sheet, wounds=tuple(others))
    if command.stage == "mutilates":
        sheet = mutilated(step, replace(hunter, sheet=sheet), as_note(command.note) or first, command.stats)
    else:
        step.notice("wound-heals", hunter)
    _write(step, hunter, sheet)


def _restore(step: HunterStep) -> None:
    reviewed = under_review(step.fight)
    if not reviewed:
        raise Refusal("nobody-to-review")
    step.notice("restored", *reviewed)
    for hunter in reviewed:
        sheet = hunter.sheet
        _write(step, hunter, replace(sheet, hp=sheet.max_hp, adrenaline=sheet.max_adrenaline, status="up"))
        if step.get(hunter.id) and (sheet.hp, sheet.status) != (sheet.max_hp, "up"):
            health.record(step, hunter, cause="set")
    step.update(review=())


def _write(step: HunterStep, hunter: HunterCombatant, sheet: HunterSheet) -> None:
    changed = replace(hunter, sheet=sheet)
    if step.get(hunter.id):
        step.put(changed)
    step.set_out_of_play(changed if c.id == hunter.id else c for c in step.fight.out_of_play)
