"""The free words of abilities and items: `Prière de soin`, `Trousse x2`, `Hypnotisé 2 tours`, a note."""

import re
from collections.abc import Callable, Sequence

from rules import limits
from rules.refusal import Refusal
from rules.sheets.keys import Entry, Key, Takes
from rules.sheets.reading import lines, values, words
from rules.sheets.reading.lookahead import LONGEST_LABEL, Connector, Lookahead
from rules.sheets.reading.scanner import Scanner
from rules.sheets.reading.tokens import NUMERIC, TokenKind, unquoted
from rules.text import fold

NAMED = ("action", "item", "effect")
_COUNT_LAST = re.compile(r"(?P<name>.+?) ?(?:(?<= )x|×|\([x×]) ?(?P<count>\d{1,9})\)?", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,9})(?: ?[x×])? (?P<name>[^\W\d].*)", re.IGNORECASE)
_DURING = ("pendant", "durant", "pour", "for")


def read_name(scanner: Scanner, key: Key, join: Connector) -> Entry:
    ahead, start = scanner.ahead, join.value_at
    if ahead[start].kind is TokenKind.QUOTED:
        scanner.at = start + 1
        return values.from_words(key, unquoted(ahead[start]))
    scanner.at = end = _name_end(scanner, start, terse=join.operator == "=")
    if join.operator in ("+=", "-="):
        raise Refusal("not-a-change", key=key.label)
    if end - start > 1 and ahead.word(end - 1) in _DURING and ahead.number_comes_first(end):
        end -= 1
    return values.from_words(key, ahead.text(start, end))


def _name_end(scanner: Scanner, start: int, *, terse: bool) -> int:
    """A key's word is part of a name unless it brings a value. In a `terse` line, a flag needs none."""
    ahead = scanner.ahead
    colon = next(
        (at for at in range(start, start + LONGEST_LABEL) if ahead[at].kind is not TokenKind.WORD), start
    )
    # `Tir précis : 2 PA`
    is_a_title = ahead[colon].text == ":" and (
        ahead[colon + 1].kind is TokenKind.FIGURE or ahead.key_at(colon + 1) is not None
    )

    def ends(at: int) -> bool:
        found = ahead.key_at(at)
        if is_a_title and at < colon and (found is None or ahead.word(at - 1) in words.LINKS):
            return False
        if ahead[at].after_markdown or ahead.labelled_entry_at(at):
            return True
        if ahead.word(at) in words.CONJUNCTIONS:
            return ahead.plain_entry_at(at + 1)
        if found is None or ahead[found.end].kind is TokenKind.OPERATOR:
            return found is not None
        key, following = found.key, ahead[found.end]
        if ahead.word(at - 1) in words.LINKS or key.name in (*lines.NAMING, "note"):
            return False
        if key.takes is Takes.FLAG:
            return terse and ahead.word(at) == ahead[at].text
        if key.takes in NUMERIC and ahead.has_figure(found.end):
            return True
        takes_words = key.takes in (Takes.SKILL, Takes.CHOICE, Takes.TEXT) and not found.by_synonym
        is_a_value = key.name != "effect" or not following.text.islower()
        return takes_words and is_a_value and following.kind in (TokenKind.WORD, TokenKind.QUOTED)

    return scanner.phrase_end(start, ends=ends)


def bare_name_at(ahead: Lookahead, at: int) -> Key | None:
    """Return the key, `action` or `item`, that is left out before a name that begins a line here."""
    key = ahead.vocabulary.keys.get("item") or ahead.vocabulary.keys.get("action")
    if key is None or ahead[at].kind not in (TokenKind.WORD, TokenKind.FIGURE, TokenKind.QUOTED):
        return None
    is_first = lines.begins_a_line(ahead, at) and not ahead.key_counts[key.name]
    return key if is_first and _is_a_name(ahead, at, key) else None


