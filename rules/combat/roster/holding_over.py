"""What a character has used, and what waits for its next roll or its next fight, while it is in none.

Between fights the saved sheet is the true one, so these are written on it. A fight takes them off again.
"""

from msgspec.structs import replace

from rules.combat import targeting
from rules.commands import SpendBonus
from rules.core.fight import Combatant
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal
from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet

_USED = "used"


def note(step: Step[F, C], combatant: C, *, only_uses: bool = False) -> None:
    """Write on a combatant's sheet what it now holds over."""
    now = step[combatant.id]
    fields = () if only_uses else now.held_over
    waiting = (Entry(field, getattr(now, field)) for field in fields if getattr(now, field))
    step.set_sheet(now, held_over=(*(Entry(_USED, name) for name in now.used), *waiting))


def waiting_on(sheet: Sheet) -> list[Entry]:
    return [entry for entry in sheet.held_over if entry.key != _USED]


def between_fights(combatant: C) -> C:
    """Return a new combatant with all that its sheet holds over."""
    used = tuple(str(entry.value) for entry in combatant.sheet.held_over if entry.key == _USED)
    return replace(combatant, used=used, **{entry.key: entry.value for entry in waiting_on(combatant.sheet)})


def into_a_fight(combatant: C) -> C:
    """Return a new combatant with what waited for this fight, and with its uses renewed."""
    return replace(between_fights(combatant), used=(), sheet=replace(combatant.sheet, held_over=()))


def has_a_bonus(combatant: Combatant) -> bool:
    return any(getattr(combatant, field) for field in combatant.waiting)


def spend_bonus(step: Step[F, C], command: SpendBonus) -> None:
    actor = targeting.one_of_mine(step, command.actor)
    if not has_a_bonus(actor):
        raise Refusal("no-change")
    step.set(actor, **dict.fromkeys(actor.waiting, 0))
    step.notice("bonus-spent", actor)
    if step.fight.ended:
        note(step, actor)
