"""An entry that begins with one of our keys: `hp 12`, `Armure - lourde`, `weapon sabre`."""

from rules.sheets.keys import DISTANCES, NOTHING, Entry, Key, On, Takes, choose
from rules.sheets.reading import abilities, namesakes, prose, values, weapons, words
from rules.sheets.reading.lookahead import Connector, KeyAt
from rules.sheets.reading.result import Purpose
from rules.sheets.reading.sheet_scanner import SheetScanner
from rules.sheets.reading.tokens import NUMERIC, TokenKind
from rules.sheets.reading.words import Section
from rules.text import fold


def read(scanner: SheetScanner) -> bool:
    """Read a key and its value, and return whether there was one."""
    ahead, start = scanner.ahead, scanner.at
    found = ahead.key_at(start)
    if found is None:
        return False
    is_a_name = found.key.name in abilities.NAMED and found.key.on is On.TECHNIQUE
    if not is_a_name and prose.is_not_the_key(ahead, start, scanner.section, scanner.skills, found):
        return False
    if found.key.name in DISTANCES:
        if not _is_a_distance(scanner, found):
            return False
    elif found.key.may_name_a_skill and namesakes.is_a_skill(
        ahead,
        start,
        found,
        scanner.section,
        skills=scanner.skills,
        given=scanner.given,
        is_armed=scanner.is_armed,
    ):
        return False
    key, end = _past_a_remark(scanner, found)
    join = _join_after(scanner, key, end)
    token = ahead[join.value_at]
    if key.takes is not Takes.FLAG and token.kind not in (TokenKind.WORD, TokenKind.FIGURE, TokenKind.QUOTED):
        _left_empty(scanner, key, end, join)
    elif key.name == "item" and join.operator not in ("+=", "-="):
        scanner.add(abilities.read_item(scanner, join.value_at, scanner.items), start)
    elif key.name in abilities.NAMED and token.kind is not TokenKind.QUOTED:
        scanner.add([abilities.read_name(scanner, key, join)], start)
    elif key.name == "weapon" and token.kind is not TokenKind.QUOTED and not choose(token.text, NOTHING):
        # In `arme de poing`, the key is the name's first word.
        first = start if ahead.word(end) in ("a", "de") else join.value_at
        scanner.add(
            weapons.read_weapon(scanner, first, scanner.phrase_end(join.value_at), known_weapon=True), start
        )
    elif key.name == "weapon" and token.kind is not TokenKind.QUOTED:
        scanner.at = join.value_at + 1
        scanner.set_aside(start, scanner.at)
    else:
        synonym = ahead.text(start, end) if found.by_synonym else ""
        scanner.add(scanner.signed_value(key, join), start, synonym)
        if key.on is On.SHEET and scanner.section in (Section.WEAPONS, Section.BELONGINGS):
            scanner.section = Section.STATS
    return True


def _is_a_distance(scanner: SheetScanner, found: KeyAt) -> bool:
    """In `Sort de feu, portée 30`, it is not that of the sabre above."""
    last, keys = scanner.found[-1] if scanner.found else None, scanner.ahead.vocabulary.keys
    aside_end = scanner.aside[-1][1] if scanner.aside else 0
    in_prose = aside_end > (last.end if last else 0)
    follows_one = last is not None and not last.entry.skill and keys[last.entry.key].on is On.WEAPON
    precedes_one = last is None and any(
        scanner.ahead.key_counts[key] for key in ("weapon", "attack", "damage")
    )
    rolled = {fold(str(each.entry.value)) for each in scanner.found if each.entry.key == "attack"}
    is_an_edit = scanner.is_armed and scanner.purpose is not Purpose.NEW_SHEET
    of_a_weapon = not in_prose and (follows_one or precedes_one or is_an_edit)
    return namesakes.is_a_distance(
        scanner.ahead,
        scanner.at,
        found,
        scanner.section,
        skills=scanner.skills | rolled,
        given=scanner.given,
        of_a_weapon=of_a_weapon,
    )


def _past_a_remark(scanner: SheetScanner, found: KeyAt) -> tuple[Key, int]:
    """`PV (max)`, `Attaque (%)`, `Dextérité (DEX)`."""
    ahead, key = scanner.ahead, found.key
    if (
        key.name == "weapon"
        and ahead.word(found.end) in words.WEAPON_RANKS
        and ahead[found.end + 1].text == ":"
    ):
        return key, found.end + 1
    end = ahead.remark_end(found.end)
    if end is None or not (ahead[end].kind is TokenKind.OPERATOR or ahead.has_figure(end)):
        return key, found.end
    remark, repeated = ahead.words(found.end + 1, end - 1), ahead.key_at(found.end + 1)
    if remark in words.MAXIMUM:
        return ahead.vocabulary.keys.get(f"max {key.name}", key), end
    if remark not in ("%", *words.UNITS, *words.CURRENT) and not (repeated and repeated.key is key):
        scanner.set_aside(found.end, end)
    return key, end


def _join_after(scanner: SheetScanner, key: Key, end: int) -> Connector:
    ahead = scanner.ahead
    if key.takes is Takes.FLAG:
        return Connector(end + 1, "=") if ahead[end].kind is TokenKind.OPERATOR else Connector(end)
    join = ahead.join(end, across_lines=key.takes in NUMERIC)
    at = join.value_at
    words_follow = ahead[at].kind is TokenKind.DASH and ahead[at + 1].kind in (
        TokenKind.WORD,
        TokenKind.QUOTED,
    )
    if words_follow and key.takes in (Takes.TEXT, Takes.CHOICE) and not ahead.plain_entry_at(at + 1):
        return join._replace(value_at=at + 1)  # `Armure - lourde`
    return join


def _left_empty(scanner: SheetScanner, key: Key, end: int, join: Connector) -> None:
    """A heading, a blank of a template, or a value that was forgotten."""
    sign, after = scanner.ahead[join.value_at], scanner.ahead[join.value_at + 1]
    is_named_by_a_sign = sign.text != "," and join.operator != ":" and after.text == ","
    if key.name == "weapon" and is_named_by_a_sign and sign.kind is not TokenKind.LINE:
        start, scanner.at = scanner.at, join.value_at + 1
        scanner.add([Entry("weapon", sign.text)], start)  # `weapon ?, attack 5`
    elif key.name == "weapon" and sign.kind is not TokenKind.END:
        scanner.open_section(Section.WEAPONS, end)
    elif join.operator == ":":
        scanner.set_aside(scanner.at, join.value_at)
        scanner.at = join.value_at
    else:
        scanner.at = join.value_at
        raise values.bad_value(key, "")
