"""The GMs' combatants, played automatically until someone else is needed, as one outcome."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.commands import Caller
from rules.core.fight import Combatant, Fight, SavedEffects
from rules.dice.formula import RollDie
from rules.engine import Outcome, apply
from rules.events import Acted, Event, Notice
from rules.games import GAMES
from rules.play.automatic import choose
from rules.play.legal import awaited
from rules.play.plans import Plans
from rules.refusal import Refusal

# Past this, the rest is left to the GM, so that no fight holds up other tables.
MOST_EVENTS = 1500


def next_foe(fight: Fight, planned: Collection[int] = ()) -> Combatant | None:
    """Return the foe to play now. The hidden wait for the GM, and so does a fight that one side has won."""
    is_answering = fight.strike is not None or bool(GAMES[fight.system].turns.owing(fight))
    if fight.ended or fight.round == 0 or not (fight.strike or _is_contested(fight)):
        return None
    foes = (c for c in awaited(fight) if c.owner is None and not c.hidden)
    return next((foe for foe in foes if is_answering or foe.id not in planned), None)


def _is_contested(fight: Fight) -> bool:
    return len({c.side for c in fight.combatants if not c.fallen and not c.hidden}) > 1


def why_none(fight: Fight) -> Refusal:
    """Return the refusal that says why there is no foe to play."""
    if fight.ended:
        return Refusal("no-fight")
    if fight.round == 0:
        return Refusal("auto-not-begun")
    if any(combatant.hidden for combatant in awaited(fight)):
        return Refusal("auto-hidden")
    return Refusal("auto-not-theirs" if _is_contested(fight) else "auto-won")


def play_the_foes(
    fight: Fight, plans: Plans, gm: Caller, roll_die: RollDie, saved_effects: SavedEffects
) -> Outcome | None:
    """Play the foes until someone else is needed or a second round opens. Return None if none played."""
    played = Outcome(fight, ())
    planned, last_round = {plan.actor for plan in plans if plan.held_in is None}, fight.round + 1
    while (
        (foe := next_foe(fight, planned)) and fight.round <= last_round and len(played.events) < MOST_EVENTS
    ):
        try:
            outcome = apply(fight, gm, choose(fight, foe.id), roll_die, saved_effects=saved_effects)
        except Refusal:
            break  # what was rolled stands, and this turn is left to the GM
        fight, played = outcome.fight, played.then(outcome)
    return played if played.events else None


def briefly(events: Sequence[Event]) -> list[Event]:
    """Join the moves in a row, and drop the notices that the next action makes plain."""
    told: list[Event] = []
    for event in events:
        if isinstance(event, Acted) and told and _is_skippable(told[-1]):
            told.pop()
        last = told[-1] if told else None
        if isinstance(event, Acted) and isinstance(last, Acted) and _is_one_walk(last, event):
            distance = (last.distance or 0) + (event.distance or 0)
            told[-1] = replace(last, cost=last.cost + event.cost, distance=distance or None)
        else:
            told.append(event)
    return told


def _is_skippable(event: Event) -> bool:
    return isinstance(event, Notice) and event.word in event.kind.skippable


def _is_one_walk(first: Acted, second: Acted) -> bool:
    same_way = (first.who, first.others) == (second.who, second.others)
    return same_way and first.action == second.action == "move"
