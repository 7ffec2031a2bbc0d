"""`/encounter`: the foes that a GM prepares. Every answer is private."""

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import group, pressed, slash
from bot.client.tenancier import Tenancier
from bot.render.encounters import encounter_lines, foes_text
from bot.render.post import DESCRIPTION, Button, Post, paged
from bot.render.press import Press
from bot.table import encounters
from bot.table.encounters import Kept
from cogs.options import Encounter, Foes, System
from rules.text import alphabetical


def _shown(ctx: Context, kept: Kept, gone: tuple[str, ...] = ()) -> Post:
    tr = ctx.tr
    title = tr("encounter-title", name=tr.name(kept.name), game=tr(f"game-{kept.system}"))
    return Post(tr=tr, lines=[title, *encounter_lines(tr, kept.encounter, gone)])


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
        kept = await encounters.prepare(table, request, name, foes, system, distance=distance, hidden=hidden)
        replaced = await encounters.save(table, request, kept)
        post = _shown(ctx, kept)
        post.tail = [tr("encounter-replaces", foes=foes_text(tr, replaced.encounter))] if replaced else []
        post.tail.append(tr("encounter-saved"))
        await ctx.whisper(post)

    @slash("list", encounter)
    async def list(self, ctx: Context) -> None:
        await ctx.whisper(await _list(ctx, 0))

    @pressed("encounters")
    async def list_page(self, ctx: Context) -> None:
        await ctx.replace_message(await _list(ctx, int(ctx.press.argument)))

    @slash("show", encounter)
    async def show(self, ctx: Context, name: Encounter) -> None:
        table, request = ctx.table, ctx.request
        kept = await encounters.opened(table, request, await encounters.find(table, request, name))
        await ctx.whisper(_shown(ctx, kept, await encounters.deleted_from(table, request, kept)))

    @slash("delete", encounter)
    async def delete(self, ctx: Context, name: Encounter) -> None:
        saved, tr = await encounters.find(ctx.table, ctx.request, name), ctx.tr
        confirm = Button(str(Press("delete-encounter", str(saved.id))), tr("button-delete"), "danger")
        await ctx.whisper(
            Post(tr=tr, content=tr("confirm-delete", name=tr.name(saved.name)), rows=[[confirm]])
        )

    @pressed("delete-encounter")
    async def delete_confirmed(self, ctx: Context) -> None:
        saved, tr = await encounters.by_id(ctx.table, ctx.request, int(ctx.press.argument)), ctx.tr
        await encounters.delete(ctx.table, ctx.request, saved)
        await ctx.replace_message(Post(tr=tr, content=tr("encounter-deleted", name=tr.name(saved.name))))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Encounters())
