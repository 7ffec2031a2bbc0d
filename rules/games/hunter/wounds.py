"""Dying, Médecine, critical wounds and mutilations."""

from msgspec.structs import replace

from rules import limits
from rules.combat import health, targeting
from rules.commands import Wound
from rules.core.prompts import Prompt
from rules.events import Changed, Event
from rules.games.hunter.state import HunterCombatant, HunterSheet, HunterStep, Wounded
from rules.games.hunter.stats import KEYS, status_of
from rules.refusal import Refusal
from rules.sheets.building import SheetDraft
from rules.sheets.keys import Entry
from rules.sheets.locations import ROOM, Injury, Location, drawn
from rules.sheets.paste import Purpose, read_all
from rules.sheets.sheet import Status
from rules.text import clean_note


def fall(step: HunterStep, target: HunterCombatant, hp: int, _: int | None) -> tuple[int, Status]:
    if hp > 0:
        return hp, target.sheet.status
    if not target.is_hunter:
        return 0, "dead" if target.sheet.status == "dead" else "out"
    if target.up and not step.fight.house.overkill:
        hp = 0
    step.set(target, just_fell=target.just_fell or target.sheet.status != "dying", slipped=False)
    status = status_of(replace(target.sheet, hp=hp, status="dying"))
    return hp, "dead" if target.sheet.status == "dead" else status


def bleed(step: HunterStep) -> None:
    spared = step.fight.house.bleed_from == "next"
    for combatant in step.fight.combatants:
        if combatant.sheet.status == "dying" and not (spared and combatant.just_fell):
            health.harm(step, combatant, 1, cause="bleed")
            # Bleeding is no answer to the GM's question about a failed roll.
            step.set(combatant, slipped=combatant.slipped)


def patient(targets: list[HunterCombatant], *, heals: bool) -> HunterCombatant:
    sheet = targeting.single(targets).sheet
    if sheet.status == "dead":
        raise Refusal("is-dead", name=sheet.name)
    if sheet.status != "dying" and not sheet.wounds and not heals:
        raise Refusal("nothing-to-treat", name=sheet.name)
    return targets[0]


def treat(step: HunterStep, target: HunterCombatant, *, succeeded: bool) -> None:
    """Apply a Médecine roll: a success stabilises the dying, or else treats a wound."""
    target = step[target.id]
    if target.sheet.status == "dying":
        if step.fight.ended and not succeeded:  # the round that it would have taken
            health.harm(step, target, 1, cause="bleed")
        step.set(target, slipped=not succeeded)
        step.used.add(Prompt("slip", target.id))
        if succeeded:
            step.set_sheet(target, status="stable")
            health.record(step, target, cause="set")
    elif succeeded and target.sheet.wounds:
        step.set_sheet(target, wounds=target.sheet.wounds[1:])
        step.notice("wound-treated", target, number=len(target.sheet.wounds) - 1)


def leave_wound(step: HunterStep, target: HunterCombatant, note: str = "", *, damage: int = 0) -> None:
    """Add a critical wound. One that nobody described gets its location from our table."""
    sheet = step[target.id].sheet
    # Not the target's id, which tells how many are hidden.
    text = note or Injury(drawn(step.fight.round, sheet.name, sheet.hp, len(sheet.wounds), damage)).stored
    step.set_sheet(target, wounds=(*sheet.wounds, text)[: limits.WOUNDS])
    step.emit(Wounded(who=step.who(target), note=text, drawn=not note))


def reverse(step: HunterStep, event: Event) -> bool:
    if not (isinstance(event, Wounded) and event.who and (target := step.get(event.who.id))):
        return False
    left, suffered = list(target.sheet.wounds), Injury.read(event.note)
    injuries = [Injury.read(text) for text in left]
    # It may have been moved since, and only the last can be.
    alike = [at for at, injury in enumerate(injuries) if injury.note == suffered.note]
    if not alike:
        return False
    del left[injuries.index(suffered) if suffered in injuries else alike[-1]]
    step.notice("wound-cancelled", step.set_sheet(target, wounds=tuple(left)))
    return True


def _move_last(step: HunterStep, target: HunterCombatant, location: Location) -> None:
    *earlier, last = target.sheet.wounds
    moved = _placed(location, Injury.read(last).note)
    step.notice("wound-moved", step.set_sheet(target, wounds=(*earlier, moved)), text=moved)


def _placed(location: Location | None, note: str) -> str:
    """Write a wound within a note's limit in either language, or the sheet could not be read back."""
    if location and len(note) > limits.NOTE - ROOM:
        raise Refusal("note-long", limit=limits.NOTE - ROOM)
    return Injury(location, note).stored


def wound(step: HunterStep, command: Wound) -> None:
    targets, described = targeting.many(step, command.target), as_note(command.note)
    note = _placed(command.location, described)
    for target in targets:
        if command.location and target.sheet.wounds and not (described or command.stats):
            _move_last(step, target, command.location)
            continue
        if not command.stats:
            check_room(target.sheet.wounds)
            leave_wound(step, target, note)
            continue
        sheet = target.sheet
        if target.character in step.fight.review and sheet.wounds:
            # At a Contract's end, this is the verdict on a wound.
            note, sheet = note or sheet.wounds[0], replace(sheet, wounds=sheet.wounds[1:])
            step.used.add(Prompt("verdict"))
            note_verdict(step, target, note)
        step.set(target, sheet=mutilated(step, replace(target, sheet=sheet), note, command.stats))
    step.sign(command, *targets)


def note_verdict(step: HunterStep, hunter: HunterCombatant, mutilation: str | None) -> None:
    """Keep for the Contract's summary that a wound has left this mutilation or, with None, has healed."""
    step.update(verdicts=(*step.fight.verdicts, (hunter.character, mutilation)))


def mutilated(step: HunterStep, target: HunterCombatant, note: str, stats: str) -> HunterSheet:
    """Tell a mutilation, and return the sheet with it and its lasting changes."""
    check_room(target.sheet.mutilations)
    entries = tuple(map(_lasting, read_all(stats, KEYS, Purpose.CHANGES, target.sheet)))
    draft = SheetDraft(step.game.sheets, target.sheet)
    draft.apply(entries, ruling=True)
    sheet = draft.finish()
    assert isinstance(sheet, HunterSheet)
    step.emit(Changed(code="mutilation", who=step.who(target), label=note, private=entries))
    return replace(sheet, mutilations=(*sheet.mutilations, note or as_note(stats[: limits.NOTE])))


def as_note(text: str) -> str:
    # `|` separates notes in a stat line.
    return clean_note(text).replace("|", "/")


def check_room(notes: tuple[str, ...]) -> None:
    if len(notes) >= limits.WOUNDS:
        raise Refusal("too-many", what="wounds", limit=limits.WOUNDS)


def _lasting(entry: Entry) -> Entry:
    """Read a mutilation's entry, where `dex=-10` is a loss and `hp` means the maximum."""
    lowered = type(entry.value) is int and entry.value < 0
    key = "max hp" if entry.key == "hp" and entry.maximum is None and not entry.skill else entry.key
    return replace(entry, key=key, relative=entry.relative or lowered)
