"""One key's value, from the text that gives it."""

import re

from rules.dice.formula import parse_formula
from rules.refusal import Refusal, Term
from rules.sheets.keys import NOTHING, YES_NO, Entry, Key, On, Takes, Vocabulary, choose
from rules.text import as_number, clean_name, clean_note

_GAUGE = re.compile(r"([+-]?\d{1,9})(?:/|sur|of|outof)(\d{1,9})", re.ASCII)
_SPAN = re.compile(r"(\d{1,9})(?:-|à|to)(\d{1,9})", re.ASCII)
_POOL = re.compile(r"(\d{1,9})d\d+", re.ASCII)
_COUNTED_DICE = re.compile(r" ?(?:d[ée]s|dé|dice|die|d)$", re.IGNORECASE)
_DICE = re.compile(r"d ?[\d%]", re.IGNORECASE)


def skill_key(name: str, vocabulary: Vocabulary) -> Key:
    """Make the key by which a skill's value is read."""
    return Key(name, "", on=On.SKILL, rollable=True, pool=vocabulary.pools)


def has_dice(figure: str) -> bool:
    return _DICE.search(figure) is not None


def counts_dice(figure: str) -> bool:
    """Tell whether a figure is a number of dice, such as `4 dés` in a game of pools."""
    return _COUNTED_DICE.search(figure) is not None


def is_a_chance(figure: str) -> bool:
    """Tell whether a figure is marked as a skill's or an attack's, and so is no part of a name."""
    return figure.endswith("%") or counts_dice(figure)


def bad_value(key: Key, text: str) -> Refusal:
    if not text:
        return Refusal("no-value", key=key.label)
    choices = tuple(Term(f"value-{choice}") for choice in key.choices)
    return Refusal("value", key=key.label, text=text, takes=key.takes.name.lower(), choices=choices)


def from_figure(key: Key, figure: str) -> Entry:
    figure = _COUNTED_DICE.sub("", figure) if key.pool else figure.rpartition(" = ")[2]  # `6+7 = 13`
    if key.takes is Takes.FORMULA:
        return Entry(key.name, str(parse_formula(figure)))
    plain = re.sub(r"(?<!d)%| ", "", figure.lower()).replace("–", "-").replace("—", "-")
    if key.takes is Takes.FLAG or (key.takes is Takes.CHOICE and not key.if_number):
        return from_words(key, figure)
    name = key.if_number or key.name
    if (number := as_number(plain)) is not None:
        return Entry(name, number)
    if key.takes is Takes.GAUGE and (gauge := _GAUGE.fullmatch(plain)):
        return Entry(name, int(gauge[1]), int(gauge[2]))
    if key.pool and (pool := _POOL.fullmatch(plain)):
        return Entry(name, int(pool[1]))
    if key.takes is not Takes.NOTES:
        if (span := _SPAN.fullmatch(plain)) and int(span[1]) < int(span[2]):
            return Entry(name, f"{int(span[1])}-{int(span[2])}", drawn=True)
        if has_dice(plain) and not key.pool:
            return Entry(name, str(parse_formula(figure)), drawn=True)
    raise bad_value(key, figure)


def from_words(key: Key, text: str) -> Entry:
    if key.takes is Takes.CHOICE and (choice := choose(text, key.choices)):
        return Entry(key.name, choice)
    if (key.takes is not Takes.TEXT or key.name in ("effect", "note")) and choose(text, NOTHING):
        return Entry(key.name, None)
    match key.takes:
        case Takes.FLAG if answer := choose(text, YES_NO):
            return Entry(key.name, answer == "yes")
        case Takes.TEXT if text and key.name == "note":
            return Entry(key.name, clean_note(text))
        case Takes.TEXT if text:
            return Entry(key.name, clean_name(text))
        case Takes.SKILL if any(letter.isalpha() for letter in text) and not text[0].isdigit():
            return Entry(key.name, clean_name(text))
        case Takes.NOTES if text:
            return Entry(key.name, text)
        case Takes.FORMULA if text:
            raise Refusal("formula", text=text)
    raise bad_value(key, text)


def is_the_average(number: str, dice: str) -> bool:
    """Tell whether a number is the average of these dice, as in a book's `5 (1d6+2)`."""
    formula = parse_formula(dice)
    twice = formula.minimum + formula.maximum
    return as_number(number) in (twice // 2, (twice + 1) // 2)
