"""Fights and their steps."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, bindparam
from sqlmodel import col, delete, exists, func, select, true
from sqlmodel import update as sql_update

from bot.store import codec
from bot.store.database import Change, Database, Guarded, without
from bot.store.tables import ChannelRow, FightRow, ParticipantRow, StepKind, StepRow
from rules import Fight, limits
from rules.core.prompts import Prompt
from rules.events import Event
from rules.play.plans import Plans
from rules.view.open_prompts import open_prompts

RECEIPTS = 16
_HEAVY = 150_000  # bytes: about three times a fight of 100 with ordinary sheets
_PRUNE_EVERY = 50
_PAGE = 500  # steps in one read, which holds the connection that every table shares
NOBODY = 0  # the author that takes an erased person's place

_NEWEST_FIRST = col(StepRow.version).desc()
# Built once: after a restart every table asks for it, and building it costs more than running it.
_LATEST = (
    select(FightRow, StepRow)
    .join(StepRow)
    .join(ChannelRow, col(ChannelRow.fight_id) == FightRow.id)
    .where(ChannelRow.id == bindparam("channel"))
    .order_by(_NEWEST_FIRST)
    .limit(RECEIPTS)
)


class Clock(NamedTuple):
    """When a fight's next reminder or deadline is due. Its fields are columns of `FightRow`."""

    due_at: int | None = None
    waiting_since: int | None = None
    reminded: bool = False
    skips: int = 0


class Share(NamedTuple):
    """A GM has opened its creatures and saved effects to another. Whoever opened the fight has its own."""

    giver: int
    receiver: int


class FightRecord(Struct, frozen=True, kw_only=True):
    """A fight, or a campaign's scene, at its latest step, with all that surrounds it.

    Versions only rise: an undo is a new step. `depth` counts the commands that stand, and is what undo and
    redo move: down to `floor`, and up to `top`. People see a step's `number`: those that the table witnesses
    count up and secret ones count down from -1, so that no gap gives a secret away.
    """

    id: int
    server_id: int
    channel_id: int  # for a scene, where it is being played just now
    campaign_id: int
    gms: tuple[int, ...]
    shares: tuple[Share, ...] = ()
    fight: Fight
    version: int = 0
    number: int = 0
    kind: StepKind = "play"
    depth: int = 0
    top: int = 0
    floor: int = 0
    author: int = 0
    harmless: bool = False
    opened: Mapping[Prompt, int]  # each open prompt, and the step that opened it
    receipts: tuple[int, ...] = ()  # of the latest interactions, newest first
    tracker_id: int | None = None
    warned: tuple[str, ...] = ()
    clock: Clock = Clock()
    plans: Plans = ()
    size: int = 0  # of the fight's JSON, in bytes, as it was last stored or loaded

    @property
    def system(self) -> str:
        return self.fight.system

    @property
    def is_a_scene(self) -> bool:
        return self.id == self.campaign_id

    @property
    def is_heavy(self) -> bool:
        """Whether one command on it could hold up other tables."""
        return self.size > _HEAVY

    @property
    def public_number(self) -> int:
        """The number of the last step that the table witnessed."""
        return self.number if self.number >= 0 else self.version + self.number


class Logged(NamedTuple):
    """A step of the log, light enough to send thousands to the worker. Its events are decoded on demand."""

    version: int
    number: int
    kind: StepKind
    depth: int
    author: int
    at: int
    format: int
    stored: bytes

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self.each(Event))

    def each(self, kind: type[codec.E]) -> Iterator[codec.E]:
        """Decode only the events of one kind."""
        return codec.load_events(self.stored, self.format, kind)


class Past(NamedTuple):
    """An earlier fight: enough to find its steps."""

    id: int
    system: str
    version: int
    depth: int


