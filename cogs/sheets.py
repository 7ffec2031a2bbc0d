"""`/sheet`: one's own characters and creatures. Every answer is private."""

from typing import Literal, TypedDict, Unpack

import discord
from discord.ext import commands

from bot.call import Call
from bot.client import Tenancier
from bot.render import statlines
from bot.render.post import DESCRIPTION, Button, Field, Post, form, paged
from bot.render.press import Press
from bot.render.sheets import lines_of, sheet_post
from bot.slash import group, pressed, slash
from bot.store import characters
from bot.store.characters import Character
from bot.table import library
from cogs import spreadsheets
from cogs.options import OwnSheet, System
from rules import Refusal, limits
from rules.commands import Edit
from rules.games import GAMES
from rules.sheets import blank_sheet, rebuild
from rules.statline import named_line, parse_line


class Which(TypedDict, total=False):
    system: System
    bestiary: bool


async def _find(call: Call, name: str, which: Which) -> Character:
    return await library.find(
        call.table, call.request, name or None, which.get("system"), bestiary=which.get("bestiary", False)
    )


async def _edit(call: Call, character: Character, command: Edit) -> None:
    edited = await library.edit(call.table, call.request, character, command)
    if edited.played and edited.played.after.channel_id == call.request.channel_id:
        await call.bot.herald.announce(edited.played, call)
        return
    post = sheet_post(call.voice, character.system, edited.sheet)
    post.tail = statlines.reading_notes(
        call.voice, edited.entries, GAMES[character.system].check_sheet(edited.sheet)
    )
    post.footer = call.voice("sheet-saved", shelf="bestiary" if character.shelf.bestiary else "characters")
    await call.whisper(post)
    if edited.played:
        await call.bot.herald.announce(edited.played)


async def _ask_sheet(call: Call, character: Character) -> None:
    voice = call.voice.plain
    own, skills, (in_hand, *spare), actions = lines_of(
        voice, character.system, await library.present_sheet(call.table, character)
    )
    texts = {
        "own": own,
        "skills": skills,
        "hand": in_hand,
        "spare": "\n".join(spare),
        "actions": "\n".join(actions),
    }
    if any(len(text) > limits.LINE for text in texts.values()):
        raise Refusal("form-too-small")
    examples = {"own": f"form-rest-{character.system}", "hand": f"form-weapon-{character.system}"}
    fields = [
        Field(
            part,
            voice(f"form-sheet-{part}"),
            voice(examples[part]) if part in examples else "",
            text,
            long=True,
        )
        for part, text in texts.items()
    ]
    press = Press("sheet", f"{character.system}:{int(character.shelf.bestiary)}:{character.name}")
    await call.ask(form(str(press), character.name, fields))


