"""Declaring commands and button handlers. Their names and descriptions live in the locale files."""

import hashlib
import inspect
import json
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial, wraps
from typing import Any, NamedTuple, TypeVar

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.discord.context import Context
from bot.discord.errors import ANY_OTHER as ANY_OTHER
from bot.discord.errors import serve
from bot.language import Translator, source
from rules import Refusal

Method = TypeVar("Method", bound=Callable[..., Awaitable[object]])
AnyCommand = app_commands.Command[Any, ..., None]

ENGLISH, FRENCH = Translator("en"), Translator("fr")
# Options whose names Python keeps for itself.
_SHOWN_AS = {"actor": "as", "other": "with", "start": "from"}


class Unread(NamedTuple):
    """An option whose value is known only once the interaction is being served."""

    read: Callable[[Context], Awaitable[object]]


def command_id(qualified_name: str) -> str:
    """Return the id of the message that describes a command, and whose `.name` names it."""
    return f"cmd-{qualified_name.replace(' ', '-')}"


def option_name(tr: Translator, command: str, option: str) -> str:
    """Return a command's own name for an option, or else the one that all commands share."""
    own = f"{command_id(command)}--{option}"
    return tr.attribute(own, "name") if tr.knows(own, "name") else tr(f"option-{option}")


def option_description(tr: Translator, command: str, option: str) -> str:
    """Return a command's own description of an option, or else the one that all commands share."""
    own = f"{command_id(command)}--{option}"
    return tr(own) if tr.knows(own) else tr.attribute(f"option-{option}", "help")


def group(name: str, shown_to: discord.Permissions | None = None) -> app_commands.Group:
    """Declare a command that has subcommands. A server can override `shown_to`, so each checks its right."""
    return app_commands.Group(name=name, description=ENGLISH(command_id(name)), default_permissions=shown_to)


def slash(
    name: str, parent: app_commands.Group | None = None, *, shared: type | None = None, in_dms: bool = False
) -> Callable[[Callable[..., Awaitable[None]]], AnyCommand]:
    """Make a slash command of a cog's `(self, ctx, option…)` method.

    A `shared` TypedDict adds its keys as last options. `in_dms` is for a command that needs no server.
    """

    def decorate(handler: Callable[..., Awaitable[None]]) -> AnyCommand:
        @wraps(handler)
        async def callback(cog: Any, interaction: discord.Interaction[Any], /, **options: Any) -> None:
            await serve(Context(interaction), partial(run, cog, options))

        async def run(cog: Any, options: dict[str, Any], ctx: Context) -> None:
            given = {
                option: await value.read(ctx) if isinstance(value, Unread) else value
                for option, value in options.items()
                if value is not None
            }
            await handler(cog, ctx, **given)

        signature = inspect.signature(handler)
        parameters = [p for p in signature.parameters.values() if p.kind is not p.VAR_KEYWORD]
        for option, kind in (inspect.get_annotations(shared) if shared else {}).items():
            parameters.append(
                inspect.Parameter(option, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            )
        callback.__dict__["__signature__"] = signature.replace(parameters=parameters)

        qualified = f"{parent.name} {name}" if parent else name
        shown = {p.name: _SHOWN_AS.get(p.name, p.name) for p in parameters[2:]}
        declare: Any = parent.command if parent else app_commands.command
        command: AnyCommand = declare(name=name, description=ENGLISH(command_id(qualified)))(callback)
        # Only a `locale_str` is offered to the translator.
        app_commands.rename(**{p: locale_str(shown[p]) for p in shown})(command)
        described = {p: locale_str(option_description(ENGLISH, qualified, shown[p])) for p in shown}
        app_commands.describe(**described)(command)
        choices = {p.name: _translatable(p.choices) for p in command.parameters if p.choices}
        app_commands.choices(**choices)(command)
        if in_dms:
            command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
        return command

    return decorate


def message_command(
    name: str, handler: Callable[[Context, discord.Message], Awaitable[None]]
) -> app_commands.ContextMenu:
    """Make a command of a message's Apps menu, whose title is the text `app-<name>`."""

    async def callback(interaction: discord.Interaction[Any], message: discord.Message) -> None:
        await serve(Context(interaction), lambda ctx: handler(ctx, message))

    id = f"app-{name}"
    return app_commands.ContextMenu(name=locale_str(ENGLISH(id), id=id), callback=callback)


def _translatable(choices: list[app_commands.Choice[Any]]) -> list[app_commands.Choice[Any]]:
    """Wrap the choices of a `Literal` in `locale_str`, without which the library never translates them."""
    names = ((locale_str(ENGLISH(f"choice-{choice.value}")), choice.value) for choice in choices)
    return [app_commands.Choice(name=name, value=value) for name, value in names]


def pressed(*verbs: str) -> Callable[[Method], Method]:
    """Mark a cog's `(self, ctx)` method as what these verbs of a button, select or form do."""
    return _marking("verbs", verbs)


def reopens(*verbs: str) -> Callable[[Method], Method]:
    """Mark a cog's `(self, ctx)` method as returning the `Form` that these verbs answer, for **Correct**."""
    return _marking("reopens", verbs)


def refused(*codes: str) -> Callable[[Method], Method]:
    """Mark a cog's `(self, ctx, refusal)` method as returning the `Post` that answers these refusals.

    That is how a feature adds its own button to one. If it returns None, the usual answer is given.
    """
    return _marking("refusals", codes)


def _marking(role: str, keys: tuple[str, ...]) -> Callable[[Method], Method]:
    def decorate(method: Method) -> Method:
        setattr(method, role, keys)
        return method

    return decorate


def handler_for(verb: str, handlers: Mapping[str, Method]) -> Method:
    """Return the handler of a verb, or refuse its button as out of date."""
    if handler := handlers.get(verb) or handlers.get(ANY_OTHER):
        return handler
    raise Refusal("stale-button")


class CommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale is not discord.Locale.french:
            return None
        data: Any = context.data
        match context.location.name:
            case "command_name" if isinstance(data, app_commands.ContextMenu):
                return FRENCH(string.extras["id"])
            case "command_name" | "group_name":
                return FRENCH.attribute(command_id(data.qualified_name), "name")
            case "command_description" | "group_description":
                return FRENCH(command_id(data.qualified_name))
            case "parameter_name":
                return option_name(FRENCH, data.command.qualified_name, data.display_name)
            case "parameter_description":
                return option_description(FRENCH, data.command.qualified_name, data.display_name)
            case "choice_name":
                return FRENCH(f"choice-{data.value}")
        return None


def fingerprint(tree: app_commands.CommandTree[Any]) -> str:
    """Return a digest that changes whenever what a sync would send does."""
    french = source("fr", "commands.ftl")
    payload = [command.to_dict(tree) for command in tree.get_commands()]
    return hashlib.sha256(json.dumps([payload, french], sort_keys=True).encode()).hexdigest()


def runnable_commands(tree: app_commands.CommandTree[Any]) -> Iterator[AnyCommand]:
    """Yield every command and subcommand, without their groups."""
    return (command for command in tree.walk_commands() if isinstance(command, app_commands.Command))


def spoken_command(tr: Translator, command: AnyCommand) -> str:
    """Return a command's name, with its slash, as a reader of this language sees it."""
    words = command.qualified_name.split()
    return "/" + " ".join(
        tr.attribute(command_id(" ".join(words[: n + 1])), "name") for n in range(len(words))
    )
