"""The turn's message as it grows: one more step in it, and what is left of it once the turn has gone on."""

from collections.abc import Sequence
from itertools import takewhile

import discord
from msgspec.structs import replace

from bot.language import Translator
from bot.render.controls import fitted
from bot.render.events import joined
from bot.render.post import GAP, Button, ControlRow, Post, Style
from bot.render.press import ButtonIds, Press
from rules.view.open_prompts import SHARED

_STYLES: dict[str, Style] = {"primary": "primary", "success": "success", "danger": "danger"}


def open_questions(rows: Sequence[ControlRow], button_id: ButtonIds) -> list[ControlRow]:
    """Keep the rows that still answer a question of the game's."""
    asked = {(button_id.fight_id, p, since) for p, since in button_id.opened.items() if p.kind not in SHARED}
    if not asked:
        return []
    presses = ((row, Press.parse(row[0].id)) for row in rows if row and isinstance(row, list))
    return [row for row, p in presses if p and (p.fight_id, p.prompt, p.opened) in asked]


def continued(old: Post, step: Post, button_id: ButtonIds) -> Post:
    """Add a step to the turn's message, keeping the buttons of its open questions."""
    rows = fitted(
        open_questions((*step.rows, *old.rows), button_id),
        [row for row in step.rows if not open_questions([row], button_id)],
    )
    return replace(step, lines=joined(old.lines, step.lines), rows=rows, notify=())


def finished(old: Post, last_lines: Sequence[str], footer: str) -> Post:
    """Leave only what happened in a turn's message: the mention, order and budget are in the next."""
    return replace(old, content="", lines=[*old.lines, *last_lines], tail=[], footer=footer, notify=())


def read_back(tr: Translator, message: discord.Message) -> Post:
    """Rebuild a post from a message that was sent before a restart, as far as is needed to go on with it."""
    text = (message.embeds[0].description or "") if message.embeds else ""
    rows: list[ControlRow] = [
        [
            Button(part.custom_id or "", part.label or "", _STYLES.get(part.style.name, "secondary"))
            for part in getattr(row, "children", ())
            if isinstance(part, discord.Button)
        ]
        for row in message.components
    ]
    lines = takewhile(lambda line: not line.startswith(GAP), text.splitlines())
    return Post(tr=tr, content=message.content, lines=list(lines), rows=rows)
