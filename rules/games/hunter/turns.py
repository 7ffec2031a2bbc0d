"""Initiative, turns and rounds. The turn is an identity, and each combatant records whether it has played."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from rules.combat import effects, targeting, turn
from rules.combat.rights import check_gm
from rules.combat.roster import precedence
from rules.commands import GoFirst, Reorder
from rules.core.prompts import Prompt
from rules.games.hunter import wounds
from rules.games.hunter.kinds import KINDS, Tie
from rules.games.hunter.state import HunterCombatant, HunterFight, HunterSheet, HunterStep
from rules.refusal import Refusal


def seat(combatant: HunterCombatant) -> tuple[int, int]:
    """Return the initiative and the tie-break that give a combatant its place."""
    if combatant.seat is None:
        return combatant.initiative, combatant.tie
    return combatant.seat[0] + combatant.change("init"), combatant.seat[1]


def _place(combatant: HunterCombatant) -> tuple[int, int, int]:
    initiative, tie = seat(combatant)
    return combatant.queue, -initiative, tie


def order(fight: HunterFight) -> list[HunterCombatant]:
    return sorted((c for c in fight.combatants if c.up), key=_place)


def active(fight: HunterFight) -> list[HunterCombatant]:
    holder = None if fight.ended else fight.get(fight.turn)
    return [holder] if holder and holder.up else []


def still_to_play(fight: HunterFight, combatant: HunterCombatant) -> bool:
    return not combatant.played


def admit(step: HunterStep, sheet: HunterSheet, player: bool) -> HunterSheet:
    if sheet.has_initiative:
        return sheet
    if player:
        raise Refusal("needs-initiative", name=sheet.name)
    low, high = KINDS[sheet.kind].initiative
    return replace(sheet, init=low - 1 + step.roll_die(high - low + 1))


def enter(step: HunterStep, combatant: HunterCombatant) -> None:
    """Let in a newcomer, or one back on its feet. It acts in this round only if its place is to come."""
    if not combatant.tie_settled:
        _reopen_tie(step, combatant)
    holder = step.get(step.fight.turn)
    if step.fight.round == 0 or combatant.played:
        return
    places = [c.id for c in sorted(step.fight.combatants, key=_place)]
    if holder and places.index(combatant.id) < places.index(holder.id):
        step.set(combatant, played=True, budget=0)
    elif not combatant.delayed and not combatant.budget:
        step.set(combatant, budget=combatant.pa, owed=0)


def overridden(step: HunterStep, before: HunterCombatant) -> None:
    """Bring a combatant's place and PA in line with a ruling, or a change of effects."""
    now = step[before.id]
    if now.initiative != before.initiative and now.effects == before.effects:
        _reopen_tie(step, step.set(now, seat=None, tie_settled=False))
    elif now.initiative != before.initiative:
        _recall_answers(step)
    if now.declared != before.declared:
        step.set(now, declared_now=step.fight.round > 0)
    if before.delayed and not now.delayed:
        step.set(now, queue=0)
    if now.budget != before.budget or now.played or step.fight.round == 0:
        return
    if before.played:
        step.set(now, budget=now.pa, owed=0)
    elif now.up or now.delayed or now.budget:  # anyone else gets its PA as it gets up
        effects.shift_budget(step, now, now.pa - before.pa)


def end_turn(step: HunterStep, combatant: HunterCombatant) -> None:
    step.set(combatant, played=True, budget=0, owed=0, sprung=False)


def advance(step: HunterStep) -> None:
    if holders := active(step.fight):
        step.notice("turn-ended", holders[0])
        end_turn(step, holders[0])
    else:
        _hand_on(step)
        if all(event.concealed for event in step.events):  # someone got back up while the fight rested
            step.notice("turn-given", *active(step.fight))


def settle(step: HunterStep) -> None:
    if step.fight.turn is None:
        return
    holder = step.get(step.fight.turn)
    if holder and holder.up and holder.budget and not holder.played and not holder.away:
        return
    if holder:
        end_turn(step, holder)
    _hand_on(step)


def delay(step: HunterStep, combatant: HunterCombatant) -> None:
    step.set(combatant, delayed=True, queue=max(c.queue for c in step.fight.combatants) + 1)
    if step.fight.turn == combatant.id:
        _hand_on(step)


