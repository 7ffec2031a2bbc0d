"""What Hunter asks the table, and the command behind each answer."""

from rules.commands import Contract, Damage, GoFirst
from rules.core.prompts import Answer, Form, FormField, Prompt, Question
from rules.games.hunter import contract, turns
from rules.games.hunter.state import HunterCombatant, HunterFight
from rules.refusal import Term
from rules.sheets.locations import Injury

_MUTILATION = Form("mutilated", (FormField("note", "form-mutilation"), FormField("stats", "form-changes")))
_VERDICTS = (
    Answer("mutilates", Contract(stage="mutilates"), tone="grave", form=_MUTILATION),
    Answer("heals", Contract(stage="heals")),
)
_REST = Question(Prompt("restore"), (), (Answer("restore", Contract(stage="restore"), tone="good"),))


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
