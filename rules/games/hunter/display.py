"""What Hunter shows on a combatant's line, and what it asks the table."""

from collections.abc import Sequence

from rules.commands import Contract, Damage, GoFirst
from rules.core.game import RoundState, Tag
from rules.core.prompts import Answer, AnswerForm, FormField, Prompt, Question
from rules.games.hunter import contract, turns
from rules.games.hunter.state import HunterCombatant, HunterFight
from rules.refusal import Term
from rules.sheets.locations import Injury

_MUTILATION = AnswerForm(
    "mutilated", (FormField("note", "form-mutilation"), FormField("stats", "form-changes"))
)
_REST = Question(Prompt("restore"), (), (Answer("restore", Contract(stage="restore"), tone="good"),))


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


_VERDICTS = (
    Answer("mutilates", Contract(stage="mutilates"), tone="grave", form=_MUTILATION),
    Answer("heals", Contract(stage="heals")),
)


def questions(fight: HunterFight) -> list[Question]:
    asked = [_slip(c) for c in fight.combatants if c.slipped and c.sheet.status == "dying"]
    if not fight.ended:
        asked += map(_tie, turns.ties(fight))
    if wounded := contract.next_wounded(fight):
        location, note = Injury.read(wounded.sheet.wounds[0])
        text = Term(f"choice-{location}") if location and not note else note
        asked.append(Question(Prompt("verdict"), (wounded.id,), _VERDICTS, text))
    elif contract.under_review(fight):
        asked.append(_REST)
    return asked


def _slip(patient: HunterCombatant) -> Question:
    """After a failed Médecine roll, the GM may take 1 or 2 more HP."""
    id = patient.id
    answers = tuple(Answer("slip", Damage(target=(id,), amount=str(hp), raw=True), hp, id) for hp in (1, 2))
    return Question(Prompt("slip", id), (id,), answers)


def _tie(tied: list[HunterCombatant]) -> Question:
    ids = tuple(combatant.id for combatant in tied)
    answers = tuple(Answer("first", GoFirst(target=(id,)), id, id) for id in ids)
    return Question(Prompt("tie", turns.seat(tied[0])[0]), ids, answers, on_the_tracker=True)
