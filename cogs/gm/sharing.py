"""Who runs a fight: sharing it, taking it over, and withdrawing from it.

None of this is a step of the game, so undo never gives or takes a GM's rights.
"""

from bot.store.fights import FightRecord, Share, without_gm
from bot.table.request import Played, Request
from bot.table.table import Draft, Table
from rules import Outcome, Refusal
from rules.events import Notice, Ruled


def _check_may_share(request: Request, record: FightRecord) -> None:
    # Taking over a fight that has ended would only hand over other people's characters.
    if request.user not in record.gms and not (request.can_take_over and not record.fight.ended):
        raise Refusal("gm-only")


async def share(table: Table, request: Request, user: int, name: str) -> Played:
    """Make someone a GM too. A GM who does so opens its own creatures and effects to them."""
    async with table.drafting(request) as draft:
        record = draft.record
        _check_may_share(request, record)
        is_a_gm, given = request.user in record.gms, Share(request.user, user)
        if user in record.gms and (not is_a_gm or user == request.user or given in record.shares):
            raise Refusal("already-gm", name=name)
        shares = (*record.shares, given) if is_a_gm or user == request.user else record.shares
        # The first GM is the one who is mentioned, so whoever takes a fight over comes first.
        gms = tuple(dict.fromkeys((*record.gms, user) if is_a_gm else (user, *record.gms)))
        notice = Notice(code="bestiary-shared" if user in record.gms else "shared", text=name, number=user)
        return await _commit(table, draft, notice, gms, shares)


async def unshare(table: Table, request: Request, user: int, name: str) -> Played:
    """Remove oneself, or a GM who came later. To an earlier one, only close what one had opened."""
    async with table.drafting(request) as draft:
        record = draft.record
        _check_may_share(request, record)
        if user not in record.gms:
            raise Refusal("not-a-gm", name=name)
        if request.can_take_over or record.gms.index(request.user) <= record.gms.index(user):
            if len(record.gms) == 1:
                raise Refusal("last-gm")
            gms, notice = tuple(gm for gm in record.gms if gm != user), "unshared"
            shares = without_gm(record.shares, user)
        elif (given := Share(request.user, user)) in record.shares:
            gms, notice = record.gms, "bestiary-closed"
            shares = tuple(share for share in record.shares if share != given)
        else:
            raise Refusal("earlier-gm", name=name)
        return await _commit(table, draft, Notice(code=notice, text=name, number=user), gms, shares)


async def _commit(
    table: Table, draft: Draft, notice: Notice, gms: tuple[int, ...], shares: tuple[Share, ...]
) -> Played:
    record = draft.record
    outcome = Outcome(record.fight, (notice, Ruled(by=draft.request.name)))
    draft.step(outcome, "note", record.depth, gms=gms, shares=shares)
    return await table.commit(draft)
