"""`/roll` and `/odds`."""

from discord.ext import commands

from bot.call import Call
from bot.client import Tenancier
from bot.render.odds import odds_post
from bot.render.post import Post
from bot.slash import slash
from cogs.options import Actors, Targets, WeaponName
from rules.commands import Attack
from rules.dice import parse_formula
from rules.view import forecast


class Dice(commands.Cog):
    @slash("roll")
    async def roll(self, call: Call, formula: str) -> None:
        rolled = parse_formula(formula).roll(call.table.roll_die)
        faces = f" ({', '.join(map(str, rolled.faces))})" if rolled.faces else ""
        await call.say(Post(voice=call.voice, content=f"🎲 {rolled.formula}{faces} = **{rolled.total}**"))

    @slash("odds")
    async def odds(
        self, call: Call, target: Targets, weapon: WeaponName = "", bonus: int = 0, actor: Actors = ""
    ) -> None:
        sitting = await call.open_fight()
        attack = Attack(target=target, weapon=weapon, bonus=bonus, actor=actor or None)
        caller = call.request.caller(sitting)
        await call.whisper(
            odds_post(call.voice, await call.in_time(lambda: forecast(sitting.fight, caller, attack)))
        )


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Dice())
