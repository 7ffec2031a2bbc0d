"""What Hunter shows on a combatant's line."""

from collections.abc import Sequence

from rules.core.display import RoundState, Tag
from rules.games.hunter.state import HunterCombatant, HunterFight


def round_state(fight: HunterFight, combatant: HunterCombatant, _: Sequence[HunterCombatant]) -> RoundState:
    weapon, sheet, tags = combatant.sheet.weapon, combatant.sheet, []
    if combatant.surprised:
        tags.append(Tag("surprised"))
    if combatant.declared:
        tags.append(Tag("parry" if weapon.parry else "dodge", combatant.declared))
    if combatant.queue:
        tags.append(Tag("delayed"))
    if combatant.aim_bonus or combatant.aim_critical or combatant.aim_reroll:
        tags.append(Tag("aiming"))
    if held := combatant.aim_bonus + combatant.habilete + combatant.boost:
        tags.append(Tag("boost", text=f"{held:+}"))
    if combatant.charged and not combatant.played:
        tags.append(Tag("charged"))
    if weapon.is_transformed:
        tags.append(Tag("transformed"))
    if combatant.shifted:
        tags.append(Tag("shifted"))
    if weapon.magazine is not None:
        tags.append(Tag("ammo", text=f"{weapon.shots}/{weapon.magazine}", secret=True))
    if sheet.max_adrenaline:
        tags.append(Tag("adrenaline", text=f"{sheet.adrenaline}/{sheet.max_adrenaline}", secret=True))
    if sheet.wounds:
        tags.append(Tag("wounds", len(sheet.wounds), secret=True))
    return RoundState(combatant.initiative, combatant.pa if fight.round else 0, tags=tuple(tags))
