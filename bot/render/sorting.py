"""A sheet's lines to sort, as the buttons that a private reply offers for them."""

import zlib

from bot.language import Translator, shorten
from bot.render import statlines
from bot.render.post import OPTIONS, Button, Post
from bot.render.press import Press
from rules.games import GAMES
from rules.sheets.sheet import Sheet
from rules.sheets.sorting import TwoValues, question_in

_LABEL = 60


def token(text: str) -> str:
    """Return a short stand-in for a text, to name it in a button's id."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def first_question(system: str, sheet: Sheet, *, creature: bool) -> TwoValues | None:
    """Return the first question among the lines that a menu can list. The others' turn comes later."""
    rules = GAMES[system].sheets
    asked = (question_in(rules, sheet, line, creature=creature) for line in sheet.unsorted[:OPTIONS])
    return next(filter(None, asked), None)


def ask(post: Post, system: str, character_id: int, question: TwoValues) -> None:
    """Add to a post the question of which value holds, with a button for each."""
    tr, game, line = post.tr, GAMES[system], shorten(question.line, _LABEL)
    present, argument = (
        shorten(statlines.any_line(tr.plain, question.present, game), _LABEL),
        f"{character_id}:{token(question.line)}",
    )
    post.tail.append(tr("which-holds", present=tr.text(present), line=tr.text(line)))
    post.rows.append(
        [
            Button(str(Press("drop-line", argument)), present, "primary"),
            Button(str(Press("apply-line", argument)), tr.plain.text(line), "primary"),
        ]
    )


def sort_button(tr: Translator, character_id: int, sheet: Sheet) -> Button:
    label = tr("button-sort", count=len(sheet.unsorted))
    return Button(str(Press("sort", str(character_id))), label, "primary")
