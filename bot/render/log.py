"""The whole fight as readable text."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from bot.language import Translator
from bot.render.events import tell
from rules.events import Event


class Entry(NamedTuple):
    number: int
    at: int
    undone: bool
    events: Sequence[Event]  # already cut for its reader


def log_text(tr: Translator, system: str, entries: Iterable[Entry]) -> str:
    blocks = []
    for number, at, undone, events in entries:
        if events:
            when = datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%d %H:%M UTC")
            heading = tr("log-undone" if undone else "log-step", step=number, when=when)
            blocks.append("\n".join((heading, *tell(tr.plain, system, events))).replace("\n", "\n    "))
    return "\n\n".join(blocks) + "\n"
