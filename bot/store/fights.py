"""Fights and their steps."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct
from sqlalchemy import ColumnElement, Row, bindparam, exists, func, select, true

from bot.store import codec
from bot.store.database import Change, Database
from bot.store.tables import channels, fights, participants, steps
from rules import Fight, Refusal, limits
from rules.core.prompts import Prompt
from rules.events import Event
from rules.play.plans import Plans

# play: a command. sync: saved characters read again. note: logged, but outside the undo history.
StepKind: TypeAlias = Literal["play", "sync", "undo", "redo", "note"]

RECEIPTS = 16
_PRUNE_EVERY = 50
_PAGE = 500  # steps in one read, which holds the connection that every table shares
_NUMBER = func.coalesce(steps.c.number, steps.c.version)

NOBODY = 0  # the author that takes their place


class Clock(NamedTuple):
    due_at: int | None = None
    waiting_since: int | None = None
    reminded: bool = False
    skips: int = 0


class Share(NamedTuple):
    """A GM has opened its creatures and saved effects to another, for one fight. The first GM has its own."""

    giver: int
    receiver: int


class FightRecord(Struct, frozen=True, kw_only=True):
    """A fight at its latest step, with all that surrounds it.

    Versions only rise. `depth` counts the commands that stand, and is what undo and redo move:
    down to `floor`, and up to `top`. People see a step's `number`: those that the table witnesses count
    up and secret ones count down from -1, so that no gap gives a secret away.
    """

    id: int
    server_id: int
    channel_id: int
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

    @property
    def system(self) -> str:
        return self.fight.system

    @property
    def public_number(self) -> int:
        """The number of the last step that the table witnessed."""
        return self.number if self.number >= 0 else self.version + self.number


class Logged(NamedTuple):
    """A stored step, whose events are decoded on demand."""

    version: int
    number: int
    kind: StepKind
    depth: int
    at: int
    format: int
    stored: bytes

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self.each(Event))

    def each(self, kind: type[codec.E]) -> Iterator[codec.E]:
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
        everything = len(self.ids) == self.total
        return true() if everything else (fights.c.server_id // 2**22 % self.total).in_(self.ids)


def create(record: FightRecord) -> Change:
    where = {"id": record.id, "server_id": record.server_id, "channel_id": record.channel_id}
    facts = {"system": record.fight.system, "gms": record.gms, "shares": record.shares, "warned": []}
    return Change(fights.insert().values(where | facts | record.clock._asdict()))


def update(fight_id: int, **values: Any) -> Change:
    return Change(fights.update().where(fights.c.id == fight_id).values(values))


def still_at(record: FightRecord) -> Change:
    """The guard against a second writer, for a write that adds no step."""
    later = exists().where(steps.c.fight_id == record.id, steps.c.version > record.version)
    unchanged = fights.update().where(fights.c.id == record.id, ~later).values(system=record.system)
    return Change(unchanged, if_missed=Refusal("busy"))


def step_row(record: FightRecord, events: Sequence[Event], at: int) -> dict[str, Any]:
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
    recent = steps.c.version.between(record.version - 5 * limits.UNDO, record.version - 1)
    unreachable = (steps.c.depth < record.floor) | steps.c.kind.not_in(("play", "sync"))
    stale = steps.update().where(
        steps.c.fight_id == record.id, recent, unreachable, steps.c.snapshot.is_not(None)
    )
    return [Change(stale.values(snapshot=None))]


# Built once: after a restart every table asks for it, and building it costs more than running it.
_LATEST = (
    select(fights, steps)
    .select_from(channels.join(fights, fights.c.id == channels.c.fight_id).join(steps))
    .where(channels.c.id == bindparam("channel"))
    .order_by(steps.c.version.desc())
    .limit(RECEIPTS)
)


async def latest(db: Database, channel_id: int) -> FightRecord | None:
    """The channel's last fight, open or ended."""
    rows = await db.read(_LATEST, channel=channel_id)
    if not rows:
        return None
    row = rows[0]
    return FightRecord(
        id=row.id,
        server_id=row.server_id,
        channel_id=row.channel_id,
        gms=tuple(row.gms),
        shares=shares_of(row),
        fight=codec.load_fight(row.system, row.snapshot, row.format),
        version=row.version,
        number=row.version if row.number is None else row.number,
        kind=row.kind,
        depth=row.depth,
        top=row.top,
        floor=row.floor,
        author=row.author,
        harmless=row.harmless,
        opened=codec.load_prompts(row.prompts),
        receipts=tuple(each.receipt for each in rows),
        tracker_id=row.tracker_id,
        warned=tuple(row.warned),
        clock=Clock(row.due_at, row.waiting_since, row.reminded, row.skips),
        plans=codec.load_plans(row.plans),
    )


