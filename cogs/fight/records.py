"""What is told of a whole fight: its log, its story and its export."""

import asyncio
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from functools import partial

from bot.discord.context import Context
from bot.language import Translator
from bot.render.events import tell
from bot.render.post import Button, File, Post
from bot.render.press import Press
from bot.render.story import story_text
from bot.store import fights
from bot.store.fights import FightRecord, Past
from bot.table.log import WholeLog, whole_log
from cogs.fight.export import export_json
from rules import Refusal
from rules.combat.rights import check_gm
from rules.view import witnessed

LOG_BYTES = 8 * 2**20  # under Discord's 10 MiB


async def send_log(ctx: Context) -> None:
    """Send the log of the channel's last fight and, between fights, that of the caller's party."""
    record, scene = await ctx.table.look(ctx.request.channel_id), await _scene(ctx)
    if record is None and scene is None:
        raise Refusal("no-fight")
    await ctx.defer_privately()
    tr, user, gm = ctx.tr, ctx.request.user, record is not None and ctx.request.caller(record).gm
    post = Post(tr=tr, content=tr("log-gm" if gm else "log-table") if record else "")
    if record:
        # Anyone can start a fight, and that must not take the last one's log from its GM.
        if user not in record.gms[:1] and (past := await fights.last_run_by(ctx.table.db, record, user)):
            post.content += f" {tr('log-earlier')}"
            post.files.append(File("earlier-fight.txt", await _log_file(ctx, past, gm=True)))
        post.files.append(File("fight.txt", await _log_file(ctx, record, gm=gm)))
        post.rows = [[Button(str(Press("story", f"{record.id:x}")), tr("button-story"))]]
    if scene:
        post.content = f"{post.content} {tr('log-scene')}".strip()
        post.files.append(File("between-fights.txt", await _log_file(ctx, scene, gm=user in scene.gms)))
    await ctx.reply_privately(post)


async def _scene(ctx: Context) -> FightRecord | None:
    """Return the scene that the caller is in, if anything has happened there."""
    try:
        record = await ctx.fight_or_scene()
    except Refusal as refusal:
        if refusal.code not in ("no-campaign", "which-campaign", "not-in-party"):
            raise
        return None
    return record if record.is_a_scene and record.version >= 0 else None


async def send_story(ctx: Context) -> None:
    """Send the fight as a story. It is meant to be pasted in public, so even the GM's holds no secret."""
    record = await ctx.last_fight()
    if ctx.press.argument not in ("", f"{record.id:x}"):
        raise Refusal("stale-button")
    await ctx.defer_privately()
    whole = await whole_log(ctx.table, record)
    job = partial(_story_bytes, ctx.tr, record.system, whole, record.fight.cancelled)
    file = File("story.txt", await _written(ctx, whole, job))
    await ctx.reply_privately(Post(tr=ctx.tr, content=ctx.tr("story-ready"), files=[file]))


async def _log_file(ctx: Context, fight: FightRecord | Past, *, gm: bool) -> bytes:
    whole = await whole_log(ctx.table, fight)
    return await _written(ctx, whole, partial(_log_bytes, ctx.tr, fight.system, whole, gm=gm))


async def _written(ctx: Context, whole: WholeLog, job: Callable[[], bytes]) -> bytes:
    """Run a job in a thread or, for a long log, in the worker."""
    return await (ctx.in_worker(job) if whole.is_long else asyncio.to_thread(job))


def _log_bytes(tr: Translator, system: str, whole: WholeLog, *, gm: bool) -> bytes:
    blocks = []
    for step in whole.steps:
        if events := step.events if gm else witnessed(step.events):
            undone = step.kind == "play" and step.version not in whole.standing
            when = datetime.fromtimestamp(step.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
            heading = tr("log-undone" if undone else "log-step", step=step.number, when=when)
            blocks.append("\n".join((heading, *tell(tr.plain, system, events))).replace("\n", "\n    "))
    return _fitted("\n\n".join(blocks) + "\n")


def _story_bytes(tr: Translator, system: str, whole: WholeLog, cancelled: Collection[int]) -> bytes:
    return _fitted(story_text(tr, system, whole.as_a_story(cancelled)))


def _fitted(text: str) -> bytes:
    """Encode the end of a text, as much as a file may hold."""
    return text.encode()[-LOG_BYTES:].decode(errors="ignore").encode()


async def send_export(ctx: Context) -> None:
    record = await ctx.open_fight()
    check_gm(ctx.request.caller(record))
    file = File("fight.json", export_json(ctx.view(record), record.public_number))
    await ctx.reply_privately(Post(tr=ctx.tr, files=[file]))
