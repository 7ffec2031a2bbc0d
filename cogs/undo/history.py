"""Undo and redo. Each is a new step that restores an earlier snapshot, so versions only rise.

A fight's `depth` is the number of commands that stand: undo lowers it to `floor`, redo raises it to `top`.
"""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.store import campaigns, fights
from bot.store.campaigns import Campaign
from bot.store.fights import FightRecord, Logged
from bot.table import scene
from bot.table.draft import Draft
from bot.table.log import recent
from bot.table.request import Played, Request
from bot.table.table import Table
from cogs.undo import sheets
from rules import Outcome, Refusal
from rules.combat.rights import check_undo
from rules.events import (
    SOMEONE_HIDDEN,
    Acted,
    Changed,
    Described,
    Entered,
    Event,
    HealthChanged,
    Notice,
    Tested,
    Who,
)
from rules.view import witnessed

EDITS_TOLD = 10  # in full, by one undo


class Undone(NamedTuple):
    played: Played
    owners: list[int]  # those whose edits were taken back


async def to_rewind(table: Table, request: Request, *, forwards: bool = False) -> FightRecord:
    """Return what undo or redo is about. Between fights: the scene while it has steps, then the fight."""
    last, pressed = await table.look(request.channel_id), request.pressed_prompt
    if last and (pressed.fight_id == last.id if pressed else not last.fight.ended):
        return last
    if pressed:
        campaign: Campaign | None = await campaigns.by_id(table.db, request.server_id, pressed.fight_id)
    else:
        campaign = await table.campaign_if_any(request)
    record = await scene.load(table.db, campaign, request.channel_id) if campaign else None
    has_steps = record and (record.depth < record.top if forwards else record.depth > record.floor)
    is_theirs = last and (campaign is None or campaign.id == last.campaign_id or request.user in last.gms)
    if found := (last if is_theirs and not (pressed or has_steps) else record):
        return found
    raise Refusal("no-fight")


def _drafting(table: Table, request: Request, record: FightRecord) -> AbstractAsyncContextManager[Draft]:
    return (
        table.drafting_scene(request, record.id, catch_up=False)
        if record.is_a_scene
        else table.drafting(request)
    )


async def undo(table: Table, request: Request, steps: int) -> Undone:
    """Take back the last `steps` commands that stand."""
    async with _drafting(table, request, await to_rewind(table, request)) as draft:
        record = draft.record
        caller = request.caller(record)
        check_undo(caller, steps, author=record.author, harmless=record.harmless and record.kind != "undo")
        if not 1 <= steps <= record.depth - record.floor:
            raise Refusal("undo-range", most=record.depth - record.floor)
        taken_back = await recent(table, record, steps)
        # A character remembers only its last arrival, so a scene's comings and goings are undone one by one.
        for count, step in enumerate(taken_back[:-1] if record.is_a_scene else (), 1):
            if any(
                isinstance(e, Entered) or (isinstance(e, Notice) and e.code == "dropped") for e in step.events
            ):
                raise Refusal("undo-range", most=count)
        changes = await sheets.changes_in(table, draft, taken_back)
        earlier = await fights.fight_at(table.db, record, record.depth - steps)
        fight, owners = await sheets.rewind(table, draft, earlier, changes)

        def take_back() -> None:
            events = _told(taken_back, changes, request.name)
            reopened = [Notice(code="reopened")] if record.fight.ended and not fight.ended else []
            draft.step(
                Outcome(fight, (*events, *reopened), harmless=not caller.gm), "undo", record.depth - steps
            )

        await table.in_a_thread(request, take_back)
        return Undone(await table.commit(draft), owners)


def _told(steps: Sequence[Logged], changes: Sequence[sheets.SheetChange], author: str) -> list[Event]:
    """Tell what an undo takes back."""
    edited = {c.step for c in changes if c.before and replace(c.before, notes=c.after.notes) != c.after}
    seen = [step for step in steps if step.number >= 0]
    return [
        *_notice([step for step in steps if step.number < 0], author),
        *_notice(seen, author),
        *_first_of(seen),
        *_edits_in([step for step in seen if step.version in edited]),
    ]


def _notice(steps: Sequence[Logged], author: str) -> list[Notice]:
    """Tell that these steps are undone. They are all secret, or all witnessed."""
    if not steps:
        return []
    span = " – " if steps[0].number < 0 else "–"
    span = span.join(map(str, dict.fromkeys((steps[-1].number, steps[0].number))))
    return [
        Notice(code="undone", number=len(steps), text=author, word=span, others=_audience(steps[0].number))
    ]


def _audience(number: int) -> tuple[Who, ...]:
    return (SOMEONE_HIDDEN,) if number < 0 else ()


def _first_of(steps: Sequence[Logged]) -> list[Notice]:
    """Name the first thing that the table saw of these steps, which are listed newest first."""
    for count in range(len(steps), 0, -1):
        seen = witnessed(steps[count - 1].events)
        is_about_several = len({event.who for event in seen if isinstance(event, Changed)}) > 1
        things = count + (is_about_several or any(_is_a_crowd(event) for event in seen))
        for event in seen:
            if word := _kind_of(event):
                others, label = (event.others, event.label) if isinstance(event, Acted) else ((), "")
                return [
                    Notice(
                        code="undone-first",
                        who=event.who,
                        others=others,
                        word=word,
                        text=label,
                        number=things,
                    )
                ]
    return []


def _is_a_crowd(event: Event) -> bool:
    is_automatic = isinstance(event, Notice) and event.code == "automatic"
    return is_automatic or (isinstance(event, Entered) and bool(event.others))


def _kind_of(event: Event) -> str:
    match event:
        case Acted():
            return event.action
        case Described():
            return "words"
        case Entered():
            return "arrival"
        case Tested():
            return "roll"
        case HealthChanged():
            return "health"
        case Changed(code="set" | "effect" | "given" | "taken" | "experience", who=Who()):
            return "change"
        case Notice() if event.kind.names_its_step:
            return event.code
    return ""


def _edits_in(steps: Sequence[Logged]) -> list[Changed]:
    """Tell the edits of sheets among these steps. Past the first few, only whose sheets they were."""
    first_events = (next(step.each(Event), None) for step in steps)  # an edit's step begins with it
    edits = [event for event in first_events if isinstance(event, Changed) and event.code == "edit"]
    told = [replace(edit, code="undone", hints=()) for edit in edits[:EDITS_TOLD]]
    return [*told, *dict.fromkeys(Changed(code="undone", who=edit.who) for edit in edits[EDITS_TOLD:])]


async def redo(table: Table, request: Request) -> Played:
    """Bring back the command that was last undone."""
    async with _drafting(table, request, await to_rewind(table, request, forwards=True)) as draft:
        record = draft.record
        if record.depth >= record.top:
            raise Refusal("nothing-to-redo")
        caller = request.caller(record)
        check_undo(caller, 1, author=record.author, harmless=record.harmless and record.kind == "undo")
        later = await fights.fight_at(table.db, record, record.depth + 1)
        fight, _ = await sheets.rewind(table, draft, later)
        number = await fights.number_at(table.db, record, record.depth + 1)
        events = (Notice(code="redone", text=request.name, others=_audience(number)),)
        outcome = Outcome(fight, events, harmless=not caller.gm)
        await table.in_a_thread(request, partial(draft.step, outcome, "redo", record.depth + 1))
        return await table.commit(draft)