class Shards(NamedTuple):
    """The servers that this process answers for."""

    total: int = 1
    ids: tuple[int, ...] = (0,)

    def own(self) -> ColumnElement[bool]:
        """Return the condition that a fight is in one of these servers."""
        everything = len(self.ids) == self.total
        return true() if everything else (col(FightRow.server_id) // 2**22 % self.total).in_(self.ids)


def create(record: FightRecord) -> Change:
    return FightRow(
        id=record.id,
        server_id=record.server_id,
        channel_id=record.channel_id,
        campaign_id=record.campaign_id,
        system=record.system,
        gms=list(record.gms),
        shares=list(record.shares),
        warned=[],
        **record.clock._asdict(),
    )


def update(fight_id: int, **values: Any) -> Change:
    return sql_update(FightRow).filter_by(id=fight_id).values(values)


def still_at(record: FightRecord) -> Change:
    """Refuse a write that adds no step if another writer has added one."""
    later = exists().where(col(StepRow.fight_id) == record.id, col(StepRow.version) > record.version)
    return Guarded(sql_update(FightRow).filter_by(id=record.id).where(~later).values(system=record.system))


def step_row(record: FightRecord, events: Sequence[Event], at: int) -> dict[str, Any]:
    """Return the values of the `StepRow` that stores a record's latest step."""
    return {
        "fight_id": record.id,
        "version": record.version,
        "number": record.number,
        "kind": record.kind,
        "depth": record.depth,
        "top": record.top,
        "floor": record.floor,
        "author": record.author,
        "harmless": record.harmless,
        "receipt": record.receipts[0],
        "at": at,
        "prompts": codec.dump_prompts(record.opened),
        "format": codec.FORMAT,
        "events": codec.dump_events(events),
        "snapshot": codec.dump_fight(record.fight),
    }


def prune_snapshots(record: FightRecord) -> list[Change]:
    """Now and then, drop the snapshots that no undo can reach. Their events stay, for the log."""
    if record.version % _PRUNE_EVERY or record.version <= limits.UNDO:
        return []
    # Looking only so far back keeps the cost flat however long the fight.
    recent = col(StepRow.version).between(record.version - 5 * limits.UNDO, record.version - 1)
    unreachable = (col(StepRow.depth) < record.floor) | col(StepRow.kind).not_in(("play", "sync"))
    steps = sql_update(StepRow).filter_by(fight_id=record.id)
    return [steps.where(recent, unreachable, col(StepRow.snapshot).is_not(None)).values(snapshot=None)]


async def latest(db: Database, channel_id: int) -> FightRecord | None:
    """Load a channel's last fight, open or ended."""
    return _record(await db.read(_LATEST, channel=channel_id))


async def by_id(db: Database, id: int) -> FightRecord | None:
    """Load any fight, or a scene that has had a step."""
    steps = select(FightRow, StepRow).join(StepRow).where(FightRow.id == id)
    return _record(await db.read(steps.order_by(_NEWEST_FIRST).limit(RECEIPTS)))


def _record(rows: Sequence[tuple[FightRow, StepRow]]) -> FightRecord | None:
    """Make a record of a fight's last steps, given newest first."""
    if not rows:
        return None
    fight, step = rows[0]
    snapshot = _snapshot(fight.system, step)
    return FightRecord(
        id=fight.id,
        server_id=fight.server_id,
        channel_id=fight.channel_id,
        campaign_id=fight.campaign_id or 0,
        gms=tuple(fight.gms),
        shares=shares_of(fight),
        fight=snapshot,
        version=step.version,
        number=step.shown_number,
        kind=step.kind,
        depth=step.depth,
        top=step.top,
        floor=step.floor,
        author=step.author,
        harmless=step.harmless,
        # An earlier version may have stored this step without a question that is now asked.
        opened=dict.fromkeys(open_prompts(snapshot), step.version) | codec.load_prompts(step.prompts),
        receipts=tuple(each.receipt for _, each in rows),
        tracker_id=fight.tracker_id,
        warned=tuple(fight.warned),
        clock=Clock(fight.due_at, fight.waiting_since, fight.reminded, fight.skips),
        plans=codec.load_plans(fight.plans),
        size=codec.size_of(snapshot),
    )


def shares_of(fight: FightRow) -> tuple[Share, ...]:
    """Read a fight's shares. One stored without any has only its first GM's own."""
    return tuple(map(Share._make, [fight.gms[:1] * 2] if fight.shares is None else fight.shares))


def _snapshot(system: str, step: StepRow) -> Fight:
    assert step.snapshot is not None  # only those out of undo's reach are dropped
    return codec.load_fight(system, step.snapshot, step.format)


async def _step_at(db: Database, fight_id: int, depth: int, *kinds: StepKind) -> StepRow:
    steps = select(StepRow).filter_by(fight_id=fight_id, depth=depth).where(col(StepRow.kind).in_(kinds))
    (step,) = await db.read(steps.order_by(_NEWEST_FIRST).limit(1))  # it has replaced any earlier one
    return step


async def number_at(db: Database, record: FightRecord, depth: int) -> int:
    """Return the number of the command that redo would bring back at that depth."""
    return (await _step_at(db, record.id, depth, "play")).shown_number


async def fight_at(db: Database, record: FightRecord | Past, depth: int) -> Fight:
    """Load the fight as it was after that many commands."""
    return _snapshot(record.system, await _step_at(db, record.id, depth, "play", "sync"))


async def logged(db: Database, record: FightRecord | Past, *, since: int = 0) -> list[Logged]:
    """List a fight's steps from that version on, oldest first."""
    steps = select(StepRow).filter_by(fight_id=record.id).options(without(StepRow.snapshot))
    found: list[Logged] = []
    for start in range(max(0, since), record.version + 1, _PAGE):
        page = col(StepRow.version).between(start, min(start + _PAGE - 1, record.version))
        rows = await db.read(steps.where(page).order_by(col(StepRow.version)))
        found += (
            Logged(s.version, s.shown_number, s.kind, s.depth, s.author, s.at, s.format, s.events)
            for s in rows
        )
    return found


async def last_run_by(db: Database, record: FightRecord, gm: int) -> Past | None:
    """Find the last of the earlier fights in this one's channel of which that person was a GM."""
    here = select(FightRow).filter_by(server_id=record.server_id, channel_id=record.channel_id)
    # A message's id rises with time, and settles those that ended in the same second.
    latest_first = col(FightRow.ended_at).desc(), col(FightRow.tracker_id).desc()
    for fight in await db.read(here.where(FightRow.id != record.id).order_by(*latest_first)):
        if gm in fight.gms:
            last = await db.first(select(StepRow).filter_by(fight_id=fight.id).order_by(_NEWEST_FIRST))
            return Past(fight.id, fight.system, last.version, last.depth) if last else None
    return None


async def took_part(db: Database, fight_id: int, user: int) -> bool:
    return bool(await db.first(select(ParticipantRow).filter_by(fight_id=fight_id, user_id=user)))


async def count_open(db: Database, server_id: int) -> int:
    is_open = col(FightRow.ended_at).is_(None)
    return await db.first(select(func.count()).where(FightRow.server_id == server_id, is_open)) or 0


async def soonest_due(db: Database, shards: Shards, limit: int) -> Sequence[Any]:
    """List the `FightRow`s whose reminder or deadline comes first. Each has a `due_at`."""
    due_at = col(FightRow.due_at)
    return await db.read(
        select(FightRow).where(due_at.is_not(None), shards.own()).order_by(due_at).limit(limit)
    )


async def prune_ended(db: Database, shards: Shards, before: int, limit: int) -> list[int]:
    """Delete some fights that ended before then, but no scene, and return their channels."""
    old = (
        col(FightRow.ended_at) < before,
        col(FightRow.campaign_id).is_distinct_from(FightRow.id),
        shards.own(),
    )
    rows = await db.read(select(FightRow).where(*old).limit(limit))
    if rows:
        await db.write(delete(FightRow).where(col(FightRow.id).in_([row.id for row in rows]), *old))
    return [row.channel_id for row in rows]


def without_gm(shares: Iterable[Share], gm: int) -> tuple[Share, ...]:
    """Return the shares that are left once a GM has gone. Those who had shared with it keep their own."""
    left = (Share(giver, giver if receiver == gm else receiver) for giver, receiver in shares if giver != gm)
    return tuple(dict.fromkeys(left))


def _named(record: FightRecord) -> set[int | None]:
    everyone = (*record.fight.combatants, *record.fight.out_of_play)
    return {NOBODY, None, *record.gms, *(c.owner for c in everyone), *(c.proxy for c in everyone)}


def enrol(db: Database, before: FightRecord, after: FightRecord) -> list[Change]:
    """Record as participants the people whom a step brings into a fight. Most steps bring nobody."""
    known = _named(before) if before.version >= 0 else {NOBODY, None}
    rows = [{"fight_id": after.id, "user_id": user} for user in {after.author, *_named(after)} - known]
    return [db.insert(ParticipantRow).values(rows).on_conflict_do_nothing()] if rows else []
