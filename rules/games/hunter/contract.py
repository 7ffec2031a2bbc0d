"""The end of a Contract: the verdict on each wound, the reward, then the rest and a summary of it all."""

from msgspec.structs import replace

from rules import limits
from rules.combat import belongings, health, rulings
from rules.commands import Contract
from rules.core.prompts import Prompt
from rules.events import Changed
from rules.games.hunter import wounds
from rules.games.hunter.state import HunterCombatant, HunterFight, HunterStep, Reckoned, Reward, Summed
from rules.refusal import Refusal, key_term, within
from rules.sheets import things
from rules.sheets.building import SheetDraft
from rules.sheets.keys import Entry
from rules.text import as_number, fold, ungrouped

_XP = "xp"


def under_review(fight: HunterFight) -> list[HunterCombatant]:
    """List the living characters whose Contract has ended, and who have yet to rest."""
    everyone = fight.combatants if fight.review else ()
    return [c for c in everyone if c.character in fight.review and c.sheet.status != "dead"]


def next_wounded(fight: HunterFight) -> HunterCombatant | None:
    return next((c for c in under_review(fight) if c.sheet.wounds), None)


def end_contract(step: HunterStep, command: Contract) -> None:
    if command.stage == "end":
        _end(step)
    elif command.stage == "reward":
        _reward(step, command)
    elif command.stage == "restore":
        _restore(step)
    else:
        _verdict(step, command)
    step.used.update((Prompt("verdict"), Prompt("restore")))
    step.sign(command)


def _reviewed(step: HunterStep) -> list[HunterCombatant]:
    if not (reviewed := under_review(step.fight)):
        raise Refusal("nobody-to-review")
    return reviewed


def _end(step: HunterStep) -> None:
    if not under_review(step.fight):  # or else it is the same Contract, taken up again
        step.update(verdicts=(), reward=None)
    step.update(review=tuple(c.character for c in step.fight.combatants if c.character))
    reviewed = _reviewed(step)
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
        note = wounds.as_note(command.note) or first
        sheet = wounds.mutilated(step, replace(hunter, sheet=sheet), note, command.stats)
    else:
        step.notice("wound-heals", hunter)
    step.set(hunter, sheet=sheet)
    wounds.note_verdict(step, hunter, sheet.mutilations[-1] if command.stage == "mutilates" else None)


def _reward(step: HunterStep, command: Contract) -> None:
    reviewed = _reviewed(step)
    if not (command.xp or command.stats or command.stash):
        raise Refusal("no-change")
    typed = as_number(ungrouped(fold(command.xp).removesuffix(_XP) or "0"))
    xp = within(-1 if typed is None else typed, 0, limits.COUNT, key_term(_XP))
    for hunter in reviewed if xp else ():
        draft, gain = SheetDraft(step.game.sheets, hunter.sheet), Entry(_XP, xp, relative=True)
        draft.apply([rulings.tallied(draft.rules, hunter.sheet, gain)], ruling=True)
        step.set(hunter, sheet=draft.finish())
        step.emit(Changed(code="experience", who=step.who(hunter), private=(gain,)))
    each = belongings.hand_out(step, reviewed, command.stats) if command.stats else ()
    stash = belongings.hand_out(step, [None], command.stash) if command.stash else ()
    step.update(reward=Reward(xp, things.as_entries(each), things.as_entries(stash)))


def _restore(step: HunterStep) -> None:
    reviewed = _reviewed(step)
    step.notice("restored", *reviewed)
    for hunter in reviewed:
        sheet = hunter.sheet
        most = sheet.max_hp and min(sheet.max_hp, hunter.max_hp or 0)  # a lasting effect may have lowered it
        step.set_sheet(hunter, hp=most, adrenaline=sheet.max_adrenaline, status="up")
        if (sheet.hp, sheet.status) != (most, "up"):
            health.record(step, hunter, cause="set")
    _sum_up(step)
    step.update(review=(), verdicts=(), reward=None)


def _sum_up(step: HunterStep) -> None:
    fight = step.fight
    step.emit(Summed(reward=fight.reward or Reward()))
    for hunter in (c for c in fight.combatants if c.character in fight.review):
        own = [mutilation for character, mutilation in fight.verdicts if character == hunter.character]
        step.emit(
            Reckoned(
                who=step.who(hunter),
                dead=hunter.sheet.status == "dead",
                healed=own.count(None),
                mutilations=tuple(each for each in own if each is not None),
                xp=hunter.sheet.xp,
            )
        )
