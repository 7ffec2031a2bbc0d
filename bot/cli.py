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
from bot.host_error import HostError
from bot.language import LANGUAGES, Translator
from bot.settings import Settings, host_language, misplaced_token, read_settings
from rules.games import DEFAULT_GAME, GAMES

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    tr = Translator(host_language(), plain=True)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Some consoles cannot show an emoji, and a pipe would hold the invite link back.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    parser = _parser(tr)
    options = parser.parse_args(arguments)
    try:
        settings = read_settings()
        if options.command is None:
            options = parser.parse_args(_default_command(tr, settings))
        options.handler(tr, settings, options)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (HostError, OSError) as error:
        problem = error if isinstance(error, HostError) else HostError("system", cause=error)
        print(problem.told(tr), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _parser(tr: Translator) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("tenancier", description=tr("cli-about"), epilog=tr("cli-settings"))
    parser.add_argument("--version", action="version", version=f"tenancier {version('tenancier')}")
    commands = parser.add_subparsers(dest="command")
    handlers = {"run": _run, "demo": _demo, "backup": _backup, "restore": _restore, "health": _health}
    for name, handler in handlers.items():
        about = tr(f"cli-{name}")
        commands.add_parser(name, help=about, description=about).set_defaults(handler=handler)

    run, demo = commands.choices["run"], commands.choices["demo"]
    run.add_argument("--shard-count", type=int, metavar="N", help=tr("cli-shard-count"))
    run.add_argument("--shard-ids", type=_ids, nargs="+", metavar="ID", help=tr("cli-shard-ids"))
    demo.add_argument("--game", choices=GAMES, default=DEFAULT_GAME, help=tr("cli-game"))
    demo.add_argument("--play", choices=GAMES, help=tr("cli-play"))
    demo.add_argument("--seed", type=int, help=tr("cli-seed"))
    demo.add_argument("--language", choices=LANGUAGES, default=tr.language, help=tr("cli-language"))
    demo.add_argument("--port", type=int, help=tr("cli-port"))
    demo.add_argument("--no-browser", action="store_true", help=tr("cli-no-browser"))
    for name in ("backup", "restore"):
        commands.choices[name].add_argument("file", type=Path, metavar="FILE")
    commands.choices["restore"].add_argument("--overwrite", action="store_true", help=tr("cli-overwrite"))
    return parser


def _ids(text: str) -> list[int]:
    return [int(id) for id in text.split(",")]


def _default_command(tr: Translator, settings: Settings) -> list[str]:
    if settings.discord_token or misplaced_token():
        return ["run"]
    print(tr("host-token-how"), end="\n\n")
    watched = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    return ["demo"] if watched else ["demo", "--play", DEFAULT_GAME]


def _run(tr: Translator, settings: Settings, options: argparse.Namespace) -> None:
    if settings.discord_token is None:
        raise misplaced_token() or HostError("no-token")
    from bot.host import running

    ids = options.shard_ids and [id for group in options.shard_ids for id in group]
    token = settings.discord_token.get_secret_value().strip()
    asyncio.run(running.run(tr, settings, token, running.shards_of(options.shard_count, ids)))


def _demo(_: Translator, __: Settings, options: argparse.Namespace) -> None:
    if not all(map(find_spec, ("simcord", "markdown_it", "linkify_it", "regex"))):
        raise HostError("extra", extra="demo")
    from bot.demo import autoplay, page

    if options.play:
        asyncio.run(autoplay.play(options.play, options.language, options.seed))
    else:
        browser = not options.no_browser
        asyncio.run(page.serve(options.game, options.language, options.seed, options.port, browser=browser))


def _backup(tr: Translator, settings: Settings, options: argparse.Namespace) -> None:
    from bot.store.backup import backup

    rows = asyncio.run(backup(settings.database_url.get_secret_value(), options.file))
    print(tr("host-backed-up", rows=rows, file=str(options.file)))


def _restore(tr: Translator, settings: Settings, options: argparse.Namespace) -> None:
    from bot.store.backup import restore

    url = settings.database_url.get_secret_value()
    rows = asyncio.run(restore(url, options.file, overwrite=options.overwrite))
    print(tr("host-restored", rows=rows, file=str(options.file)))


def _health(tr: Translator, settings: Settings, _: argparse.Namespace) -> None:
    health.check(settings.health_file)
    print(tr("host-healthy"))
