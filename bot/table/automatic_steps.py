"""After a command, play the plans and automatic turns that it sets off, in the same transaction.

Each planned move is a step of its own, its author's. The foes' turns are merged into one, the GM's.
"""

from msgspec.structs import replace

from bot.table.draft import Draft, next_number
from rules import Caller, Outcome, Refusal, apply
from rules.core.fight import SavedEffects
from rules.dice.formula import RollDie
from rules.events import Notice
from rules.play.foes import briefly, play_the_foes
from rules.play.planned_moves import PlannedMove, next_move
from rules.play.plans import interrupted

# Past either, the turn is left to its player, so that no chain holds up other tables.
MOST_STEPS = 40
MOST_EVENTS = 1000


def play_plans_and_automatic_turns(draft: Draft, roll_die: RollDie, effects: SavedEffects) -> None:
    _play_plans(draft, roll_die, effects)
    while draft.record.fight.automatic and not _is_full(draft):
        if (outcome := foes_turns(draft, roll_die, effects)) is None:
            return
        draft.follow(outcome, draft.record.gms[0])
        if not _play_plans(draft, roll_die, effects):
            return


def foes_turns(draft: Draft, roll_die: RollDie, effects: SavedEffects) -> Outcome | None:
    """Play the GMs' combatants for as long as it is their turn. Return None if it is not."""
    record = draft.record
    outcome = play_the_foes(record.fight, record.plans, Caller(record.gms[0], gm=True), roll_die, effects)
    mark = Notice(code="automatic", number=record.public_number + 1)
    return outcome and replace(outcome, events=(mark, *briefly(outcome.events)))


def _is_full(draft: Draft) -> bool:
    return len(draft.rows) > MOST_STEPS or len(draft.events) > MOST_EVENTS


def _play_plans(draft: Draft, roll_die: RollDie, effects: SavedEffects) -> bool:
    """Play the plans that are due, and return whether any was."""
    told = len(draft.events)
    while move := next_move(draft.record.fight, draft.record.plans, draft.record.gms):
        if _is_full(draft):
            draft.record = replace(draft.record, plans=interrupted(draft.record.plans, draft.record.fight))
            break
        if not _played(draft, move, roll_die, effects):
            _drop(draft, move)
    return len(draft.events) > told


def _played(draft: Draft, move: PlannedMove, roll_die: RollDie, effects: SavedEffects) -> bool:
    record = draft.record
    if move.command is None:
        return False
    try:
        outcome = apply(record.fight, move.caller, move.command, roll_die, saved_effects=effects)
    except Refusal:
        return False
    mark = move.played(outcome.fight)
    mark = replace(mark, number=next_number(record, (mark, *outcome.events)))
    draft.record = replace(record, plans=move.plans)
    draft.follow(replace(outcome, events=(mark, *outcome.events)), move.caller.user)
    return True


def _drop(draft: Draft, move: PlannedMove) -> None:
    """Drop a plan and tell the table. That is no step: the log keeps nothing of a plan not played."""
    record = draft.record
    draft.events.append(move.dropped(record.fight))
    draft.record = replace(record, plans=tuple(p for p in record.plans if p.actor not in move.actors))
