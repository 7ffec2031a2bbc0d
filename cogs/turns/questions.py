"""Answering a game's own questions. Each answer carries its command, so no game is named here."""

from typing import Any

from discord.ext import commands
from msgspec.structs import replace

from bot.discord.context import Context
from bot.discord.slash import ANY_OTHER, pressed, reopens
from bot.render.forms import Form, form_field
from rules import Refusal
from rules.combat.rights import check_gm
from rules.core.prompts import Answer


async def _answer_pressed(ctx: Context) -> Answer:
    press = ctx.press
    questions = ctx.view(await ctx.fight_or_scene()).questions if press.fight_id else []
    for question, _ in questions:
        for answer in question.answers if question.prompt == press.prompt else ():
            verbs = (answer.verb, answer.form.verb) if answer.form else (answer.verb,)
            if press.verb in verbs and press.argument == answer.argument:
                return answer
    raise Refusal("stale-button")


class Questions(commands.Cog):
    @reopens(ANY_OTHER)
    async def answer_form(self, ctx: Context) -> Form:
        answer, tr = await _answer_pressed(ctx), ctx.tr
        assert answer.form is not None
        if answer.command.gm_only:
            check_gm(ctx.request.caller(await ctx.fight_or_scene()))
        id = str(ctx.press._replace(verb=answer.form.verb, digest=""))
        return Form(id, tr(f"button-{answer.verb}"), [form_field(tr, field) for field in answer.form.fields])

    @pressed(ANY_OTHER)
    async def answer(self, ctx: Context) -> None:
        answer = await _answer_pressed(ctx)
        if answer.form is None:
            await ctx.play(answer.command)
        elif ctx.press.verb == answer.form.verb:
            typed: dict[str, Any] = {f.option: ctx.fields.get(f.option, "") for f in answer.form.fields}
            await ctx.play(replace(answer.command, **typed))
        else:
            await ctx.ask(await self.answer_form(ctx))
