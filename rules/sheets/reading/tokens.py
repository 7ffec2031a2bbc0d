"""Text cut into words, figures and signs. Markdown is dropped, and bullets and emoji only separate."""

import re
from enum import Enum, auto
from typing import NamedTuple

from rules.sheets.keys import Takes, Vocabulary
from rules.text import plain_figures, tidy


class TokenKind(Enum):
    WORD = auto()
    FIGURE = auto()  # `12`, `45 %`, `7 sur 12`, `6-8`, `1d6 + 2`
    QUOTED = auto()
    OPERATOR = auto()
    DASH = auto()  # a slash too: these can join a label to its value, or part two entries
    DOT = auto()
    COMMA = auto()
    OPEN = auto()
    CLOSE = auto()
    SYMBOL = auto()
    LINE = auto()
    END = auto()


class Token(NamedTuple):
    kind: TokenKind
    text: str
    start: int
    end: int
    after_markdown: bool = False


NUMERIC = (Takes.NUMBER, Takes.GAUGE, Takes.SKILL, Takes.FORMULA)

_DICE = r"(?:\d+ [dD] \d+|\d*[dD](?:\d+|%))(?: ?(?:>=|≥) ?\d+)?"
_ATOM = rf"(?:{_DICE}|\d+(?:[.,]\d+(?![dD\d]))?(?: ?%)?)"
# Products and dangling signs are taken in, so that they are refused rather than cut short.
_JOINT = r"(?: ?[-+–—/*x×] ?(?:[+-] ?)?| (?:sur|of|out of|à|to) )"
_FIGURE = rf"(?:\+ ?|[-–])?{_ATOM}(?:{_JOINT}{_ATOM})*(?:(?<=\d) = \d+| ?\+(?!=)|[-–](?!\S))?"
_SYMBOLS = "\u00b7\u200d\u2010-\u2018\u201a-\u2bff\u3000-\u3004\ufe00-\ufe0f\U0001f000-\U0001faff"
_LETTER = rf"[^\s=:,;|()\[\]{{}}/\\*_~`\"«»+.!?#>{_SYMBOLS}-]"
_PATTERNS = {
    "LINE": r"\n",
    "QUOTED": r'"(?:[^"\n]|"")*"|[«“][^«“»”\n]*[»”]',
    "emoji": r"<a?:\w+:\d+>|(?<!\S):[a-z]\w*:(?!\w)|\d\ufe0f?\u20e3|^\d{1,2}[.)](?= \D)",
    "OPERATOR": r"[+-]=|[=-]>|=(?!=)|[:→⇒➔➜]",
    "FIGURE": _FIGURE,
    "WORD": rf"https?://\S+|<[@#][!&]?\d+>|{_LETTER}(?:{_LETTER}|[_-](?={_LETTER})|\.(?=[^\W\d]\b))*",
    "markdown": r"~~[^~\n]{1,40}~~|\*\*+|(?<! )\*|\*(?! )|[_~`]+|\|\|",
    "DASH": r"[-–—/|]+",
    "DOT": r"[.…]+",
    "COMMA": r"[,;!?]",
    "OPEN": r"[(\[{]",
    "CLOSE": r"[)\]}]",
    "SYMBOL": r"=+|\S",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()), re.MULTILINE)
# In markdown: a row of headings, a rule, then a row of numbers.
_ONE_ROW_TABLE = re.compile(r"^(\|[^\d\n]+)\n[-|: ]+\n(\| ?\d.*)$(?!\n\|)", re.MULTILINE)
_POOL_UNIT = re.compile(
    r"(?<!%) ?(?:dés?|des(?= \d*d\d| *(?:[,;\n]|$))|dice|die|d)(?![\w'’]|[ *_`]*[:=→]| \d+(?![\ddD]))",
    re.IGNORECASE,
)
_THREE_WORDS = re.compile(r" ?(\w+ \w+ [^\W\d_]+)")
_GLUED = re.compile(r"([^\W\d]+)-?\d")
_RUN_ON = re.compile(r"(.*\S) ?([-–—/*]) (\d+(?: ?%)?)")
_LABEL_ALONE = re.compile(r"[ *_`]*([^\W\d]+)[*_`]*(?! ?(?:[:=]|[+-]?\d|[^\W\d]))")


def cleaned(text: str) -> str:
    lines = "\n".join(tidy(line) for line in plain_figures(text).splitlines())
    return _ONE_ROW_TABLE.sub(_as_entries, lines)


def _as_entries(table: re.Match[str]) -> str:
    headings, cells = (row.strip("|").split("|") for row in table.groups())
    if len(headings) != len(cells):
        return table[0]
    return "\n".join(
        f"{heading.strip()} : {cell.strip()}" for heading, cell in zip(headings, cells, strict=True)
    )


def tokens_of(source: str, vocabulary: Vocabulary) -> list[Token]:
    """Cut a `cleaned` text into tokens."""
    tokens, at, after_markdown = [], 0, False
    while found := _TOKEN.search(source, at):
        name, (start, at) = str(found.lastgroup), found.span()
        if name == "markdown":
            after_markdown = True
            continue
        if name == "WORD" and (glued := _GLUED.match(found[0])) and _takes_a_number(glued[1], vocabulary):
            at = start + glued.end(1)  # `PV12`
        elif name == "WORD" and found[0][:2] in ("d'", "d’") and _takes_a_number(found[0][2:], vocabulary):
            start += 2  # `11 d'initiative`
        elif name == "FIGURE" and (end := _pool_unit_end(source, at, vocabulary)):
            at = end
        elif name == "FIGURE" and (run_on := _RUN_ON.fullmatch(found[0][-40:])):
            label = _LABEL_ALONE.match(source, at)
            if label and _takes_a_number(label[1], vocabulary):
                at -= len(run_on[0]) - run_on.end(1)  # in `1d6 - 12 PV`, the 12 is the next entry's
        kind = TokenKind.SYMBOL if name == "emoji" else TokenKind[name]
        tokens.append(Token(kind, source[start:at], start, at, after_markdown))
        after_markdown = False
    return tokens


def _pool_unit_end(source: str, at: int, vocabulary: Vocabulary) -> int | None:
    """Past the word of `4 dés`, unless it begins the key `dés de résolution`."""
    unit = _POOL_UNIT.match(source, at) if vocabulary.pools else None
    longer = unit and _THREE_WORDS.match(source, at)
    return unit.end() if unit and not (longer and vocabulary.find_loosely(longer[1])) else None


def _takes_a_number(word: str, vocabulary: Vocabulary) -> bool:
    key = vocabulary.find_loosely(word)
    return key is not None and key.takes in NUMERIC


def unquoted(token: Token) -> str:
    return token.text[1:-1].replace('""', '"').strip()
