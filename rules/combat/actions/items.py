"""Items changing hands."""

from typing import Any

from msgspec.structs import replace

from rules import limits
from rules.combat import targeting, workload
from rules.commands import Give
from rules.core.actions import ActRule, Attempt
from rules.core.fight import Combatant, Fight
from rules.core.generics import C, F
from rules.core.step import Step
from rules.events import Changed
from rules.refusal import Refusal, Term, key_term, within
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.sheet import Sheet, Technique
from rules.text import fold, known_as, pick


def _held(sheet: Sheet, name: str) -> Technique | None:
    name = known_as(name, (item.name for item in sheet.items))
    return next((item for item in sheet.items if fold(item.name) == fold(name)), None)


def put(step: Step[F, C], holder: C, item: Technique) -> None:
    """Put an item on a sheet, in place of any of that name."""
    held = step[holder.id].sheet.items
    item = replace(item, name=known_as(item.name, (each.name for each in held)))
    items = {fold(each.name): each for each in (*held, item)}
    step.set_sheet(holder, items=tuple(items.values()))


def carried(_: Fight[C], holder: C) -> list[tuple[C, Technique]]:
    return [(holder, item) for item in holder.sheet.items if item.count]


def _within_grasp(fight: Fight[C], actor: C) -> list[tuple[C, Technique]]:
    """List the items of the fallen, and of whoever has the same owner."""
    holders = [c for c in fight.combatants if c.sheet.items and not c.hidden and c.id != actor.id]
    return [each for c in holders if not c.up or c.owner == actor.owner for each in carried(fight, c)]


def name_the_item(holder: Combatant, attempt: Attempt[C]) -> None:
    """Set the attempt's item. With none named, the action is only told: a table need not list its items."""
    command, left = attempt.command, [item for item in holder.sheet.items if item.count]
    if not command.item:
        if left and not command.note:
            raise Refusal("item-which", names=tuple(item.name for item in left))
        return
    if not holder.sheet.items:
        raise Refusal("no-items", name=holder.name)
    attempt.item = pick(command.item, holder.sheet.items, lambda item: item.name, among="item")
    attempt.label = attempt.item.name
    if not attempt.item.count:
        raise Refusal("none-left", name=holder.name, item=attempt.item.name)


def _other(actor: C, attempt: Attempt[C]) -> C:
    if not attempt.targets:
        raise Refusal("option-needed", option=Term("option-target"))
    other = targeting.single(attempt.targets)
    if other.id == actor.id:
        raise Refusal("self-target")
    return other


def _check_room(receiver: Combatant, item: Technique) -> None:
    own = _held(receiver.sheet, item.name)
    if own is None and len(receiver.sheet.items) >= limits.ITEMS:
        raise Refusal("too-many", what="items", limit=limits.ITEMS)
    if own and own.count:
        if own.unit() != item.unit():
            raise Refusal("item-differs", name=receiver.name, item=item.name)
        within(own.count + 1, 0, limits.NUMBER, key_term("count"))


def _hand_over(step: Step[F, C], giver: C, receiver: C, item: Technique) -> None:
    own = _held(receiver.sheet, item.name)
    put(step, receiver, (own if own and own.count else item.plus(-(item.count or 0))).plus(1))
    if item.count == 1:
        step.set_sheet(giver, items=tuple(each for each in giver.sheet.items if each is not item))
    else:
        put(step, giver, item.plus(-1))


def prepare_giving(_: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    name_the_item(actor, attempt)
    if attempt.item:
        _check_room(_other(actor, attempt), attempt.item)


def _give(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    if attempt.item:
        _hand_over(step, actor, attempt.targets[0], attempt.item)


def _prepare_taking(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    if not attempt.command.item and len(attempt.targets) != 1:
        return
    holder = _other(actor, attempt)
    # Checked before its items are read, so that no refusal lists those of a foe.
    if holder.up and not (step.caller.gm or holder.belongs_to(step.caller)):
        if attempt.command.item:
            raise Refusal("take-needs-consent", name=holder.name)
        return
    if holder.fallen and not (carried(step.fight, holder) or attempt.command.item or attempt.command.note):
        raise Refusal("nothing-to-take", name=holder.name)
    name_the_item(holder, attempt)
    if attempt.item:
        _check_room(actor, attempt.item)


def _take(step: Step[F, C], actor: C, attempt: Attempt[C]) -> None:
    if attempt.item:
        _hand_over(step, attempt.targets[0], actor, attempt.item)
    elif any(target.up for target in attempt.targets) and not step.caller.gm:
        step.notice("nothing-taken", actor)


GIVE: ActRule[Any, Any, Any] = ActRule(
    name="give",
    spellings="donner",
    price=1,
    needs="anyone",
    reach=0,
    offered=lambda fight, actor: bool(carried(fight, actor)),
    between_fights=True,
    items=carried,
    prepare=prepare_giving,
    on_success=_give,
)
TAKE: ActRule[Any, Any, Any] = ActRule(
    name="take",
    spellings="récupérer,fouiller",
    price=1,
    needs="anyone",
    reach=0,
    offered=lambda fight, actor: bool(_within_grasp(fight, actor)),
    between_fights=True,
    items=_within_grasp,
    prepare=_prepare_taking,
    on_success=_take,
)


def give_by_ruling(step: Step[F, C], command: Give) -> None:
    """Add the line's count to what each target has. Its other keys describe the item."""
    rules, targets = step.game.sheets, targeting.many(step, command.target)
    gift = SheetDraft(rules, blank_sheet(rules, targets[0].name, creature=True))
    gift.write(command.stats, "item")
    if not gift.finish().items:
        raise Refusal("line-unnamed", what="item")
    workload.check_settings(len(gift.entries), len(targets))
    for target in targets:
        draft = SheetDraft(rules, target.sheet)
        draft.apply(gift.entries, "item")
        step.set(target, sheet=draft.finish())
        for given in gift.sheet.items:
            had, described = _held(target.sheet, given.name), _held(draft.sheet, given.name) or given
            if had and had.count and had.unit() != described.unit():
                raise Refusal("item-differs", name=target.name, item=had.name)
            count = (had.count or 0 if had else 0) + (given.count or 0)
            put(step, target, replace(described, count=within(count, 0, limits.NUMBER, key_term("count"))))
        step.emit(Changed(code="given", who=step.who(target), private=tuple(gift.entries)))
    step.written = gift
    step.sign(command, *targets)
