"""Weapons as players write them: `Sabre 60% 1d8+2`, `K98k (1d10)`, `Sabre : attaque 60`."""

import re

from rules.dice.formula import parse_formula
from rules.refusal import Refusal
from rules.sheets.keys import Entry
from rules.sheets.paste import values, words
from rules.sheets.paste.context import Context, Found
from rules.sheets.paste.patterns import Kind
from rules.sheets.paste.pieces import Line
from rules.sheets.paste.words import Section
from rules.sheets.statline import values as exact
from rules.sheets.statline.names import NOT_SKILLS

LARGEST_LIKELY_POOL = 20
_LIKELY_POOL = re.compile(r"(?:[3-9]|\d\d)d\d+")


def read(line: Line, start: int, end: int, ctx: Context, *, shoots: bool) -> Found:
    """Read the weapon that these pieces name, and the figures that follow with no key."""
    keys, aside = ctx.keys.keys, ""
    end -= end > start + 1 and _is_its_attack(line, end - 1, ctx)
    at, given = end, {}
    if end > start + 1 and "(" in line[end - 1].gap and _is_a_skill(line[end - 1].word, ctx):
        end, given["attack"] = end - 1, exact.read(keys["attack"], line[end - 1].text)  # `Luger (Arme à feu)`
    while line[at].kind is Kind.FIGURE or (line[at].is_flag and "(" in line[at].gap):
        key = line[at].key_in(ctx.keys) or keys["damage" if _is_damage(line, at, given, ctx) else "attack"]
        counts_things = (
            line[at].is_number and line[at + 1].follows_on and not line[at + 2].value
        )  # `2 potions`
        if key.name in given or counts_things or (line[at].is_flag and key is keys["attack"]):
            break
        if not _is_an_average(line, at):
            found = values.read(key, line[at].value or "yes")
            given[key.name], aside = found.entries[0], aside or found.aside
        at += 1
    name = exact.read(keys["weapon"], line.text(start, end))
    return Found([name, *given.values(), *[Entry("ranged", True)] * shoots], at, aside=aside)


def _is_a_skill(name: str, ctx: Context) -> bool:
    key = ctx.keys.find(name)
    return name in words.FIGHTING_SKILLS | ctx.labels or ctx.has_skill(name) or bool(key and key.rollable)


def _is_its_attack(line: Line, at: int, ctx: Context) -> bool:
    """Tell whether a number is no part of the name before it: in `Fusil 65 2d6`, unless an attack follows."""
    number, dice, after = line[at], line[at + 1], line[at + 2]
    if not (number.is_number and dice.is_dice) or after.is_chance or after.gives(ctx.keys, "attack"):
        return False
    if ctx.keys.pools and number.text.isdigit() and int(number.text[:9]) >= LARGEST_LIKELY_POOL:
        raise Refusal("weapon-number", name=line.text(at - 1, at + 1), number=number.text, damage=dice.text)
    return True


def _is_damage(line: Line, at: int, given: dict[str, Entry], ctx: Context) -> bool:
    if not line[at].is_dice:
        return "attack" in given and line[at].text.isdigit() and "(" not in line[at].gap
    has_another = line[at + 1].is_dice or line[at + 1].gives(ctx.keys, "damage")
    return not (ctx.keys.pools and "attack" not in given and has_another)  # `Épée 4d6, 1d6`


def _is_an_average(line: Line, at: int) -> bool:
    """Tell whether a number is the average of the dice in brackets after it, as in a book's `5 (1d6+2)`."""
    if not (line[at].is_number and line[at + 1].is_dice and "(" in line[at + 1].gap):
        return False
    formula = parse_formula(line[at + 1].text)
    twice = formula.minimum + formula.maximum
    return line[at].text in (str(twice // 2), str((twice + 1) // 2))


def undeclared(line: Line, at: int, ctx: Context) -> Found | None:
    """Read a weapon that only its figures, or its place in the text, show to be one."""
    name, figure, end = line[at], line[at + 1], line.name_end(at)
    is_listed = ctx.section is Section.WEAPONS and (at == 0 or len(ctx.weapon) <= 1)
    if ctx.has_weapon(name.text) and (
        figure.kind is Kind.FIGURE or figure.gives(ctx.keys, "attack", "damage")
    ):
        return read(line, at, at + 1, ctx, shoots=False)
    is_another = name.word in words.CHARACTERISTICS or (ctx.keys.find_loosely(name.text) and not is_listed)
    is_a_skill = figure.is_number and line[at + 2].kind is Kind.NAME and line[at + 2].word != "mm"
    is_another = (
        is_another or name.word in NOT_SKILLS | words.WEAPON or (figure.is_dice and figure.text[0] in "+-")
    )
    if is_another or is_a_skill or "=" in figure.gap or not line.is_a_name(at, end):
        return None
    if not (is_listed and ctx.part == "weapon") and not _has_its_marks(
        line, at, end, ctx, is_listed=is_listed
    ):
        return None
    found = read(line, at, end, ctx, shoots=ctx.shoots)
    given = {entry.key: str(entry.value) for entry in found.entries}
    if (
        "damage" in given
        and "attack" not in given
        and not (is_listed or line[found.end].gives(ctx.keys, "attack"))
    ):
        dice = given["damage"]
        if words.OF_CARE.search(name.word) or ctx.section is Section.STORY:
            return None
        if ctx.keys.pools and _LIKELY_POOL.fullmatch(dice):
            raise Refusal("pool-or-damage", name=name.text, dice=dice, count=dice.partition("d")[0])
    return found


def _has_its_marks(line: Line, at: int, end: int, ctx: Context, *, is_listed: bool) -> bool:
    """Tell whether a name is followed by what no skill has, or stands alone under the weapons' heading."""
    past = end + (line[end].is_flag and "(" in line[end].gap)  # `Arc (lent) : 3 dés, 1d6`
    first, second = line[past], line[past + 1]
    if first.is_dice or (first.kind is Kind.FIGURE and second.is_dice):
        return True
    if line[end - 1].is_number and line[end - 1].abuts:  # `Tir 40, attaque 60`
        return is_listed and first.gives(ctx.keys, "attack")
    if first.kind is Kind.FIGURE:  # `Griffes 45%, dégâts 1d6`
        is_a_skill = line[at].word in words.FIGHTING_SKILLS or ctx.has_skill(line[at].text)
        is_anothers = "attack" in ctx.weapon and "damage" not in ctx.weapon
        has_damage = first.is_chance and second.gives(ctx.keys, "damage") and not is_anothers
        return not is_a_skill and (has_damage or (is_listed and not ctx.weapon))
    if first.gives(ctx.keys, "attack") and first.abuts:  # unlike `Contre attaque 40`
        return is_listed or second.gives(ctx.keys, "damage")
    is_alone = first.kind is None if at == 0 else line[0].kind is Kind.KEY and ":" not in first.gap
    is_alone = is_listed and is_alone and not line.source.endswith((".", ":"))
    return is_alone or (first.gives(ctx.keys, "attack", "damage") and "." not in first.gap)
