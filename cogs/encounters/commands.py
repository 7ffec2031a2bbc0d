"""`/encounter`: the foes that a GM prepares. Every answer is private."""

from collections.abc import Collection

from discord.ext import commands

from bot.discord.client import Tenancier
from bot.discord.context import Context
from bot.discord.options import EncounterName, Foes, System
from bot.discord.slash import group, pressed, slash
from bot.language import Translator
from bot.library import encounters, sheets
from bot.library.encounters import NamedEncounter
from bot.render.encounters import foes_text
from bot.render.post import DESCRIPTION, Button, Post, paged
from bot.render.press import Press
from bot.store import codec
from bot.store.encounters import remove
from bot.store.forms import Contents
from bot.store.tables import EncounterRow
from cogs.encounters import preparing
from cogs.encounters.bestiary import Bestiary
from rules.core.encounter import Encounter, Group
from rules.sheets.keys import SIDES
from rules.text import alphabetical, check_whole_name


def encounter_lines(tr: Translator, encounter: Encounter, gone: Collection[str] = ()) -> list[str]:
    """Describe an encounter's foes and terrain. `gone` are the creatures that have been deleted since."""
    lines = [_group_line(tr, group, is_gone=group.name in gone) for group in encounter.groups]
    for stretch in encounter.stretches:
        span = f"{stretch.start} → {stretch.end}" if stretch.start < stretch.end else str(stretch.start)
        lines.append(
            " · ".join(filter(None, (f"🗺️ {tr(f'choice-{stretch.kind}')}", tr.text(stretch.name), span)))
        )
    return lines


def _group_line(tr: Translator, group: Group, *, is_gone: bool) -> str:
    parts = [tr("encounter-group", name=tr.name(group.name), count=group.count)]
    if (sheet := group.sheet) and sheet.hp is not None:
        parts.append(tr("encounter-hp", hp=f"{sheet.hp}/{sheet.max_hp or sheet.hp}"))
    if group.side not in ("", "foes"):
        parts.append(tr(f"value-{group.side}") if group.side in SIDES else tr.text(group.side))
    if group.distance is not None:
        parts.append(tr("encounter-at", distance=group.distance))
    if group.hidden:
        parts.append(tr("encounter-hidden"))
    if is_gone:
        parts.append(tr("encounter-gone"))
    return " · ".join(parts)


def _shown(ctx: Context, kept: NamedEncounter, gone: tuple[str, ...] = ()) -> Post:
    tr = ctx.tr
    title = tr("encounter-title", name=tr.name(kept.name), game=tr(f"game-{kept.system}"))
    return Post(tr=tr, lines=[title, *encounter_lines(tr, kept.encounter, gone)])


async def _saved(ctx: Context, kept: NamedEncounter) -> Post:
    tr, replaced, post = ctx.tr, await encounters.save(ctx.table, ctx.request, kept), _shown(ctx, kept)
    post.tail = [tr("encounter-replaces", foes=foes_text(tr, replaced.encounter))] if replaced else []
    post.tail.append(tr("encounter-saved"))
    return post


async def _find(ctx: Context, name: str, system: str | None) -> EncounterRow:
    return await encounters.find(
        ctx.table, ctx.request, name, system or await sheets.system_here(ctx.table, ctx.request)
    )


async def _list(ctx: Context, page: int) -> Post:
    tr, saved = ctx.tr, await encounters.listed(ctx.table, ctx.request)
    if not saved:
        return Post(tr=tr, content=tr("refusal-no-encounters"))
    lines = [
        f"▫ {tr.name(each.name)} · {tr(f'game-{each.system}')}"
        for each in sorted(saved, key=lambda each: alphabetical(each.name))
    ]
    pages = paged(lines, DESCRIPTION // 3)
    following = (page + 1) % len(pages)
    turn = Button(str(Press("encounters", str(following))), tr("button-page", page=following + 1))
    return Post(
        tr=tr,
        title=tr("encounters-title", count=len(saved)),
        lines=pages[page % len(pages)],
        rows=[[turn]] if len(pages) > 1 else [],
    )


class Encounters(commands.Cog):
    encounter = group("encounter")

    @slash("save", encounter)
    async def save(
        self,
        ctx: Context,
        name: str,
        foes: Foes = "",
        distance: int | None = None,
        hidden: bool | None = None,
        system: System | None = None,
    ) -> None:
        tr, table, request = ctx.tr, ctx.table, ctx.request
        kept = await preparing.prepare(table, request, name, foes, system, distance=distance, hidden=hidden)
        old = await encounters.namesake(table, request, kept.name, kept.system)
        prepared = (await encounters.opened(table, request, old)).encounter if old else Encounter()
        # Survivors must not replace a prepared list unasked, nor a list the sheets that only a scene holds.
        loses_sheets = foes.strip() and any(group.sheet for group in prepared.groups)
        if old is None or not (kept.is_a_scene or loses_sheets):
            await ctx.reply_privately(await _saved(ctx, kept))
            return
        digest = await ctx.keep(Contents("replace-encounter", {}, {str(old.id): codec.dump(kept.encounter)}))
        post = _shown(ctx, kept)
        post.content = tr("encounter-confirm-replace", name=tr.name(old.name), foes=foes_text(tr, prepared))
        post.rows = [[Button(str(Press("replace-encounter", digest)), tr("button-replace-it"), "danger")]]
        await ctx.reply_privately(post)

    @pressed("replace-encounter")
    async def replace_confirmed(self, ctx: Context) -> None:
        ((id, text),) = (await ctx.recall(ctx.press.argument)).context.items()
        old = await encounters.by_id(ctx.table, ctx.request, int(id))
        new = NamedEncounter(old.name, old.system, codec.load_encounter(old.system, text, codec.FORMAT))
        await ctx.replace_message(await _saved(ctx, new))

    @slash("list", encounter)
    async def list(self, ctx: Context) -> None:
        await ctx.reply_privately(await _list(ctx, 0))

    @pressed("encounters")
    async def list_page(self, ctx: Context) -> None:
        await ctx.replace_message(await _list(ctx, int(ctx.press.argument)))

    @slash("show", encounter)
    async def show(self, ctx: Context, name: EncounterName, system: System | None = None) -> None:
        table, request = ctx.table, ctx.request
        kept = await encounters.opened(table, request, await _find(ctx, name, system))
        await ctx.reply_privately(_shown(ctx, kept, await preparing.deleted_from(table, request, kept)))

    @slash("delete", encounter)
    async def delete(self, ctx: Context, name: EncounterName, system: System | None = None) -> None:
        saved, tr = await _find(ctx, name, system), ctx.tr
        check_whole_name(name.strip().removeprefix(encounters.MARK), saved.name)
        title = f"{tr.name(saved.name)} ({tr(f'game-{saved.system}')})"
        confirm = Button(str(Press("delete-encounter", str(saved.id))), tr("button-delete"), "danger")
        await ctx.reply_privately(Post(tr=tr, content=tr("confirm-delete", name=title), rows=[[confirm]]))

    @pressed("delete-encounter")
    async def delete_confirmed(self, ctx: Context) -> None:
        saved, tr = await encounters.by_id(ctx.table, ctx.request, int(ctx.press.argument)), ctx.tr
        await ctx.table.db.write(remove(saved), deadline=ctx.request.deadline)
        await ctx.replace_message(Post(tr=tr, content=tr("encounter-deleted", name=tr.name(saved.name))))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Bestiary())
    await bot.add_cog(Encounters())
