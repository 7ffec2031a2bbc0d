"""All that is stored about a person, as JSON. Of a fight, it tells only their own steps, as they saw them."""

import json
from base64 import b64encode
from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime
from functools import partial

from bot.language import Translator
from bot.render.events import tell
from bot.store import codec
from bot.store.database import Database
from bot.store.tables import ChangeRow, CharacterRow, EncounterRow, StepRow
from bot.worker.pool import Offload
from cogs.privacy.rows import (
    campaigns_of,
    changes_after,
    effects_of,
    encounters_after,
    fights_of,
    forms_of,
    sheets_after,
    steps_after,
)
from rules.events import Event
from rules.view import witnessed

FILE_BYTES = 8 * 2**20  # under Discord's 10 MiB


async def files(db: Database, user: int, language: str, offload: Offload) -> AsyncIterator[bytes]:
    """Yield a person's data as files that Discord accepts, nearly always one. Each is a whole JSON list."""
    part: list[bytes] = []
    size = 0
    async for entries in _pages(db, user, language, offload):
        for entry in entries:
            if part and size + len(entry) > FILE_BYTES:
                yield _listed(part)
                part, size = [], 0
            part.append(entry)
            size += len(entry) + 2
    yield _listed(part)


def _listed(entries: Sequence[bytes]) -> bytes:
    return b"[\n%s\n]\n" % b",\n".join(entries)


async def _pages(db: Database, user: int, language: str, offload: Offload) -> AsyncIterator[list[bytes]]:
    # Ids are text, as Discord writes them: many readers of JSON would round such numbers.
    yield [_entry("person", id=str(user))]
    last = 0
    while sheets := await sheets_after(db, user, last):
        yield await offload(partial(_sheets, sheets))
        last = sheets[-1][0].id
    last = 0
    while encounters := await encounters_after(db, user, last):
        yield await offload(partial(_encounters, encounters))
        last = encounters[-1].id
    for effect in await effects_of(db, user):
        yield [
            _entry("effect", server=str(effect.server_id), system=effect.system, **json.loads(effect.effect))
        ]
    for form in await forms_of(db, user):
        _, boxes, context = json.loads(form.contents)
        yield [_entry("form", server=str(form.server_id), at=_time(form.at), boxes=boxes, context=context)]
    last_change = (0, 0)
    while changes := await changes_after(db, user, last_change):
        yield await offload(partial(_changes, user, changes))
        last_change = changes[-1].character_id, changes[-1].number
    for campaign, scene, is_banned in await campaigns_of(db, user):
        facts = {"server": str(campaign.server_id), "name": campaign.name, "system": campaign.system}
        yield [_entry("campaign", id=str(campaign.id), **facts, gm=user in scene.gms, kept_out=is_banned)]
    for fight in await fights_of(db, user):
        gm, last = user in fight.gms, -1
        place = {"server": str(fight.server_id), "channel": str(fight.channel_id)}
        ended = fight.ended_at and _time(fight.ended_at)
        if fight.id != fight.campaign_id:  # a scene's steps bear its campaign's id
            yield [_entry("fight", id=str(fight.id), **place, system=fight.system, gm=gm, ended=ended)]
        for plan in codec.load_plans(fight.plans):
            if plan.author == user:
                use = plan.use and (plan.use.label or plan.use.action)
                does = {"action": use, "order": plan.order, "keep": plan.keep, "otherwise": plan.otherwise}
                yield [_entry("plan", fight=str(fight.id), combatant=plan.actor, **does)]
        while steps := await steps_after(db, fight.id, last, author=user):
            yield await offload(partial(_steps, language, fight.system, gm, steps))
            last = steps[-1].version


def _sheets(rows: Sequence[tuple[CharacterRow, bytes | None]]) -> list[bytes]:
    return [
        _entry(
            "creature" if row.bestiary else "character",
            id=str(row.id),
            server=str(row.server_id),
            system=row.system,
            campaign=row.campaign_id and str(row.campaign_id),
            effects=json.loads(row.effects_json),
            last_channel=row.channel_id and str(row.channel_id),
            last_used=_time(row.used // 10**6),
            sheet=json.loads(row.sheet_json) | {"name": row.name},
            portrait=image and f"data:image/webp;base64,{b64encode(image).decode()}",
        )
        for row, image in rows
    ]


def _changes(user: int, rows: Sequence[ChangeRow]) -> list[bytes]:
    """Of a change that they made to someone else's sheet, tell only that it was made."""
    return [
        _entry(
            "change",
            at=_time(row.at),
            by_them=row.author == user,
            **(
                {"character": str(row.character_id), "before": json.loads(row.before)}
                if row.owner == user
                else {}
            ),
        )
        for row in rows
    ]


def _encounters(rows: Sequence[EncounterRow]) -> list[bytes]:
    return [
        _entry(
            "encounter",
            server=str(row.server_id),
            system=row.system,
            name=row.name,
            saved=_time(row.saved // 10**6),
            **json.loads(row.contents),
        )
        for row in rows
    ]


def _steps(language: str, system: str, gm: bool, steps: Sequence[StepRow]) -> list[bytes]:
    tr, entries = Translator(language, plain=True), []
    for step in steps:
        events = list(codec.load_events(step.events, step.format, Event))
        log = tell(tr, system, events if gm else witnessed(events))
        entries.append(
            _entry("step", fight=str(step.fight_id), step=step.shown_number, at=_time(step.at), log=log)
        )
    return entries


def _entry(type: str, /, **facts: object) -> bytes:
    # A form's text is kept as it came, and may hold half of a surrogate pair.
    return json.dumps({"type": type, **facts}, ensure_ascii=False, indent=2).encode(errors="replace")


def _time(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()
