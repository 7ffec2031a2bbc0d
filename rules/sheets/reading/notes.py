"""A sheet's notes: `Notes: …` up to the next heading, or `notes="…"`. `Notes 40` is still a skill."""

from collections.abc import Collection

from rules.refusal import Refusal
from rules.sheets.keys import NOTHING, choose
from rules.sheets.reading import lines, prose
from rules.sheets.reading.lookahead import Lookahead
from rules.sheets.reading.tokens import TokenKind, unquoted
from rules.sheets.reading.words import HEADINGS, Section
from rules.text import fold, plain_figures, tidy

WORD = "notes"  # in both languages
LIMIT = 1000  # characters


def clean_notes(text: str) -> str:
    notes = "\n".join(filter(None, map(tidy, plain_figures(text).splitlines())))
    if len(notes) > LIMIT:
        raise Refusal("notes-long", limit=LIMIT)
    return notes


def notes_at(
    ahead: Lookahead, start: int, section: Section, skills: Collection[str]
) -> tuple[str, int] | None:
    """Return the notes that begin here, as they were typed, and where they end."""
    if ahead.word(start) != WORD:
        return None
    sign, end = ahead[start + 1], lines.line_end(ahead, start)
    has_a_sign = sign.kind in (TokenKind.OPERATOR, TokenKind.DASH)
    at = start + 1 + has_a_sign
    if at >= end:  # a heading, with the notes beneath it
        text, end = _up_to_a_heading(ahead, at, end)
        return (text, end) if text and (has_a_sign or lines.begins_a_line(ahead, start)) else None
    if sign.text in ("+=", "-=") or prose.is_a_skills_figure(ahead, at):
        return None
    if not (has_a_sign or _needs_no_sign(ahead, start, section, skills)):
        return None
    stands_alone = at + 1 == end or (sign.text != ":" and ahead.ends_an_entry(at + 1))
    if ahead[at].kind is TokenKind.QUOTED and (stands_alone or sign.text == "="):
        return unquoted(ahead[at]), at + 1
    if stands_alone and choose(ahead[at].text, NOTHING):
        return None if WORD in skills and not has_a_sign else ("", at + 1)
    return _up_to_a_heading(ahead, at, end)


def _up_to_a_heading(ahead: Lookahead, at: int, end: int) -> tuple[str, int]:
    """The text from `at`, and where it ends. `end` is that of its first line."""
    while ahead[end].kind is TokenKind.LINE and not _is_a_heading(ahead, end + 1):
        end = lines.line_end(ahead, end + 1)
    text = ahead.source[ahead[at - 1].end : ahead[end].start if ahead[end].kind is TokenKind.LINE else None]
    return text.lstrip("*_").strip(), end  # what closes `**Notes:**` is no part of them


def _is_a_heading(ahead: Lookahead, at: int) -> bool:
    """Whether the line that begins here opens another part of the sheet: `Weapons:`, `## Inventory`."""
    while ahead[at].kind in (TokenKind.SYMBOL, TokenKind.DASH, TokenKind.OPEN):
        at += 1
    after = at + 1
    while ahead[after].kind in (TokenKind.SYMBOL, TokenKind.DASH, TokenKind.CLOSE):
        after += 1
    stands_alone = ahead[after].kind in (TokenKind.LINE, TokenKind.END) or ahead[after].text == ":"
    return stands_alone and ahead.word(at) in HEADINGS and ahead.word(at) not in (WORD, "note")


def _needs_no_sign(ahead: Lookahead, start: int, section: Section, skills: Collection[str]) -> bool:
    """`notes fears fire`, but not `Notes de musique 40`, nor the `notes de voyage` in a bag."""
    first = ahead[start + 1]
    if first.kind is TokenKind.QUOTED or first.after_markdown:
        return True
    end = ahead.label_end(start)
    is_known = any(fold(ahead.text(start, at)) in skills for at in (end - 1, end) if at > start + 1)
    names_a_skill = is_known or prose.is_a_skills_figure(ahead, ahead.join(end).value_at)
    return first.kind in (TokenKind.WORD, TokenKind.FIGURE) and section is Section.STATS and not names_a_skill
