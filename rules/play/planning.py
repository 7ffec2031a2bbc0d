"""Leaving a plan, or withdrawing one. Neither is a step."""

from typing import Any, NamedTuple

from rules import limits
from rules.combat import targeting
from rules.combat.actions import abilities, act
from rules.commands import Caller, Ref
from rules.core.actions import ActRule, Role
from rules.core.fight import Combatant, Fight
from rules.games import GAMES
from rules.play.plans import Order, Otherwise, Plan, Plans, Use, holders, orders_of
from rules.refusal import Refusal, Term, within
from rules.sheets.sheet import Technique

_GONE_NEXT_ROUND = "once-a-round"  # the one obstacle to an action that time alone removes


class PlanOptions(NamedTuple):
    """A plan as it was typed or chosen."""

    order: Order | None = None
    target: Ref | None = None
    action: str = ""
    on: Ref | None = None
    times: int | None = None
    keep: int = 0
    otherwise: Otherwise | None = None
    instead: Ref | None = None


def own(fight: Fight, caller: Caller, ref: Ref | None) -> list[Combatant]:
    """List those named, or all of the caller's. Not even a GM plans for a player."""
    seen = fight.seen_by(caller)
    named = [c for c in seen if c.belongs_to(caller)] if ref is None else targeting.select(seen, ref)[0]
    if not named:
        raise Refusal("no-combatant")
    for combatant in named:
        if not combatant.belongs_to(caller):
            raise Refusal("plan-not-yours", name=combatant.name)
    return named


def usable(fight: Fight, actor: Combatant) -> list[ActRule[Any, Any, Any]]:
    """List the actions that a plan can use, the sheet's own first."""
    rules = (rule for rule in GAMES[fight.system].actions.rules_of(actor) if isinstance(rule, ActRule))
    offered = (r for r in rules if (r.offered(fight, actor) if callable(r.offered) else r.offered))
    return sorted((r for r in offered if not _obstacle(fight, actor, r)), key=lambda rule: not rule.label)


def _obstacle(fight: Fight, actor: Combatant, rule: ActRule[Any, Any, Any]) -> Refusal | None:
    if rule.needs not in ("", "foe", "anyone") or rule.items is not None:
        return Refusal("plan-needs-more", action=Term(f"offer-{rule.name}"))
    refusal = rule.obstacle(fight, actor)
    return refusal if refusal and refusal.code != _GONE_NEXT_ROUND else None


def leave(plans: Plans, fight: Fight, caller: Caller, actor: Ref | None, options: PlanOptions) -> Plans:
    """Return the plans with a new one for each actor, in place of any that it had."""
    options = _completed(options, fight.system)
    named = own(fight, caller, actor)
    actors = [c for c in named if c.up] or named[:1]
    if actor is None and len(actors) > 1:
        raise Refusal("which-one", names=tuple(c.name for c in actors))
    new = {each.id: _plan(fight, caller, each, options) for each in actors}
    return (*(plan for plan in plans if plan.actor not in new), *new.values())


def _completed(options: PlanOptions, system: str) -> PlanOptions:
    """Fill in what goes without saying, and refuse the options that do not go together."""
    order = options.order or ("end" if options.action else "attack")
    if order not in orders_of(system):
        raise Refusal("plan-no-passing")
    if options.action and order != "attack" and options.on is None:
        options = options._replace(on=options.target, target=None)
    otherwise = options.otherwise or ("switch" if options.instead else "ask")
    if not options.action and (options.on or options.times is not None):
        raise Refusal("option-needed", option=Term("option-action"))
    if order == "attack" and options.target is None:
        raise Refusal("option-needed", option=Term("option-target"))
    unused = {
        "target": options.target and order != "attack",
        "action": options.action and order == "wait",
        "keep": options.keep and not (options.action or order == "attack"),
        "instead": options.instead and otherwise != "switch",
        "otherwise": otherwise != "ask" and not (options.target or options.on),
    }
    if option := next((option for option, is_unused in unused.items() if is_unused), None):
        raise Refusal("option-unused", option=Term(f"option-{option}"))
    within(options.keep, 0, limits.BUDGET, Term("option-keep"))
    if options.times is not None:
        within(options.times, 1, limits.BUDGET, Term("option-times"))
    return options._replace(order=order, otherwise=otherwise)


