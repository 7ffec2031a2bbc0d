"""A place in the text of a roll."""

import re

from rules import limits
from rules.refusal import Refusal
from rules.text import tidy

# One character for one, so that a label can be cut from the text as it was typed.
# Unicode's own normalisation would not do: it makes 1d62 of 1d6².
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_SIGNS = str.maketrans("−–—‐‑‒―×÷⩽⩾≦≧", "-------*/≤≥≤≥")

COMPARISON = r"[<>=]=|[<>=≤≥]"
_COMPARISON_SPELLINGS = {">=": "≥", "<=": "≤", "==": "="}


def plain(text: str) -> str:
    return text.translate(_FULL_WIDTH).translate(_SIGNS)


def comparison(typed: str) -> str:
    return _COMPARISON_SPELLINGS.get(typed, typed)


class DiceScanner:
    def __init__(self, text: str) -> None:
        self.typed = tidy(" ".join(text.split()))
        if len(self.typed) > limits.NOTE:
            raise Refusal("roll-long", limit=limits.NOTE)
        self._plain = plain(self.typed)
        self._position = 0

    @property
    def rest(self) -> str:
        return self.typed[self._position :]

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.IGNORECASE).match(self._plain, self._position)

    def take(self, pattern: str) -> re.Match[str] | None:
        found = self.sees(pattern)
        if found:
            self._position = found.end()
        return found

    def as_typed(self, found: re.Match[str], group: int) -> str:
        return self.typed[found.start(group) : found.end(group)].strip()
