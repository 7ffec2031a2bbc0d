"""`/roll` and `/odds`."""

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import slash
from bot.client.tenancier import Tenancier
from bot.render.odds import odds_post
from bot.render.post import Post
from cogs.options import Actors, Targets, WeaponName
from rules.commands import Attack
from rules.dice.formula import parse_formula
from rules.view import attack_odds


class Dice(commands.Cog):
    @slash("roll")
    async def roll(self, ctx: Context, formula: str) -> None:
        rolled = parse_formula(formula).roll(ctx.table.roll_die)
        faces = f" ({', '.join(map(str, rolled.faces))})" if rolled.faces else ""
        await ctx.say(Post(tr=ctx.tr, content=f"🎲 {rolled.formula}{faces} = **{rolled.total}**"))

    @slash("odds")
    async def odds(
        self, ctx: Context, target: Targets, weapon: WeaponName = "", bonus: int = 0, actor: Actors = ""
    ) -> None:
        record = await ctx.open_fight()
        attack = Attack(target=target, weapon=weapon, bonus=bonus, actor=actor or None)
        caller = ctx.request.caller(record)
        await ctx.whisper(
            odds_post(ctx.tr, await ctx.in_time(lambda: attack_odds(record.fight, caller, attack)))
        )


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Dice())
