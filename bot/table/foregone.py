"""After a step, play what is foregone: each move is a step of its own, in the same transaction."""

from dataclasses import replace

from bot.table.draft import Draft
from rules import Caller, Refusal, apply
from rules.core.saved_effects import SavedEffects
from rules.dice.formula import RollDie
from rules.play.moves import Move, next_move
from rules.play.plans import interrupted

# Past either, the turn is left to its player, so that no chain holds up other tables.
MOST_STEPS = 40
MOST_EVENTS = 1000


def play_foregone(draft: Draft, roll_die: RollDie, effects: SavedEffects) -> None:
    while move := next_move(draft.record.fight, draft.record.plans):
        if len(draft.rows) > MOST_STEPS or len(draft.events) > MOST_EVENTS:
            draft.record = replace(draft.record, plans=interrupted(draft.record.plans, draft.record.fight))
            return
        if not _played(draft, move, roll_die, effects):
            _drop(draft, move)


def _played(draft: Draft, move: Move, roll_die: RollDie, effects: SavedEffects) -> bool:
    record = draft.record
    if move.command is None:
        return False
    caller = Caller(move.author, gm=move.author in record.gms)
    try:
        outcome = apply(record.fight, caller, move.command, roll_die, saved_effects=effects)
    except Refusal:
        return False
    mark = move.played(outcome.fight, record.version + 1)
    draft.record = replace(record, plans=move.plans)
    draft.follow(replace(outcome, events=(mark, *outcome.events)), move.author)
    return True


def _drop(draft: Draft, move: Move) -> None:
    """It is told, but is no step: the log keeps nothing of a plan that was not played."""
    record = draft.record
    draft.events.append(move.dropped(record.fight))
    draft.record = replace(record, plans=tuple(p for p in record.plans if p.actor not in move.actors))
