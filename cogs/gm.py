"""`/gm` and `/effect`: the GM's rulings. Rights are checked in the rules, not here."""

import discord
from discord.ext import commands

from bot.call import Call
from bot.client import Tenancier
from bot.render.house import house_post, rule_line
from bot.render.post import Field, form
from bot.slash import group, pressed, slash
from bot.table import history, opening
from cogs.options import Actors, Anyone, EffectName, HarmfulStep, RuleName, RuleValue, Someone, person
from rules import Refusal
from rules import commands as c
from rules.house import find_rule
from rules.overrides import check_gm
from rules.refusal import Term


class Gm(commands.Cog):
    gm = group("gm")
    effect = group("effect")

    @slash("set", gm)
    async def set(
        self, call: Call, target: Anyone, stats: str = "", reason: str = "", owner: discord.User | None = None
    ) -> None:
        id, name = person(owner)
        await call.play(c.SetStats(target=target, stats=stats, reason=reason, owner=id, owner_name=name))

    @slash("damage", gm)
    async def damage(
        self, call: Call, target: Anyone, amount: str, raw: bool = False, reason: str = ""
    ) -> None:
        await call.play(c.Damage(target=target, amount=amount, raw=raw, reason=reason))

    @pressed("slip")
    async def slip(self, call: Call) -> None:
        await call.play(c.Damage(target=(call.press.prompt.subject,), amount=call.press.argument, raw=True))

    @slash("heal", gm)
    async def heal(self, call: Call, target: Anyone, amount: str, reason: str = "") -> None:
        await call.play(c.Heal(target=target, amount=amount, reason=reason))

    @slash("order", gm)
    async def order(self, call: Call, target: Anyone, before: Someone, reason: str = "") -> None:
        await call.play(c.Reorder(target=target, before=before, reason=reason))

    @slash("turn", gm)
    async def turn(self, call: Call, target: Someone, reason: str = "") -> None:
        await call.play(c.GiveTurn(target=target, reason=reason))

    @slash("hide", gm)
    async def hide(self, call: Call, target: Anyone) -> None:
        await call.play(c.Hide(target=target))

    @slash("reveal", gm)
    async def reveal(self, call: Call, target: Anyone) -> None:
        await call.play(c.Hide(target=target, hidden=False))

    @slash("contact", gm)
    async def contact(
        self, call: Call, target: Anyone, other: Anyone, off: bool = False, reason: str = ""
    ) -> None:
        await call.play(c.Contact(target=target, other=other, off=off, reason=reason))

    @slash("wound", gm)
    async def wound(self, call: Call, target: Anyone, note: str = "", stats: str = "") -> None:
        await call.play(c.Wound(target=target, note=note, stats=stats))

    @slash("contract", gm)
    async def contract(self, call: Call) -> None:
        await call.play(c.Contract())

    @pressed("heals", "restore")
    async def verdict(self, call: Call) -> None:
        await call.play(c.Contract(stage="heals" if call.press.verb == "heals" else "restore"))

    @pressed("mutilates")
    async def ask_mutilation(self, call: Call) -> None:
        check_gm(call.request.caller(await call.last_fight()))
        voice = call.voice
        fields = [
            Field("note", voice("form-mutilation"), voice("form-mutilation-example")),
            Field("stats", voice("form-changes"), "perception -10"),
        ]
        await call.ask(form(str(call.press._replace(verb="mutilated")), voice("button-mutilates"), fields))

    @pressed("mutilated")
    async def mutilate(self, call: Call) -> None:
        await call.play(
            c.Contract(
                stage="mutilates", note=call.fields.get("note", ""), stats=call.fields.get("stats", "")
            )
        )

    @slash("rules", gm)
    async def rules(self, call: Call, name: RuleName = "", value: RuleValue = "") -> None:
        if value and not name:
            raise Refusal("option-needed", option=Term("option-name"))
        if value:
            await call.play(c.SetRule(name=name, value=value))
            return
        fight = (await call.last_fight()).fight
        voice = call.voice
        await call.whisper(
            rule_line(voice, find_rule(fight.house, name))
            if name
            else house_post(voice, fight.system, fight.house)
        )

    @slash("share", gm)
    async def share(self, call: Call, user: discord.User) -> None:
        await call.bot.herald.announce(
            await opening.share(call.table, call.request, user.id, person(user)[1]), call
        )

    @slash("cancel", gm)
    async def cancel(self, call: Call, step: HarmfulStep, reason: str = "") -> None:
        await call.bot.herald.announce(await history.cancel(call.table, call.request, step, reason), call)

    @slash("add", effect)
    async def add_effect(
        self, call: Call, target: Actors, name: str, rounds: int | None = None, stats: str = ""
    ) -> None:
        await call.play(c.AddEffect(target=target, name=name, rounds=rounds, stats=stats))

    @slash("remove", effect)
    async def remove_effect(self, call: Call, target: Actors, name: EffectName) -> None:
        await call.play(c.RemoveEffect(target=target, name=name))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Gm())
