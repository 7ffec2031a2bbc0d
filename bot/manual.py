"""The manual: guides, each rule with this table's values, and each command as it is registered."""

from collections.abc import Iterator, Mapping
from typing import Any

from discord import app_commands

from bot.language import Voice
from bot.render.house import house_values, rule_line
from bot.render.post import Post
from bot.slash import AnyCommand, command_id, option_description, option_name
from rules.games import GAMES
from rules.house import HouseRules, describe
from rules.keys import On
from rules.refusal import key_term
from rules.text import fold, pick

Tree = app_commands.CommandTree[Any]

_GENERAL = ("start", "commands", "stats", "sheets", "gm", "secrets", "post", "limits")


def guides(voice: Voice) -> dict[str, str]:
    chapters = [f"{game}-{chapter}" for game in GAMES for chapter in voice(f"chapters-{game}").split()]
    return {id: voice.attribute(f"help-{id}", "title") for id in (*_GENERAL, *chapters)}


def leaves(tree: Tree) -> Iterator[AnyCommand]:
    return (command for command in tree.walk_commands() if isinstance(command, app_commands.Command))


def spoken(voice: Voice, command: AnyCommand) -> str:
    """A command's name as a reader of this language sees it."""
    words = command.qualified_name.split()
    return "/" + " ".join(
        voice.attribute(command_id(" ".join(words[: n + 1])), "name") for n in range(len(words))
    )


def topics(voice: Voice, tree: Tree) -> dict[str, str]:
    commands = {command.qualified_name: spoken(voice, command) for command in leaves(tree)}
    rules = {rule.name: rule.name for game in GAMES.values() for rule in describe(game.house())}
    return guides(voice) | commands | {name: title for name, title in rules.items() if name not in commands}


def option_lines(voice: Voice, command: AnyCommand) -> Iterator[tuple[str, bool, str]]:
    """Each option's name, whether it is required, and what it does."""
    for option in command.parameters:
        text = option_description(voice, command.qualified_name, option.display_name)
        choices = ", ".join(voice(f"choice-{choice.value}") for choice in option.choices)
        yield (
            option_name(voice, command.qualified_name, option.display_name),
            option.required,
            f"{text} ({choices})" if choices else text,
        )


def page(voice: Voice, tree: Tree, typed: str, houses: Mapping[str, HouseRules]) -> Post:
    known = topics(voice, tree)
    wanted = fold(typed).removeprefix("/")
    # A game's or a command group's name alone opens its first page.
    id = next((id for id in known if id == wanted), None) or next(
        (id for id in known if id.startswith(f"{wanted}-")), None
    )
    family = [
        c
        for c in leaves(tree)
        if wanted in (c.qualified_name.split()[0], fold(spoken(voice, c)[1:].split()[0]))
    ]
    if id is None and len(family) > 1:
        return Post(voice=voice, lines=[_summary(voice, command) for command in family])
    id = id or pick(wanted, known, lambda id: known[id].removeprefix("/"), among="topic")
    if command := next((c for c in leaves(tree) if c.qualified_name == id), None):
        options = [
            f"▫ `{name}`{' ✱' * needed} · {text}" for name, needed, text in option_lines(voice, command)
        ]
        footer = voice("help-required") if any(option.required for option in command.parameters) else ""
        return Post(voice=voice, title=known[id], lines=[voice(command_id(id)), *options], footer=footer)
    if id not in guides(voice):
        rule = next(rule for house in houses.values() for rule in describe(house) if rule.name == id)
        return Post(voice=voice, lines=[rule_line(voice, rule)], tail=[voice("house-how")])
    return _guide(voice, tree, id, houses)


def _summary(voice: Voice, command: AnyCommand) -> str:
    return f"`{spoken(voice, command)}` {voice(command_id(command.qualified_name))}"


def guide_text(voice: Voice, id: str, system: str, house: HouseRules) -> str:
    return voice(f"help-{id}", example=voice(f"example-{system}"), **house_values(voice, house))


def _guide(voice: Voice, tree: Tree, id: str, houses: Mapping[str, HouseRules]) -> Post:
    game = id.partition("-")[0]
    system = game if game in houses else next(iter(houses))
    text = guide_text(voice, id, system, houses[system])
    post = Post(voice=voice, title=guides(voice)[id], lines=text.splitlines())
    if game in houses:
        post.footer = voice("help-legend")
    elif id == "commands":
        families: dict[str, list[str]] = {}
        for command in leaves(tree):
            head, _, rest = spoken(voice, command).partition(" ")
            families.setdefault(head, []).append(rest)
        for root in tree.get_commands():
            head = "/" + voice.attribute(command_id(root.name), "name")
            post.lines.append(f"`{head}` {', '.join(families[head]) or voice(command_id(root.name))}")
    elif id == "stats":
        post.lines += [line for name in houses for line in key_lines(voice, name)]
    elif id == "gm":
        post.lines.append(ruling_keys_line(voice, system))
    return post


def key_lines(voice: Voice, system: str) -> Iterator[str]:
    for place in (On.SHEET, On.WEAPON):
        keys = ", ".join(voice(key_term(key.name)) for key in GAMES[system].keys.on(place))
        yield voice(f"help-keys-{place.name.lower()}", game=voice(f"game-{system}"), keys=keys)


def ruling_keys_line(voice: Voice, system: str) -> str:
    game = GAMES[system]
    extra = (
        n for n, key in game.override_keys.keys.items() if key.on is On.COMBATANT or n not in game.keys.keys
    )
    return voice("help-keys-gm", keys=", ".join(voice(key_term(name)) for name in extra))
