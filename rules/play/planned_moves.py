"""The next command of a plan whose turn has come."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.combat.field.moving import gap
from rules.commands import Act, Action, Attack, Caller, Delay, Dodge, Done, Move
from rules.core.fight import Combatant, Fight
from rules.engine import apply
from rules.events import Acted, Notice, Who
from rules.games import GAMES
from rules.play.planning import usable
from rules.play.plans import Plan, Plans, Use, defends_by_passing, holders
from rules.play.targets import foes_of
from rules.refusal import Refusal
from rules.view import View


class PlannedMove(NamedTuple):
    """A command that nobody need be asked for."""

    caller: Caller
    actors: tuple[int, ...]
    command: Action | None  # None where the plan is no longer possible
    plans: Plans  # all of the fight's, once it is played
    target_fell: bool = False  # and the table has seen it

    def played(self, fight: Fight) -> Notice:
        """Mark a step as planned. What is done to the hidden is the GM's secret, and so is its mark."""
        ids = tuple(self.command.target or ()) if isinstance(self.command, Attack | Act) else ()
        targets = [c for c in fight.combatants if c.id in ids]
        return self._notice("planned", fight, unseen=bool(targets) and all(c.hidden for c in targets))

    def dropped(self, fight: Fight) -> Notice:
        return replace(self._notice("plan-dropped", fight), word="fallen" if self.target_fell else "")

    def _notice(self, code: str, fight: Fight, *, unseen: bool = False) -> Notice:
        who, *others = (Who(id, fight[id].name, fight[id].hidden or unseen) for id in self.actors)
        return Notice(code=code, who=who, others=tuple(others))


class _Next(NamedTuple):
    command: Action | None
    rest: Plan | None = None  # what is left of the plan after it
    target_fell: bool = False


def next_move(fight: Fight, plans: Plans, gms: Collection[int]) -> PlannedMove | None:
    """Return the next command of a plan whose turn has come, if there is one."""
    playing = set() if fight.strike or GAMES[fight.system].turns.owing(fight) else holders(fight)
    due = [plan for plan in plans if plan.actor in playing and plan.held_in is None]
    if not due:
        return None
    # Waiting comes last: what is done in the same hand may be the something that happens.
    plan = min(due, key=lambda each: each.order == "wait")
    actors = tuple(other.actor for other in due if other is plan or _go_together(fight, plan, other))
    caller = Caller(plan.author, gm=plan.author in gms)
    command, rest, target_fell = _Turn(fight, caller, fight[plan.actor]).next(plan)
    after = tuple(
        replace(rest, actor=each.actor, begun_in=fight.round) if rest and each.actor in actors else each
        for each in plans
        if rest or each.actor not in actors
    )
    return PlannedMove(caller, actors, command and replace(command, actor=actors), after, target_fell)


def _go_together(fight: Fight, plan: Plan, other: Plan) -> bool:
    """Tell whether two who hold the turn together give it up in one step."""
    alike = (plan.author, plan.order) == (other.author, other.order)
    only_pass = plan.order != "attack" and not (plan.use or other.use)
    return alike and only_pass and fight[plan.actor].hidden == fight[other.actor].hidden


