"""What a combatant does, by button. Each builds the command that its slash twin would."""

from typing import NamedTuple

from discord.ext import commands
from msgspec.structs import replace

from bot.discord.context import Context
from bot.discord.slash import pressed, reopens
from bot.render.controls import Controls
from bot.render.forms import Form
from bot.render.order import status_line
from bot.render.post import ROWS, Post
from bot.render.press import Press
from cogs.turns import panels
from rules import Caller, Refusal, limits
from rules.combat.actions.act import EQUIP
from rules.combat.rights import check_gm
from rules.commands import Act, Ambush, Attack, Away, CarryOn, Dodge, Done, GiveTurn, Move
from rules.core.actions import Offer
from rules.sheets.sheet import STANDING_ORDERS
from rules.text import as_number
from rules.view import CombatantView


class Turn(NamedTuple):
    """The combatant whose button was pressed, and who pressed it."""

    controls: Controls
    actor: CombatantView
    caller: Caller

    def offer(self, id: str) -> Offer:
        action, _, label = id.partition("=")
        return self.controls.view.offer(self.actor.id, action, label)

    def form(self, offer: Offer) -> Form:
        skills = self.controls.view.skills(self.caller, self.actor.id)
        return panels.words_form(self.controls, self.actor, offer, skills)


async def _turn(ctx: Context) -> Turn:
    record = await ctx.open_fight()
    controls, caller = ctx.controls(record), ctx.request.caller(record)
    controls.view.check_control(caller, ctx.press.prompt.subject)
    return Turn(controls, controls.view.row(ctx.press.prompt.subject).combatant, caller)


async def _take_up(ctx: Context, turn: Turn, offer: Offer, targets: tuple[int, ...] = ()) -> None:
    """Play an offer, or first ask for what it lacks."""
    view, actor = turn.controls.view, turn.actor
    if offer.needs == "words":
        await ctx.ask(turn.form(offer))
    elif offer.needs == "weapon":
        sheet = view.sheet(turn.caller, actor.id)
        await ctx.show_panel(panels.weapons(turn.controls, actor, [weapon.name for weapon in sheet.spare]))
    elif offer.needs == "course":
        await ctx.show_panel(panels.courses(turn.controls, actor, offer))
    elif offer.items and not targets:
        await ctx.show_panel(panels.items(turn.controls, actor, offer))
    elif offer.needs and not targets:
        await ctx.show_panel(panels.targets(turn.controls, actor, offer))
    elif offer.is_plain_attack and len(targets) == 1 and view.approach(actor.id, targets[0]):
        await ctx.show_panel(panels.approach(turn.controls, actor, view.row(targets[0]).combatant))
    elif offer.role == "pass":
        holding = {combatant.id for combatant in view.active}
        copies = tuple(combatant.id for combatant in view.fellows(actor.id) if combatant.id in holding)
        await ctx.play(replace(offer.command(), actor=copies or (actor.id,)))
    else:
        await ctx.play(offer.command(targets, advance=offer.is_plain_attack))


def _ids(values: list[str]) -> tuple[int, ...]:
    return tuple(int(value) for value in values if value)


def _subject(ctx: Context) -> tuple[int, ...]:
    return (ctx.press.prompt.subject,)


