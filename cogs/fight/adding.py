"""The GM adds combatants, by command, button and form."""

import re
from collections.abc import Mapping

from discord.ext import commands
from msgspec.structs import replace

from bot import bestiary
from bot.discord.context import Context
from bot.discord.sheet_replies import announce_in_private, announce_sheet
from bot.discord.slash import pressed, reopens
from bot.library import creatures, encounters
from bot.render.controls import OPEN
from bot.render.encounters import built_in_label, entering_post
from bot.render.forms import Form, TextBox, form_field
from bot.render.post import OPTIONS, Button, Option, Post, Select
from bot.render.press import ButtonIds
from bot.render.refusals import refusal_text
from bot.render.sheet_text import needs_fixing, understood_post
from bot.store import characters, forms
from bot.store.fights import FightRecord
from bot.store.forms import Contents
from bot.store.tables import CharacterRow
from bot.table.request import Played, button_ids_of
from cogs.fight import newcomers
from rules import Refusal
from rules.combat.field.moving import as_position
from rules.combat.rights import check_gm
from rules.commands import Add, SetStats
from rules.core.prompts import FormField
from rules.games import GAMES
from rules.limits import NAME
from rules.refusal import Term
from rules.text import alphabetical, as_number, fold, tidy

_ENCOUNTERS_SHOWN = 5  # at least, however long the bestiary
_NOT_FOUND = ("near-creature", "foes-unknown", "foes-count")
_AT = re.compile(r"@|(?<![a-z])(?:at|à|a)(?![a-z])", re.IGNORECASE)


async def add(ctx: Context, command: Add, *, as_typed: bool = False) -> None:
    """Add a combatant, a list or an encounter. With `as_typed`, take the name for a new one in any case."""
    button_id = button_ids_of(await ctx.last_fight())
    typed = _as_a_form(button_id(OPEN, "added"), command) if OPEN in button_id.opened else None
    ctx.typed = typed if (command.stats or "," in command.name) and not ctx.press.verb else None
    try:
        played, several = await newcomers.add_by_name(ctx.table, ctx.request, command, as_typed=as_typed)
    except Refusal as refusal:
        may_be_a_name = refusal.code in _NOT_FOUND and "," not in command.name and len(command.name) <= NAME
        if typed is None or not may_be_a_name:
            raise
        await _offer_names(ctx, button_id, refusal, typed)
        return
    if several:
        post = entering_post(ctx.tr, several.name, several.encounter)
        await announce_in_private(ctx, played, post)
        return
    has_news = command.stats or (played.written and played.written.hints)
    await announce_sheet(ctx, played, _what_was_added(ctx, played) if has_news else None)


async def _offer_names(ctx: Context, button_id: ButtonIds, refusal: Refusal, typed: Contents) -> None:
    """Refuse, with a button for each saved creature that may have been meant and one for the name as is."""
    near = refusal.facts["names"] if refusal.code == "near-creature" else ()
    names = [*map(str, near)] if isinstance(near, tuple) else []
    digest = await ctx.keep(typed._replace(context={**typed.context, "names": ",".join(names)}))
    labels = [ctx.tr("button-add-saved", name=name) for name in names]
    labels.append(ctx.tr("button-add-as-typed", name=typed.boxes["name"]))
    buttons = [Button(button_id(OPEN, "add-chosen", f"{digest}@{n}"), text) for n, text in enumerate(labels)]
    await ctx.reply_privately(Post(tr=ctx.tr, content=refusal_text(ctx.tr, refusal), rows=[buttons]))


def _what_was_added(ctx: Context, played: Played) -> Post | None:
    if played.written is None:
        return None
    post = understood_post(ctx.tr, played.after.fight.system, played.written)
    if needs_fixing(played.written):
        ids = f"{played.before.fight.next_id}-{played.after.fight.next_id}"
        post.rows = [[Button(button_ids_of(played.after)(OPEN, "fix", ids), ctx.tr("button-fix"))]]
    return post


def _as_a_form(id: str, command: Add) -> Contents:
    """Turn a command into the contents of the form in which it can be corrected."""
    count = str(command.count) + ("" if command.distance is None else f" @ {command.distance}")
    boxes = {"name": tidy(command.name), "count": count, "stats": command.stats}
    context = {"kind": command.kind, "side": command.side, "owner": str(command.owner or "")}
    return Contents(id, boxes | {"hidden": "yes" if command.hidden else "no"}, context)


def _from_a_form(boxes: Mapping[str, str], context: Mapping[str, str], system: str) -> Add:
    count, *after = _AT.split(boxes.get("count", ""), maxsplit=1)
    typed = "".join(after)
    distance = as_position(typed, GAMES[system].moving.units)
    if typed and distance is None:
        raise Refusal("not-a-position", unit=Term(f"unit-{system}"))
    if as_number(count or "1") is None:
        raise Refusal("count-and-distance")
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


