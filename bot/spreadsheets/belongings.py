"""The items in a cell: our own lines, or a list in anyone's words. What is not clear is set aside."""

import re
from collections.abc import Iterator
from contextlib import suppress

from bot.spreadsheets.attacks import scratch
from bot.spreadsheets.headings import UNITS
from rules import Refusal, limits
from rules.sheets.building import SheetDraft
from rules.sheets.keys import Entry, spellings, word_key
from rules.sheets.paste import read_value
from rules.sheets.sheet_rules import SheetRules
from rules.text import fold

_NOTHING = spellings("none", "nothing,no,empty,aucun,aucune,rien,non,néant,vide")
# Not within brackets, nor in `1,5 L`.
_PIECE = re.compile(r"(?:\([^()]{0,200}\)|(?<=\d),(?=\d\S* ?[^\W\d]{1,2}\b)|[^,;|•])+")
_NAME = r"(?P<name>[^\W\d].*?)"
_COUNT = r"(?P<count>\d{1,7})"
# A bare number after a name is part of it, as in `Colt 45`.
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_NAME}(?: x| ?[×*:]) ?{_COUNT}",
        rf"{_NAME} ?\([x×]? ?{_COUNT}\)",
        rf"{_COUNT}(?: ?[x×] | ?×| ){_NAME}",
    )
]
_FIRST_WORD = re.compile(r"^\W*([^\W\d]*)")
_BRACKETS = re.compile(r"(?P<name>[^()]+)\((?P<keys>[^()]+)\)")
_MEASURES = {*UNITS, "cm", "kg", "g", "l", "cl", "lb", "lbs"}
_MOST_READ = 3 * limits.ITEMS  # pieces in a cell: what follows could find no room


def add_items(draft: SheetDraft, cell: str) -> list[str]:
    """Give the sheet this cell's items, and return what was set aside."""
    aside = []
    for text, entries in _items(cell, draft.rules):
        trial = SheetDraft(draft.rules, draft.sheet, is_a_creature=draft.is_a_creature)
        if entries:
            trial.apply(_with_those_held(entries, draft), "item")
        if entries and not trial.faults.found:
            draft.sheet = trial.sheet
        else:
            aside.append(text)
    return aside


def _with_those_held(entries: list[Entry], draft: SheetDraft) -> list[Entry]:
    """`corde, corde` is two."""
    held = sum(
        item.count or 0 for item in draft.sheet.items if fold(item.name) == fold(str(entries[0].value))
    )
    count = next((entry.value for entry in entries if entry.key == "count"), 1)
    return [*entries, Entry("count", held + count)] if held and isinstance(count, int) else entries


def _items(cell: str, rules: SheetRules) -> Iterator[tuple[str, list[Entry]]]:
    """Each item as it was written, with its entries if it could be read."""
    lines = cell.splitlines()
    for line in lines[:_MOST_READ]:
        # `objet magique` is a name.
        is_ours = rules.item_keys.find(_FIRST_WORD.findall(line)[0]) is rules.item_keys.keys["item"]
        entries = _clean(line, rules) if is_ours else []
        if (is_ours and any(map(str.isdigit, line))) or (entries and not str(entries[0].value).islower()):
            yield line, entries
        elif len(line) > limits.LINE // 2:
            yield line, []
        else:
            yield from _listed(line, rules)
    if rest := lines[_MOST_READ:]:
        yield "\n".join(rest), []


def _listed(line: str, rules: SheetRules) -> list[tuple[str, list[Entry]]]:
    items: list[tuple[str, list[Entry]]] = []
    for piece in filter(None, (found.strip(" -–*.") for found in _PIECE.findall(line))):
        if word_key(piece) in _NOTHING:
            continue
        # `Trousse, soin 1d6` is one item, and `corde, potion` two.
        is_described = items and (len(items[-1][1]) > 2 or any(map(str.isdigit, piece)))
        if is_described and (keys := _keys(piece, rules)):
            text, entries = items.pop()
            items.append((f"{text}, {piece}", entries and entries + keys))
        else:
            items.append((piece, _item(piece, rules)))
    return items


def _item(piece: str, rules: SheetRules) -> list[Entry]:
    name, count, keys = piece, 1, []
    if (found := _BRACKETS.fullmatch(name)) and (keys := _keys(found["keys"], rules)):
        name = found["name"].strip()
    found = next(filter(None, (pattern.fullmatch(name) for pattern in _COUNTED)), None)
    if found and word_key(found["name"]).partition(" ")[0] not in _MEASURES:  # `10 m de corde`
        name, count = found["name"], int(found["count"])
    name = name.replace(", ", " / ").replace(",", ".")  # a comma separates names in a list
    with suppress(Refusal):
        named = read_value(rules.item_keys.keys["item"], name).entries
        if any(map(str.isalpha, name)):
            return [*named, Entry("count", count), *keys]
    return []


def _keys(text: str, rules: SheetRules) -> list[Entry]:
    """What a text says of the item before it, if it says nothing else."""
    entries = _clean(f"item X, {text}", rules)[1:] if text[0].isalpha() else []
    is_a_name = any(entry.key in ("item", "note", "effect") for entry in entries[:1]) and text[0].isupper()
    return [] if is_a_name or any(entry.key == "item" for entry in entries) else entries


def _clean(text: str, rules: SheetRules) -> list[Entry]:
    draft = scratch(rules)
    draft.write(text, "item")
    return [] if draft.faults.found or draft.set_aside else draft.entries
