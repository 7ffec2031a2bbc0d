"""`/plan` and its buttons: an order left in private for one's next turn."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from discord.ext import commands
from msgspec.structs import replace

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import Actors, Targets
from bot.discord.slash import pressed, slash
from bot.render.post import Post
from bot.store import fights
from bot.store.fights import FightRecord
from bot.table.request import Played, Request
from bot.table.table import Table
from cogs.plans.panel import Subject, panel, subjects
from rules import Caller, Fight, Refusal
from rules.commands import Ref
from rules.play import plans
from rules.play.plans import Order, Plans
from rules.refusal import Term

_ORDERS: dict[str, Order] = {f"plan-{order}": order for order in get_args(Order)}


async def change_plans(
    table: Table, request: Request, how: Callable[[Plans, Fight, Caller], Plans]
) -> Played:
    """Change a fight's plans. The result has events only if a plan could be played at once."""
    async with table.drafting(request) as draft:
        record = draft.record
        if record.fight.ended:
            raise Refusal("no-fight")
        draft.record = replace(record, plans=how(record.plans, record.fight, request.caller(record)))
        draft.changes.append(fights.still_at(record))
        await table.play_plans_and_automatic_turns(draft)
        return await table.commit(draft)


def _subjects(ctx: Context, record: FightRecord) -> list[Subject]:
    view = ctx.view(record)
    return subjects(view, view.own(ctx.request.caller(record)))


def _panel(ctx: Context, record: FightRecord, actor: Ref | None = None, page: int = 0) -> Post:
    named = {c.id for c in plans.own(record.fight, ctx.request.caller(record), actor)}
    choices = _subjects(ctx, record)
    chosen = next((subject for subject in choices if named.issuperset(subject.ids)), None)
    if chosen is None:
        return Post(tr=ctx.tr, content=ctx.tr("plan-nobody"))
    own = [plan for plan in record.plans if plan.author == ctx.request.user]
    return panel(ctx.tr, ctx.controls(record), own, choices, chosen, page)


async def _pressed_for(ctx: Context, key: str) -> tuple[int, ...]:
    for subject in _subjects(ctx, await ctx.open_fight()):
        if subject.key == key:
            return subject.ids
    raise Refusal("stale-button")


async def _change(ctx: Context, how: Callable[..., Plans], actor: Ref | None, **options: object) -> None:
    """Leave or withdraw a plan. The answer is private: anyone can read the options behind a public reply."""
    played = await change_plans(ctx.table, ctx.request, partial(how, actor=actor, **options))
    if played.events:
        await ctx.reply_privately(ctx.tr("plan-at-once"))
        await ctx.announce(played)
    elif ctx.press.verb:
        await ctx.replace_message(_panel(ctx, played.after, actor))
    else:
        await ctx.reply_privately(_panel(ctx, played.after, actor))


class PlanCommands(commands.Cog):
    @slash("plan")
    async def plan(
        self,
        ctx: Context,
        order: Order | None = None,
        target: Targets | None = None,
        actor: Actors | None = None,
        withdraw: bool = False,
    ) -> None:
        if withdraw and (order or target):
            raise Refusal("option-unused", option=Term("option-order" if order else "option-target"))
        if withdraw:
            await _change(ctx, plans.withdraw, actor)
        elif order or target:
            await _change(ctx, plans.leave, actor, order=order or "attack", target=target)
        else:
            await ctx.reply_privately(_panel(ctx, await ctx.open_fight(), actor))

    @pressed("plan")
    async def open(self, ctx: Context) -> None:
        await ctx.reply_privately(_panel(ctx, await ctx.open_fight()))

    @pressed("plan-for")
    async def choose(self, ctx: Context) -> None:
        actor = await _pressed_for(ctx, ctx.values[0])
        await ctx.replace_message(_panel(ctx, await ctx.open_fight(), actor))

    @pressed("plan-page")
    async def turn_page(self, ctx: Context) -> None:
        key, _, page = ctx.press.argument.partition("@")
        if not page.isdecimal():
            raise Refusal("stale-button")
        actor = await _pressed_for(ctx, key)
        await ctx.replace_message(_panel(ctx, await ctx.open_fight(), actor, int(page)))

    @pressed(*_ORDERS)
    async def leave(self, ctx: Context) -> None:
        actor = await _pressed_for(ctx, ctx.press.argument)
        target = tuple(map(int, ctx.values)) or None
        await _change(ctx, plans.leave, actor, order=_ORDERS[ctx.press.verb], target=target)

    @pressed("plan-withdraw")
    async def withdraw(self, ctx: Context) -> None:
        await _change(ctx, plans.withdraw, await _pressed_for(ctx, ctx.press.argument))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(PlanCommands())
