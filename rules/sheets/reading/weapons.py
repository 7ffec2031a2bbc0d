"""Weapons as players write them: `Sabre 60% 1d8+2`, `K98k (1d10)`, `Sabre : attaque 60`."""

import re

from rules.refusal import Refusal
from rules.sheets.keys import Entry, Key, On, Takes
from rules.sheets.reading import values, words
from rules.sheets.reading.lookahead import LONGEST_LABEL, Lookahead
from rules.sheets.reading.scanner import Scanner
from rules.sheets.reading.tokens import TokenKind, unquoted

LARGEST_LIKELY_POOL = 20
_BETWEEN = (
    TokenKind.OPERATOR,
    TokenKind.DASH,
    TokenKind.COMMA,
    TokenKind.OPEN,
    TokenKind.CLOSE,
    TokenKind.DOT,
)
_ATTACK_THEN_DAMAGE = re.compile(r"(\d+ ?%|\d+(?= [-–—/]|/)) ?[-–—/] ?(\d*d.*)", re.IGNORECASE)
_LIKELY_POOL = re.compile(r"(?:[3-9]|\d\d)d\d+", re.IGNORECASE)
_NAME_THEN_NUMBER = re.compile(r".*[^\W\d] (\d{1,3})")


def _next_part(ahead: Lookahead, at: int) -> int:
    start = at
    while at < start + 4 and (ahead[at].kind in _BETWEEN or _flag_in_brackets(ahead, at)):
        at += 1
    return at


def _flag_in_brackets(ahead: Lookahead, at: int) -> Key | None:
    """`Arc (lent) : 4 dés`."""
    found = (
        ahead.key_at(at)
        if ahead[at - 1].kind is TokenKind.OPEN and ahead[at + 1].kind is TokenKind.CLOSE
        else None
    )
    return found.key if found and found.key.takes is Takes.FLAG and found.key.on is On.WEAPON else None


def _is_free_figure(ahead: Lookahead, at: int) -> bool:
    """Not the number of `12 PV` or of `2 potions`."""
    if ahead[at].kind is not TokenKind.FIGURE:
        return False
    word = ahead.word(at + 1)
    counts_things = (
        word and ahead[at].text.isdigit() and ahead[at + 1].text.islower() and not ahead.key_at(at + 1)
    )
    return not (counts_things or ahead.number_comes_first(at))


def dice_follow(ahead: Lookahead, at: int) -> bool:
    """Whether the figures after a label hold dice, which no skill has."""
    for _ in range(3):
        at = _next_part(ahead, at)
        if ahead[at].kind is not TokenKind.FIGURE:
            return False
        key = ahead.number_comes_first(at)
        if values.has_dice(ahead[at].text):
            in_a_sentence = ahead.word(at + 1) in words.LINKS and not (key or ahead.key_at(at + 1))
            return not in_a_sentence and (key is None or key.key.on is On.WEAPON)
        at += 1 + (ahead.word(at + 1) == "mm")
    return False


def _next_key(ahead: Lookahead, at: int) -> str:
    found = ahead.key_at(_next_part(ahead, at))
    return found.key.name if found and ahead.has_figure(found.end) else ""


def keys_follow(ahead: Lookahead, at: int) -> bool:
    """Whether an attack or a damage comes next, on the same line."""
    return _next_key(ahead, at) in ("attack", "damage")


def has_its_own_damage(ahead: Lookahead, label_end: int) -> bool:
    """Tell whether a label is one of several weapons: `Pic 75% dégâts 1d8, Croc 60% dégâts 2`."""
    if ahead.key_counts["damage"] < 2:
        return False
    at = ahead.join(label_end).value_at
    if ahead[at].kind is not TokenKind.FIGURE or not values.is_a_chance(ahead[at].text):
        return False
    after = at + 1 + (ahead[at + 1].kind is TokenKind.LINE)
    nearby = (ahead.key_at(index) for index in range(label_end - LONGEST_LABEL, after + LONGEST_LABEL))
    return _next_key(ahead, after) == "damage" and not any(
        found and found.key.name == "attack" for found in nearby
    )


