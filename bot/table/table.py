"""Lock, load, apply, commit. What this returns is on disk; what it refuses has changed nothing.

A fight has its channel's lock, and a scene its campaign's. Either is released before any call to Discord.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from msgspec.structs import replace

from bot.store import campaigns, fights, servers
from bot.store.campaigns import Campaign
from bot.store.database import UNCONFIRMED, Change, Database
from bot.store.fights import FightRecord
from bot.store.servers import ServerSettings
from bot.table import consequences, scene
from bot.table.allowances import Allowances
from bot.table.automatic_steps import play_plans_and_automatic_turns
from bot.table.cache import Cache
from bot.table.campaigns import between_fights
from bot.table.draft import Draft
from bot.table.locks import Locks
from bot.table.quotas import Quotas
from bot.table.request import Played, Redelivered, Request
from bot.table.settings import SettingsCache
from rules import Refusal, apply
from rules.combat.belongings import may_use_the_stash
from rules.commands import Command
from rules.core.fight import SavedEffects
from rules.dice.formula import RollDie
from rules.sheets.things import Stash

__all__ = ["Draft", "Table"]

log = logging.getLogger(__name__)

T = TypeVar("T")


class Table:
    def __init__(self, db: Database, roll_die: RollDie, now: Callable[[], int], quota_mb: int = 0) -> None:
        self.db = db
        self.roll_die = roll_die
        self.now = now
        self.cache = Cache()
        self.servers = SettingsCache(db)
        self.allowances = Allowances()
        self.quotas = Quotas(db, quota_mb)
        self._locks = Locks()
        # Channels with a write that may land at any moment: nothing read of them is kept.
        self._in_doubt: set[int] = set()

    # Reading

    async def look(self, channel_id: int) -> FightRecord | None:
        """Return the channel's last fight, open or ended."""
        if record := self.cache.get(channel_id):
            return record
        # Under the lock, or a slow read could overwrite a newer step in the cache.
        async with self._hold(channel_id, None):
            return await self._load(channel_id)

    @asynccontextmanager
    async def _hold(self, channel_id: int, deadline: float | None) -> AsyncIterator[None]:
        stalls = self.db.stalls
        async with self._locks.hold(channel_id, deadline):
            self.db.check_no_stall_since(stalls)
            yield

    async def _load(self, channel_id: int) -> FightRecord | None:
        record = self.cache.get(channel_id)
        if record is None and (record := await fights.latest(self.db, channel_id)):
            self._keep(record)
        return record

    def _keep(self, record: FightRecord) -> None:
        if record.channel_id not in self._in_doubt and not record.is_a_scene:
            self.cache.put(record)

    async def open_fight(self, request: Request) -> FightRecord | None:
        record = await self.look(request.channel_id)
        return record if record and not record.fight.ended else None

    async def campaign(self, request: Request) -> Campaign:
        """Return the campaign that a request is about, or refuse if there is none or no telling which."""
        if record := await self.open_fight(request):
            return await campaigns.by_id(self.db, request.server_id, record.campaign_id)
        return await between_fights(self.db, request)

    async def campaign_if_any(self, request: Request) -> Campaign | None:
        try:
            return await self.campaign(request)
        except Refusal as refusal:
            if refusal.code not in ("no-campaign", "which-campaign"):
                raise
            return None

    async def scene_meant(self, request: Request) -> int | None:
        """Return the campaign whose scene a request is about, or None if it is about the channel's fight."""
        last, pressed = await self.look(request.channel_id), request.pressed_prompt
        if pressed:
            return None if last and last.id == pressed.fight_id else pressed.fight_id
        return None if last and not last.fight.ended else (await between_fights(self.db, request)).id

    async def here(self, request: Request) -> FightRecord:
        """Return the open fight or, between fights and only to its own people, the scene as it is now."""
        if (id := await self.scene_meant(request)) is None:
            record = await self.look(request.channel_id)
        else:
            campaign = await campaigns.by_id(self.db, request.server_id, id)
            record, party = (
                await scene.load(self.db, campaign, request.channel_id),
                await scene.present(self.db, campaign),
            )
            record = replace(record, fight=scene.as_it_is_now(record.fight, campaign, party))
            _check_belongs(request, record)
        if record is None:
            raise Refusal("no-fight")
        if request.pressed_prompt:
            request.pressed_prompt.check(record)
        return record

    async def settings(self, server_id: int) -> ServerSettings:
        return await self.servers.get(server_id)

    async def saved_effects(self, record: FightRecord, user: int = 0) -> SavedEffects:
        """Return the saved effects that hold in a fight: a calling GM's, its other GMs', then the server's.

        Only a GM who opened or shared the fight counts, since anyone can be made one unasked.
        """
        settings = await self.settings(record.server_id)
        givers = [share.giver for share in reversed(record.shares)]
        owners = (servers.EVERYONE, *givers, *([user] if user in record.gms else []))
        return {key: each for owner in owners for key, each in settings.effects(owner, record.system).items()}

    # Writing

    @asynccontextmanager
    async def locked(self, request: Request) -> AsyncIterator[FightRecord | None]:
        """Lock the channel and give its last fight. Refuse a stale button, or a second delivery."""
        async with self._hold(request.channel_id, request.deadline):
            record = await self._load(request.channel_id)
            _check_is_news(request, record)
            yield record

    @asynccontextmanager
    async def drafting(self, request: Request) -> AsyncIterator[Draft]:
        """Lock the channel and begin a draft on its last fight, or refuse if it has none."""
        async with self.locked(request) as record:
            if record is None:
                raise Refusal("no-fight")
            yield Draft(record, request, self.now())

    @asynccontextmanager
    async def drafting_scene(
        self, request: Request, campaign_id: int, *, catch_up: bool = True
    ) -> AsyncIterator[Draft]:
        """Lock a campaign and begin a draft on its scene. A note or an undo needs no catching up."""
        async with self._hold(campaign_id, request.deadline):
            campaign = await campaigns.by_id(self.db, request.server_id, campaign_id)
            draft = Draft(await scene.load(self.db, campaign, request.channel_id), request, self.now())
            _check_is_news(request, draft.record)
            if catch_up:
                await scene.catch_up(self.db, draft, campaign)
            yield draft

    async def play(self, request: Request, command: Command) -> Played:
        """Apply one command to the channel's fight or, between fights, to the scene, and commit it."""
        id = await self.scene_meant(request) if command.between_fights else None
        async with self.drafting(request) if id is None else self.drafting_scene(request, id) as draft:
            if id and command.gm_only and not request.caller(draft.record).gm:
                raise Refusal("campaign-gm-only")
            if id:
                _check_belongs(request, draft.record)
            await self.apply(draft, command)
            return await self.commit(draft)

    async def apply(self, draft: Draft, command: Command) -> None:
        """Add a command's step to a draft."""
        record = draft.record
        caller, effects = draft.request.caller(record), await self.saved_effects(record, draft.request.user)
        stash: Stash = ()
        if may_use_the_stash(command):
            stash = (await campaigns.by_id(self.db, record.server_id, record.campaign_id)).stash

        def play() -> None:
            outcome = apply(record.fight, caller, command, self.roll_die, saved_effects=effects, stash=stash)
            draft.step(outcome, "play", record.depth + 1)

        if record.is_heavy:
            await self.in_a_thread(draft.request, play)
        else:
            play()

    async def in_a_thread(self, request: Request, work: Callable[[], T]) -> T:
        """Do work that may be long while other tables play on, unless its author has asked for too much."""
        self.allowances.check(request.user)
        with self.allowances.spending(request.user):
            return await asyncio.to_thread(work)

    async def play_plans_and_automatic_turns(self, draft: Draft) -> None:
        effects = await self.saved_effects(draft.record)
        await asyncio.to_thread(play_plans_and_automatic_turns, draft, self.roll_die, effects)

    async def commit(self, draft: Draft) -> Played:
        """Store a draft, with the plans and automatic turns that it sets off. An undo sets none off."""
        record = draft.record
        if (record.plans or record.fight.automatic) and draft.rows and record.kind == "play":
            await self.play_plans_and_automatic_turns(draft)
        before, after = draft.before, draft.record
        saving, moved = await consequences.for_characters(self.db, draft)
        # A fight can always be ended, and what the bot does by itself, such as an erasure, is never refused.
        if draft.request.user and not (after.fight.ended and not before.fight.ended):
            await self.quotas.take(after.server_id, draft.size)
        changes = [*draft.changes, *saving, *await consequences.for_other_rows(self.db, draft)]
        await self.store(after, changes, draft.rows, draft.request.deadline)
        for row in draft.rows:
            log.info("fight=%x step=%d %s by %d", after.id, row["version"], row["kind"], row["author"])
        events, author = tuple(draft.events), draft.request.user
        return Played(before, after, events, author, draft.number, draft.outcome.written, moved)

    async def store(
        self,
        record: FightRecord,
        changes: Sequence[Change],
        rows: Sequence[dict[str, Any]] = (),
        deadline: float | None = None,
    ) -> None:
        """Commit changes and steps, and cache the record that they lead to. Its lock must be held."""
        try:
            await self.db.write(*changes, steps=rows, deadline=deadline)
        except BaseException as error:
            if isinstance(error, Refusal) and error.code == UNCONFIRMED and not record.is_a_scene:
                self._in_doubt.add(record.channel_id)
            # Fights that were too long in loading would be as long again at their next try.
            if not _came_too_late(error, deadline):
                self.cache.evict(record.channel_id)
            raise
        if rows and not record.is_a_scene:
            self._in_doubt.discard(record.channel_id)  # a late step would find its number taken
        self._keep(record)

    async def annotate(self, record: FightRecord, **facts: Any) -> None:
        """Change what lives outside the snapshots, such as the tracker's message, without a step."""
        async with self._hold(record.channel_id, None):
            current = await self._load(record.channel_id)
            if current is not None and current.id == record.id:
                await self.store(replace(current, **facts), [fights.update(record.id, **facts)])

    async def erase(self, server_id: int) -> None:
        """Delete all that is stored of a server."""
        try:
            await self.servers.write(server_id, *servers.erase(server_id))
        finally:
            self.cache.evict_server(server_id)
            self.quotas.forget(server_id)


def _check_is_news(request: Request, record: FightRecord | None) -> None:
    """Refuse a second delivery, or a stale button."""
    if record and request.receipt and request.receipt in record.receipts:
        raise Redelivered
    if request.pressed_prompt:
        request.pressed_prompt.check(record)


def _check_belongs(request: Request, scene: FightRecord) -> None:
    """Refuse an outsider, before any other refusal can name the party."""
    if not request.caller(scene).gm and all(c.owner != request.user for c in scene.fight.combatants):
        raise Refusal("not-in-party")


def _came_too_late(error: BaseException, deadline: float | None) -> bool:
    is_busy = isinstance(error, Refusal) and error.code == "busy"
    return is_busy and deadline is not None and asyncio.get_running_loop().time() > deadline
