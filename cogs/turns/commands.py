"""What a combatant does, by slash command."""

from typing import Literal, Unpack

from discord.ext import commands

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import ArmName, Mark, Someone, Targets
from bot.discord.slash import slash
from cogs.turns.buttons import TurnButtons
from cogs.turns.describing import Describing
from cogs.turns.improvising import Improvising, play_or_offer
from cogs.turns.options import ActName, ActTarget, ItemName, Rolling, Rulings, SkillName, WeaponName
from cogs.turns.questions import Questions
from rules.commands import Act, Ambush, Attack, Charge, Delay, Dodge, Done, Move


class ActionCommands(commands.Cog):
    @slash("attack", shared=Rolling)
    async def attack(
        self,
        ctx: Context,
        target: Targets,
        weapon: ArmName = "",
        bonus: int = 0,
        offhand: bool = False,
        approach: bool = False,
        times: int | None = None,
        **shared: Unpack[Rolling],
    ) -> None:
        await ctx.play(
            Attack(
                target=target,
                weapon=weapon,
                bonus=bonus,
                offhand=offhand,
                approach=approach,
                times=times,
                **shared,
            )
        )

    @slash("dodge", shared=Rulings)
    async def dodge(
        self,
        ctx: Context,
        decline: bool = False,
        bonus: int = 0,
        standing: Literal["ask", "always", "never"] | None = None,
        roll: int | None = None,
        successes: int | None = None,
        times: int | None = None,
        **shared: Unpack[Rulings],
    ) -> None:
        await ctx.play(
            Dodge(
                decline=decline,
                bonus=bonus,
                standing=standing,
                roll=roll,
                successes=successes,
                times=times,
                **shared,
            )
        )

    @slash("charge", shared=Rolling)
    async def charge(
        self,
        ctx: Context,
        target: Targets = "",
        distance: int | None = None,
        weapon: WeaponName = "",
        bonus: int = 0,
        **shared: Unpack[Rolling],
    ) -> None:
        await ctx.play(Charge(target=target or None, distance=distance, weapon=weapon, bonus=bonus, **shared))

    @slash("delay", shared=Rulings)
    async def delay(
        self,
        ctx: Context,
        aim: Literal["bonus", "critical", "reroll"] | None = None,
        amount: int | None = None,
        after: Someone = "",
        **shared: Unpack[Rulings],
    ) -> None:
        await ctx.play(Delay(aim=aim, amount=amount, after=after or None, **shared))

    @slash("move", shared=Rulings)
    async def move(
        self,
        ctx: Context,
        distance: int | None = None,
        to: Mark = "",
        away: bool = False,
        times: int | None = None,
        **shared: Unpack[Rulings],
    ) -> None:
        await ctx.play(Move(distance=distance, to=to or None, away=away, times=times, **shared))

    @slash("act", shared=Rolling)
    async def act(
        self,
        ctx: Context,
        action: ActName,
        target: ActTarget = "",
        weapon: WeaponName = "",
        skill: SkillName = "",
        bonus: int = 0,
        amount: str = "",
        heal: str = "",
        harm: str = "",
        halved: bool = False,
        item: ItemName = "",
        ranged: bool = False,
        approach: bool = False,
        **shared: Unpack[Rolling],
    ) -> None:
        await play_or_offer(
            ctx,
            Act(
                action=action,
                target=target or None,
                weapon=weapon,
                skill=skill,
                bonus=bonus,
                amount=amount,
                heal=heal,
                harm=harm,
                halved=halved,
                item=item,
                ranged=ranged,
                approach=approach,
                **shared,
            ),
        )

    @slash("ambush", shared=Rulings)
    async def ambush(
        self,
        ctx: Context,
        against: Someone = "",
        successes: int | None = None,
        roll: int | None = None,
        bonus: int = 0,
        **shared: Unpack[Rulings],
    ) -> None:
        await ctx.play(Ambush(against=against or None, successes=successes, roll=roll, bonus=bonus, **shared))

    @slash("done", shared=Rulings)
    async def done(self, ctx: Context, **shared: Unpack[Rulings]) -> None:
        await ctx.play(Done(**shared))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(ActionCommands())
    await bot.add_cog(TurnButtons())
    await bot.add_cog(Describing())
    await bot.add_cog(Improvising())
    await bot.add_cog(Questions())