def _is_a_name(ahead: Lookahead, at: int, key: Key) -> bool:
    if ahead[at].kind is TokenKind.FIGURE:
        return key.name == "item" and bool(ahead.word(at + 1)) and not ahead.number_comes_first(at)
    if found := ahead.key_at(at):
        is_an_entry = ahead[found.end].kind is TokenKind.OPERATOR or ahead.has_figure(found.end)
        may_open = at <= 1 and (key.name == "item" or found.key.takes not in (Takes.SKILL, Takes.TEXT))
        return not is_an_entry and (may_open or not ahead[at].text.islower())
    other = lines.KEYS.find(ahead[at].text)
    return (other is None or other.may_name_a_skill) and ahead.word(at) not in words.HEADINGS


def read_roll(scanner: Scanner) -> Entry | None:
    """Read the skill of `jet de Médecine`, `jet d'Athlétisme` or `roll Medicine`."""
    ahead, start = scanner.ahead, scanner.at
    if "skill" not in ahead.vocabulary.keys or ahead.word(start) not in words.ROLLS:
        return None
    first = start + 1 + (ahead.word(start + 1) in ("de", "en", "of") or ahead[start + 1].text == ":")
    end = scanner.phrase_end(first)
    name = re.sub(r"^d['’]", "", ahead.text(first, end))
    if not (ahead.word(first) and name[:1].isupper() and ahead.ends_an_entry(end)) or len(name) > limits.NAME:
        return None
    scanner.at = end
    return values.from_words(ahead.vocabulary.keys["skill"], name)


def read_item(scanner: Scanner, start: int, known: Sequence[str]) -> list[Entry]:
    """Read an item's name, and the count of `Trousse x2` or `2 Trousses`. `known` are the sheet's items."""
    ahead, key = scanner.ahead, scanner.ahead.vocabulary.keys["item"]
    if ahead[start].kind is TokenKind.QUOTED:
        scanner.at = start + 1
        return [values.from_words(key, unquoted(ahead[start]))]
    scanner.at = _name_end(scanner, start, terse=ahead[start - 1].text == "=")
    text = ahead.text(start, scanner.at)
    is_a_measure = ahead.word(start + 1) in words.UNITS  # `10 m de corde`
    counted = _COUNT_LAST.fullmatch(text) or (None if is_a_measure else _COUNT_FIRST.fullmatch(text))
    if counted is None or fold(text) in map(fold, known):
        return [values.from_words(key, text)]
    name = next((each for each in known if _singular(each) == _singular(counted["name"])), counted["name"])
    return [values.from_words(key, name), Entry("count", int(counted["count"]))]


def _singular(name: str) -> list[str]:
    return [word.removesuffix("s") for word in fold(name).split()]


def note_at(ahead: Lookahead, key_end: int, is_all_entries: Callable[[str], bool]) -> tuple[str, int] | None:
    """Return an unquoted note and its end: the rest of its line, less the plain entries that close it."""
    start = key_end + (ahead[key_end].kind is TokenKind.OPERATOR)
    is_quoted = ahead[start].kind is TokenKind.QUOTED and (
        ahead.ends_an_entry(start + 1) or ahead.key_at(start + 1)
    )
    if is_quoted or ahead[start].kind in (TokenKind.COMMA, TokenKind.LINE, TokenKind.END):
        return None
    commas, end = [], start
    while ahead[end].kind not in (TokenKind.LINE, TokenKind.END):
        if ahead[end].text in (",", ";"):
            if _begins_another(ahead, end + 1):
                break
            commas.append(end)
        elif ahead.word(end) == "note":
            commas.clear()  # it is one note, however often that word comes
        end += 1
    while commas and not _is_loose(ahead, commas[-1] + 1) and is_all_entries(ahead.text(commas[-1] + 1, end)):
        end = commas.pop()
    return ahead.source[ahead[start - 1].end : ahead[end].start].strip(), end


def _is_loose(ahead: Lookahead, at: int) -> bool:
    """`effet garanti` and `action rapide` are more of the note."""
    found = ahead.key_at(at)
    takes_words = found is not None and found.key.takes in (Takes.TEXT, Takes.SKILL)
    return bool(found and takes_words and ahead.word(found.end) and ahead[found.end].text.islower())


def _begins_another(ahead: Lookahead, at: int) -> bool:
    found = ahead.key_at(at)
    has_a_name = found and found.key.name in lines.NAMING and not ahead.ends_an_entry(found.end)
    return bool(has_a_name) and not _is_loose(ahead, at)
