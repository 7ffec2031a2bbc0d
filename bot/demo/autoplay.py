"""`tenancier demo --play`: a forecast, then a whole sample fight, printed as the table sees it."""

import re
import secrets
from typing import Any, TypeAlias
from unittest.mock import patch

import discord
from msgspec.structs import fields, replace

from bot.demo.stage import Stage, set_stage, text_of
from bot.discord.slash import option_name, runnable_commands, spoken_command
from rules import Fight, choose
from rules.commands import Attack, Command, Roll
from rules.core.prompts import Prompt
from rules.play.legal import awaited, is_accepted
from rules.view import View

SaidLine: TypeAlias = tuple[str, dict[str, Any]]  # a command and its options

LAST_ROUND = 30
# A forecast that met its time limit would not repeat with the seed, so this one is short.
FORECAST_FIGHTS = 100
_MARKDOWN = re.compile(r"\\(.)|\*\*|`|\u200b")
_COMMAND_MENTION = re.compile(r"<(/[^:>]+):\d+>")


async def play(game: str, language: str, seed: int | None) -> None:
    seed = secrets.randbelow(10**6) if seed is None else seed
    async with set_stage(language, seed) as stage:
        print(stage.tr("demo-not-discord"))
        for person, command, options in stage.opening(game):
            await _type(stage, person, (command, options))
        with patch("cogs.forecast.playing.FIGHTS", FORECAST_FIGHTS):
            await _type(stage, "gm", ("forecast", {}))
        while not (fight := (await stage.record()).fight).ended:
            person = await stage.awaited()
            await _type(stage, person, _gms_line(fight) if person == "gm" else _players_line(fight))
        print(f"\n{stage.tr('demo-seed', seed=seed)}")


def _gms_line(fight: Fight) -> SaidLine:
    if not fight.defenders and (Prompt("end") in View(fight, gm=True).prompts or fight.round > LAST_ROUND):
        return "init end", {"force": True}
    return "init auto" if fight.round and awaited(fight) else "init next", {}


def _players_line(fight: Fight) -> SaidLine:
    """Return what the automatic player would do, as someone would type it."""
    actor = awaited(fight)[0]
    command = choose(fight, actor.id)
    options = _options(fight, command)
    if isinstance(command, Attack) and options.pop("advance", False):
        # Only a button both attacks and, from too far, walks instead.
        if not is_accepted(fight, actor, replace(command, advance=False, approach=True)):
            return "move", {"to": options["target"]}
        options["approach"] = True
    return "init roll" if isinstance(command, Roll) else type(command).__name__.lower(), options


def _options(fight: Fight, command: Command) -> dict[str, Any]:
    given = ((field.name, getattr(command, field.name)) for field in fields(command) if field.name != "actor")
    return {
        name: ", ".join(fight[id].name for id in value) if isinstance(value, tuple) else value
        for name, value in given
        if value
    }


async def _type(stage: Stage, person: str, line: SaidLine) -> None:
    (name, options), tr = line, stage.tr
    command = next(command for command in runnable_commands(stage.bot.tree) if command.qualified_name == name)
    typed = (f"{option_name(tr, name, option)}:{value}" for option, value in options.items())
    print(f"\n{stage.people[person].name} ›", spoken_command(tr, command), *typed)
    viewer = stage.people[person]
    seen = {message.id for message in stage.channel.history(viewer=viewer)}
    await stage.do(person, name, **options)
    for message in stage.channel.history(viewer=viewer):
        for text in [] if message.id in seen or message.is_system() else _plain(stage, message).splitlines():
            print(f"  │ {text}".rstrip())


def _plain(stage: Stage, message: discord.Message) -> str:
    text = _MARKDOWN.sub(r"\1", _COMMAND_MENTION.sub(r"\1", text_of(message)))
    for person in stage.people.values():
        text = text.replace(person.mention, f"@{person.name}")
    controls = [child for row in message.components for child in getattr(row, "children", ())]
    labels = (getattr(child, "label", None) or f"{child.placeholder} ▾" for child in controls)
    return f"{text}\n{' '.join(f'[{label}]' for label in labels)}"