async def _list(call: Call, system: str | None, bestiary: bool, page: int) -> Post:
    voice = call.voice
    saved = await characters.on_shelf(
        call.table.db, library.shelf_of(call.request, bestiary=bestiary), system
    )
    if not saved:
        raise Refusal("no-sheets", shelf="bestiary" if bestiary else "characters")
    lines = [
        f"▫ {voice.name(c.name)} · {voice(f'game-{c.system}')}"
        + (f" · <#{c.channel_id}>" if c.playing else "")
        for c in sorted(saved, key=lambda c: c.name.casefold())
    ]
    pages = paged(lines, DESCRIPTION // 3)
    page %= len(pages)
    title = voice("sheets-title", shelf="bestiary" if bestiary else "characters", count=len(saved))
    following = (page + 1) % len(pages)
    turn = Button(
        str(Press("sheets", f"{system or ''}:{int(bestiary)}:{following}")),
        voice("button-page", page=following + 1),
    )
    return Post(voice=voice, title=title, lines=pages[page], rows=[[turn]] if len(pages) > 1 else [])


class Sheets(commands.Cog):
    sheet = group("sheet")

    @slash("set", sheet, shared=Which)
    async def set(self, call: Call, name: OwnSheet, stats: str = "", **which: Unpack[Which]) -> None:
        character = await library.find_or_make(
            call.table, call.request, name, which.get("system"), bestiary=which.get("bestiary", False)
        )
        await (_edit(call, character, Edit(stats=stats)) if stats else _ask_sheet(call, character))

    @pressed("sheet")
    async def sheet_filled(self, call: Call) -> None:
        system, bestiary, name = call.press.argument.split(":", 2)
        character = await library.find_or_make(
            call.table, call.request, name, system, bestiary=bestiary == "1"
        )
        game, fields = GAMES[system], call.fields
        entries = [
            entry for part in ("own", "skills") for entry in parse_line(fields.get(part, ""), game.keys)
        ]
        entries += parse_line(named_line(fields.get("hand", ""), "weapon", game.keys), game.keys)
        blank = blank_sheet(game, character.name, creature=character.shelf.bestiary)
        sheet = rebuild(
            game, blank, entries, fields.get("spare", "").splitlines(), fields.get("actions", "").splitlines()
        )
        await _edit(call, character, Edit(sheet=sheet))

    @slash("weapon", sheet, shared=Which)
    async def weapon(
        self, call: Call, name: OwnSheet, stats: str, remove: bool = False, **which: Unpack[Which]
    ) -> None:
        await _edit(call, await _find(call, name, which), Edit(part="weapon", stats=stats, remove=remove))

    @slash("action", sheet, shared=Which)
    async def action(
        self, call: Call, name: OwnSheet, stats: str, remove: bool = False, **which: Unpack[Which]
    ) -> None:
        await _edit(call, await _find(call, name, which), Edit(part="action", stats=stats, remove=remove))

    @slash("show", sheet, shared=Which)
    async def show(self, call: Call, name: OwnSheet = "", **which: Unpack[Which]) -> None:
        character = await _find(call, name, which)
        post = sheet_post(call.voice, character.system, await library.present_sheet(call.table, character))
        post.rows = [[Button(str(Press("edit", str(character.id))), call.voice("button-edit"))]]
        await call.whisper(post)

    @pressed("edit")
    async def edit(self, call: Call) -> None:
        await _ask_sheet(call, await library.by_id(call.table, call.request, int(call.press.argument)))

    @slash("list", sheet, shared=Which)
    async def list(self, call: Call, **which: Unpack[Which]) -> None:
        await call.whisper(await _list(call, which.get("system"), which.get("bestiary", False), 0))

    @pressed("sheets")
    async def list_page(self, call: Call) -> None:
        system, bestiary, page = call.press.argument.split(":")
        await call.replace_message(await _list(call, system or None, bestiary == "1", int(page)))

    @slash("delete", sheet, shared=Which)
    async def delete(self, call: Call, name: OwnSheet, **which: Unpack[Which]) -> None:
        character, voice = await _find(call, name, which), call.voice
        library.check_free(character)
        confirm = Button(str(Press("delete", str(character.id))), voice("button-delete"), "danger")
        await call.whisper(
            Post(
                voice=voice,
                content=voice("confirm-delete", name=voice.name(character.name)),
                rows=[[confirm]],
            )
        )

    @pressed("delete")
    async def delete_confirmed(self, call: Call) -> None:
        character, voice = await library.by_id(call.table, call.request, int(call.press.argument)), call.voice
        await library.delete(call.table, character)
        await call.replace_message(
            Post(voice=voice, content=voice("deleted", name=voice.name(character.name)))
        )

    @slash("import", sheet, shared=Which)
    async def import_(
        self, call: Call, file: discord.Attachment, replace: bool = False, **which: Unpack[Which]
    ) -> None:
        here = await library.open_system(call.table, call.request)
        await spreadsheets.bring_in(
            call, file, which.get("system"), here, bestiary=which.get("bestiary", False), overwrite=replace
        )

    @pressed("import")
    async def import_confirmed(self, call: Call) -> None:
        await spreadsheets.confirmed(call)

    @slash("export", sheet, shared=Which)
    async def export(
        self, call: Call, format: Literal["xlsx", "csv"] | None = None, **which: Unpack[Which]
    ) -> None:
        await spreadsheets.hand_out(
            call, format or "xlsx", which.get("system"), bestiary=which.get("bestiary", False)
        )


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Sheets())
