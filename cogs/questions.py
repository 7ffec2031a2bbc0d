"""Answering a game's own questions. Each answer carries its command, so no game is named here."""

from dataclasses import replace
from typing import Any

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import ANY_OTHER, pressed
from bot.client.tenancier import Tenancier
from bot.render.panels import form_field
from bot.render.post import form
from rules import Refusal
from rules.combat.rights import check_gm
from rules.core.prompts import Answer


async def _answer_pressed(ctx: Context) -> Answer:
    press = ctx.press
    questions = ctx.view(await ctx.last_fight()).questions if press.fight_id else []
    for question, _ in questions:
        for answer in question.answers if question.prompt == press.prompt else ():
            verbs = (answer.verb, answer.form.verb) if answer.form else (answer.verb,)
            if press.verb in verbs and press.argument == answer.argument:
                return answer
    raise Refusal("stale-button")


class Questions(commands.Cog):
    @pressed(ANY_OTHER)
    async def answer(self, ctx: Context) -> None:
        answer, tr = await _answer_pressed(ctx), ctx.tr
        if answer.form is None:
            await ctx.play(answer.command)
        elif ctx.press.verb == answer.form.verb:
            typed: dict[str, Any] = {f.option: ctx.fields.get(f.option, "") for f in answer.form.fields}
            await ctx.play(replace(answer.command, **typed))
        else:
            if answer.command.gm_only:
                check_gm(ctx.request.caller(await ctx.last_fight()))
            id = str(ctx.press._replace(verb=answer.form.verb))
            await ctx.ask(
                form(id, tr(f"button-{answer.verb}"), [form_field(tr, f) for f in answer.form.fields])
            )


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Questions())