class TurnButtons(commands.Cog):
    @reopens("worded")
    async def words_form(self, ctx: Context) -> Form:
        turn = await _turn(ctx)
        offer = turn.offer(ctx.press.argument)
        if not offer.form:
            raise Refusal("stale-button")
        return turn.form(offer)

    @pressed("do", "at")
    async def do(self, ctx: Context) -> None:
        """Take up an offer. A button names its target after the `@`; a select sends its own."""
        turn = await _turn(ctx)
        offer, _, target = ctx.press.argument.rpartition("@")
        await _take_up(ctx, turn, turn.offer(offer), _ids(ctx.values or [target]))

    @pressed("more")
    async def more(self, ctx: Context) -> None:
        turn = await _turn(ctx)
        await ctx.show_panel(panels.more(turn.controls, turn.actor))

    @pressed("menu")
    async def menu(self, ctx: Context) -> None:
        turn = await _turn(ctx)
        await _take_up(ctx, turn, turn.offer(ctx.values[0]))

    @pressed("equip")
    async def equip(self, ctx: Context) -> None:
        await ctx.play(Act(actor=_subject(ctx), action=EQUIP.name, weapon=ctx.values[0]))

    @pressed("item")
    async def item(self, ctx: Context) -> None:
        """Take up the chosen item. Another who holds it is the target, and from a body all of it is taken."""
        turn, action = await _turn(ctx), ctx.press.argument.partition("@")[0]
        holder, _, name = ctx.values[0].partition(":")
        targets = () if int(holder) == turn.actor.id else (int(holder),)
        offer = turn.offer(f"{action}={name}")
        if targets and turn.controls.view.row(targets[0]).combatant.status in ("out", "dead"):
            offer = offer._replace(template=replace(offer.template, amount="all"))
        await _take_up(ctx, turn, offer, targets)

    @pressed("go")
    async def go(self, ctx: Context) -> None:
        """Move as was chosen in the panel of moves."""
        kind, _, mark = ctx.values[0].partition(":")
        to = (int(mark),) if kind == "id" else mark or None
        await ctx.play(Move(actor=_subject(ctx), to=to, away=kind == "away"))

    @pressed("worded")
    async def worded(self, ctx: Context) -> None:
        """Play an action from its form."""
        fields = ctx.fields
        cost = as_number(fields.get("cost", ""))
        if cost is None and fields.get("cost"):
            cost = -1  # not a number: the rules refuse it, with the range
        act = Act(
            actor=_subject(ctx),
            action=ctx.press.argument,
            target=_ids([fields.get("target", "")]) or None,
            cost=cost,
            note=fields.get("note", ""),
            skill=fields.get("skill") or fields.get("listed-skill", ""),
            amount=fields.get("amount", ""),
        )
        await ctx.play(act)

    @pressed("all", "all-done")
    async def all(self, ctx: Context) -> None:
        """Play the whole turn of every copy."""
        turn = await _turn(ctx)
        copies = tuple(copy.id for copy in turn.controls.view.fellows(turn.actor.id)) or _subject(ctx)
        attack = Attack(
            actor=copies, target=_ids(ctx.values), times=limits.BUDGET, approach=True, advance=True
        )
        await ctx.play(attack if ctx.values else Done(actor=copies))

    @pressed("all-pages")
    async def all_pages(self, ctx: Context) -> None:
        turn = await _turn(ctx)
        await ctx.show_panel(panels.all_attack(turn.controls, turn.actor))

    @pressed("complete")
    async def complete(self, ctx: Context) -> None:
        """Open a player's own sheet, or else the GM's form for changing a combatant."""
        turn = await _turn(ctx)
        character = turn.controls.view.own_character(turn.caller, turn.actor.id)
        ctx.press = ctx.press._replace(verb="fix") if character is None else Press("edit", str(character))
        await ctx.interaction.client.route(ctx)

    @pressed("ambush")
    async def ambush(self, ctx: Context) -> None:
        record = await ctx.open_fight()
        own = ctx.view(record).own(ctx.request.caller(record))
        await ctx.play(Ambush(actor=tuple(combatant.id for combatant in own) or None, once=True))

    @pressed("carry-on")
    async def carry_on(self, ctx: Context) -> None:
        await ctx.play(CarryOn())

    @pressed("done")
    async def done(self, ctx: Context) -> None:
        await ctx.play(Done(actor=_subject(ctx)))

    @pressed("defend", "take")
    async def defend(self, ctx: Context) -> None:
        await ctx.play(Dodge(actor=_subject(ctx), decline=ctx.press.verb == "take"))

    @pressed("standing")
    async def standing(self, ctx: Context) -> None:
        order = next(order for order in STANDING_ORDERS if order == ctx.values[0])
        await ctx.play(Dodge(actor=_subject(ctx), standing=order))

    @pressed("away", "back")
    async def away(self, ctx: Context) -> None:
        await ctx.play(Away(back=ctx.press.verb == "back"))

    @pressed("spring")
    async def spring(self, ctx: Context) -> None:
        """Give a hidden combatant its turn, or first ask which."""
        record = await ctx.open_fight()
        check_gm(ctx.request.caller(record))
        if chosen := _ids(ctx.values or [ctx.press.argument]):
            await ctx.play(GiveTurn(target=chosen))
        else:
            await ctx.show_panel(panels.springs(ctx.controls(record)))

    @pressed("play")
    async def play(self, ctx: Context) -> None:
        """Show the caller's own buttons, wherever the last message has scrolled to."""
        record = await ctx.open_fight()
        controls, caller = ctx.controls(record), ctx.request.caller(record)
        others = [*controls.spring(), panels.aside(controls, controls.view.own(caller))]
        rows = [*controls.current()[: ROWS - len(others)], *others]
        await ctx.reply_privately(Post(tr=ctx.tr, content=status_line(ctx.tr, controls.view), rows=rows))
