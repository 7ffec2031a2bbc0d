"""An entry under a name that is no key, quoted or not: a skill or a weapon."""

from msgspec.structs import replace

from rules.sheets.keys import NOTHING, choose
from rules.sheets.reading import prose, values, weapons, words
from rules.sheets.reading.sheet_scanner import SheetScanner
from rules.sheets.reading.tokens import TokenKind, unquoted
from rules.sheets.reading.words import Section
from rules.text import clean_name, fold


def read(scanner: SheetScanner) -> bool:
    """Read a skill or a weapon, and return whether there was one."""
    ahead, start = scanner.ahead, scanner.at
    end = ahead.label_end(start)
    if fold(ahead.text(start, end - 1)) in scanner.weapons - {""} and ahead.plain_entry_at(end - 1):
        end -= 1  # `Luger attaque 70`
    if choose(ahead[end - 1].text, NOTHING) and end > start + 1 and not ahead.has_figure(end):
        end -= 1  # `Tir none`
    label, join = ahead.text(start, end), ahead.join(end)
    is_a_name = ahead.is_a_name(start, end) or (join.operator and end - start <= prose.A_SENTENCE)
    if (
        prose.is_a_condition(ahead, start)
        or not is_a_name
        or ahead.words(start, end) in words.NOT_SKILLS
        or _is_a_stray_length(scanner, start, end)
        or ahead.number_comes_first(end)
    ):
        return False
    if scanner.section is Section.STORY and not (join.operator and ahead.has_figure(end)):
        return False
    if _describes_a_skill(scanner, start, end):
        return False
    if scanner.has_weapons and _is_a_weapon(scanner, start, end):
        scanner.at = end = scanner.phrase_end(start) if not join.operator else end
        scanner.check_label(label)
        scanner.add(
            weapons.read_weapon(scanner, start, end, known_weapon=scanner.section is Section.WEAPONS), start
        )
        return True
    is_cleared = choose(ahead[join.value_at].text, NOTHING) and join.operator != ":"
    if scanner.section is Section.BELONGINGS or not (
        is_cleared or prose.is_a_skills_figure(ahead, join.value_at)
    ):
        return False
    scanner.at = join.value_at + 1
    scanner.check_label(label)
    scanner.at = start
    _skill(scanner, label, end)
    return True


def read_quoted(scanner: SheetScanner) -> None:
    """Read an entry whose name is in quotes, which make any name a skill's or a weapon's."""
    ahead, start = scanner.ahead, scanner.at
    name = unquoted(ahead[start])
    is_a_weapon = scanner.wants_a_weapon or weapons.dice_follow(ahead, start + 1)
    if scanner.has_weapons and is_a_weapon and ahead[start + 1].text != "=":
        scanner.add(weapons.read_weapon(scanner, start, start + 1, known_weapon=True), start)
    elif ahead.has_figure(start + 1) or choose(ahead[ahead.join(start + 1).value_at].text, NOTHING):
        _skill(scanner, name, start + 1)
    else:
        scanner.skip_prose()


def _is_a_stray_length(scanner: SheetScanner, start: int, end: int) -> bool:
    """A `portée 30` that no weapon takes. It is a skill only where it is written as one."""
    ahead = scanner.ahead
    label, join = ahead.words(start, end), ahead.join(end)
    is_a_skill = (
        label in scanner.skills
        or any(each.entry.key == "attack" and fold(str(each.entry.value)) == label for each in scanner.found)
        or scanner.section is Section.SKILLS
        or values.is_a_chance(ahead[join.value_at].text)
        or join.operator == "="
        or (not join.operator and ahead[start].text[0].isupper())
    )
    return label in words.LENGTHS and not (scanner.has_weapons and is_a_skill)


def _describes_a_skill(scanner: SheetScanner, start: int, end: int) -> bool:
    """`First aid 50% heals 1d6`."""
    ahead = scanner.ahead
    follows_a_skill = any(last.entry.skill and last.end == start for last in scanner.found[-1:])
    is_dice = ahead[end].kind is TokenKind.FIGURE and values.has_dice(ahead[end].text)
    return follows_a_skill and is_dice and ahead[start].text.islower() and "%" in ahead[start - 1].text


def _is_a_weapon(scanner: SheetScanner, start: int, end: int) -> bool:
    ahead = scanner.ahead
    if scanner.section is Section.SKILLS:
        return False
    name = fold(ahead.text(start, end))
    if name in scanner.weapons and name not in scanner.skills and ahead.has_figure(end):
        return True
    if weapons.dice_follow(ahead, end) or (
        name not in scanner.skills and weapons.has_its_own_damage(ahead, end)
    ):
        return True
    if scanner.section is Section.WEAPONS and not ahead.word(start).startswith(("arme", "weapon")):
        is_a_field = ahead[end].kind is TokenKind.OPERATOR and not ahead.key_at(end + 1)
        is_the_first = "weapon" not in scanner.given and not (is_a_field and ahead.word(end + 1))
        is_a_bare_name = scanner.wants_a_weapon and not is_a_field and "%" not in ahead[end].text
        if scanner.wants_a_weapon and (is_the_first or is_a_bare_name):
            return True
    after_its_number = (
        end + 1 if ahead[end].kind is TokenKind.FIGURE and scanner.section is Section.WEAPONS else end
    )
    return weapons.keys_follow(ahead, after_its_number) and ahead[end].kind is not TokenKind.DOT


def _skill(scanner: SheetScanner, name: str, label_end: int) -> None:
    start, join = scanner.at, scanner.ahead.join(label_end)
    scanner.at = join.value_at + 1
    key = values.skill_key(clean_name(name), scanner.ahead.vocabulary)
    scanner.add([replace(scanner.signed_value(key, join)[0], skill=True)], start)
