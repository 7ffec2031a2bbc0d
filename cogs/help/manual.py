"""The manual: guides, each rule with this table's values, and each command as it is registered."""

from collections.abc import Iterator, Mapping
from typing import Any

from discord import app_commands

from bot.discord.slash import (
    AnyCommand,
    command_id,
    option_description,
    option_name,
    runnable_commands,
    spoken_command,
)
from bot.language import Translator
from bot.render.house import house_values, spoken_name
from bot.render.post import Post
from rules.core.house import HouseRules, describe
from rules.games import GAMES
from rules.refusal import key_term
from rules.sheets.keys import On

Tree = app_commands.CommandTree[Any]

_GENERAL = (
    "start",
    "commands",
    "stats",
    "sheets",
    "abilities",
    "monsters",
    "effects",
    "field",
    "dice",
    "gm",
    "campaign",
    "party",
    "belongings",
    "prepare",
    "automatic",
    "secrets",
    "post",
    "limits",
)


def guides(tr: Translator) -> dict[str, str]:
    """Return each guide's title, by its id."""
    chapters = [f"{game}-{chapter}" for game in GAMES for chapter in tr(f"chapters-{game}").split()]
    return {id: tr.attribute(f"help-{id}", "title") for id in (*_GENERAL, *chapters)}


def topics(tr: Translator, tree: Tree) -> dict[str, str]:
    """Return the title of every guide, command and house rule, by what `/help` takes for it."""
    commands = {command.qualified_name: spoken_command(tr, command) for command in runnable_commands(tree)}
    rules = {r.name: spoken_name(tr, r) for game in GAMES.values() for r in describe(game.classes.house())}
    return guides(tr) | commands | {name: title for name, title in rules.items() if name not in commands}


def option_lines(tr: Translator, command: AnyCommand) -> Iterator[tuple[str, bool, str]]:
    """Yield each option's name, whether it is required, and what it does."""
    for option in command.parameters:
        text = option_description(tr, command.qualified_name, option.display_name)
        choices = ", ".join(tr(f"choice-{choice.value}") for choice in option.choices)
        yield (
            option_name(tr, command.qualified_name, option.display_name),
            option.required,
            f"{text} ({choices})" if choices else text,
        )


def command_page(tr: Translator, command: AnyCommand) -> Post:
    options = [f"▫ `{name}`{' ✱' * needed} · {text}" for name, needed, text in option_lines(tr, command)]
    footer = tr("help-required") if any(option.required for option in command.parameters) else ""
    return Post(tr=tr, lines=[summary(tr, command), *options], footer=footer)


def summary(tr: Translator, command: AnyCommand) -> str:
    return f"`{spoken_command(tr, command)}` · {tr(command_id(command.qualified_name))}"


def guide_text(tr: Translator, id: str, system: str, house: HouseRules) -> str:
    return tr(
        f"help-{id}", example=tr(f"example-{system}"), acts=_acts(tr, system), **house_values(tr, house)
    )


def _acts(tr: Translator, system: str) -> str:
    """List what `/act` takes, with each price that never varies."""
    return ", ".join(
        f"`{tr(f'act-{name}')}`" + (f" ({rule.price})" if isinstance(rule.price, int) else "")
        for name, rule in GAMES[system].actions.acts.items()
    )


def guide(tr: Translator, tree: Tree, id: str, houses: Mapping[str, HouseRules]) -> Post:
    game = id.partition("-")[0]
    system = game if game in houses else next(iter(houses))
    text = guide_text(tr, id, system, houses[system])
    post = Post(tr=tr, title=guides(tr)[id], lines=text.splitlines())
    if game in houses:
        post.footer = tr("help-legend")
    elif id == "commands":
        for root in tree.get_commands():
            if isinstance(root, app_commands.Group):
                family = (c for c in runnable_commands(tree) if c.parent is root)
                post.lines.append(", ".join(f"`{spoken_command(tr, command)}`" for command in family))
            elif isinstance(root, app_commands.Command):
                post.lines.append(summary(tr, root))
    elif id == "stats":
        post.lines += [line for name in houses for line in key_lines(tr, name)]
    elif id == "gm":
        post.lines.append(ruling_keys_line(tr, system))
    return post


def key_lines(tr: Translator, system: str) -> Iterator[str]:
    """Yield the line that lists the keys of a sheet, then those of a weapon."""
    for place in (On.SHEET, On.WEAPON):
        keys = ", ".join(tr(key_term(key.name)) for key in GAMES[system].sheets.keys.on(place))
        yield tr(f"help-keys-{place.name.lower()}", game=tr(f"game-{system}"), keys=keys)


def ruling_keys_line(tr: Translator, system: str) -> str:
    """Return the line that lists the keys that only `/gm set` takes."""
    game = GAMES[system]
    extra = (
        n
        for n, key in game.sheets.override_keys.keys.items()
        if key.on is On.COMBATANT or n not in game.sheets.keys.keys
    )
    return tr("help-keys-gm", keys=", ".join(tr(key_term(name)) for name in extra))
