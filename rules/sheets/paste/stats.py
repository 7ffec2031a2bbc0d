"""One value, under one of our keys or a skill's name: `hp 12`, `12 PV`, `Discrétion : 40 %`."""

import re

from rules.refusal import Refusal, key_term
from rules.sheets import natures
from rules.sheets.keys import NOTHING, Entry, Key, On, Takes, choose, spellings, word_key
from rules.sheets.paste import values, words
from rules.sheets.paste.context import Context, Found, Purpose
from rules.sheets.paste.markup import unquoted
from rules.sheets.paste.patterns import Kind
from rules.sheets.paste.pieces import Line, Piece
from rules.sheets.paste.words import Section
from rules.sheets.statline import values as exact
from rules.sheets.statline.names import NOT_SKILLS
from rules.sheets.statline.slips import check_spelling
from rules.text import clean_name

_MEASURED_BY = {"ranged": "range", "area": "radius"}
_HAS_A_UNIT = re.compile(r"\d ?(?!d|sur|of|out|to|a |à |p(?:oin)?t)[^\W\d]", re.IGNORECASE)  # `1m72`


def keyed(line: Line, at: int, ctx: Context) -> Found | None:
    """Read a key and its value, unless its word is here a skill's name, or begins one."""
    piece, name, key = line[at], line[at + 1], line[at].key_in(ctx.keys)
    if key and key.name == "below" and piece.kind is Kind.COUNTED:
        return None  # `30 sous`
    has_a_form = "form" in ctx.keys_given or (ctx.sheet and ctx.sheet.form)
    if key and key.name == "below" and piece.is_chance and has_a_form:
        raise Refusal("below-percent")
    may_begin_a_name = key and (key.may_name_a_skill or key.takes is Takes.SKILL) and not piece.value
    if may_begin_a_name and name.follows_on and not piece.sign.strip() and line[at + 2].kind is Kind.FIGURE:
        return skill(line.text(at, at + 2), line, at + 2, ctx)  # `Attaque sournoise 30`
    if piece.kind is Kind.KEY and name.kind is Kind.FIGURE and key and key.may_name_a_skill:
        is_cleared = choose(name.text, NOTHING) and not ctx.has_skill(piece.label)
        return (
            value(line, at, key, ctx) if is_cleared else skill(piece.label, line, at + 1, ctx)
        )  # `Effet 40`
    if piece.kind is Kind.VALUE and piece.value and (key is None or _names_a_skill(key, piece, ctx)):
        return skill(piece.label, line, at, ctx)
    try:
        return value(line, at, key, ctx) if key else None
    except Refusal:
        if key and key.tally and ctx.is_a_sheet:
            return None  # another game's: `XP 1/4`
        raise


def _names_a_skill(key: Key, piece: Piece, ctx: Context) -> bool:
    is_known, in_skills = ctx.has_skill(piece.label), ctx.section is Section.SKILLS
    by_synonym = word_key(piece.label) in ctx.keys.synonyms and not ctx.keys.find(piece.label)
    if key.holds == "changes":
        return False
    if key.takes in (Takes.FLAG, Takes.CHOICE) and choose(piece.value, exact.ANSWERS | dict(key.choices)):
        return is_known and bool(choose(piece.value, NOTHING))
    if key.takes is Takes.FLAG:  # `Esquive 40`
        return key.name not in _MEASURED_BY or piece.is_chance
    if not key.may_name_a_skill:  # only a synonym gives way: `Santé 60`, beside `PV 12`
        has_a_rival = key.on is On.SHEET and key.name in ctx.keys_given and "/" not in piece.value
        return by_synonym and (has_a_rival or ((is_known or in_skills) and not key.rollable))
    is_signed = piece.value[0] in "+-–" or piece.sign.strip() in ("+=", "-=")
    is_rolled = word_key(piece.label) == word_key(str(ctx.weapon.get("attack")))
    if key.takes is Takes.CHOICE or is_rolled or in_skills or (piece.is_chance and not is_signed):
        return True
    if key.on is On.WEAPON and ctx.last == "weapon":
        return by_synonym and key.name == "rounds" and "effect" not in ctx.weapon
    is_armed = (ctx.sheet and ctx.sheet.carried) or (not ctx.given and "weapon" in ctx.keys_given)
    may_be_a_weapons = is_armed or is_signed or piece.value[-1].isalpha() or ctx.last is None
    return is_known or (key.on is On.WEAPON and not may_be_a_weapons)


def skill(name: str, line: Line, at: int, ctx: Context) -> Found | None:
    """Read the figure at this place as the skill of that name, if it can be one."""
    figure = line[at] if line[at].label else line[at]._replace(sign=line[at - 1].sign + line[at].gap)
    if not (ctx.has_skill(name) or (line[at - 1].is_quoted and not figure.label)):
        is_rolled = ctx.keys.pools or ctx.section is Section.SKILLS or word_key(name) in words.CHARACTERISTICS
        is_odd = _HAS_A_UNIT.search(figure.value) or (re.search(r"\dd\d", figure.word) and not is_rolled)
        is_blank = choose(figure.value, NOTHING) and ":" in figure.sign
        is_told = ctx.section is Section.ITEMS or (ctx.section is Section.STORY and not figure.is_chance)
        if is_odd or is_blank or is_told or word_key(name) in NOT_SKILLS:
            return None
        check_label(name, ctx)
    return _signed(exact.skill_key(clean_name(name), ctx.keys), figure, ctx)._replace(end=at + 1)


