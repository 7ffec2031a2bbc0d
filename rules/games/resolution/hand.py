"""The hand: it goes round the order, lap after lap, until nobody has anything left to do with it."""

from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from rules.combat import effects, health, targeting, turn
from rules.commands import Reorder
from rules.games.resolution import contact, pools, scores
from rules.games.resolution.scores import seat
from rules.games.resolution.state import ResolutionCombatant, ResolutionFight, ResolutionStep
from rules.refusal import Refusal

LAST_PASS = 2


def active(fight: ResolutionFight) -> list[ResolutionCombatant]:
    return [] if fight.ended else [c for c in fight.combatants if c.id in fight.hand and c.up]


def in_rotation(combatant: ResolutionCombatant) -> bool:
    if combatant.done or combatant.away or not combatant.up:
        return False
    return combatant.budget > 0 or pools.has_offhand_attack(combatant)


def rotation(fight: ResolutionFight) -> list[ResolutionCombatant]:
    """List those to whom the hand can come, in order."""
    if fight.rolling or fight.round == 0:
        return []
    return scores.in_order(fight, [c for c in fight.combatants if in_rotation(c) and not c.lies_in_wait])


def still_to_play(fight: ResolutionFight, combatant: ResolutionCombatant) -> bool:
    return fight.rolling or in_rotation(combatant)


def enter(step: ResolutionStep, combatant: ResolutionCombatant) -> None:
    for foe in map(step.__getitem__, combatant.contact):  # of one who left in contact, and is back
        step.set(foe, contact=tuple(dict.fromkeys((*foe.contact, combatant.id))))
    fight = step.fight
    if fight.round == 0 or (fight.rolling and scores.rolls_itself(fight, combatant)) or not combatant.up:
        return
    if combatant.rolled is None:
        scores.take_score(step, combatant)
    holders = active(fight)
    passed_by = bool(holders) and seat(fight, step[combatant.id]) < seat(fight, holders[0])
    step.set(combatant, lapped=passed_by)


def overridden(step: ResolutionStep, before: ResolutionCombatant) -> None:
    """Bring the order and the budget in line with a ruling or new effects, unless the budget was set."""
    now = step[before.id]
    if now.sheet.score not in (None, before.sheet.score) and now.rolled == before.rolled is not None:
        now = step.set(now, rolled=now.sheet.score)
    if now.rolled is None and step.fight.round > 0 and not step.fight.rolling:
        now = step.set(now, rolled=before.rolled)
    if now.rolled != before.rolled:
        now = step.set(now, seat=None)
    if now.budget == before.budget and now.rolled is not None:
        had = 0 if before.rolled is None else scores.resolutions(before)
        change = scores.resolutions(now) - had
        is_too_late = change > 0 and now.done and now.effects != before.effects
        effects.shift_budget(step, now, 0 if is_too_late else change)
    if now.position != before.position:
        contact.part_the_distant(step, before)
    if before.fleeing and not now.fleeing:
        contact.end_flight(step, now)


def acted(step: ResolutionStep, actor: ResolutionCombatant) -> None:
    """Start the count of passes afresh, if the table can see this actor."""
    for combatant in [] if step[actor.id].hidden else step.fight.combatants:
        if combatant.passes:
            step.set(combatant, passes=0)


def give_up(step: ResolutionStep, holder: ResolutionCombatant, why: str) -> None:
    """Take the hand from a holder, and say why."""
    if holder.id in step.fight.hand:
        step.update(hand=tuple(id for id in step.fight.hand if id != holder.id))
        step.notice("hand-passes", step.set(holder, sprung=False) if holder.hidden else holder, word=why)


def pass_hand(step: ResolutionStep, holder: ResolutionCombatant, why: str = "choice") -> None:
    """Give the hand up, and count it as a pass towards the round's end."""
    alone = [c.id for c in rotation(step.fight)] == [holder.id]
    step.set(holder, passes=LAST_PASS if alone else min(LAST_PASS, holder.passes + 1))
    give_up(step, holder, why)


def advance(step: ResolutionStep) -> None:
    if late := scores.owing(step.fight):
        for combatant in late:
            scores.take_score(step, combatant)
    elif holders := active(step.fight):
        for holder in holders:
            pass_hand(step, holder, "gm")
    else:
        _hand_on(step)


def settle(step: ResolutionStep) -> None:
    contact.part_the_fallen(step)
    if step.fight.rolling:
        _collect_scores(step)
        return
    for id in step.fight.hand:
        holder = step.get(id)
        if holder is None:
            step.update(hand=tuple(other for other in step.fight.hand if other != id))
        elif not in_rotation(holder):
            give_up(step, holder, "down" if not holder.up else "away" if holder.away else "spent")
    if step.fight.group and not step.fight.hand:
        _hand_on(step)


def _collect_scores(step: ResolutionStep) -> None:
    for combatant in scores.owing(step.fight):
        if not scores.rolls_itself(step.fight, combatant):
            scores.take_score(step, combatant)
    if not scores.owing(step.fight):
        step.update(rolling=False)
        _hand_on(step)


def _hand_on(step: ResolutionStep) -> None:
    """Give the hand to the next in order. A step opens one round at most, then rests."""
    _let_fall(step)
    step.update(group=(), hand=())
    _end_due_effects(step)
    left = rotation(step.fight)
    if any(c.passes < LAST_PASS for c in left):
        _give_hand(step, left)
    elif turn.next_round(step, partial(_end_round, step, "passed" if left else "spent")):
        _open_round(step)


