"""Write the pages of `docs/` that come from the bot itself: `python scripts/docs.py`."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from bot import create_bot
from bot.discord import slash
from bot.discord.slash import AnyCommand, command_id
from bot.language import LANGUAGES, Translator
from bot.render.house import rule_name, rule_value
from cogs.help import manual
from cogs.turns.options import Rulings
from rules.core.house import HouseRules, describe
from rules.games import DEFAULT_GAME, GAMES

DOCS = Path(__file__).resolve().parent.parent / "docs"
NOTICE = (
    "<!-- Written by scripts/docs.py from the commands and the locale files. Edit those, then run it. -->"
)
COMMON = 3  # commands that share an option's description, for it to be given once
GM_CHAPTERS = {
    "before": ("campaign", "sheets", "abilities", "monsters", "prepare"),
    "during": ("secrets", "field", "automatic", "effects", "gm"),
    "between": ("party", "belongings", "post"),
}


def anchor(title: str) -> str:
    """Return the id that GitHub gives a heading."""
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def _link(title: str) -> str:
    return f"[{title}](#{anchor(title)})"


def _title(tr: Translator, id: str) -> str:
    title = manual.guides(tr)[id].rpartition(": ")[2]
    return title[0].upper() + title[1:]


def _guide(tr: Translator, id: str, system: str) -> Iterator[str]:
    yield f"## {_title(tr, id)}"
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


def _reference(tr: Translator) -> Iterator[str]:
    yield f"# {tr('docs-gm')}"
    yield tr("docs-gm-intro")
    yield "\n".join(
        f"- {tr(f'docs-gm-{when}')} {' · '.join(_link(_title(tr, id)) for id in ids)}"
        for when, ids in GM_CHAPTERS.items()
    )
    for id in chain.from_iterable(GM_CHAPTERS.values()):
        yield from _guide(tr, id, DEFAULT_GAME)


def _is_an_action(command: AnyCommand) -> bool:
    return Rulings.__annotations__.keys() <= {option.name for option in command.parameters}


def _options(tr: Translator, command: AnyCommand) -> list[str]:
    lines = manual.option_lines(tr, command)
    return [f"- `{name}`{' ✱' * required} · {text}" for name, required, text in lines]


def _bare(option_line: str) -> str:
    return option_line.replace(" ✱", "")


def _commands(tr: Translator, tree: manual.Tree) -> Iterator[str]:
    yield f"# {manual.guides(tr)['commands']}"
    sections = (
        tr("docs-shared"),
        tr("docs-common"),
        tr("docs-each"),
        *(_title(tr, id) for id in ("stats", "dice", "limits")),
    )
    yield " · ".join(map(_link, sections))
    actions = list(filter(_is_an_action, slash.runnable_commands(tree)))
    shared = [line for line in _options(tr, actions[0]) if all(line in _options(tr, a) for a in actions)]
    yield f"## {tr('docs-shared')}"
    yield tr(
        "docs-shared-by", commands=", ".join(f"`{slash.spoken_command(tr, action)}`" for action in actions)
    )
    yield "\n".join(shared)
    every = (line for c in slash.runnable_commands(tree) for line in _options(tr, c) if line not in shared)
    common = [line for line, times in Counter(map(_bare, every)).items() if times >= COMMON]
    yield f"## {tr('docs-common')}"
    yield "\n".join(sorted(common))
    yield f"## {tr('docs-each')}"
    yield tr("help-required")
    for command in slash.runnable_commands(tree):
        yield f"### `{slash.spoken_command(tr, command)}`"
        about = tr(command_id(command.qualified_name))
        yield about if about.endswith("…") else f"{about}."
        options = _options(tr, command)
        if command in actions:
            options = [line for line in options if line not in shared]
        also = [line[2:].partition(" · ")[0] for line in options if _bare(line) in common]
        also += [_link(tr("docs-shared"))] * (command in actions)
        own = [line for line in options if _bare(line) not in common]
        yield "\n".join((*own, *([f"- {', '.join(also)}"] if also else ())))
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
        for name, page in (
            blocks | {"reference": _reference(tr), "commands": _commands(tr, bot.tree)}
        ).items():
            written[folder / f"{name}.md"] = "\n\n".join(filter(None, (NOTICE, *page))) + "\n"
    return written


if __name__ == "__main__":
    for path, text in asyncio.run(pages()).items():
        path.write_text(text, encoding="utf-8", newline="\n")
