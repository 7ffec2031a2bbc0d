"""`/plan` and its buttons: an order left in private for one's next turn."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, get_args

from discord.ext import commands
from msgspec.structs import replace

from bot.discord.autocomplete import Labelled, Labelling
from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import Actors, Anyone, Targets, actor_being_typed
from bot.discord.slash import pressed, reopens, slash
from bot.render.forms import Form
from bot.render.post import Post
from bot.store import fights
from bot.store.fights import FightRecord
from bot.table.request import Played, Request
from bot.table.table import Table
from cogs.plans import adjusting
from cogs.plans.panel import Subject, adjustable, panel, subjects, targets_panel
from rules import Caller, Fight, Refusal
from rules.commands import Ref
from rules.core.actions import Offer
from rules.play import planning
from rules.play.planning import PlanOptions
from rules.play.plans import Order, Otherwise, Plan, Plans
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


def _offers(fight: Fight, id: int) -> list[Offer]:
    return [rule.offer(fight, fight[id]) for rule in planning.usable(fight, fight[id])]


def _own_plans(ctx: Context, record: FightRecord) -> list[Plan]:
    return [plan for plan in record.plans if plan.author == ctx.request.user]


def _panel(ctx: Context, record: FightRecord, actor: Ref | None = None, page: int = 0) -> Post:
    named = {c.id for c in planning.own(record.fight, ctx.request.caller(record), actor)}
    choices = _subjects(ctx, record)
    chosen = next((subject for subject in choices if named.issuperset(subject.ids)), None)
    if chosen is None:
        return Post(tr=ctx.tr, content=ctx.tr("plan-nobody"))
    offers = _offers(record.fight, chosen.ids[0])
    return panel(ctx.tr, ctx.controls(record), _own_plans(ctx, record), choices, chosen, offers, page)


async def _pressed_for(ctx: Context, key: str) -> Subject:
    for subject in _subjects(ctx, await ctx.open_fight()):
        if subject.key == key:
            return subject
    raise Refusal("stale-button")


async def _pressed_offer(ctx: Context, chosen: Subject, name: str) -> Offer:
    for offer in _offers((await ctx.open_fight()).fight, chosen.ids[0]):
        if (offer.label or offer.action) == name:
            return offer
    raise Refusal("stale-button")


async def _to_adjust(ctx: Context) -> tuple[Subject, Plan]:
    chosen = await _pressed_for(ctx, ctx.press.argument)
    if plan := adjustable(_own_plans(ctx, await ctx.open_fight()), chosen.ids):
        return chosen, plan
    raise Refusal("stale-button")


async def _change(ctx: Context, actor: Ref | None, options: PlanOptions | None) -> None:
    """Leave a plan or, with no options, withdraw it. Anyone could read the options behind a public reply."""
    how = partial(planning.leave, options=options) if options else planning.withdraw
    played = await change_plans(ctx.table, ctx.request, partial(how, actor=actor))
    if played.events:
        await ctx.reply_privately(ctx.tr("plan-at-once"))
        await ctx.announce(played)
    else:
        await ctx.show_page(_panel(ctx, played.after, actor))


async def _usable(ctx: Context) -> list[Labelled]:
    _, actor, _ = await actor_being_typed(ctx)
    offers = _offers((await ctx.open_fight()).fight, actor.id)
    return [Labelled(o.label or ctx.tr(f"offer-{o.action}"), o.label or o.action, o.cost) for o in offers]


ActionName = Annotated[str, Labelling(_usable)]


class PlanCommands(commands.Cog):
    @slash("plan")
    async def plan(
        self,
        ctx: Context,
        order: Order | None = None,
        target: Targets | None = None,
        actor: Actors | None = None,
        withdraw: bool = False,
        action: ActionName = "",
        on: Anyone | None = None,
        times: int | None = None,
        keep: int = 0,
        otherwise: Otherwise | None = None,
        instead: Targets | None = None,
    ) -> None:
        options = PlanOptions(order, target, action, on, times, keep, otherwise, instead)
        given = [name for name, value in options._asdict().items() if value != options._field_defaults[name]]
        if withdraw and given:
            raise Refusal("option-unused", option=Term(f"option-{given[0]}"))
        if withdraw or given:
            await _change(ctx, actor, None if withdraw else options)
        else:
            await ctx.reply_privately(_panel(ctx, await ctx.open_fight(), actor))

    @pressed("plan")
    async def open(self, ctx: Context) -> None:
        await ctx.reply_privately(_panel(ctx, await ctx.open_fight()))

    @pressed("plan-for")
    async def choose(self, ctx: Context) -> None:
        chosen = await _pressed_for(ctx, ctx.values[0])
        await ctx.replace_message(_panel(ctx, await ctx.open_fight(), chosen.ids))

    @pressed("plan-page")
    async def turn_page(self, ctx: Context) -> None:
        key, page = ctx.arguments(r"(.*)@(\d+)")
        chosen = await _pressed_for(ctx, key)
        await ctx.replace_message(_panel(ctx, await ctx.open_fight(), chosen.ids, int(page)))

    @pressed(*_ORDERS)
    async def leave(self, ctx: Context) -> None:
        chosen = await _pressed_for(ctx, ctx.press.argument)
        await _change(
            ctx, chosen.ids, PlanOptions(_ORDERS[ctx.press.verb], tuple(map(int, ctx.values)) or None)
        )

    @pressed("plan-use")
    async def use(self, ctx: Context) -> None:
        """Plan an action, or first ask whom it is for."""
        chosen = await _pressed_for(ctx, ctx.press.argument)
        offer = await _pressed_offer(ctx, chosen, ctx.values[0])
        if offer.needs:
            await ctx.replace_message(
                targets_panel(ctx.tr, ctx.controls(await ctx.open_fight()), chosen, offer)
            )
        else:
            await _change(ctx, chosen.ids, PlanOptions(action=ctx.values[0]))

    @pressed("plan-on")
    async def use_on(self, ctx: Context) -> None:
        key, name = ctx.arguments(r"(.*?)@\d+@(.+)")
        chosen = await _pressed_for(ctx, key)
        await _pressed_offer(ctx, chosen, name)  # or the name of a lost item could begin another's
        await _change(ctx, chosen.ids, PlanOptions(action=name, on=tuple(map(int, ctx.values))))

    @reopens("plan-adjusted")
    async def adjusting_form(self, ctx: Context) -> Form:
        return adjusting.form(ctx.controls(await ctx.open_fight()), *await _to_adjust(ctx))

    @pressed("plan-adjust")
    async def adjust(self, ctx: Context) -> None:
        _, plan = await _to_adjust(ctx)
        await ctx.ask(await self.adjusting_form(ctx), adjusting.boxes(plan))

    @pressed("plan-adjusted")
    async def adjusted(self, ctx: Context) -> None:
        chosen, plan = await _to_adjust(ctx)
        await _change(ctx, chosen.ids, adjusting.adjusted(plan, ctx.fields))

    @pressed("plan-withdraw")
    async def withdraw(self, ctx: Context) -> None:
        await _change(ctx, (await _pressed_for(ctx, ctx.press.argument)).ids, None)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(PlanCommands())
