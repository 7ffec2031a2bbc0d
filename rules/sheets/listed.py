"""A text of several abilities or items, cut where a line begins another."""

import re

from rules.sheets.keys import Vocabulary
from rules.sheets.reading.result import ListedPart
from rules.sheets.sheet_rules import SheetRules

_FIRST_WORD = re.compile(r"\W*([^\W\d]+)")


def opens(line: str, part: ListedPart, keys: Vocabulary) -> bool:
    """Whether the line begins with the key that names one."""
    word = _FIRST_WORD.match(line)
    return word is not None and keys.find(word[1]) is keys.keys[part]


def actions_and_items(text: str, rules: SheetRules) -> dict[ListedPart, str]:
    """A line that names neither goes on with the one above."""
    lines: dict[ListedPart, list[str]] = {"action": [], "item": []}
    part: ListedPart = "action"
    for line in text.splitlines():
        if opens(line, "item", rules.item_keys):
            part = "item"
        elif opens(line, "action", rules.technique_keys):
            part = "action"
        lines[part].append(line)
    return {part: "\n".join(its_lines) for part, its_lines in lines.items()}