def names_a_skill(ahead: Lookahead, key_end: int) -> bool:
    """Tell whether the word `weapon` begins a skill: `Arme à feu 66` does, and `arme Colt 45` not."""
    end = ahead.label_end(key_end - 1)
    if ahead.key_at(key_end) and ahead.word(key_end) in words.LINKS:
        end = max(end, key_end + 2)  # `Arme à distance 50`
    if end == key_end or not ahead.has_figure(end) or dice_follow(ahead, end):
        return False
    first = ahead.word(key_end)
    if first in words.LINKS or first in words.WEAPON_SKILLS or first.startswith("d'"):
        return not any(ahead.plain_entry_at(at) for at in range(key_end + 2, end))
    if any(ahead.key_at(at) for at in range(key_end, end)) or ahead[key_end].text[0].isupper():
        return False
    return not keys_follow(ahead, ahead.join(end).value_at + 1)


def read_weapon(scanner: Scanner, start: int, end: int, *, known_weapon: bool) -> list[Entry]:
    """Read the weapon whose name is these tokens, and the figures that follow it."""
    ahead, keys = scanner.ahead, scanner.ahead.vocabulary.keys
    is_quoted = ahead[start].kind is TokenKind.QUOTED
    name = unquoted(ahead[start]) if is_quoted else ahead.text(start, end)
    found: dict[str, Entry] = {}
    flags: list[Key] = []
    scanner.at = end
    while len(found) < 2 and _is_free_figure(ahead, at := _next_part(ahead, scanner.at)):
        flags += filter(None, (_flag_in_brackets(ahead, index) for index in range(scanner.at, at)))
        figure, scanner.at = ahead[at].text, at
        both = _ATTACK_THEN_DAMAGE.fullmatch(figure)
        key = "damage" if _is_damage(ahead, at, found) else "attack"
        if key == "damage" and not found and _may_be_a_pool(ahead, at) and not known_weapon:
            scanner.at += 1
            raise Refusal("pool-or-damage", name=name, dice=figure, count=figure.lower().partition("d")[0])
        if both and not found:
            scanner.at += 1
            found = {"attack": values.from_figure(keys["attack"], both[1])}
            found["damage"] = values.from_figure(keys["damage"], both[2])
        elif key in found:
            break
        elif key == "attack" and ahead.bracket_end(at + 1) and values.has_dice(ahead[at + 2].text):
            scanner.at += 1  # its brackets are the damage
            if not values.is_the_average(figure, ahead[at + 2].text):
                found[key] = values.from_figure(keys[key], figure)
        else:
            found[key] = scanner.figure(keys[key])[0]
    if list(found) == ["damage"] and not is_quoted and (numbered := _NAME_THEN_NUMBER.fullmatch(name)):
        name = _without_its_number(scanner, name, numbered[1], found)
    return [
        values.from_words(keys["weapon"], name),
        *found.values(),
        *(Entry(flag.name, True) for flag in flags),
    ]


def _is_damage(ahead: Lookahead, at: int, found: dict[str, Entry]) -> bool:
    if not values.has_dice(ahead[at].text):
        return "attack" in found and not values.is_a_chance(ahead[at].text)
    is_a_pool = (
        ahead.vocabulary.pools
        and not found
        and (dice_follow(ahead, at + 1) or _next_key(ahead, at + 1) == "damage")
    )  # `Épée 4d6, 1d6`
    return not is_a_pool


def _may_be_a_pool(ahead: Lookahead, at: int) -> bool:
    """Where skills are dice, `Discrétion 4d6` may be one."""
    return (
        ahead.vocabulary.pools
        and _LIKELY_POOL.fullmatch(ahead[at].text) is not None
        and not keys_follow(ahead, at + 1)
    )


def _without_its_number(scanner: Scanner, name: str, number: str, found: dict[str, Entry]) -> str:
    """In `Colt 45 1d8` and `Sabre 60 1d8`, the number may be the name's or the attack."""
    ahead, shorter = scanner.ahead, name.removesuffix(number).strip()
    if keys_follow(ahead, scanner.at):
        return name
    if ahead.vocabulary.pools and int(number) < LARGEST_LIKELY_POOL:
        found["attack"] = Entry("attack", int(number))
    elif not values.is_the_average(number, str(found["damage"].value)):
        raise Refusal("weapon-number", name=name, number=number, damage=str(found["damage"].value))
    return shorter
