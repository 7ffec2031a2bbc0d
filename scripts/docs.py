"""Write the pages of `docs/` that come from the bot itself: `python scripts/docs.py`."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from bot import create_bot, manual
from bot.language import LANGUAGES, Voice
from bot.render.house import rule_value
from bot.slash import command_id
from rules.games import DEFAULT_GAME, GAMES
from rules.house import HouseRules, describe

DOCS = Path(__file__).resolve().parent.parent / "docs"
NOTICE = "<!-- Written by scripts/docs.py from the commands and bot/locales. Edit those, then run it. -->"


def _guide(voice: Voice, id: str, system: str) -> Iterator[str]:
    title = manual.guides(voice)[id].rpartition(": ")[2]
    yield f"## {title[0].upper()}{title[1:]}"
    yield manual.guide_text(voice, id, system, GAMES[system].house())


def _house_rules(voice: Voice, house: HouseRules) -> Iterator[str]:
    rows = (
        f"| `{r.name}` | {rule_value(voice, r.default)} | {voice(f'rule-{r.name}')} |"
        for r in describe(house)
    )
    yield f"## {voice('docs-house')}"
    yield voice("house-how")
    yield "\n".join((voice("docs-house-columns"), "|---|---|---|", *rows))


def _game(voice: Voice, system: str) -> Iterator[str]:
    yield f"# {voice(f'game-{system}')}"
    yield f"{voice('docs-game', example=voice(f'example-{system}'))} {voice('help-legend')}"
    for chapter in voice(f"chapters-{system}").split():
        yield from _guide(voice, f"{system}-{chapter}", system)
    yield from _house_rules(voice, GAMES[system].house())


def _gm(voice: Voice) -> Iterator[str]:
    yield f"# {voice('docs-gm')}"
    for id in ("gm", "secrets", "post", "sheets"):
        yield from _guide(voice, id, DEFAULT_GAME)


def _commands(voice: Voice, tree: manual.Tree) -> Iterator[str]:
    yield f"# {manual.guides(voice)['commands']}"
    yield voice("help-required")
    for command in manual.leaves(tree):
        yield f"### `{manual.spoken(voice, command)}`"
        yield f"{voice(command_id(command.qualified_name))}."
        options = manual.option_lines(voice, command)
        yield "\n".join(f"- `{name}`{' ✱' * required} · {text}" for name, required, text in options)
    yield from _guide(voice, "stats", DEFAULT_GAME)
    for system in GAMES:
        yield "\n".join((*manual.key_lines(voice, system), manual.ruling_keys_line(voice, system)))
    yield from _guide(voice, "limits", DEFAULT_GAME)


async def pages() -> dict[Path, str]:
    bot = create_bot(database_url="sqlite://")
    await bot.load_cogs()
    written = {}
    for language in LANGUAGES:
        voice, folder = Voice(language), DOCS if language == "en" else DOCS / language
        blocks = {system: _game(voice, system) for system in GAMES}
        for name, page in (blocks | {"gm": _gm(voice), "commands": _commands(voice, bot.tree)}).items():
            written[folder / f"{name}.md"] = "\n\n".join(filter(None, (NOTICE, *page))) + "\n"
    return written


if __name__ == "__main__":
    for path, text in asyncio.run(pages()).items():
        path.write_text(text, encoding="utf-8", newline="\n")
