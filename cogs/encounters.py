"""`/encounter`: the foes that a GM prepares. Every answer is private."""

from discord.ext import commands

from bot.client.context import Context
from bot.client.slash import group, pressed, slash
from bot.client.tenancier import Tenancier
from bot.render.encounters import encounter_lines, foes_text
from bot.render.post import DESCRIPTION, Button, Post, paged
from bot.render.press import Press
from bot.store.encounters import Saved
from bot.table import encounters, library
from bot.table.encounters import Kept
from cogs.options import Encounter, Foes, System
from rules.text import alphabetical, check_whole_name


def _shown(ctx: Context, kept: Kept, gone: tuple[str, ...] = ()) -> Post:
    tr = ctx.tr
    title = tr("encounter-title", name=tr.name(kept.name), game=tr(f"game-{kept.system}"))
    return Post(tr=tr, lines=[title, *encounter_lines(tr, kept.encounter, gone)])


async def _saved(ctx: Context, kept: Kept) -> Post:
    tr, replaced, post = ctx.tr, await encounters.save(ctx.table, ctx.request, kept), _shown(ctx, kept)
    post.tail = [tr("encounter-replaces", foes=foes_text(tr, replaced.encounter))] if replaced else []
    post.tail.append(tr("encounter-saved"))
    return post


async def _find(ctx: Context, name: str, system: str | None) -> Saved:
    return await encounters.find(
        ctx.table, ctx.request, name, system or await library.open_system(ctx.table, ctx.request)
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
        kept = await encounters.prepare(table, request, name, foes, system, distance=distance, hidden=hidden)
        if not (
            kept.is_a_scene and (old := await encounters.namesake(table, request, kept.name, kept.system))
        ):
            await ctx.whisper(await _saved(ctx, kept))
            return
        prepared, post = await encounters.opened(table, request, old), _shown(ctx, kept)
        post.content = tr(
            "encounter-confirm-replace", name=tr.name(old.name), foes=foes_text(tr, prepared.encounter)
        )
        post.rows = [
            [Button(str(Press("replace-encounter", str(old.id))), tr("button-replace-it"), "danger")]
        ]
        await ctx.whisper(post)

    @pressed("replace-encounter")
    async def replace_confirmed(self, ctx: Context) -> None:
        old = await encounters.by_id(ctx.table, ctx.request, int(ctx.press.argument))
        kept = await encounters.standing(ctx.table, ctx.request, old.name, old.system)
        await ctx.replace_message(await _saved(ctx, kept))

    @slash("list", encounter)
    async def list(self, ctx: Context) -> None:
        await ctx.whisper(await _list(ctx, 0))

    @pressed("encounters")
    async def list_page(self, ctx: Context) -> None:
        await ctx.replace_message(await _list(ctx, int(ctx.press.argument)))

    @slash("show", encounter)
    async def show(self, ctx: Context, name: Encounter, system: System | None = None) -> None:
        table, request = ctx.table, ctx.request
        kept = await encounters.opened(table, request, await _find(ctx, name, system))
        await ctx.whisper(_shown(ctx, kept, await encounters.deleted_from(table, request, kept)))

    @slash("delete", encounter)
    async def delete(self, ctx: Context, name: Encounter, system: System | None = None) -> None:
        saved, tr = await _find(ctx, name, system), ctx.tr
        check_whole_name(name.strip().removeprefix(encounters.MARK), saved.name)
        title = f"{tr.name(saved.name)} ({tr(f'game-{saved.system}')})"
        confirm = Button(str(Press("delete-encounter", str(saved.id))), tr("button-delete"), "danger")
        await ctx.whisper(Post(tr=tr, content=tr("confirm-delete", name=title), rows=[[confirm]]))

    @pressed("delete-encounter")
    async def delete_confirmed(self, ctx: Context) -> None:
        saved, tr = await encounters.by_id(ctx.table, ctx.request, int(ctx.press.argument)), ctx.tr
        await encounters.delete(ctx.table, ctx.request, saved)
        await ctx.replace_message(Post(tr=tr, content=tr("encounter-deleted", name=tr.name(saved.name))))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Encounters())
