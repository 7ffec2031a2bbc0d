"""A simulated server with a GM, two players, a newcomer and a sample fight."""

import random
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partialmethod
from typing import Any, NamedTuple
from unittest.mock import patch

import discord
import simcord
import simcord.interactions
from msgspec import Struct

from bot.discord.client import Tenancier, system_die
from bot.language import Translator
from bot.store.fights import FightRecord
from rules.core.prompts import Prompt
from rules.games import GAMES
from rules.view import CombatantView, View

LOCALES = {"en": "en-US", "fr": "fr"}


class Sample(NamedTuple):
    player: str
    name: str
    copies: int
    stats: str


def samples(tr: Translator, game: str) -> list[Sample]:
    rows = (line.split(" | ") for line in tr(f"sample-{game}").splitlines())
    return [Sample(player, name, int(copies), stats) for player, name, copies, stats in rows]


def _extras(tr: Translator, game: str, group: str) -> list[list[str]]:
    """List the player, command, name and stat line of each ability and item (`sheet`), or saved `effect`."""
    rows = (line.split(" | ") for line in tr(f"sample-extras-{game}").splitlines())
    return [row for row in rows if row[1].startswith(group)]


@contextmanager
def speaking(language_of: Callable[[int], str]) -> Iterator[None]:
    """Give each person a language: to simcord, everyone speaks American English."""
    original = simcord.interactions.base_payload

    def localised(*arguments: Any, **options: Any) -> Any:
        record, payload = original(*arguments, **options)
        return record, payload | {"locale": LOCALES[language_of(options["user_id"])]}

    with patch.object(simcord.interactions, "base_payload", localised):
        yield


@contextmanager
def answering_at_once() -> Iterator[None]:
    """Cut the 50 ms that simcord sleeps, after most actions, before it sees that the bot has finished."""
    brisk = partialmethod(simcord.Env._settle_internal, idle=0.001)
    with patch.object(simcord.Env, "_settle_internal", brisk):
        yield


def text_of(message: discord.Message) -> str:
    parts: list[str | None] = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    return "\n".join(filter(None, parts))


class Stage(Struct):
    env: simcord.Env
    bot: Tenancier
    tr: Translator
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    people: dict[str, simcord.MemberActor]

    async def do(self, person: str, command: str, **options: Any) -> None:
        """Send a slash command as one of `people`."""
        await self.people[person].slash(self.channel, command, **options)

    def player_of(self, combatant: CombatantView | None) -> str:
        return next(
            (role for role, person in self.people.items() if combatant and person.id == combatant.player),
            "gm",
        )

    async def record(self) -> FightRecord:
        record = await self.bot.table.look(self.channel.id)
        assert record is not None
        return record

    async def view(self) -> View:
        return View((await self.record()).fight, gm=True)

    async def awaited(self) -> str:
        """Return whom the fight waits for: the GM, when it is no player."""
        view = await self.view()
        if view.ended or not view.round or (Prompt("end") in view.prompts and not view.defenders):
            return "gm"
        return self.player_of(next(iter(view.defenders or view.owing or view.active), None))

    async def save_the_sheets(self) -> None:
        """Save the samples from another channel, so that the table's own begins empty."""
        backstage = self.guild.create_text_channel("backstage")
        await self.env.settle()
        for game in GAMES:
            sheets = ([player, "sheet set", name, stats] for player, name, _, stats in samples(self.tr, game))
            for player, command, name, stats in (*sheets, *_extras(self.tr, game, "sheet")):
                await self.people[player].slash(
                    backstage, command, name=name, stats=stats, system=game, bestiary=player == "gm"
                )

    def opening(self, game: str) -> Iterator[tuple[str, str, dict[str, Any]]]:
        """Yield who types what to make the sample fight ready to begin."""
        yield "gm", "init start", {"system": game}
        for player, command, name, stats in _extras(self.tr, game, "effect"):
            yield player, command, {"name": name, "stats": stats}
        distance, kind, start, end, place = self.tr(f"sample-field-{game}").split(" | ")
        yield "gm", "gm terrain", {"kind": kind, "from": int(start), "to": int(end), "name": place}
        for player, name, copies, _ in samples(self.tr, game):
            if player == "gm":
                yield (
                    player,
                    "init add",
                    {"name": name, "distance": int(distance)} | ({"count": copies} if copies > 1 else {}),
                )
            else:
                yield player, "init join", {}


@asynccontextmanager
async def set_stage(language: str, seed: int | None) -> AsyncIterator[Stage]:
    """Start a bot in a simulated server, with a temporary database and the sample sheets."""
    tr, dice = Translator(language), random.Random(seed)
    with tempfile.TemporaryDirectory() as folder, speaking(lambda _: language), answering_at_once():
        roll_die = system_die if seed is None else lambda sides: dice.randint(1, sides)
        bot = Tenancier(f"sqlite:///{folder}/demo.db", roll_die)
        async with simcord.run(bot, settle_timeout=60) as env:
            try:
                env.backend.bot_user.name = "Tenancier"
                guild = env.create_guild(tr("demo-name"))
                channel = guild.create_text_channel("table", topic=tr("demo-not-discord"))
                names = {"gm": tr("demo-gm"), "alice": "alice", "bob": "bob", "newcomer": "camille"}
                people = {role: guild.add_member(env.create_user(name)) for role, name in names.items()}
                stage = Stage(env, bot, tr, guild, channel, people)
                await stage.save_the_sheets()
                yield stage
            finally:
                await bot.close()
