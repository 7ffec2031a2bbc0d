"""`/roll` and `/odds`."""

from functools import partial

from cachetools import FIFOCache
from discord.ext import commands

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import Actors, ArmName, Targets
from bot.discord.slash import pressed, slash
from bot.render.controls import SHOW, secret_post
from bot.render.post import Post
from cogs.dice.odds import odds_post
from cogs.dice.rolls import roll_text, shown_post
from rules import Refusal
from rules.commands import Attack
from rules.dice.notation import read_roll
from rules.dice.rolling import make_roll
from rules.view.odds import attack_odds, odds_are_quick

_REMEMBERED = 2048


class DiceCommands(commands.Cog):
    def __init__(self) -> None:
        # Showing a roll removes its button, but the second press of a double click is already on its way.
        self._shown: FIFOCache[int, None] = FIFOCache(_REMEMBERED)

    @slash("roll", in_dms=True)
    async def roll(self, ctx: Context, formula: str, times: int = 1, secret: bool = False) -> None:
        tr = ctx.tr if secret else await ctx.table_language()
        text = roll_text(tr, make_roll(read_roll(formula), ctx.table.roll_die, times))
        if secret:
            await ctx.reply_privately(secret_post(tr, text, ctx.interaction.user.id))
        else:
            await ctx.reply_publicly(Post(tr=tr, content=text))

    @pressed(SHOW)
    async def show_roll(self, ctx: Context) -> None:
        """Show a secret roll to the table, by copying the private message that is its only record."""
        message, roller = ctx.interaction.message, ctx.interaction.user
        if message is None or ctx.press.argument != str(roller.id):
            raise Refusal("roll-not-yours")
        text, tr = message.content, await ctx.table_language()
        if message.id in self._shown or not message.components:
            raise Refusal("roll-already-shown")
        self._shown[message.id] = None
        posted = None
        try:
            await ctx.replace_message(Post(tr=ctx.tr, content=text))
            posted = await ctx.reply_publicly(shown_post(tr, text, roller.display_name))
        finally:
            if posted is None:
                self._shown.pop(message.id, None)
        if posted is None:  # the table saw nothing, so the button comes back
            await ctx.replace_message(secret_post(ctx.tr, text, roller.id))

    @slash("odds")
    async def odds(
        self,
        ctx: Context,
        target: Targets,
        weapon: ArmName = "",
        bonus: int = 0,
        actor: Actors = "",
        offhand: bool = False,
    ) -> None:
        record = await ctx.open_fight()
        attack = Attack(target=target, weapon=weapon, bonus=bonus, offhand=offhand, actor=actor or None)
        caller = ctx.request.caller(record)
        job = partial(attack_odds, record.fight, caller, attack)
        odds = job() if odds_are_quick(record.fight, caller, attack) else await ctx.in_time(job)
        await ctx.reply_privately(odds_post(ctx.tr, odds))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(DiceCommands())