def shares_of(row: Row[Any]) -> tuple[Share, ...]:
    """Read a fight's shares. One stored without any has only its first GM's own."""
    return tuple(map(Share._make, [row.gms[:1] * 2] if row.shares is None else row.shares))


async def number_at(db: Database, record: FightRecord, depth: int) -> int:
    """Return the number of the command that redo would bring back at that depth."""
    played = steps.c.fight_id == record.id, steps.c.depth == depth, steps.c.kind == "play"
    ((number,),) = await db.read(select(_NUMBER).where(*played).order_by(steps.c.version.desc()).limit(1))
    return int(number)


async def fight_at(db: Database, record: FightRecord | Past, depth: int) -> Fight:
    """The fight after that many commands. A later step at one depth has replaced any earlier one."""
    query = (
        select(steps.c.snapshot, steps.c.format)
        .where(steps.c.fight_id == record.id, steps.c.depth == depth, steps.c.kind.in_(("play", "sync")))
        .order_by(steps.c.version.desc())
        .limit(1)
    )
    (row,) = await db.read(query)
    return codec.load_fight(record.system, row.snapshot, row.format)


async def logged(db: Database, record: FightRecord | Past, *, since: int = 0) -> list[Logged]:
    """Steps from that version on, oldest first."""
    columns = select(steps.c.version, _NUMBER, *steps.c["kind", "depth", "at", "format", "events"])
    found: list[Logged] = []
    for start in range(max(0, since), record.version + 1, _PAGE):
        page = steps.c.version.between(start, min(start + _PAGE - 1, record.version))
        query = columns.where(steps.c.fight_id == record.id, page).order_by(steps.c.version)
        found += map(Logged._make, await db.read(query))
    return found


async def last_run_by(db: Database, record: FightRecord, gm: int) -> Past | None:
    """Of the earlier fights in this one's channel, the last of which that person was a GM."""
    here = (fights.c.server_id == record.server_id, fights.c.channel_id == record.channel_id)
    earlier = select(fights.c.id, fights.c.system, fights.c.gms).where(*here, fights.c.id != record.id)
    # A message's id rises with time, and settles those that ended in the same second.
    for fight in await db.read(earlier.order_by(fights.c.ended_at.desc(), fights.c.tracker_id.desc())):
        if gm in fight.gms:
            last = select(steps.c.version, steps.c.depth).where(steps.c.fight_id == fight.id)
            rows = await db.read(last.order_by(steps.c.version.desc()).limit(1))
            return Past(fight.id, fight.system, rows[0].version, rows[0].depth) if rows else None
    return None


async def count_open(db: Database, server_id: int) -> int:
    ((count,),) = await db.read(
        select(func.count()).where(fights.c.server_id == server_id, fights.c.ended_at.is_(None))
    )
    return int(count)


async def soonest_due(db: Database, shards: Shards, limit: int) -> Sequence[Any]:
    columns = select(fights.c.server_id, fights.c.channel_id, fights.c.due_at)
    return await db.read(
        columns.where(fights.c.due_at.is_not(None), shards.own()).order_by(fights.c.due_at).limit(limit)
    )


async def prune_ended(db: Database, shards: Shards, before: int, limit: int) -> list[int]:
    """Delete some fights that ended before then, and return their channels."""
    old = (fights.c.ended_at < before, shards.own())
    rows = await db.read(select(fights.c.id, fights.c.channel_id).where(*old).limit(limit))
    if rows:
        await db.write(Change(fights.delete().where(fights.c.id.in_([row.id for row in rows]), *old)))
    return [row.channel_id for row in rows]


def without_gm(shares: Iterable[Share], gm: int) -> tuple[Share, ...]:
    """Return the shares that are left once a GM has gone. Those who had shared with it keep their own."""
    left = (Share(giver, giver if receiver == gm else receiver) for giver, receiver in shares if giver != gm)
    return tuple(dict.fromkeys(left))


def _named(record: FightRecord) -> set[int | None]:
    everyone = (*record.fight.combatants, *record.fight.out_of_play)
    return {NOBODY, None, *record.gms, *(c.owner for c in everyone), *(c.proxy for c in everyone)}


def enrol(db: Database, before: FightRecord, after: FightRecord) -> list[Change]:
    """Note those whom a step brings into a fight. Most bring nobody, and write nothing."""
    known = _named(before) if before.version >= 0 else {NOBODY, None}
    rows = [{"fight_id": after.id, "user_id": user} for user in {after.author, *_named(after)} - known]
    return [Change(db.insert(participants).values(rows).on_conflict_do_nothing())] if rows else []
