"""One key's value as people write it: `7 sur 12`, `45 %`, `30 ft.`, `11 (2d8+2)`, `lourde (5)`."""

import re

from msgspec.structs import replace

from rules.refusal import Refusal
from rules.sheets.keys import DISTANCES, Entry, Key, On, Takes, choose, word_key
from rules.sheets.paste import words
from rules.sheets.paste.context import Found
from rules.sheets.statline import values
from rules.text import as_number

_BRACKETS = re.compile(r"(.+?) ?\(([^()]*)\)\.?")
_UNIT = re.compile(r"(.*[\d%]) ?([^\W\d][\w ]*)\.?")
_POOL = re.compile(r"^(\d{1,9}) ?(?:d[ée]s|dé|dice|die|d\d*)$")
_TWO_LENGTHS = re.compile(r"(\d{1,9}) ?/ ?(\d{1,9})")
_MAXIMUM = re.compile(r"(?:max\w*\.?|sur|/) ?:? ?(\d{1,9})|(\d{1,9}) max\w*\.?", re.IGNORECASE)
_MODIFIER = re.compile(r"(?:mod\w*\.? ?:? ?)?[-+–] ?\d{1,2}|0|\d+ ?\+ ?\d+", re.IGNORECASE)
_DICE = re.compile(r"\d*d\d[\d +-]*", re.IGNORECASE)


def read(key: Key, text: str) -> Found:
    """Read a text that is all one key's value, or refuse it."""
    is_a_figure = text[:1].isdigit() or text[:1] in "+-–" or _DICE.match(text)
    is_a_text = key.takes is Takes.TEXT or (key.takes is Takes.NOTES and as_number(text) is None)
    if is_a_text or not (is_a_figure or key.choices):
        return Found([values.read(key, text)])
    figure, inside = found.groups() if (found := _BRACKETS.fullmatch(text)) else (text, "")
    hints = []
    if (found := _UNIT.fullmatch(figure)) and _is_its_unit(key, unit := word_key(found[2])):
        figure = found[1]
        hints += [f"counted-in-{key.unit}"] * (words.UNITS.get(unit, "") not in ("", key.unit))
    if key.name in DISTANCES and key.on is not On.SKILL and (found := _TWO_LENGTHS.fullmatch(figure)):
        figure = str(max(map(int, found.groups())))
        hints.append("farthest-taken")
    entry = _figure(key, figure)
    entries = _with_brackets(key, entry, inside, text) if inside else [entry]
    return Found(entries or [entry], 0, tuple(hints), "" if entries else f"({inside})")


def _is_its_unit(key: Key, unit: str) -> bool:
    if key.name == "regeneration" and key.on is not On.SKILL:
        return unit.removeprefix(unit.partition(" ")[0] + " ") in words.EACH_ROUND or unit in words.EACH_ROUND
    return unit in words.POINTS or bool(key.unit and unit in words.UNITS)


def _figure(key: Key, text: str) -> Entry:
    plain = text.rpartition(" = ")[2]  # `6+7 = 13`
    if key.takes is not Takes.FORMULA and not choose(text, key.choices):
        plain = _POOL.sub(r"\1", plain.lower()) if key.pool else plain.lower()
        plain = re.sub(r" (?:sur|out of|of) ", "/", re.sub(r" (?:à|a|to) |[–—]", "-", plain))
        plain = re.sub(r"(?<!d)%|(?<!\d) | (?!\d)", "", plain)
    try:
        return values.read(key, plain)
    except Refusal as refusal:
        raise values.bad_value(key, text) if refusal.code == "value" else refusal from None


def _with_brackets(key: Key, entry: Entry, inside: str, text: str) -> list[Entry] | None:
    is_dice, is_a_number = _DICE.fullmatch(inside), inside.isdigit()
    if key.takes is Takes.GAUGE and (maximum := _MAXIMUM.fullmatch(inside)) and not entry.drawn:
        return [replace(entry, maximum=int(maximum[1] or maximum[2]))]
    if key.if_number and (is_a_number if entry.key == key.name else choose(inside, key.choices)):
        return [entry, _figure(key, inside)]
    if (is_dice and key.takes is Takes.FORMULA and values.number_of(entry)) or (is_a_number and entry.drawn):
        return [_figure(key, inside)]  # a damage is the dice of `5 (1d6+2)`, and HP the number
    if is_a_number and key.takes is Takes.GAUGE:
        raise values.bad_value(key, text)  # which one is the maximum?
    restates = is_a_number if key.takes is Takes.FORMULA else is_dice
    is_its_working = (key.rollable or "+" in inside[1:]) and _MODIFIER.fullmatch(inside)
    return [entry] if restates or is_its_working else None
