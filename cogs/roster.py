"""Joining and adding by button and form."""

from discord.ext import commands

from bot.call import Call, stamp_of
from bot.client import Tenancier
from bot.render.controls import OPEN
from bot.render.post import Button, Field, Option, Post, Select, form
from bot.render.statlines import quoted
from bot.slash import pressed
from bot.store import characters
from bot.table import library
from rules import Refusal
from rules.commands import Add
from rules.games import GAMES
from rules.overrides import check_gm
from rules.statline import as_number, named_line


async def join(call: Call, name: str = "", stats: str = "") -> None:
    if not name:
        sitting = await call.open_fight()
        usual = await library.usual_character(call.table, call.request, sitting.fight.system)
        if usual is None:
            await _ask_who(call, stats)
            return
        name = usual.name
    await call.bot.herald.announce(await library.join(call.table, call.request, name, stats), call)


async def add(call: Call, command: Add) -> None:
    await call.bot.herald.announce(await library.add(call.table, call.request, command), call)


async def _ask_who(call: Call, stats: str) -> None:
    sitting, voice = await call.open_fight(), call.voice
    system = sitting.fight.system
    fields = [
        Field("name", voice("form-name"), required=True),
        Field("first", voice(f"form-first-{system}"), voice(f"form-first-{system}-example")),
        Field("hp", voice("form-hp"), "12"),
        Field("weapon", voice("form-weapon"), voice(f"form-weapon-{system}")),
        Field("stats", voice("form-rest"), voice(f"form-rest-{system}"), stats[:4000], long=True),
    ]
    await call.ask(form(stamp_of(sitting)(OPEN, "joined"), voice("form-join"), fields))


class Roster(commands.Cog):
    @pressed("join")
    async def join_pressed(self, call: Call) -> None:
        await join(call)

    @pressed("joined")
    async def joined(self, call: Call) -> None:
        game, fields = GAMES[(await call.open_fight()).fight.system], call.fields
        values = ((game.form_key, fields.get("first")), ("hp", fields.get("hp")))
        weapon = fields.get("weapon") and named_line(fields["weapon"], "weapon", game.keys)
        parts = (*(f"{key}={quoted(value)}" for key, value in values if value), weapon, fields.get("stats"))
        await join(call, fields["name"] or " ", "\n".join(filter(None, parts)))

    @pressed("add")
    async def add_pressed(self, call: Call) -> None:
        sitting, voice = await call.open_fight(), call.voice
        check_gm(call.request.caller(sitting))
        system = sitting.fight.system
        bestiary = await characters.on_shelf(
            call.table.db, library.shelf_of(call.request, bestiary=True), system
        )
        saved = Select("saved", voice("form-bestiary"), [Option(str(c.id), c.name) for c in bestiary])
        fields: list[Field | Select] = [
            Field("name", voice("form-other-name" if bestiary else "form-name"), required=not bestiary),
            Field("count", voice("form-count"), "1"),
            Field("stats", voice("form-stats"), voice(f"form-foe-{system}"), long=True),
            Select(
                "hidden",
                voice("form-hidden"),
                [Option(word, voice(f"rule-value-{word}")) for word in ("no", "yes")],
            ),
        ]
        await call.ask(
            form(
                stamp_of(sitting)(OPEN, "added"), voice("form-add"), [saved, *fields] if bestiary else fields
            )
        )

    @pressed("added")
    async def added(self, call: Call) -> None:
        fields = call.fields
        name = fields.get("name", "")
        if fields.get("saved"):
            if name:
                raise Refusal("saved-or-new")
            name = (await library.by_id(call.table, call.request, int(fields["saved"]))).name
        count = as_number(fields.get("count") or "1") or 0
        await add(
            call,
            Add(name=name, stats=fields.get("stats", ""), count=count, hidden=fields.get("hidden") == "yes"),
        )

    @pressed("leave")
    async def leave(self, call: Call) -> None:
        character = await library.by_id(call.table, call.request, int(call.press.argument))
        here = await call.open_fight()
        if not character.playing or character.fight_id == here.id:
            raise Refusal("stale-button")
        played = await library.leave(call.table, call.request, character)
        again = Button(stamp_of(here)(OPEN, "rejoin", character.id), call.voice("button-join"), "success")
        text = call.voice("left-other-fight", name=call.voice.name(character.name))
        await call.whisper(Post(voice=call.voice, content=text, rows=[[again]]))
        await call.bot.herald.announce(played)

    @pressed("rejoin")
    async def rejoin(self, call: Call) -> None:
        await join(call, (await library.by_id(call.table, call.request, int(call.press.argument))).name)


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Roster())
