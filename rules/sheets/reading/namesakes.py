"""Telling a key from a skill of the same name, by their context: `critique +5` and `Critique 40 %`."""

from collections.abc import Collection

from rules.sheets.keys import NOTHING, On, Takes, choose
from rules.sheets.reading import values, words
from rules.sheets.reading.lookahead import KeyAt, Lookahead
from rules.sheets.reading.words import Section
from rules.text import fold

_OF_A_WEAPON = frozenset(("weapon", "attack", "damage", "effect"))


def is_a_skill(
    ahead: Lookahead,
    start: int,
    found: KeyAt,
    section: Section,
    *,
    skills: Collection[str],
    given: Collection[str],
    is_armed: bool,
) -> bool:
    """Tell whether a key's word names a skill here. `skills` are the sheet's, `given` the keys so far."""
    key, join = found.key, ahead.join(found.end)
    value = ahead[join.value_at].text
    if key.on is On.WEAPON and section is Section.WEAPONS:
        return False
    of_a_weapon = key.on is On.WEAPON and not _OF_A_WEAPON.isdisjoint(given)
    is_known = fold(ahead.text(start, found.end)) in skills
    if not ahead.has_figure(found.end):
        return (is_known and bool(choose(value, NOTHING))) or _begins_a_name(ahead, start, found)
    is_signed = value[0] in "+-–" or join.operator in ("+=", "-=")
    if (of_a_weapon and key.signed and is_signed) or (key.name == "rounds" and "effect" in given):
        return False
    if is_known or found.by_synonym or section is Section.SKILLS or key.takes in (Takes.CHOICE, Takes.TEXT):
        return True
    if key.takes is Takes.FLAG:
        return value not in ("0", "1") and not ahead.number_comes_first(join.value_at)
    is_a_weapons = of_a_weapon or is_armed
    return not is_signed and (values.is_a_chance(value) or (key.on is On.WEAPON and not is_a_weapons))


def is_a_distance(
    ahead: Lookahead,
    start: int,
    found: KeyAt,
    section: Section,
    *,
    skills: Collection[str],
    given: Collection[str],
    of_a_weapon: bool,
) -> bool:
    """Whether `portée 30` is a weapon's, where the text is speaking `of_a_weapon` or not."""
    if found.key.on is not On.WEAPON or section is Section.WEAPONS:
        return True
    has_a_unit = words.UNITS.get(ahead.word(ahead.join(found.end).value_at + 1))
    if not of_a_weapon or has_a_unit:
        return of_a_weapon
    if section is Section.SKILLS:
        return False
    if fold(ahead.text(start, found.end)) in skills:
        return ahead[start].text.islower() and not _OF_A_WEAPON.isdisjoint(given)
    return found.key.name != "radius" or "area" in given or ahead[start].text.islower()


def _begins_a_name(ahead: Lookahead, start: int, found: KeyAt) -> bool:
    """`Effet de manche 40`, but not `effet Hypnotisé 2 tours` or `race lycan init 13`."""
    end = ahead.label_end(start)
    if end <= found.end or not ahead.has_figure(end) or ahead.number_comes_first(end):
        return False
    keys = filter(None, map(ahead.key_at, range(found.end, end)))
    has_a_value = choose(ahead[found.end].text, found.key.choices)
    return not has_a_value and all(each.key.takes is Takes.FLAG for each in keys)
