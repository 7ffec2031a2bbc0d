"""A sheet as a message, and as the lines of a form."""

from typing import NamedTuple

from bot.language import Voice
from bot.render import statlines
from bot.render.post import Post
from rules import sheets
from rules.editing import skill_entries
from rules.games import GAMES
from rules.keys import TECHNIQUE_KEYS
from rules.sheet import Sheet


class Lines(NamedTuple):
    """Plain stat lines that rebuild a sheet."""

    own: str
    skills: str
    weapons: list[str]  # the one in hand first, even if it is blank
    actions: list[str]


def lines_of(voice: Voice, system: str, sheet: Sheet) -> Lines:
    game = GAMES[system]
    return Lines(
        statlines.line(voice, sheets.own_entries(game, sheet), game.keys),
        statlines.line(voice, skill_entries(sheet), game.keys),
        [
            statlines.line(voice, sheets.weapon_entries(game, w), game.keys)
            for w in (sheet.weapon, *sheet.spare)
        ],
        [statlines.line(voice, entries, TECHNIQUE_KEYS) for entries in sheets.technique_entries(sheet)],
    )


def sheet_post(voice: Voice, system: str, sheet: Sheet) -> Post:
    own, skills, (in_hand, *spare), actions = lines_of(voice, system, sheet)
    parts = [
        ("skills", skills),
        ("in-hand", in_hand),
        *(("spare", w) for w in spare),
        *(("action", a) for a in actions),
    ]
    lines = [voice("sheet-title", name=voice.name(sheet.name), game=voice(f"game-{system}")), voice.text(own)]
    return Post(
        voice=voice,
        lines=lines + [voice(f"sheet-{part}", line=voice.text(text)) for part, text in parts if text],
    )


def summary(voice: Voice, system: str, sheet: Sheet) -> str:
    """All of a sheet on one line."""
    own, skills, weapons, _ = lines_of(voice, system, sheet)
    return voice.text(", ".join(filter(None, (own, skills, *weapons))))
