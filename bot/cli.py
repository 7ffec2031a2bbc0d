"""The `tenancier` command. Each subcommand imports what it needs, so that the others start at once."""

import argparse
import asyncio
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from bot.host import health
from bot.language import LANGUAGES, Voice
from bot.settings import Settings, host_language, read_settings
from bot.trouble import Trouble
from rules.games import DEFAULT_GAME, GAMES

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    voice = Voice(host_language(), plain=True)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Some consoles cannot show an emoji, and a pipe would hold the invite link back.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    parser = _parser(voice)
    options = parser.parse_args(arguments)
    try:
        settings = read_settings()
        if options.command is None:
            options = parser.parse_args(_default_command(voice, settings))
        options.handler(voice, settings, options)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (Trouble, OSError) as error:
        trouble = error if isinstance(error, Trouble) else Trouble("system", cause=error)
        print(trouble.told(voice), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _parser(voice: Voice) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "tenancier", description=voice("cli-about"), epilog=voice("cli-settings")
    )
    parser.add_argument("--version", action="version", version=f"tenancier {version('tenancier')}")
    commands = parser.add_subparsers(dest="command")
    handlers = {"run": _run, "demo": _demo, "backup": _backup, "restore": _restore, "health": _health}
    for name, handler in handlers.items():
        about = voice(f"cli-{name}")
        commands.add_parser(name, help=about, description=about).set_defaults(handler=handler)

    run, demo = commands.choices["run"], commands.choices["demo"]
    run.add_argument("--shard-count", type=int, metavar="N", help=voice("cli-shard-count"))
    run.add_argument("--shard-ids", type=_ids, nargs="+", metavar="ID", help=voice("cli-shard-ids"))
    demo.add_argument("--game", choices=GAMES, default=DEFAULT_GAME, help=voice("cli-game"))
    demo.add_argument("--play", choices=GAMES, help=voice("cli-play"))
    demo.add_argument("--seed", type=int, help=voice("cli-seed"))
    demo.add_argument("--language", choices=LANGUAGES, default=voice.language, help=voice("cli-language"))
    demo.add_argument("--port", type=int, help=voice("cli-port"))
    demo.add_argument("--no-browser", action="store_true", help=voice("cli-no-browser"))
    for name in ("backup", "restore"):
        commands.choices[name].add_argument("file", type=Path, metavar="FILE")
    commands.choices["restore"].add_argument("--overwrite", action="store_true", help=voice("cli-overwrite"))
    return parser


def _ids(text: str) -> list[int]:
    return [int(id) for id in text.split(",")]


def _default_command(voice: Voice, settings: Settings) -> list[str]:
    if settings.discord_token:
        return ["run"]
    print(voice("host-token-how"), end="\n\n")
    watched = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    return ["demo"] if watched else ["demo", "--play", DEFAULT_GAME]


def _run(voice: Voice, settings: Settings, options: argparse.Namespace) -> None:
    if settings.discord_token is None:
        raise Trouble("no-token")
    from bot.host import running

    ids = options.shard_ids and [id for group in options.shard_ids for id in group]
    token = settings.discord_token.get_secret_value().strip()
    asyncio.run(running.run(voice, settings, token, running.shards_of(options.shard_count, ids)))


def _demo(_: Voice, __: Settings, options: argparse.Namespace) -> None:
    if not all(map(find_spec, ("simcord", "markdown_it", "linkify_it", "regex"))):
        raise Trouble("extra", extra="demo")
    from bot.demo import autoplay, page

    if options.play:
        asyncio.run(autoplay.play(options.play, options.language, options.seed))
    else:
        browser = not options.no_browser
        asyncio.run(page.serve(options.game, options.language, options.seed, options.port, browser=browser))


def _backup(voice: Voice, settings: Settings, options: argparse.Namespace) -> None:
    from bot.store.backup import backup

    rows = asyncio.run(backup(settings.database_url.get_secret_value(), options.file))
    print(voice("host-backed-up", rows=rows, file=str(options.file)))


def _restore(voice: Voice, settings: Settings, options: argparse.Namespace) -> None:
    from bot.store.backup import restore

    url = settings.database_url.get_secret_value()
    rows = asyncio.run(restore(url, options.file, overwrite=options.overwrite))
    print(voice("host-restored", rows=rows, file=str(options.file)))


def _health(voice: Voice, settings: Settings, _: argparse.Namespace) -> None:
    health.check(settings.health_file)
    print(voice("host-healthy"))
