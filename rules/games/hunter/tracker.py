"""What Hunter shows on a combatant's line, and the questions that it leaves open."""

from collections.abc import Sequence

from rules.core.game import Prompt, Question, RoundState, Tag
from rules.games.hunter import contract, turns
from rules.games.hunter.state import HunterCombatant, HunterFight


def round_state(fight: HunterFight, combatant: HunterCombatant, _: Sequence[HunterCombatant]) -> RoundState:
    weapon, sheet, tags = combatant.sheet.weapon, combatant.sheet, []
    if combatant.declared:
        tags.append(Tag("parry" if weapon.parry else "dodge", combatant.declared))
    if combatant.queue:
        tags.append(Tag("delayed"))
    if combatant.aim_bonus or combatant.aim_critical or combatant.aim_reroll:
        tags.append(Tag("aiming"))
    if held := combatant.habilete + combatant.boost:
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


def questions(fight: HunterFight) -> list[Question]:
    asked = [
        Question(Prompt("slip", c.id), (c.id,))
        for c in fight.combatants
        if c.slipped and c.sheet.status == "dying"
    ]
    if not fight.ended:
        asked += [
            Question(Prompt("tie", turns.seat(g[0])[0]), tuple(c.id for c in g)) for g in turns.ties(fight)
        ]
    if wounded := contract.next_wounded(fight):
        asked.append(Question(Prompt("verdict"), (wounded.id,), wounded.sheet.wounds[0]))
    elif contract.under_review(fight):
        asked.append(Question(Prompt("restore"), ()))
    return asked
