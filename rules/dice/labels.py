"""The words around a roll. Those that might have been meant to change it are never taken for a label."""

import re
import unicodedata

from rules.dice.scanner import DiceScanner, plain
from rules.refusal import Refusal
from rules.text import fold

_ADVANTAGE = re.compile(r"\b(?:(?:des)?avantages?|(?:dis)?advantage|(?:dis)?adv|desav)\b|^dis\b")
_SECRET = re.compile(r"\b(?:secret|secretly|prive|private)\b|^(?:cache|hidden)$")
_INSTRUCTION = re.compile(
    r"\b(?:explode|exploding|explosifs?|re-?rolls?|relancer?|keep|drop|highest|lowest|best|worst|meilleurs?"
    r"|pires?|plus|minus|moins|times|fois|twice|doubled?|half|halved|moitie|divided|divise|max|min)\b"
    r"|^(?:[dekrtx]|r[ro]|ir|ie|[kd][hl])(?: |$)|^!"  # a modifier that is cut short or misplaced
)
_JOINED = re.compile(r"(?<=[^\W\d])[-/](?=[^\W\d])")  # corps-à-corps, Vue/Ouïe


def label_before(scanner: DiceScanner) -> str:
    """`[Perception] 1d100` or `Perception : 1d100`."""
    if found := scanner.take(r"\[([^\[\]]*)\] ?:? ?"):
        return scanner.as_typed(found, 1)
    if found := scanner.take(r"([^0-9:#\[]+): ?"):
        return _unmarked(scanner.as_typed(found, 1))
    return ""


def label_after(scanner: DiceScanner) -> str:
    """All that is left. After a `#` it may be anything."""
    if not scanner.sees(r"$|[ #(:,]"):
        raise Refusal("roll-unread", text=scanner.rest)
    found = scanner.take(r"[ :,]*([^#]*)#?(.*)")
    assert found is not None
    return f"{_unmarked(scanner.as_typed(found, 1))} {scanner.as_typed(found, 2)}".strip()


def _unmarked(label: str) -> str:
    if found := re.fullmatch(r"\(([^()]*)\)", label):
        label = found[1].strip()
    words = fold(label)
    if _ADVANTAGE.search(words):
        raise Refusal("roll-advantage", text=label)
    if _SECRET.search(words):
        raise Refusal("roll-secret-word", text=label)
    if _INSTRUCTION.search(words) or any(map(_is_arithmetic, _JOINED.sub("", plain(label)))):
        raise Refusal("roll-label", text=label)
    return label


def _is_arithmetic(character: str) -> bool:
    return character.isnumeric() or character in "-*/%^➕➖✖➗" or unicodedata.category(character) == "Sm"
