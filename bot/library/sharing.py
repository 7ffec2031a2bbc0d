"""Who runs a fight or a campaign: sharing it, taking it over, and withdrawing from it.

None of this is a step of the game, so undo never gives or takes a GM's rights.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from bot.store import campaigns, fights
from bot.store.fights import FightRecord, Share, without_gm
from bot.table.request import Played, Request
from bot.table.table import Table
from rules import Refusal
from rules.events import Notice, Ruled


class Gms(NamedTuple):
    """Who runs it after a change, and the code of the notice that says so."""

    gms: tuple[int, ...]
    shares: tuple[Share, ...]
    notice: str


class Person(NamedTuple):
    id: int
    name: str


Decide: TypeAlias = Callable[[Request, FightRecord, Person], Gms]


def _may_take_over(request: Request, record: FightRecord) -> bool:
    # Taking over a scene, or a fight that has ended, would only hand over other people's characters.
    return request.can_take_over and not record.fight.ended


def _check_may_share(request: Request, record: FightRecord) -> None:
    if request.user not in record.gms and not _may_take_over(request, record):
        raise Refusal("campaign-gm-only" if record.is_a_scene else "gm-only")


def share(request: Request, record: FightRecord, person: Person) -> Gms:
    """Make someone a GM too. A GM who does so opens its own creatures and effects to them."""
    _check_may_share(request, record)
    user, is_a_gm, given = person.id, request.user in record.gms, Share(request.user, person.id)
    if user in record.gms and (not is_a_gm or user == request.user or given in record.shares):
        raise Refusal("already-gm", name=person.name)
    shares = (*record.shares, given) if is_a_gm or user == request.user else record.shares
    # The first GM is the one who is mentioned, so whoever takes a fight over comes first.
    gms = tuple(dict.fromkeys((*record.gms, user) if is_a_gm else (user, *record.gms)))
    return Gms(gms, shares, "bestiary-shared" if user in record.gms else "shared")


def unshare(request: Request, record: FightRecord, person: Person) -> Gms:
    """Remove oneself, or a GM who came later. To an earlier one, only close what one had opened."""
    _check_may_share(request, record)
    if person.id not in record.gms:
        raise Refusal("not-a-gm", name=person.name)
    if _may_take_over(request, record) or record.gms.index(request.user) <= record.gms.index(person.id):
        if len(record.gms) == 1:
            raise Refusal("last-gm")
        return Gms(
            tuple(gm for gm in record.gms if gm != person.id),
            without_gm(record.shares, person.id),
            "unshared",
        )
    if (given := Share(request.user, person.id)) in record.shares:
        return Gms(record.gms, tuple(share for share in record.shares if share != given), "bestiary-closed")
    raise Refusal("earlier-gm", name=person.name)


async def in_the_fight(table: Table, request: Request, decide: Decide, person: Person) -> Played:
    """Change who runs the channel's last fight."""
    async with table.drafting(request) as draft:
        gms, shares, code = decide(request, draft.record, person)
        draft.note(
            Notice(code=code, text=person.name, number=person.id),
            Ruled(by=request.name),
            gms=gms,
            shares=shares,
        )
        return await table.commit(draft)


async def in_the_campaign(
    table: Table, request: Request, campaign_id: int, decide: Decide, person: Person
) -> Played:
    """Change who runs a campaign, and so each of its fights that is open or could be again."""
    async with table.drafting_scene(request, campaign_id, catch_up=False) as draft:
        gms, shares, code = decide(request, draft.record, person)
        notice = Notice(code=code, text=person.name, number=person.id, word="campaign")
        draft.note(notice, Ruled(by=request.name), gms=gms, shares=shares)
        played = await table.commit(draft)
    for fight in await campaigns.current_fights(table.db, campaign_id):
        await _follow(table, Request(server_id=fight.server_id, channel_id=fight.channel_id), played)
    return played


async def _follow(table: Table, request: Request, change: Played) -> None:
    old, new = change.before, change.after
    async with table.locked(request) as record:
        if record is None or record.campaign_id != new.id:
            return
        kept = [gm for gm in record.gms if gm in new.gms or gm not in old.gms]
        gms = tuple(dict.fromkeys((*kept, *(gm for gm in new.gms if gm not in old.gms)))) or new.gms
        still = (share for share in record.shares if share in new.shares or share not in old.shares)
        shares = tuple(share for share in dict.fromkeys((*still, *new.shares)) if {*share} <= {*gms})
        # With no step, so that its posted Undo button stays good.
        changed = replace(record, gms=gms, shares=shares)
        changes = [fights.still_at(record), fights.update(record.id, gms=gms, shares=shares)]
        await table.store(changed, [*changes, *fights.enrol(table.db, record, changed)])
