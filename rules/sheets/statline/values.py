"""One key's value, as a stat line spells it: `12`, `7/12`, `6-8`, `1d6+2`, `heavy`, `no`, `none`, a name."""

import re

from rules.dice.formula import parse_formula
from rules.refusal import Refusal, Term
from rules.sheets.keys import NOTHING, YES_NO, Entry, Key, On, Takes, Vocabulary, choose
from rules.text import as_number, clean_name, clean_note

ANSWERS = YES_NO | NOTHING  # of a flag
FREE_TEXT = (Takes.TEXT, Takes.SKILL, Takes.NOTES)

_GAUGE = re.compile(r"([+-]?\d{1,9})/(\d{1,9})", re.ASCII)
_SPAN = re.compile(r"(\d{1,9})-(\d{1,9})", re.ASCII)
_DICE = re.compile(r"[-+\d]*d[\d%]\S*", re.ASCII)


def skill_key(name: str, vocabulary: Vocabulary) -> Key:
    """Make the key by which a skill's value is read."""
    return Key(name, "", on=On.SKILL, rollable=True, pool=vocabulary.pools)


def bad_value(key: Key, text: str) -> Refusal:
    """Return the refusal of a value that this key does not take."""
    if not text:
        return Refusal("no-value", key=key.label)
    choices = tuple(Term(f"value-{choice}") for choice in key.choices)
    return Refusal("value", key=key.label, text=text, takes=key.takes.name.lower(), choices=choices)


def read(key: Key, text: str) -> Entry:
    """Return the entry that gives a key this value, or refuse the value."""
    if key.takes is Takes.CHOICE and (choice := choose(text, key.choices)):
        return Entry(key.name, choice)
    can_be_cleared = key.takes is not Takes.TEXT or key.attribute not in ("name", "side")
    if can_be_cleared and choose(text, NOTHING):
        return Entry(key.name, None, skill=key.on is On.SKILL)
    match key.takes:
        case Takes.FLAG if answer := choose(text, YES_NO):
            return Entry(key.name, answer == "yes")
        case Takes.TEXT if text:
            return Entry(key.name, clean_name(text) if key.holds in ("name", "skill") else clean_note(text))
        case Takes.FORMULA if text:
            return Entry(key.name, str(parse_formula(text)))
        case Takes.NOTES if text:
            return Entry(key.name, text if as_number(text) is None else as_number(text))
    takes_a_number = key.takes in (Takes.NUMBER, Takes.GAUGE, Takes.SKILL) or key.if_number
    if takes_a_number and (entry := _number(key, text)):
        return entry
    if key.takes is Takes.SKILL and any(map(str.isalpha, text)) and not text[0].isdigit():
        return Entry(key.name, clean_name(text))
    raise bad_value(key, text)


def _number(key: Key, text: str) -> Entry | None:
    name, skill = key.if_number or key.name, key.on is On.SKILL
    if (number := as_number(text)) is not None:
        return Entry(name, number, skill=skill)
    if key.takes is Takes.GAUGE and (gauge := _GAUGE.fullmatch(text)):
        return Entry(name, int(gauge[1]), int(gauge[2]))
    if (span := _SPAN.fullmatch(text)) and int(span[1]) < int(span[2]):
        return Entry(name, f"{int(span[1])}-{int(span[2])}", skill=skill, drawn=True)
    if _DICE.fullmatch(text) and not key.pool:
        return Entry(name, str(parse_formula(text)), skill=skill, drawn=True)
    return None


def write(entry: Entry) -> str:
    """Spell an entry's value, in English."""
    if entry.value is None:
        return "none"
    if isinstance(entry.value, bool):
        return "yes" if entry.value else "no"
    return str(entry.value) if entry.maximum is None else f"{entry.value}/{entry.maximum}"


def number_of(entry: Entry) -> int | None:
    """Return an entry's value, if that is one plain number."""
    is_plain = entry.maximum is None and not entry.drawn and not isinstance(entry.value, bool)
    return as_number(str(entry.value)) if is_plain else None


def as_change(entry: Entry, *, negated: bool = False) -> Entry:
    """Turn a number into a change by that much."""
    number = number_of(entry)
    if number is None:
        raise Refusal("not-a-change", key=entry.label)
    return Entry(entry.key, -number if negated else number, relative=True, skill=entry.skill)
