"""The free words of abilities and items: `Prière de soin`, `Trousse x2`, `Hypnotisé 2 tours`, a note."""

import re
from collections.abc import Callable, Sequence
from itertools import count

from rules.refusal import Refusal
from rules.sheets.keys import ACTION_KEY, ITEM_KEYS, TECHNIQUE_KEYS, Entry, Key, Takes, Vocabulary
from rules.sheets.reading import values, words
from rules.sheets.reading.lookahead import Join, Lookahead
from rules.sheets.reading.scanner import Scanner
from rules.sheets.reading.tokens import NUMERIC, Kind, unquoted
from rules.text import fold

NAMED = ("action", "item", "effect")
_LINES = ("action", "item")
_ANY = Vocabulary((ACTION_KEY, *ITEM_KEYS, *TECHNIQUE_KEYS))
_COUNT_LAST = re.compile(r"(?P<name>.+?) ?(?:(?<= )x|×|\([x×]) ?(?P<count>\d{1,9})\)?", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,9})(?: ?[x×])? (?P<name>[^\W\d].*)", re.IGNORECASE)
_DURING = ("pendant", "durant", "pour", "for")


def line_end(ahead: Lookahead, start: int) -> int:
    return next(at for at in count(start) if ahead[at].kind in (Kind.LINE, Kind.END))


def read_name(scanner: Scanner, key: Key, join: Join) -> Entry:
    ahead, start = scanner.ahead, join.value_at
    scanner.at = end = _name_end(scanner, start, terse=join.operator == "=")
    if join.operator in ("+=", "-="):
        raise Refusal("not-a-change", key=key.label)
    if end - start > 1 and ahead.word(end - 1) in _DURING and ahead.number_comes_first(end):
        end -= 1
    return values.from_words(key, ahead.text(start, end))


def _name_end(scanner: Scanner, start: int, *, terse: bool) -> int:
    """A key's word is part of a name unless it brings a value. In a `terse` line, a flag needs none."""
    ahead = scanner.ahead

    def ends(at: int) -> bool:
        found = ahead.key_at(at)
        if ahead[at].after_markdown or ahead.labelled_entry_at(at):
            return True
        if ahead.word(at) in words.CONJUNCTIONS:
            return ahead.plain_entry_at(at + 1)
        if found is None or ahead[found.end].kind is Kind.OPERATOR:
            return found is not None
        key, following = found.key, ahead[found.end]
        if ahead.word(at - 1) in words.LINKS or key.name in (*_LINES, "note"):
            return False
        if key.takes is Takes.FLAG:
            return terse and ahead.word(at) == ahead[at].text
        if key.takes in NUMERIC and ahead.has_figure(found.end):
            return True
        takes_words = key.takes in (Takes.SKILL, Takes.CHOICE, Takes.TEXT) and not found.by_synonym
        is_a_value = key.name != "effect" or not following.text.islower()
        return takes_words and is_a_value and following.kind in (Kind.WORD, Kind.QUOTED)

    return scanner.phrase_end(start, ends=ends)


def is_a_bare_item(ahead: Lookahead, at: int) -> bool:
    """Where no line says `item`, each may begin with a name alone."""
    if "item" not in ahead.vocabulary.keys or ahead[at].kind not in (Kind.WORD, Kind.FIGURE, Kind.QUOTED):
        return False
    first = at - (ahead[at - 1].kind in (Kind.DASH, Kind.SYMBOL))  # a bullet
    if (first and ahead[first - 1].kind is not Kind.LINE) or ahead.key_counts["item"]:
        return False
    if ahead[at].kind is Kind.FIGURE:
        return bool(ahead.word(at + 1)) and not ahead.number_comes_first(at)
    if found := ahead.key_at(at):
        is_an_entry = ahead[found.end].kind is Kind.OPERATOR or ahead.has_figure(found.end)
        return not is_an_entry and (first == 0 or not ahead[at].text.islower())
    return not _ANY.find(ahead[at].text) and ahead.word(at) not in words.HEADINGS


def read_item(scanner: Scanner, start: int, known: Sequence[str]) -> list[Entry]:
    """Its name, and the count of `Trousse x2` or `2 Trousses`. `known` are the sheet's items."""
    ahead, key = scanner.ahead, scanner.ahead.vocabulary.keys["item"]
    if ahead[start].kind is Kind.QUOTED:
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
    """An unquoted note and its end. It takes the rest of its line, less the plain entries that close it."""
    start = key_end + (ahead[key_end].kind is Kind.OPERATOR)
    is_quoted = ahead[start].kind is Kind.QUOTED and (
        ahead.ends_an_entry(start + 1) or ahead.key_at(start + 1)
    )
    if is_quoted or ahead[start].kind in (Kind.COMMA, Kind.LINE, Kind.END):
        return None
    commas, end = [], start
    while ahead[end].kind not in (Kind.LINE, Kind.END):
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
    has_a_name = found and found.key.name in _LINES and not ahead.ends_an_entry(found.end)
    return bool(has_a_name) and not _is_loose(ahead, at)


def line_at(ahead: Lookahead, start: int) -> str | None:
    """Whether an action's line or an item's begins here, and not a skill such as `Technique de combat 40`."""
    key = _ANY.find(ahead[start].text)
    if key is None or key.name not in _LINES:
        return None
    end = ahead.label_end(start)
    ends_with_a_key = end > start + 2 and _is_a_value_key(ahead, end - 1)  # `action Morsure coût 1`
    if ahead.has_figure(end) and not ends_with_a_key:
        return None
    return key.name if ahead[ahead.join(start + 1).value_at].kind in (Kind.WORD, Kind.QUOTED) else None


def has_values(ahead: Lookahead, start: int) -> bool:
    """Whether the rest of this line has a key that such a line takes."""
    return any(_is_a_value_key(ahead, at) for at in range(start + 2, line_end(ahead, start)))


def _is_a_value_key(ahead: Lookahead, at: int) -> bool:
    key = _ANY.find(ahead.word(at))
    return key is not None and key.name not in _LINES and ahead.word(at - 1) not in words.LINKS
