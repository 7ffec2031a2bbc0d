"""The GM adds combatants, by command, button and form."""

import re
from collections.abc import Mapping
from dataclasses import replace

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import pressed
from bot.client.stamps import stamp_of
from bot.client.tenancier import Tenancier
from bot.language import Translator
from bot.render.controls import OPEN
from bot.render.forms import Field, Form
from bot.render.panels import form_field
from bot.render.post import OPTIONS, Button, Option, Post, Select
from bot.render.refusals import refusal_text
from bot.render.sheet_text import needs_fixing, understood_post
from bot.store import characters, forms
from bot.store.forms import Contents
from bot.table import adding, library
from bot.table.request import Played
from cogs.sheet_forms import announce_sheet
from rules import Refusal
from rules.combat.moving import as_position
from rules.combat.rights import check_gm
from rules.commands import Add, SetStats
from rules.core.prompts import FormField
from rules.games import GAMES
from rules.refusal import Term
from rules.text import alphabetical, as_number, tidy

_AT = re.compile(r"@|(?<![a-z])(?:at|à|a)(?![a-z])", re.IGNORECASE)


async def add(ctx: Context, command: Add, *, as_typed: bool = False) -> None:
    stamp = stamp_of(await ctx.last_fight())
    typed = _as_a_form(stamp(OPEN, "added"), command) if OPEN in stamp.opened else None
    ctx.typed = typed if command.stats and not ctx.press.verb else None
    try:
        played = await adding.add(ctx.table, ctx.request, command, as_typed=as_typed)
    except Refusal as refusal:
        near = refusal.facts.get("names") if refusal.code == "near-creature" else None
        if typed is None or not isinstance(near, tuple):
            raise
        names = [*map(str, near), command.name]
        digest = await ctx.keep(typed._replace(context={**typed.context, "names": ",".join(names[:-1])}))
        labels = [ctx.tr("button-add-saved", name=name) for name in names[:-1]]
        labels.append(ctx.tr("button-add-as-typed", name=tidy(command.name)))
        buttons = [
            Button(stamp(OPEN, "add-chosen", f"{digest}@{n}"), label) for n, label in enumerate(labels)
        ]
        await ctx.whisper(Post(tr=ctx.tr, content=refusal_text(ctx.tr, refusal), rows=[buttons]))
    else:
        has_news = command.stats or (played.written and played.written.hints)
        await announce_sheet(ctx, played, _what_was_added(ctx, played) if has_news else None)


def _what_was_added(ctx: Context, played: Played) -> Post | None:
    if played.written is None:
        return None
    post = understood_post(ctx.tr, played.after.fight.system, played.written)
    if needs_fixing(played.written):
        ids = f"{played.before.fight.next_id}-{played.after.fight.next_id}"
        post.rows = [[Button(stamp_of(played.after)(OPEN, "fix", ids), ctx.tr("button-fix"))]]
    return post


def _as_a_form(id: str, command: Add) -> Contents:
    count = str(command.count) + ("" if command.distance is None else f" @ {command.distance}")
    boxes = {"name": tidy(command.name), "count": count, "stats": command.stats}
    context = {"kind": command.kind, "side": command.side, "owner": str(command.owner or "")}
    return Contents(id, boxes | {"hidden": "yes" if command.hidden else "no"}, context)


def _from_a_form(boxes: Mapping[str, str], context: Mapping[str, str], system: str) -> Add:
    count, *after = _AT.split(boxes.get("count", ""), maxsplit=1)
    typed = boxes.get("distance") or "".join(after)
    distance = as_position(typed, GAMES[system].moving.units)
    if typed and distance is None:
        raise Refusal("not-a-position", unit=Term(f"unit-{system}"))
    return Add(
        distance=distance,
        name=boxes.get("name", ""),
        stats=boxes.get("stats", ""),
        count=as_number(count or "1") or 0,
        hidden=boxes.get("hidden") == "yes",
        kind=context.get("kind", ""),
        side=context.get("side", ""),
        owner=int(context["owner"]) if context.get("owner") else None,
    )


async def add_form(ctx: Context) -> Form:
    record, tr = await ctx.open_fight(), ctx.tr
    check_gm(ctx.request.caller(record))
    system = record.fight.system
    bestiary = await characters.on_shelf(ctx.table.db, library.shelf_of(ctx.request, bestiary=True), system)
    # A form has no pages: it lists the latest, and the name box finds any other.
    latest = sorted(bestiary[:OPTIONS], key=lambda creature: alphabetical(creature.name))
    if len(bestiary) > OPTIONS:
        heading, name = tr("form-bestiary-latest", shown=OPTIONS, count=len(bestiary)), tr("form-any-name")
    else:
        heading, name = tr("form-bestiary"), tr("form-other-name" if bestiary else "form-name")
    saved = Select("saved", heading, [Option(str(c.id), c.name) for c in latest])
    fields: list[Field | Select] = [
        Field("name", name, required=not bestiary),
        # A form has five boxes at most.
        *(
            [_box(tr, "count", "form-count-and-distance")]
            if bestiary
            else [Field("count", tr("form-count"), "1"), _box(tr, "distance", "form-distance")]
        ),
        Field("stats", tr("form-stats"), tr(f"form-foe-{system}"), long=True),
        Select(
            "hidden", tr("form-hidden"), [Option(word, tr(f"rule-value-{word}")) for word in ("no", "yes")]
        ),
    ]
    return Form(stamp_of(record)(OPEN, "added"), tr("form-add"), [saved, *fields] if bestiary else fields)


def _box(tr: Translator, id: str, label: str) -> Field:
    return form_field(tr, FormField(id, label))


async def fix_form(ctx: Context) -> Form:
    record, tr = await ctx.open_fight(), ctx.tr
    check_gm(ctx.request.caller(record))
    field = Field(
        "stats", tr("form-changes-to"), tr(f"form-foe-{record.fight.system}"), required=True, long=True
    )
    return Form(stamp_of(record)(OPEN, "fixed", ctx.press.argument), tr("button-fix"), [field])


class Adding(commands.Cog):
    @pressed("add")
    async def add_pressed(self, ctx: Context) -> None:
        await ctx.ask(await add_form(ctx))

    @pressed("added")
    async def added(self, ctx: Context) -> None:
        command = _from_a_form(ctx.fields, await ctx.form_context(), (await ctx.open_fight()).system)
        if saved := ctx.fields.get("saved"):
            if command.name:
                raise Refusal("saved-or-new")
            command = replace(command, name=(await library.by_id(ctx.table, ctx.request, int(saved))).name)
        await add(ctx, command)

    @pressed("add-chosen")
    async def add_chosen(self, ctx: Context) -> None:
        """One of the saved creatures that were suggested or, after them, the name as it was typed."""
        system = (await ctx.open_fight()).system
        digest, _, choice = ctx.press.argument.partition("@")
        _, boxes, context = await forms.use_up(ctx.table.db, ctx.request.server_id, ctx.request.user, digest)
        name = [*context["names"].split(","), boxes["name"]][int(choice)]
        await add(ctx, replace(_from_a_form(boxes, context, system), name=name), as_typed=True)

    @pressed("fix")
    async def fix(self, ctx: Context) -> None:
        await ctx.ask(await fix_form(ctx))

    @pressed("fixed")
    async def fixed(self, ctx: Context) -> None:
        first, end = map(int, ctx.press.argument.split("-"))
        await ctx.play(SetStats(target=tuple(range(first, end)), stats=ctx.fields["stats"]))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Adding())