async def _ready_made(ctx: Context, record: FightRecord) -> Select:
    """List the creatures and encounters to choose from. A form has no pages, so only the latest fit."""
    table, request, tr, system = ctx.table, ctx.request, ctx.tr, record.system
    known = await creatures.within_reach(table, request, system, creatures.bestiaries(request, record))
    saved = [each for each in known.values() if isinstance(each, CharacterRow)]
    built_in = bestiary.built_in(system, await creatures.language_here(table, request))
    prepared = await encounters.listed(table, request, system)
    latest = prepared[: max(_ENCOUNTERS_SHOWN, OPTIONS - len(saved) - len(built_in))]
    shown = sorted(saved[: OPTIONS - len(latest)], key=lambda creature: alphabetical(creature.name))
    options = [
        *(Option(f"encounter:{each.id}", f"{encounters.MARK} {each.name}") for each in latest),
        *(Option(str(creature.id), creature.name) for creature in shown),
        *(
            Option(f"built-in:{creature.name}", built_in_label(creature))
            for creature in built_in
            if not isinstance(known[fold(creature.name)], CharacterRow)
        ),
    ]
    if len(saved) > len(shown):
        heading = tr("form-bestiary-latest", shown=len(shown), count=len(saved))
    else:
        heading = tr("form-creature-or-encounter" if prepared else "form-creature")
    return Select("saved", heading, options[:OPTIONS])


async def _with_choice(ctx: Context, command: Add, choice: str) -> Add:
    table, request, record = ctx.table, ctx.request, await ctx.open_fight()
    kind, _, which = choice.rpartition(":")
    if kind == "encounter":
        saved = await encounters.by_id(table, request, int(which))
        return replace(command, name=f"{encounters.MARK} {saved.name}")
    if kind == "built-in":
        # It was chosen, so the form's stats change it instead of making someone new.
        creature = await creatures.built_in(table, request, record.system, which)
        return replace(command, name=creature.name, saved=creature.sheet)
    for found in await characters.by_ids(table.db, request.server_id, [int(which)]):
        if found.sheet_list in creatures.bestiaries(request, record):
            return replace(command, name=found.name)
    raise Refusal("stale-button")


class Adding(commands.Cog):
    @reopens("fixed")
    async def fix_form(self, ctx: Context) -> Form:
        record, tr = await ctx.open_fight(), ctx.tr
        check_gm(ctx.request.caller(record))
        field = TextBox(
            "stats", tr("form-changes-to"), tr(f"form-foe-{record.fight.system}"), required=True, long=True
        )
        return Form(button_ids_of(record)(OPEN, "fixed", ctx.press.argument), tr("button-fix"), [field])

    @reopens("added")
    async def add_form(self, ctx: Context) -> Form:
        record, tr = await ctx.open_fight(), ctx.tr
        check_gm(ctx.request.caller(record))
        system = record.fight.system
        fields: list[TextBox | Select] = [
            await _ready_made(ctx, record),
            TextBox("name", tr("form-name-or-list"), tr(f"form-name-or-list-{system}")),
            form_field(tr, FormField("count", "form-count-and-distance")),  # a form has five boxes at most
            TextBox("stats", tr("form-stats"), tr(f"form-foe-{system}"), long=True),
            Select(
                "hidden",
                tr("form-hidden"),
                [Option(word, tr(f"rule-value-{word}")) for word in ("no", "yes")],
            ),
        ]
        return Form(button_ids_of(record)(OPEN, "added"), tr("form-add"), fields)

    @pressed("add")
    async def add_pressed(self, ctx: Context) -> None:
        await ctx.ask(await self.add_form(ctx))

    @pressed("added")
    async def added(self, ctx: Context) -> None:
        command = _from_a_form(ctx.fields, await ctx.form_context(), (await ctx.open_fight()).system)
        if saved := ctx.fields.get("saved"):
            if command.name:
                raise Refusal("saved-or-new")
            command = await _with_choice(ctx, command, saved)
        await add(ctx, command)

    @pressed("add-chosen")
    async def add_chosen(self, ctx: Context) -> None:
        """Add one of the saved creatures that were suggested or, after them, the name as it was typed."""
        system = (await ctx.open_fight()).system
        digest, _, choice = ctx.press.argument.partition("@")
        _, boxes, context = await forms.use_up(ctx.table.db, ctx.request.server_id, ctx.request.user, digest)
        names = [*filter(None, context["names"].split(",")), boxes["name"]]
        command = replace(_from_a_form(boxes, context, system), name=names[int(choice)])
        await add(ctx, command, as_typed=int(choice) == len(names) - 1)

    @pressed("fix")
    async def fix(self, ctx: Context) -> None:
        await ctx.ask(await self.fix_form(ctx))

    @pressed("fixed")
    async def fixed(self, ctx: Context) -> None:
        first, end = map(int, ctx.press.argument.split("-"))
        await ctx.play(SetStats(target=tuple(range(first, end)), stats=ctx.fields["stats"]))
