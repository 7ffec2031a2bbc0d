"""The GMs' combatants, played automatically until someone else is needed, as one outcome."""

from rules.commands import Caller
from rules.core.fight import Combatant, Fight
from rules.core.prompts import Prompt
from rules.core.saved_effects import NONE_SAVED, SavedEffects
from rules.dice.formula import RollDie
from rules.engine import Outcome, apply
from rules.events import Event
from rules.play.automatic import choose
from rules.play.legal import awaited
from rules.refusal import Refusal

# Past this, the rest is left to the GM, so that no fight holds up other tables.
MOST_EVENTS = 1500


def next_foe(fight: Fight) -> Combatant | None:
    """The one to play now. Hidden combatants wait for the GM, and so does a fight that one side has won."""
    if fight.ended or fight.round == 0:
        return None
    found = next((c for c in awaited(fight) if c.owner is None and not c.hidden), None)
    sides = {c.side for c in fight.combatants if not c.fallen and not c.hidden} if found else ()
    return found if len(sides) > 1 or fight.strike is not None else None


def play_the_foes(
    fight: Fight, gm: Caller, roll_die: RollDie, saved_effects: SavedEffects = NONE_SAVED
) -> Outcome | None:
    """None if there is nobody to play. With no player in the way, it stops as a second round opens."""
    events: list[Event] = []
    used: set[Prompt] = set()
    last_round = fight.round + 1
    while (foe := next_foe(fight)) and fight.round <= last_round and len(events) < MOST_EVENTS:
        try:
            outcome = apply(fight, gm, choose(fight, foe.id), roll_die, saved_effects=saved_effects)
        except Refusal:
            if not events:
                raise
            break  # dice were rolled: keep them, and leave this turn to the GM
        fight = outcome.fight
        events += outcome.events
        used |= outcome.used
    return Outcome(fight, tuple(events), frozenset(used)) if events else None
