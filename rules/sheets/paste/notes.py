"""A sheet's notes: `Notes: …` up to the next heading, or `notes="…"`. `Notes 40` is still a skill."""

import re
from collections.abc import Callable

from rules.sheets.keys import NOTHING, choose, word_key
from rules.sheets.paste.markup import MARKUP, QUOTED, unquoted
from rules.sheets.statline.names import LINKS

WORD = "notes"  # in both languages

_MARKS = rf"(?:{MARKUP})*"
_MARKER = re.compile(
    rf"{QUOTED}|(?<![^\W_])(?P<word>(?i:{WORD})){_MARKS}(?![^\W_]) ?(?P<sign>[:=–—-]?){_MARKS} ?"
)
_A_SKILLS_VALUE = re.compile(r"=? ?[+-]?\d+ ?%?[*_`]* ?(?:$|[,;|.]|\w+ ?[:=\d])")


def split(
    lines: list[str], is_a_heading: Callable[[str], bool], *, is_a_skill: bool
) -> tuple[list[str], list[str] | None]:
    """Return the lines without their notes, and the notes if any are given. `Notes: none` gives no line."""
    rest: list[str] = []
    notes: list[str] = []
    is_cleared = is_open = False
    for line in lines:
        is_open = is_open and not is_a_heading(line)
        marker = _marker(line, is_a_skill=is_a_skill)
        if is_open and not (marker and not any(map(str.isalnum, line[: marker.start()]))):
            notes.append(line)
            continue
        while marker:
            before, after = line[: marker.start()], line[marker.end() :]
            quoted = re.fullmatch(QUOTED, after) if marker["sign"] == ":" else re.match(QUOTED, after)
            first, _, others = after.partition(",")
            if quoted:
                notes.append(unquoted(quoted[0]))
                line = before + after[quoted.end() :]
            elif choose(first.strip(" ."), NOTHING) and not (others and marker["sign"] == ":"):
                line, is_cleared = before + others, True
            else:
                notes.append(after)
                line, is_open = before, True
            marker = _marker(line, is_a_skill=is_a_skill)
        rest.append(line)
    return rest, notes if any(notes) or is_cleared else None


def _marker(line: str, *, is_a_skill: bool) -> re.Match[str] | None:
    for found in _MARKER.finditer(line) if WORD in line.lower() else ():
        before, after = word_key(line[: found.start()]).split(), line[found.end() :]
        if not found["word"] or _A_SKILLS_VALUE.match(after) or after.startswith(("+=", "=")):
            continue
        if found["sign"] and not LINKS.intersection(before[-1:]):
            return found
        # With no sign: `notes fears fire`, but not `Notes de musique 40`, nor the `notes de voyage` in a bag.
        opens_an_entry = not any(map(str.isalnum, "".join(before))) or before[-1].endswith((",", ";"))
        is_a_name = LINKS.intersection(word_key(after).split()[:1]) or (is_a_skill and after)
        if opens_an_entry and not is_a_name and not re.fullmatch(r"[^\d,]*\d+ ?%?", after.partition(",")[0]):
            return found
    return None