def _hand_on(step: HunterStep) -> None:
    """Give the turn to the first who has not played. A step opens one round at most, then rests."""
    step.update(turn=None)
    to_play = [c for c in step.fight.combatants if not c.played and c.up] if step.fight.round else []
    for combatant in sorted(to_play, key=_place):
        _start_turn(step, combatant)
        if not combatant.lies_in_wait:
            if step[combatant.id].budget and not combatant.away:
                return
            step.notice("skipped", combatant, word="away" if combatant.away else "spent")
        end_turn(step, combatant)
        step.update(turn=None)
    if turn.next_round(step, partial(_end_round, step)):
        _open_round(step)
        _hand_on(step)


def _start_turn(step: HunterStep, combatant: HunterCombatant) -> None:
    step.update(turn=combatant.id)
    if combatant.declared and not combatant.declared_now:
        step.set(combatant, declared=0, dodge_bonuses=())
        step.notice("dodge-lapses", combatant)
    effects.turn_comes(step, combatant)


def _end_round(step: HunterStep) -> None:
    effects.run_out(step)
    wounds.bleed(step)


def _open_round(step: HunterStep) -> None:
    effects.start_counting(step)
    for combatant in step.fight.combatants:
        _refresh(step, combatant)
    step.notice("round", number=step.fight.round)


def _refresh(step: HunterStep, combatant: HunterCombatant) -> None:
    if combatant.surprised and step.fight.round > 1:
        combatant = step.set(combatant, surprised=False)
    step.set(
        combatant,
        budget=combatant.pa if combatant.up else 0,
        owed=0,
        played=False,
        delayed=False,
        queue=0,
        declared_now=False,
        aim_bonus=0,
        aim_critical=0,
        aim_reroll=False,
        charged=False,
        just_fell=False,
    )


# The GM's changes


def reorder(step: HunterStep, command: Reorder) -> None:
    targets, anchor = targeting.many(step, command.target), targeting.one(step, command.before)
    if anchor in targets:
        raise Refusal("self-target")
    initiative, tie = seat(anchor)
    for target in targets:
        if tie == Tie.HUNTER and seat(target) == seat(anchor):
            step.update(precedence=precedence.answered(step.fight, target, anchor))
        taken = (initiative - target.change("init"), tie)
        _put_before(step, step.set(target, seat=taken, queue=anchor.queue, tie_settled=True), anchor)
        step.notice("reordered", target, anchor)
    step.sign(command, *targets, anchor)


def give_turn(step: HunterStep, target: HunterCombatant) -> None:
    _start_turn(step, target)
    target = step[target.id]
    step.set(target, played=False, away=False, budget=target.budget or max(1, target.pa))


# Ties


def ties(fight: HunterFight) -> list[list[HunterCombatant]]:
    """List the groups of Hunters who have yet to say which of them goes first."""
    open_ = [c for c in fight.combatants if c.is_hunter and c.up and not (c.hidden or c.tie_settled)]
    groups = [list(group) for _, group in groupby(sorted(open_, key=seat, reverse=True), seat)]
    return [g for g in groups if len(g) > 1 and seat(g[0])[1] == Tie.HUNTER and any(c.owner for c in g)]


class MonsterTie(NamedTuple):
    """Hunters and lesser monsters of one initiative, between whom the GM has yet to choose."""

    hunters: list[HunterCombatant]
    monsters: list[HunterCombatant]

    @property
    def initiative(self) -> int:
        return seat(self.hunters[0])[0]


def monster_ties(fight: HunterFight) -> list[MonsterTie]:
    """List the ties that are the GM's. A hidden combatant is in none until it is revealed."""
    seen = [c for c in fight.combatants if c.up and not c.hidden]
    undecided: dict[int, list[HunterCombatant]] = {}
    for combatant in seen:
        is_the_gms = KINDS[combatant.sheet.kind].tie_is_the_gms and combatant.sheet.sentient is None
        if is_the_gms and not combatant.tie_settled:
            undecided.setdefault(combatant.initiative, []).append(combatant)
    return [
        MonsterTie(hunters, undecided[initiative])
        for initiative in sorted(undecided, reverse=True)
        if (hunters := [c for c in seen if c.is_hunter and seat(c) == (initiative, Tie.HUNTER)])
    ]


