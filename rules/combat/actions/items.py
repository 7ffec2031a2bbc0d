"""Giving, taking and dropping things, as actions."""

from typing import Any

from msgspec.structs import replace

from rules.combat import belongings, targeting
from rules.core.actions import ActRule, Attempt
from rules.core.fight import Combatant, Fight
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal, Term
from rules.sheets import things
from rules.sheets.sheet import Technique


def put(step: Step[F, C], holder: C, item: Technique) -> None:
    """Put one of a sheet's items back on it, changed."""
    held = step[holder.id].sheet.items
    step.set_sheet(holder, items=tuple(item if each.name == item.name else each for each in held))


def _has_items(holder: Combatant) -> bool:
    return any(item.count for item in holder.sheet.items)


def _carried(_: Fight[C], holder: C) -> list[tuple[C, str]]:
    """List its things. One with no item is offered none: its table may keep them on paper."""
    return [(holder, name) for name in things.names_on(holder.sheet)] if _has_items(holder) else []


def _within_grasp(fight: Fight[C], actor: C) -> list[tuple[C, str]]:
    """List the things of fallen foes, and what is carried by the other fallen and by its owner's others."""
    found = []
    for holder in fight.combatants:
        if holder.hidden or holder.id == actor.id or holder.sheet.has_got_away:
            continue
        if holder.gone and holder.side != actor.side:
            found += [(holder, name) for name in things.names_on(holder.sheet)]
        elif holder.sheet.items and (not holder.up or holder.owner == actor.owner):
            found += _carried(fight, holder)
    return found


def name_the_thing(step: Step[F, C], holder: C | None, attempt: Attempt[C]) -> None:
    """Set the attempt's thing. With none named, the action is only told: a table need not list its items."""
    command = attempt.command
    if command.item:
        attempt.thing = thing = belongings.chosen(step, holder, command.item, command.amount)
        is_plain = thing.count == 1 and not attempt.at_the_stash
        attempt.label = thing.name if is_plain else f"{thing.name} ×{thing.count}"
    elif attempt.at_the_stash or command.amount:
        raise Refusal("option-needed", option=Term("option-item"))
    elif holder and _has_items(holder) and not command.note:
        raise Refusal("item-which", names=tuple(things.names_on(holder.sheet)))


def _other(step: Step[F, C], actor: C, attempt: Attempt[C]) -> C | None:
    """Return the one whom the actor deals with, or None for the stash."""
    if attempt.at_the_stash:
        if not (actor.character or step.caller.gm):
            raise Refusal("stash-party-only", name=actor.name)
        attempt.verb = "stash-give" if attempt.verb == GIVE.name else "stash-take"
        return None
    if not attempt.targets:
        raise Refusal("option-needed", option=Term("option-target"))
    other = targeting.single(attempt.targets)
    if other.id == actor.id:
        raise Refusal("self-target")
    if other.sheet.has_got_away and not step.fight.ended:
        targeting.check_up(other)
    return other


def _hand_over(step: Step[F, C], giver: C | None, receiver: C | None, attempt: Attempt[C]) -> None:
    if attempt.thing:
        belongings.part_with(step, giver, attempt.thing)
        belongings.receive(step, receiver, attempt.thing)


def prepare_giving(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    name_the_thing(step, actor, attempt)
    if attempt.thing:
        belongings.check_room(step, _other(step, actor, attempt), attempt.thing)


def _give(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    _hand_over(step, actor, next(iter(attempt.targets), None), attempt)


def _prepare_taking(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    command = attempt.command
    if not (command.item or command.amount or attempt.at_the_stash) and len(attempt.targets) != 1:
        return
    holder = _other(step, actor, attempt)
    # Checked before its things are read, so that no refusal lists those of a foe.
    if holder and holder.up and not (step.caller.gm or holder.belongs_to(step.caller)):
        if command.item:
            raise Refusal("take-needs-consent", name=holder.name)
        return
    if holder and holder.fallen and not (command.item or command.note):
        names = tuple(things.names_on(holder.sheet))
        raise Refusal("item-which", names=names) if names else Refusal("nothing-to-take", name=holder.name)
    name_the_thing(step, holder, attempt)
    if attempt.thing:
        belongings.check_room(step, actor, attempt.thing)


def _take(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    _hand_over(step, next(iter(attempt.targets), None), actor, attempt)
    if not attempt.thing and any(target.up for target in attempt.targets) and not step.caller.gm:
        step.notice("nothing-taken", actor)


def _prepare_dropping(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    if attempt.targets or attempt.at_the_stash:
        raise Refusal("option-unused", option=Term("option-target"))
    if not attempt.command.item:
        raise Refusal("option-needed", option=Term("option-item"))
    name_the_thing(step, actor, attempt)


def _drop(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    assert attempt.thing is not None
    belongings.part_with(step, actor, attempt.thing)


GIVE: ActRule[Any, Any, Any] = ActRule(
    name="give",
    spellings="donner",
    price=1,
    needs="anyone",
    reach=0,
    offered=lambda _, actor: _has_items(actor),
    moves_things=True,
    items=_carried,
    prepare=prepare_giving,
    on_success=_give,
)
TAKE: ActRule[Any, Any, Any] = replace(
    GIVE,
    name="take",
    spellings="récupérer,prendre,fouiller",
    offered=lambda fight, actor: bool(_within_grasp(fight, actor)),
    items=_within_grasp,
    prepare=_prepare_taking,
    on_success=_take,
)
DROP: ActRule[Any, Any, Any] = replace(
    GIVE,
    name="drop",
    spellings="lâcher,abandonner,payer,dépenser,pay,spend",
    price=0,
    needs="",
    reach=None,
    prepare=_prepare_dropping,
    on_success=_drop,
)
