"""Options that have suggestions, and what a client sends back for one."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import app_commands

from bot.discord.context import Context
from bot.discord.slash import Unread
from bot.language import length, shorten
from bot.render.post import OPTIONS
from rules import Refusal
from rules.text import fold

BEFORE_A_NOTE = " · "


class Labelled(NamedTuple):
    """A suggestion that shows something else than it sends."""

    name: str
    value: str
    note: object = None  # such as a price, which may have changed by the time it is submitted

    @property
    def label(self) -> str:
        return f"{self.name}{BEFORE_A_NOTE}{self.note}" if self.note else self.name


Suggest: TypeAlias = Callable[[Context, str], Awaitable[Iterable[str] | Iterable[int]]]
Choices: TypeAlias = Callable[[Context], Awaitable[list[Labelled]]]


class _SuggestingOption(app_commands.Transformer[Any]):
    """An option with suggestions, which still takes whatever is typed."""

    async def suggest(self, ctx: Context, typed: str) -> list[tuple[str, str | int]]:
        """List each suggestion as what it shows and what it sends."""
        raise NotImplementedError

    async def autocomplete(
        self, interaction: discord.Interaction[Any], value: float | str, /
    ) -> list[app_commands.Choice[Any]]:
        ctx = Context(interaction)
        try:
            await ctx.identify()
            found = await self.suggest(ctx, str(value))
        except Refusal:
            return []
        fitting = [(label, sent) for label, sent in found if length(str(sent)) <= 100][:OPTIONS]
        return [app_commands.Choice(name=shorten(label, 100), value=sent) for label, sent in fitting]


class Suggesting(_SuggestingOption):
    """An option whose suggestions show just what they send. A number must, since Android checks its label."""

    def __init__(self, suggest: Suggest, kind: str = "string") -> None:
        self._suggest = suggest
        self._type = discord.AppCommandOptionType[kind]

    @property
    def type(self) -> discord.AppCommandOptionType:
        return self._type

    async def suggest(self, ctx: Context, typed: str) -> list[tuple[str, str | int]]:
        return [(str(value), value) for value in await self._suggest(ctx, typed)]

    async def transform(self, interaction: discord.Interaction[Any], value: Any, /) -> Any:
        return value


class Labelling(_SuggestingOption):
    """An option whose suggestions have labels, which a client sometimes submits in place of their values."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices

    async def suggest(self, ctx: Context, typed: str) -> list[tuple[str, str | int]]:
        choices = await self._choices(ctx)
        return [(c.label, c.value) for c in choices if fold(typed) in f"{fold(c.label)} {fold(c.value)}"]

    async def transform(self, interaction: discord.Interaction[Any], value: str, /) -> Unread:
        return Unread(partial(self._read, value))

    async def _read(self, typed: str, ctx: Context) -> str:
        try:
            return meant(typed, await self._choices(ctx))
        except Refusal as refusal:
            if refusal.code in ("busy", "storage"):
                raise
            return typed  # the command has its own words for what is wrong


def meant(typed: str, choices: list[Labelled]) -> str:
    """Return the value whose label was submitted, whatever became of its note, or else the text itself."""
    if any(choice.value == typed for choice in choices):
        return typed
    values = {fold(choice.name): choice.value for choice in choices}
    # A name may itself hold the dot that comes before a note.
    names = (typed, typed.rpartition(BEFORE_A_NOTE)[0], typed.partition(BEFORE_A_NOTE)[0])
    return next((values[name] for name in map(fold, names) if name and name in values), typed)


def containing(names: Iterable[str], typed: str) -> list[str]:
    """List, once each, the names that contain what is typed, whatever their case and accents."""
    return [name for name in dict.fromkeys(names) if name and fold(typed) in fold(name)]


def typed_option(ctx: Context, name: str) -> Any:
    """Return another option of the command that is being typed, or None."""
    return getattr(ctx.interaction.namespace, name)