def _plan(fight: Fight, caller: Caller, actor: Combatant, options: PlanOptions) -> Plan:
    order, otherwise = options.order, options.otherwise
    assert order and otherwise
    targeting.check_up(actor)
    if actor.away:
        raise Refusal("plan-away", name=actor.name)
    target, instead = (_foe(fight, caller, actor, ref) for ref in (options.target, options.instead))
    use = _use(fight, caller, actor, options) if options.action else None
    if otherwise == "switch" and not (target or (use and use.hostile)):
        raise Refusal("plan-no-foe-to-replace")
    if order == "attack":
        _check_can(fight, actor, "attack")
    if options.keep or "defend" in (order, otherwise):
        _check_can(fight, actor, "guard")
    return Plan(
        actor=actor.id,
        author=caller.user,
        order=order,
        target=target,
        use=use,
        keep=options.keep,
        otherwise=otherwise,
        instead=instead,
        held_in=fight.round if order != "wait" and actor.id in holders(fight) else None,
    )


def _foe(fight: Fight, caller: Caller, actor: Combatant, ref: Ref | None) -> int | None:
    return None if ref is None else targeting.single(_foes(actor, _seen(fight, caller, ref))).id


def _seen(fight: Fight, caller: Caller, ref: Ref) -> list[Combatant]:
    return targeting.select(fight.seen_by(caller), ref)[0]


def _foes(actor: Combatant, named: list[Combatant]) -> list[Combatant]:
    """Keep those who stand, and refuse an ally."""
    standing = [c for c in named if c.up] or named[:1]
    for each in standing:
        targeting.check_up(each)
        if each.side == actor.side:
            raise Refusal("plan-not-a-foe", name=actor.name, other=each.name)
    return standing


def _check_can(fight: Fight, actor: Combatant, role: Role) -> None:
    for rule in GAMES[fight.system].actions.by_role[role]:
        if (refusal := rule.obstacle(fight, actor)) and refusal.code in rule.lasting:
            raise refusal


def _use(fight: Fight, caller: Caller, actor: Combatant, options: PlanOptions) -> Use:
    actions = GAMES[fight.system].actions
    found = act.find(actions, actor, options.action)
    technique = found if isinstance(found, Technique) else None
    rule = actions.rule_for(found) if isinstance(found, Technique) else actions.acts[found]
    if refusal := _obstacle(fight, actor, rule):
        raise refusal
    is_aimed = rule.needs == "foe" or bool(technique and abilities.is_aimed(technique))
    ref = options.on or (options.target if is_aimed else None)
    if is_aimed and ref is None:
        raise Refusal("option-needed", option=Term("option-target"))
    targets = [] if ref is None else _seen(fight, caller, ref)
    hostile = rule.needs == "foe" or any(target.side != actor.side for target in targets)
    if hostile and not is_aimed and (technique is None or technique.heal or not rule.needs):
        # Most likely "drink, then attack it", which must not heal the foe.
        raise Refusal("plan-not-for-a-foe", action=rule.label or Term(f"offer-{rule.name}"))
    targets = _foes(actor, targets) if hostile else targets
    if targets and not rule.area:
        targeting.single(targets)
    ids = tuple(target.id for target in targets)
    return Use(action=rule.name, label=rule.label, targets=ids, hostile=hostile, times=options.times or 1)


def withdraw(plans: Plans, fight: Fight, caller: Caller, actor: Ref | None) -> Plans:
    ids = {combatant.id for combatant in own(fight, caller, actor)}
    left = tuple(plan for plan in plans if plan.author != caller.user or plan.actor not in ids)
    if left == plans:
        raise Refusal("no-plan")
    return left
