"""The turns and questions that are open, and the command behind each offer."""

from rules import commands as c
from rules.combat.batches import can_carry_on
from rules.core.fight import Fight
from rules.core.game import Offer, Prompt
from rules.games import GAMES


def prompts(fight: Fight) -> set[Prompt]:
    game = GAMES[fight.system]
    found = {question.prompt for question in game.questions(fight)}
    if fight.ended:
        return found
    found.add(Prompt("open"))
    active, owing = game.active(fight), game.owing(fight)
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


def command_for(offer: Offer, actor: int, targets: tuple[int, ...] = ()) -> c.Action:
    """The command that its slash twin would build."""
    who, whom = (actor,), targets or None
    match offer.action.split("-"):
        case ["attack" | "strike" | "offhand" as verb]:
            return c.Attack(actor=who, target=targets, offhand=verb == "offhand")
        case ["charge", *_]:
            return c.Charge(actor=who, target=whom)
        case ["dodge"]:
            return c.Dodge(actor=who)
        case ["move", *_]:
            return c.Move(actor=who, to=whom)
        case ["delay" | "pass"]:
            return c.Delay(actor=who)
        case ["aim", "bonus" | "critical" | "reroll" as benefit]:
            return c.Delay(actor=who, aim=benefit)
    return c.Act(actor=who, action=offer.label or offer.action, target=whom)
