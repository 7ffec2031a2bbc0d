"""A text as plain lines: without Markdown, BBCode, emoji or tables."""

import re

from rules.sheets.statline import names
from rules.text import plain_figures, tidy

QUOTED = rf"{names.QUOTED}|[«“][^«“»”]*[»”]"
LINK = r"https?://[^\s\[]+|<[@#][!&]?\d+>"
MARKUP = (
    r"(?i:\[/?(?:[bius]|h\d|hr|color|size|font|center|left|right|justify|list|[uo]l|li|quote|spoiler|code"
    r"|url|table|t[rdh]|\*)(?:=[^\]]{0,200})?\])"
    r"|~~[^~]{1,40}~~|\*\*+|(?<![\d ])\*|\*(?![\d ])|(?<![^\W_])_+|_+(?![^\W_])|`+|\|\|"
)
_BULLET = r"<a?:\w+:\d+>|(?<!\S):[a-z]\w*:(?!\w)|\d\ufe0f?\u20e3|^\d{1,2}[.)](?= \D)"
_DRESS = re.compile(rf"(?P<kept>{QUOTED}|{LINK})|(?P<bullet>{_BULLET})|(?:{MARKUP})+")
# In Markdown: a row of headings, a rule, then a row of numbers.
_ONE_ROW_TABLE = re.compile(r"^(\|[^\d\n]+)\n[-|: ]+\n(\| ?\d.*)$(?!\n\|)", re.MULTILINE)
_NUMBER_BENEATH = re.compile(r"^([^\d\n]*[^\W\d][ :*_]*)\n(?=[\d/ %]+$)", re.MULTILINE)


def lines_of(text: str) -> list[str]:
    """Split a text into tidy lines, with each number that stands under its label put beside it."""
    lines = "\n".join(tidy(line) for line in plain_figures(text).splitlines())
    return _NUMBER_BENEATH.sub(r"\1 ", _ONE_ROW_TABLE.sub(_as_lines, lines)).strip().splitlines()


def _as_lines(table: re.Match[str]) -> str:
    headings, cells = (row.strip("|").split("|") for row in table.groups())
    if len(headings) != len(cells):
        return table[0]
    return "\n".join(f"{one.strip()} : {other.strip()}" for one, other in zip(headings, cells, strict=True))


def undressed(line: str) -> str:
    """Return a line without its markup, and with a plain bullet for each of Discord's emoji."""

    def replacement(found: re.Match[str]) -> str:
        parts_two_words = line[: found.start()][-1:].isalnum() and line[found.end() :][:1].isalnum()
        return found["kept"] or (" • " if found["bullet"] else " " * parts_two_words)

    return tidy(_DRESS.sub(replacement, line))


def unquoted(text: str) -> str:
    """Return a text without its quotes, of whatever kind."""
    return names.unquoted(f'"{text[1:-1]}"') if re.fullmatch(QUOTED, text) else text