def go_first(step: HunterStep, command: GoFirst) -> None:
    """Answer a tie: with one of the tied Hunters, or with a whole side of a tie that is the GM's."""
    named = targeting.many(step, command.target)
    for tie in monster_ties(step.fight):
        for first, second in (tie, tie[::-1]):
            if {c.id for c in named} == {c.id for c in first}:
                _rule_on(step, tie, monsters_win=first is tie.monsters)
                _tell_who_goes_first(step, first, second)
                return
    chosen = targeting.single(named)
    tied = next((group for group in ties(step.fight) if chosen in group), None)
    if tied is None:
        raise Refusal("no-change")
    if not step.caller.gm and not any(c.belongs_to(step.caller) for c in tied):
        raise Refusal("not-yours", name=chosen.name)
    rivals = [c for c in tied if c is not chosen]
    for rival in rivals:
        step.update(precedence=precedence.answered(step.fight, chosen, rival))
    _put_first(step, chosen, rivals)
    _recall_answers(step)
    step.used.add(Prompt("tie", seat(chosen)[0]))
    _tell_who_goes_first(step, [chosen], rivals)


def _rule_on(step: HunterStep, tie: MonsterTie, *, monsters_win: bool) -> None:
    check_gm(step.caller)
    for monster in tie.monsters:
        won = (tie.initiative - monster.change("init"), int(Tie.WINS))
        step.set(monster, tie_settled=True, seat=won if monsters_win else None)
    step.used.add(Prompt("monster-tie", tie.initiative))


def _tell_who_goes_first(
    step: HunterStep, first: list[HunterCombatant], rivals: list[HunterCombatant]
) -> None:
    """Tell an answer. The fight did not wait for it, so a rival who has not begun to act gives way."""
    step.notice("goes-first", first[0], *rivals, number=len(first) - 1)
    holder = next((rival for rival in rivals if rival.id == step.fight.turn), None)
    untouched = holder and holder.budget == holder.pa and not holder.delayed
    waiting = next((c for c in first if not c.played and not c.delayed), None)
    if untouched and waiting and step.fight.strike is None:
        _start_turn(step, waiting)


def _put_first(step: HunterStep, chosen: HunterCombatant, rivals: list[HunterCombatant]) -> None:
    _put_before(step, step.set(chosen, tie_settled=True), rivals[0])
    if len(rivals) == 1:
        step.set(rivals[0], tie_settled=True)


def _recall_answers(step: HunterStep) -> None:
    """Settle each tie for as long as one of its Hunters is known to go before all the others."""
    for tied in ties(step.fight) if step.fight.precedence else ():
        for chosen in tied:
            rivals = [c for c in tied if c is not chosen]
            if all(precedence.is_ahead(step.fight, chosen, rival) for rival in rivals):
                _put_first(step, chosen, rivals)
                _recall_answers(step)
                return


def _reopen_tie(step: HunterStep, newcomer: HunterCombatant) -> None:
    if newcomer.is_hunter and not newcomer.hidden:
        for combatant in step.fight.combatants:
            if combatant.tie_settled and combatant.seat is None and seat(combatant) == seat(newcomer):
                step.set(combatant, tie_settled=False)
        _recall_answers(step)


def _put_before(step: HunterStep, moved: HunterCombatant, anchor: HunterCombatant) -> None:
    others = [c for c in step.fight.combatants if c.id != moved.id]
    others.insert([c.id for c in others].index(anchor.id), moved)
    step.set_roster(others)


def resume(fight: HunterFight, left: HunterCombatant, back: HunterCombatant) -> HunterCombatant:
    same_round = left.left_in == fight.round
    surprised = left.surprised and (same_round or fight.round == 1)
    back = replace(back, ambushed=left.ambushed, surprised=surprised)
    if not (same_round and fight.round):
        return back
    played = left.played or (left.up and not left.budget)
    return replace(back, budget=left.budget, played=played, delayed=left.delayed, queue=left.queue)