def check_label(label: str, ctx: Context) -> None:
    """Refuse a label that is a slip for a key. Among other characteristics, `INT` is intelligence."""
    if not (word_key(label) == "int" and len(ctx.labels & words.CHARACTERISTICS) > 1):
        check_spelling(label, ctx.keys)


def value(line: Line, at: int, key: Key, ctx: Context) -> Found | None:
    """Read what stands at this place as that key and its value."""
    piece, after = line[at], line[at + 1]
    if piece.kind is Kind.KEY:
        return _words(line, at + 1, key) if after.kind else None
    if piece.is_flag:
        return Found([Entry(key.name, True)], at + 1)
    if key.takes is Takes.FLAG and key.name in _MEASURED_BY and not choose(piece.value, exact.ANSWERS):
        raise Refusal("flag-number", key=key.label, meant=key_term(_MEASURED_BY[key.name]), text=piece.value)
    may_be_a_loss = ctx.purpose is Purpose.EDIT and len(line) == 1 and key.takes is Takes.GAUGE
    if piece.sign.strip() in ("-", "–", "—") and (may_be_a_loss or ctx.purpose is Purpose.RULING):
        raise Refusal("dash", key=key.label, number=piece.value)
    # `Points d'action : 3 PA`, `soigne 1d6 PV`
    units = (
        words.HP
        if key.name in ("heal", "regeneration", "below")
        else spellings(key.name, f"{key.aliases},{key.synonyms}")
    )
    return _signed(key, piece, ctx)._replace(end=at + 1 + (after.follows_on and after.word in units))


def _words(line: Line, start: int, key: Key) -> Found | None:
    """Read the words of `attaque Tir`, `effet Peur pendant 2 tours` or `blessures bras | œil`."""
    end = line.name_end(start)
    between = {"|"} if key.takes is Takes.NOTES else {"|", "/", "+"} if key.holds == "natures" else set()
    while line[end].kind is Kind.NAME and between.intersection(line[end].gap):
        end = line.name_end(end)
    while key.holds == "natures" and _is_one_more_nature(line, end):
        end += 1
    text = line.text(start, end)
    if word_key(line[start - 1].label) in words.FLAWS and not natures.is_usual(natures.listed(text)[0]):
        return None  # `Faiblesses : orgueil`
    if line[end].kind is Kind.COUNTED and word_key(text.rpartition(" ")[2]) in words.DURING:
        text = text.rpartition(" ")[0]
    return (
        Found([exact.read(key, text)], end)
        if key.takes is not Takes.SKILL or line.is_a_name(start, end)
        else None
    )


def _is_one_more_nature(line: Line, at: int) -> bool:
    """Tell whether a list goes on past a comma, as in `argent, feu`, where anything else could stand."""
    if line[at].kind is not Kind.NAME or line[at].gap.strip() != "," or line[at + 1].abuts:
        return False
    try:
        return all(map(natures.is_usual, natures.listed(line[at].text)))
    except Refusal:
        return False


def _signed(key: Key, piece: Piece, ctx: Context) -> Found:
    """Read a figure. Its sign makes it a change where there is something to change, and no `=` or `:`."""
    text, sign = unquoted(piece.value), piece.sign.strip()
    if sign.endswith(("-", "–", "—")) and (sign[0] == "=" or ctx.purpose is Purpose.CHANGES):
        text, sign = f"-{text}", sign[:-1].strip()
    elif ctx.purpose is Purpose.NEW_SHEET and not piece.sign and piece.kind is not Kind.COUNTED:
        text = text.removeprefix("-")  # `Init-13`
    found = values.read(key, text)
    entry, *others = found.entries
    if sign in ("+=", "-="):
        entry = exact.as_change(entry, negated=sign == "-=")
    elif not sign and text[0] in "+-–" and exact.number_of(entry) is not None and _can_change(key, ctx):
        entry = exact.as_change(entry)
    return found._replace(entries=[entry, *others])


def _can_change(key: Key, ctx: Context) -> bool:
    is_given = ctx.is_one_line and any(id[-1] == word_key(key.name) for id in ctx.given)
    if key.signed or key.on is On.TECHNIQUE or ctx.purpose is Purpose.NEW_SHEET:
        return is_given and not key.signed
    is_new = (
        not ctx.has_skill(key.name) if key.on is On.SKILL else key.on is On.WEAPON and "weapon" in ctx.weapon
    )
    return is_given or ctx.purpose is not Purpose.EDIT or not is_new


def check_is_no_mistake(line: Line, at: int, ctx: Context) -> None:
    """Refuse what could not be read here, if it was plainly meant for an entry: `PV beaucoup`."""
    piece, after = line[at], line[at + 1]
    if piece.kind is Kind.FIGURE and not after.follows_on:
        raise Refusal("entry", text=piece.text)
    sign = line.source[piece.end :].lstrip()[:1]
    label, _, given = piece.text.partition(" ")
    if sign in (":", "=") or " " in given:
        label, given = piece.text, after.text if sign in (":", "=") else ""
    key = ctx.keys.find(label) if piece.kind is Kind.NAME else None
    is_prose = (sign == ":" and not given) or (" " in given and sign != "=")
    if key and not (key.may_name_a_skill or key.name == "weapon" or is_prose):
        values.read(key, given)
    check_label(label, ctx)
