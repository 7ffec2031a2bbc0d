"""The turns and questions that are open."""

from rules.combat.actions.batches import can_carry_on
from rules.core.fight import Fight
from rules.core.prompts import Prompt
from rules.games import GAMES

# The kinds that every game has. Any other is a question of the game's own.
SHARED = frozenset(("open", "begin", "defend", "roll", "turn", "rest", "run", "end", "step"))


def open_prompts(fight: Fight) -> set[Prompt]:
    game = GAMES[fight.system]
    found = {question.prompt for question in game.display.questions(fight)}
    if fight.ended:
        return found
    found.add(Prompt("open"))
    active, owing = game.turns.active(fight), game.turns.owing(fight)
    if fight.round == 0:
        found.add(Prompt("begin"))
    elif fight.strike is not None:
        found.update(Prompt("defend", defender.id) for defender in fight.defenders)
    elif owing:
        found.add(Prompt("roll"))
    elif active:
        found.update(Prompt("turn", holder.id) for holder in active)
    else:
        found.add(Prompt("rest"))
    if can_carry_on(fight, active):
        found.add(Prompt("run"))
    seen = {(combatant.side, combatant.up) for combatant in fight.combatants if not combatant.hidden}
    standing = {side for side, up in seen if up}
    if fight.round and (len(standing) < 2 or any(side not in standing for side, _ in seen)):
        found.add(Prompt("end"))
    return found