class _Turn(NamedTuple):
    """The turn of a combatant that has a plan."""

    fight: Fight
    caller: Caller  # the plan's author
    actor: Combatant

    def next(self, plan: Plan) -> _Next:
        if plan.use:
            return self._use(plan, plan.use)
        if plan.order == "attack":
            return self._attack(plan)
        if defends_by_passing(self.fight.system):
            command = Done() if plan.order == "end" else Delay()
            return _Next(command, plan if plan.order == "wait" else None)
        # Here a defence is declared beforehand, so that is what the kept budget is spent on.
        if plan.order == "defend" or (plan.keep and self._cost(Dodge()) is not None):
            return _Next(Dodge(), replace(plan, order="end", keep=max(0, plan.keep - 1)))
        return _Next(Done())

    def _use(self, plan: Plan, use: Use) -> _Next:
        targets = self._still_there(use.targets, hostile=use.hostile)
        if use.targets and not targets:
            return self._otherwise(plan, use.targets)
        rules = (r for r in usable(self.fight, self.actor) if (r.name, r.label) == (use.action, use.label))
        rule = next(rules, None)
        command = rule.offer(self.fight, self.actor).command(tuple(c.id for c in targets)) if rule else None
        cost = self._cost(command) if command else None
        if cost is None and plan.begun_in is None:
            return _Next(None)
        if cost is None or cost > self._spare(plan):
            return self.next(replace(plan, use=None))
        return _Next(command, replace(plan, use=replace(use, times=use.times - 1) if use.times > 1 else None))

    def _attack(self, plan: Plan) -> _Next:
        fight, actor = self.fight, self.actor
        meant = (plan.target,) if plan.target else ()
        if not (foes := self._still_there(meant, hostile=True)):
            return self._otherwise(plan, meant)
        rules = [rule for rule in GAMES[fight.system].actions.rules if rule.is_offered(fight, actor)]
        attacks = [rule.offer(fight, actor) for rule in rules if isinstance(rule.template(), Attack)]
        view = View(fight, gm=True)
        for offer in attacks:
            ways: list[Action] = []
            if (aim := view.aim(offer, foes[0].id)) and aim.way != "near":
                # One at a time, since what the way costs decides how many more are paid for.
                ways = [offer.command(meant, advance=True), Move(to=meant)]
            elif (offer.cost or 0) <= actor.budget:
                times = min(actor.budget // offer.cost, limits.BUDGET) if offer.cost and not plan.keep else 1
                ways = [replace(offer.command(meant), times=times)]
            for command in ways:
                if not plan.keep or (self._cost(command) or 0) <= self._spare(plan):
                    return _Next(command, plan)
        # What is left pays for no other. With no attack at all (an empty magazine), its player chooses.
        if attacks and (plan.keep or plan.begun_in is not None):
            return self.next(replace(plan, order="end"))
        return _Next(None)

    def _otherwise(self, plan: Plan, lost: tuple[int, ...]) -> _Next:
        """Go on as the plan says to once these targets are lost."""
        if plan.otherwise in ("defend", "end"):
            return self.next(replace(plan, use=None, order=plan.otherwise))
        if plan.otherwise == "switch" and plan.use and not plan.use.hostile:
            return self.next(replace(plan, use=None))
        if plan.otherwise == "switch" and (foe := self._other_foe(plan)):
            if plan.use:
                return self.next(replace(plan, use=replace(plan.use, targets=(foe.id,))))
            return self.next(replace(plan, target=foe.id))
        fell = any(c.id in lost and c.fallen and not c.hidden for c in self.fight.combatants)
        return _Next(None, target_fell=fell)

    def _other_foe(self, plan: Plan) -> Combatant | None:
        named = None if plan.instead is None else self._still_there((plan.instead,), hostile=True)
        foes = foes_of(self.fight, self.actor) if named is None else named
        return min(foes, key=lambda foe: gap(self.actor, foe), default=None)

    def _still_there(self, ids: tuple[int, ...], *, hostile: bool) -> list[Combatant]:
        """List those who can still be targets. One that its author can no longer see is as good as gone."""
        seen = [c for c in self.fight.seen_by(self.caller) if c.id in ids]
        if hostile:
            return [c for c in seen if not c.fallen and c.side != self.actor.side]
        return [c for c in seen if not c.gone]

    def _spare(self, plan: Plan) -> int:
        return max(0, self.actor.budget - plan.keep)

    def _cost(self, command: Action) -> int | None:
        """Return all that a command would spend, or None if it would be refused.

        It is rehearsed, since an offer's price leaves out the way there and what depends on the target.
        """
        try:
            outcome = apply(self.fight, self.caller, replace(command, actor=(self.actor.id,)), lambda _: 1)
        except Refusal:
            return None
        deeds = (event for event in outcome.events if isinstance(event, Acted))
        return sum(deed.cost for deed in deeds if deed.who and deed.who.id == self.actor.id)
