"""What a release promises to keep, as plain data: `scripts/fixtures.py` writes it, and tests compare it."""

import inspect
import json
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, StructMeta

import bot
import rules
from bot import cli
from bot.language import Translator
from bot.settings import Settings
from cogs.fight.export import export_json
from rules.view import View

Json = dict[str, Any]


def walk(commands: list[Json], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    for command in commands:
        yield (*path, command["name"]), command
        yield from walk(command.get("options", []), (*path, command["name"]))


def outline(commands: list[Json]) -> Json:
    """Of the commands as Discord is sent them."""
    return {
        " ".join(path): {
            "fr": part["name_localizations"]["fr"],
            "type": part["type"],
            "required": part.get("required", False),
            "choices": [choice["value"] for choice in part.get("choices", ())],
        }
        for path, part in walk(commands)
    }


def public_names() -> dict[str, list[str]]:
    """The settings, the command line's flags and the Python API's parameters. A required one ends in `!`."""
    parser = cli._parser(Translator("en", plain=True))
    subcommands: Any = parser._actions[-1].choices
    parsers = {"tenancier": parser} | {f"tenancier {name}": each for name, each in subcommands.items()}
    python = {f"{m.__name__}.{name}": getattr(m, name) for m in (bot, rules) for name in m.__all__}
    python |= {
        f"rules.commands.{name}": each
        for name, each in vars(rules.commands).items()
        if isinstance(each, StructMeta) and each is not Struct
    }
    return (
        {"settings": [name.upper() for name in Settings.model_fields]}
        | {name: list(each._option_string_actions) for name, each in parsers.items()}
        | {name: _parameters(each) for name, each in python.items() if _is_public(name, each)}
    )


def _is_public(name: str, thing: Any) -> bool:
    """`rules.commands` also holds what it imports."""
    return callable(thing) and (
        not name.startswith("rules.commands.") or thing.__module__ == "rules.commands"
    )


def _parameters(function: Any) -> list[str]:
    # A fight comes from `new_fight` and `apply`: nobody calls its class.
    parameters = () if function is rules.Fight else inspect.signature(function).parameters.values()
    return [each.name + "!" * (each.default is each.empty) for each in parameters]


def summary(fight: rules.Fight) -> str:
    """The promised keys of `/init export`, on one line."""
    state = json.loads(export_json(View(fight, gm=True), 0))
    everyone = ("{name} {hp} {budget} {status}".format_map(each) for each in state["combatants"])
    return " | ".join(("round {round} {order} {active} {waiting}".format_map(state), *everyone))