def _end_due_effects(step: ResolutionStep) -> None:
    """End the due effects of those whose place has come, even if the hand is to skip them."""
    bearers = [c for c in step.fight.combatants if c.effects and c.up and any(e.due for e in c.effects)]
    for bearer in scores.in_order(step.fight, bearers):
        fight = step.fight
        place = seat(fight, bearer)
        if any(not c.lapped and seat(fight, c) < place for c in rotation(fight)):
            return
        effects.turn_comes(step, bearer)


def _give_hand(step: ResolutionStep, left: list[ResolutionCombatant]) -> None:
    fight = step.fight
    to_come = [c for c in left if not c.lapped]
    next_seat = seat(fight, (to_come or left)[0])
    ids = tuple(c.id for c in takewhile(lambda c: seat(fight, c) == next_seat, to_come or left))
    for combatant in [c for c in fight.combatants if c.up]:  # the others get theirs as they get up
        been_by = (combatant.lapped and bool(to_come)) or seat(fight, combatant) <= next_seat
        if combatant.lapped != been_by:
            step.set(combatant, lapped=been_by)
    step.update(group=ids, hand=ids)
    # Hidden combatants are left out of these counts, or the warning's absence would give them away.
    seen = [c for c in left if not c.hidden or c.id in ids]
    if len(seen) == 1:
        step.notice("last-one", seen[0])
    elif all(c.passes for c in seen):
        step.notice("last-call")


def _let_fall(step: ResolutionStep) -> None:
    for combatant in step.fight.combatants:
        if combatant.id in step.fight.group and combatant.falling:
            step.set_sheet(combatant, status="out")
            health.record(step, combatant, cause="fall")
    contact.part_the_fallen(step)


def _end_round(step: ResolutionStep, why: str) -> None:
    step.notice("round-over", word=why)
    effects.run_out(step)
    contact.let_escape(step)
    contact.part_the_fallen(step)


def _open_round(step: ResolutionStep) -> None:
    for combatant in step.fight.combatants if step.fight.round > 1 else []:
        _refresh(step, combatant)
    effects.start_counting(step)
    step.update(rolling=True)
    step.notice("round", number=step.fight.round)
    _collect_scores(step)


def _refresh(step: ResolutionStep, combatant: ResolutionCombatant) -> None:
    step.set(
        combatant,
        budget=0,
        owed=0,
        rolled=None,
        opportunity=0,
        seat=None,
        lapped=False,
        passes=0,
        done=False,
        prayed=False,
        drank=False,
        offhand_used=False,
    )


def move_beside(
    step: ResolutionStep, moved: ResolutionCombatant, anchor: ResolutionCombatant, side: int
) -> None:
    """Seat one just before (-1) or just after (+1) another, for the rest of the round."""
    fight = step.fight
    score, survival, rank = seat(fight, step[anchor.id])
    for other in fight.combatants:
        its_score, its_survival, its_rank = seat(fight, other)
        if (its_score, its_survival) == (score, survival) and (its_rank - rank) * side > 0:
            step.set(other, seat=(score, survival, its_rank + side))
    step.set(moved, seat=(score, survival, rank + side))


# The GM's changes


def reorder(step: ResolutionStep, command: Reorder) -> None:
    targets, anchor = targeting.many(step, command.target), targeting.one(step, command.before)
    _check_order_set(step)
    if anchor in targets:
        raise Refusal("self-target")
    for target in targets:
        move_beside(step, target, anchor, -1)
        step.notice("reordered", target, anchor)
    step.sign(command, *targets, anchor)


def give_turn(step: ResolutionStep, target: ResolutionCombatant) -> None:
    _check_order_set(step)
    _let_fall(step)
    # Those who held the hand have not had their go: it comes back to them.
    for holder in active(step.fight):
        step.set(holder, lapped=False, sprung=holder.hidden)
    effects.turn_comes(step, step.set(target, done=False, away=False, lapped=True, passes=0))
    step.set(target, budget=max(1, step[target.id].budget))
    step.update(group=(target.id,), hand=(target.id,))


def _check_order_set(step: ResolutionStep) -> None:
    if step.fight.round == 0 or step.fight.rolling:
        turn.check_playing(step)


def resume(
    fight: ResolutionFight, left: ResolutionCombatant, back: ResolutionCombatant
) -> ResolutionCombatant:
    foes = filter(None, map(fight.get, left.contact))
    held_by = tuple(
        foe.id for foe in foes if contact.can_touch(back, foe) and contact.within_reach(back, foe)
    )
    back = replace(back, ambushed=left.ambushed, prone=left.prone, contact=held_by)
    back = replace(
        back, fleeing=left.fleeing, fled=left.fled, rounds_fled=left.rounds_fled, pursuers=left.pursuers
    )
    if max(1, left.left_in) != max(1, fight.round):  # what is earned before round 1 is for round 1
        return back
    return replace(
        back,
        rolled=left.rolled,
        budget=left.budget,
        opportunity=left.opportunity,
        seat=left.seat,
        passes=left.passes,
        done=left.done,
        prayed=left.prayed,
        drank=left.drank,
        offhand_used=left.offhand_used,
    )
