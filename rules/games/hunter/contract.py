"""The end of a Contract: a verdict on each untreated wound, then rest."""

from dataclasses import replace

from rules.combat import health
from rules.commands import Contract
from rules.core.prompts import Prompt
from rules.games.hunter.state import HunterCombatant, HunterFight, HunterSheet
from rules.games.hunter.step import HunterStep
from rules.games.hunter.wounds import as_note, mutilated
from rules.refusal import Refusal


def under_review(fight: HunterFight) -> list[HunterCombatant]:
    everyone = (*fight.combatants, *fight.bench) if fight.review else ()
    return [c for c in everyone if c.character in fight.review and c.sheet.status != "dead"]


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
    fight = step.fight
    playing = () if fight.ended else tuple(c.character for c in fight.combatants if c.character)
    step.update(review=tuple(dict.fromkeys((*fight.review, *fight.veterans, *playing))), veterans=())
    veterans = under_review(step.fight)
    if not veterans:
        raise Refusal("no-veterans")
    step.notice("contract-ends", *veterans)
    for veteran in veterans:
        if veteran.sheet.wounds:
            # What is on the sheet of one of the GMs' is not for the table.
            named = "|".join(filter(None, veteran.sheet.wounds)) if veteran.owner else ""
            step.notice("untreated", veteran, number=len(veteran.sheet.wounds), text=named)


def _verdict(step: HunterStep, command: Contract) -> None:
    veteran = next_wounded(step.fight)
    if veteran is None:
        raise Refusal("no-change")
    first, *others = veteran.sheet.wounds
    sheet = replace(veteran.sheet, wounds=tuple(others))
    if command.stage == "mutilates":
        sheet = mutilated(step, replace(veteran, sheet=sheet), as_note(command.note) or first, command.stats)
    else:
        step.notice("wound-heals", veteran)
    _write(step, veteran, sheet)


def _restore(step: HunterStep) -> None:
    veterans = under_review(step.fight)
    if not veterans:
        raise Refusal("no-veterans")
    step.notice("restored", *veterans)
    for veteran in veterans:
        sheet = veteran.sheet
        _write(step, veteran, replace(sheet, hp=sheet.max_hp, adrenaline=sheet.max_adrenaline, status="up"))
        if step.get(veteran.id) and (sheet.hp, sheet.status) != (sheet.max_hp, "up"):
            health.record(step, veteran, cause="set")
    step.update(review=())


def _write(step: HunterStep, veteran: HunterCombatant, sheet: HunterSheet) -> None:
    changed = replace(veteran, sheet=sheet)
    if step.get(veteran.id):
        step.put(changed)
    step.set_bench(changed if c.id == veteran.id else c for c in step.fight.bench)
