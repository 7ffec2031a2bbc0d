"""`/init`: opening, showing, moving on and closing the channel's fight."""

import asyncio
from typing import Literal

import discord
from discord.ext import commands

from bot.call import Call, stamp_of
from bot.client import Tenancier
from bot.render import log
from bot.render.export import export_json
from bot.render.post import File, Post
from bot.render.sheets import summary
from bot.render.tracker import tracker_post
from bot.slash import group, pressed, slash
from bot.store.fights import Sitting
from bot.table import history, opening
from cogs import roster
from cogs.options import Actors, Kind, OwnCharacter, OwnCreature, Side, System, person
from rules.commands import Add, Away, End, Next, Remove, Roll
from rules.overrides import check_gm
from rules.view import View, witnessed

LOG_BYTES = 8 * 2**20  # under Discord's 10 MiB


class Fight(commands.Cog):
    init = group("init")

    @slash("start", init)
    async def start(
        self, call: Call, system: System | None = None, pace: Literal["live", "post"] | None = None
    ) -> None:
        sitting, first_of_its_game = await opening.start(call.table, call.request, system, pace)
        await call.bot.trackers.post(call, sitting)
        if first_of_its_game:
            await call.whisper(
                Post(voice=call.voice, lines=[call.voice(f"first-fight-{sitting.fight.system}")])
            )

    @slash("join", init)
    async def join(self, call: Call, name: OwnCharacter = "", stats: str = "") -> None:
        await roster.join(call, name, stats)

    @slash("add", init)
    async def add(
        self,
        call: Call,
        name: OwnCreature,
        kind: Kind = "",
        stats: str = "",
        count: int = 1,
        side: Side = "",
        hidden: bool = False,
        owner: discord.User | None = None,
    ) -> None:
        await roster.add(
            call,
            Add(
                name=name,
                kind=kind,
                stats=stats,
                count=count,
                side=side,
                hidden=hidden,
                owner=person(owner)[0],
            ),
        )

    @slash("next", init)
    async def next(self, call: Call) -> None:
        await call.play(Next())

    @pressed("begin", "next", "late")
    async def next_pressed(self, call: Call) -> None:
        await call.play(Next())

    @slash("roll", init)
    async def roll(self, call: Call, successes: int | None = None, actor: Actors = "") -> None:
        await call.play(Roll(actor=actor or None, successes=successes))

    @pressed("roll")
    async def roll_pressed(self, call: Call) -> None:
        # For all of one's characters, so that a second click finds nothing left to roll.
        sitting = await call.open_fight()
        own = call.view(sitting).own(call.request.caller(sitting))
        await call.play(Roll(actor=tuple(face.id for face in own) or None))

    @slash("show", init)
    async def show(self, call: Call) -> None:
        sitting = await call.open_fight()
        await call.bot.trackers.post(call, sitting)
        if call.request.caller(sitting).gm:
            await call.whisper(_private_tracker(call, sitting, gm=True, page=0))

    @pressed("page")
    async def page(self, call: Call) -> None:
        sitting = await call.open_fight()
        audience, _, number = call.press.argument.partition("@")
        if audience == "gm":
            check_gm(call.request.caller(sitting))
        post = _private_tracker(call, sitting, gm=audience == "gm", page=int(number))
        message = call.interaction.message
        await (call.replace_message(post) if message and message.flags.ephemeral else call.whisper(post))

    @slash("remove", init)
    async def remove(self, call: Call, target: Actors) -> None:
        await call.play(Remove(target=target))

    @slash("away", init)
    async def away(self, call: Call, to: discord.User | None = None, back: bool = False) -> None:
        id, name = person(to)
        await call.play(Away(to=id, to_name=name, back=back))

    @slash("end", init)
    async def end(self, call: Call, force: bool = False) -> None:
        await end(call, force=force)

    @pressed("end")
    async def end_pressed(self, call: Call) -> None:
        await end(call, force=call.press.argument == "force")

    @slash("log", init)
    async def log(self, call: Call) -> None:
        sitting = await call.last_fight()
        call.check_files()
        await call.take_time()
        gm = call.request.caller(sitting).gm
        logged, standing = await history.whole_log(call.table, sitting)
        entries = (
            log.Entry(
                s.version,
                s.at,
                s.kind == "play" and s.version not in standing,
                s.events if gm else witnessed(s.events),
            )
            for s in logged
        )
        text = await asyncio.to_thread(log.log_text, call.voice, sitting.fight.system, entries)
        file = File("fight.txt", text.encode()[-LOG_BYTES:].decode(errors="ignore").encode())
        await call.whisper(
            Post(voice=call.voice, content=call.voice("log-gm" if gm else "log-table"), files=[file])
        )

    @slash("export", init)
    async def export(self, call: Call) -> None:
        sitting = await call.open_fight()
        check_gm(call.request.caller(sitting))
        call.check_files()
        file = File("fight.json", export_json(call.view(sitting), sitting.version))
        await call.whisper(Post(voice=call.voice, files=[file]))


async def end(call: Call, *, force: bool) -> None:
    await call.bot.herald.recap(await call.table.play(call.request, End(force=force)), call)


def _private_tracker(call: Call, sitting: Sitting, *, gm: bool, page: int) -> Post:
    view, caller = View(sitting.fight, gm=gm), call.request.caller(sitting)
    sheet = (lambda id: summary(call.voice, view.system, view.sheet(caller, id))) if gm else None
    return tracker_post(call.voice, view, stamp_of(sitting), page=page, embeds=call.embeds, detail=sheet)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Fight())
