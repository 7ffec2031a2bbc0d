"""Write the pages of `docs/` that come from the bot itself: `python scripts/docs.py`."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from bot import create_bot
from bot.client import manual
from bot.client.slash import command_id
from bot.language import LANGUAGES, Translator
from bot.render.house import rule_name, rule_value
from rules.core.house import HouseRules, describe
from rules.games import DEFAULT_GAME, GAMES

DOCS = Path(__file__).resolve().parent.parent / "docs"
NOTICE = "<!-- Written by scripts/docs.py from the commands and bot/locales. Edit those, then run it. -->"


def _guide(tr: Translator, id: str, system: str) -> Iterator[str]:
    title = manual.guides(tr)[id].rpartition(": ")[2]
    yield f"## {title[0].upper()}{title[1:]}"
    yield manual.guide_text(tr, id, system, GAMES[system].classes.house())


def _house_rules(tr: Translator, house: HouseRules) -> Iterator[str]:
    rows = (
        f"| {rule_name(tr, r)} | {rule_value(tr, r.default)} | {tr(f'rule-{r.name}')} |"
        for r in describe(house)
    )
    yield f"## {tr('docs-house')}"
    yield tr("house-how")
    yield "\n".join((tr("docs-house-columns"), "|---|---|---|", *rows))


def _game(tr: Translator, system: str) -> Iterator[str]:
    yield f"# {tr(f'game-{system}')}"
    yield f"{tr('docs-game', example=tr(f'example-{system}'))} {tr('help-legend')}"
    for chapter in tr(f"chapters-{system}").split():
        yield from _guide(tr, f"{system}-{chapter}", system)
    yield from _house_rules(tr, GAMES[system].classes.house())


def _gm(tr: Translator) -> Iterator[str]:
    yield f"# {tr('docs-gm')}"
    for id in ("gm", "prepare", "automatic", "secrets", "post", "sheets", "abilities", "effects", "field"):
        yield from _guide(tr, id, DEFAULT_GAME)


def _commands(tr: Translator, tree: manual.Tree) -> Iterator[str]:
    yield f"# {manual.guides(tr)['commands']}"
    yield tr("help-required")
    for command in manual.leaves(tree):
        yield f"### `{manual.spoken(tr, command)}`"
        yield f"{tr(command_id(command.qualified_name))}."
        options = manual.option_lines(tr, command)
        yield "\n".join(f"- `{name}`{' ✱' * required} · {text}" for name, required, text in options)
    yield from _guide(tr, "stats", DEFAULT_GAME)
    for system in GAMES:
        yield "\n".join((*manual.key_lines(tr, system), manual.ruling_keys_line(tr, system)))
    yield from _guide(tr, "dice", DEFAULT_GAME)
    yield from _guide(tr, "limits", DEFAULT_GAME)


async def pages() -> dict[Path, str]:
    bot = create_bot(database_url="sqlite://")
    await bot.load_cogs()
    written = {}
    for language in LANGUAGES:
        tr, folder = Translator(language), DOCS if language == "en" else DOCS / language
        blocks = {system: _game(tr, system) for system in GAMES}
        for name, page in (blocks | {"gm": _gm(tr), "commands": _commands(tr, bot.tree)}).items():
            written[folder / f"{name}.md"] = "\n\n".join(filter(None, (NOTICE, *page))) + "\n"
    return written


if __name__ == "__main__":
    for path, text in asyncio.run(pages()).items():
        path.write_text(text, encoding="utf-8", newline="\n")
