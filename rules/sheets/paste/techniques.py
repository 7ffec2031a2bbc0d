"""An ability or an item: `action Morsure, coût 1`, `Prière 3 dés, soin 2`, `Trousse x2 (soin 1d6)`."""

import re

from rules.dice.formula import parse_formula
from rules.refusal import Refusal
from rules.sheets.keys import Entry, On, Vocabulary, word_key
from rules.sheets.paste import stats, values, words
from rules.sheets.paste.context import Context, Found, Purpose
from rules.sheets.paste.patterns import Kind
from rules.sheets.paste.pieces import Line
from rules.sheets.sheet import Part
from rules.sheets.statline import values as exact
from rules.sheets.statline.names import NOT_SKILLS
from rules.text import namesake, ungrouped

PRICES = ("cost", "adrenaline")  # a character has values under the same words
_COUNT = r"(?P<count>\d{1,9}|\d{0,3}d\d{1,4}(?:[+-]\d{1,6})?)"
_COUNT_LAST = re.compile(rf"(?P<name>.+?) ?(?:(?<= )x|×|\([x×]?|:) ?{_COUNT}\)?", re.IGNORECASE)
_COUNT_FIRST = re.compile(rf"(?P<sign>[-–+] ?)?{_COUNT}(?: ?[x×])? (?P<name>[^\W\d].*)", re.IGNORECASE)
_NUMBER_LAST = re.compile(r"(?P<name>.+?)(?: ?: ?| )(?P<sign>[-–+]=? ?)?(?P<count>\d{1,9})")
_RUN_ON = re.compile(r" [x×] ?\d+ [^\W\d]|^\d+ .* \d+ [^\W\d]{3}", re.IGNORECASE)  # `2 Bandages 3 Torches`
_ROLL = re.compile(r"(?:jet|test|roll) (?:de |en |of |d['’])?(.+)", re.IGNORECASE)
_TO_RESIST = re.compile(
    r"(?:(?:jet|test|roll) (?:de |en |of |d['’])?)?(.+?)(?: roll| check)? "
    r"(?:pour (?:y )?r[ée]sister|to resist)",
    re.IGNORECASE,
)
_BARE_DICE = "dice"  # in place of a key, until it is known whether they harm


def read(line: Line, start: int, end: int, part: Part, ctx: Context) -> Found:
    """Read the ability or the item that these pieces name, and all that follows about it."""
    key = ctx.lists[part].keys[part]
    end += part == "item" and line[end].is_number and bool({":", "="} & set(line[end].gap))  # `Or : 30`
    name, hints = line.text(start, end), list[str]()
    entries = _counted(name, ctx.lists[part], ctx) if part == "item" and not line[start].is_quoted else []
    entries = entries or [exact.read(key, name)]
    while True:
        # `Corde, Potion` is two items, though `potion` is a flag.
        may_be_another = line[start - 1].kind is not Kind.KEY and len(entries) <= 2 and "," in line[end].gap
        is_another = may_be_another and line[end].is_flag and words.OF_CARE.match(line[end].word)
        if is_another or not (more := _more(line, end, part, ctx)):
            break
        entries, end, hints = entries + more.entries, more.end, [*hints, *more.hints]
    return Found([_as_harm(e, entries) if e.key == _BARE_DICE else e for e in entries], end, tuple(hints))


def listed(line: Line, at: int, part: Part, ctx: Context) -> Found | None:
    """Read a name alone, under the heading of items or abilities, or given to the command for one."""
    piece, end = line[at], line.name_end(at, with_flags=True)
    is_a_list = part == "item" and not (line[0].kind is Kind.KEY and ctx.part == part)
    is_apart = at == 0 or line[at - 1].kind is Kind.HEADING or (is_a_list and piece.gap.strip(" ():=→"))
    is_counted = part == "item" and (piece.is_number or _counted(line.text(at, end), ctx.lists[part], ctx))
    if not (is_apart and line.is_a_name(at, end)) or ((piece.value or piece.sign) and not is_counted):
        return None
    is_a_skill = line[at + 1].is_number and line[at + 1].abuts and (end == at + 2 or part == "action")
    is_a_skill = is_a_skill or (line[end].is_chance and line[end + 1].kind in (None, Kind.NAME))
    is_a_weapon = part == "item" and not words.OF_A_BLAST.search(piece.word)
    is_a_weapon = is_a_weapon and (
        line[end].is_dice or line[end + 1].is_dice or line[end].gives(ctx.keys, "attack")
    )
    may_be_another = (
        ctx.part != part and not is_counted and (is_a_skill or is_a_weapon or piece.word in NOT_SKILLS)
    )
    is_a_heading = end == len(line) and line.source.endswith(":")
    is_several = part == "item" and _RUN_ON.search(line.text(at, end)) and not piece.is_quoted
    found = None if may_be_another or is_a_heading or is_several else read(line, at, end, part, ctx)
    return None if found and line[found.end].abuts and not ctx.is_one_line else found


def undeclared(line: Line, at: int, ctx: Context) -> Found | None:
    """Read an ability that no key or heading declares, if it has what only an ability can."""
    end = line.name_end(at, with_flags=True)
    try:
        found = read(line, at, end, "action", ctx)
    except Refusal:
        return None
    given = [entry.key for entry in found.entries[1:]]
    own = set(given) - {"skill", "harm", "note", *(key.name for key in ctx.keys.on(On.WEAPON))}
    # In `Tir 40%, 3 PA`, a price that comes last may be the character's own.
    is_spelt = any(word_key(piece.label) in ("cost", "cout") for piece in line.pieces[at : found.end])
    is_sure = is_spelt or own.difference(PRICES) or own.intersection(given[:1])
    ends_a_label = line[end].abuts and line[end].kind is Kind.VALUE and line[end].value.isdigit()
    is_a_skill = line[end - 1].is_number or (ends_a_label and not is_spelt)  # `Premiers soins 40`
    return found if is_sure and not is_a_skill and line.is_a_name(at, end) else None


def _counted(text: str, keys: Vocabulary, ctx: Context) -> list[Entry]:
    """Read the count of `Trousse x2`, `2 Trousses` or `couronnes -30`, and its name as the sheet has it."""
    held = [item.name for item in ctx.sheet.items] if ctx.sheet else []
    plain = ungrouped(text)
    found = _COUNT_LAST.fullmatch(plain) or _COUNT_FIRST.fullmatch(plain) or _NUMBER_LAST.fullmatch(plain)
    if not found or text in held:
        return []
    name, sign = namesake(found["name"], held, str), (found.groupdict().get("sign") or "")[:1]
    first = word_key(found["name"]).partition(" ")[0]
    is_a_loss = sign in ("-", "–")
    if found.re is _NUMBER_LAST:  # `Colt 45` and `Épée +1` are names
        is_plural = ctx.purpose is Purpose.GIFT and first.endswith("s")
        is_a_count = (
            name or is_plural or first in words.MONEY or (is_a_loss and ctx.purpose is not Purpose.NEW_SHEET)
        )
    else:  # `10 m de corde` is one, and the dice of `Potion (1d6)` count nothing
        is_a_count = first.removesuffix("s") not in words.MEASURES and not re.search(
            r"[(:] ?\d*d", plain[len(found["name"]) :]
        )
    if not is_a_count:
        return []
    count = exact.read(keys.keys["count"], found["count"].lower())
    named = exact.read(keys.keys["item"], name or found["name"])
    return [named, exact.as_change(count, negated=is_a_loss) if sign else count]


def _more(line: Line, at: int, part: Part, ctx: Context) -> Found | None:
    piece, keys, key = line[at], ctx.lists[part].keys, line[at].key_in(ctx.lists[part])
    if piece.kind is Kind.FIGURE and piece.text[0] not in "+-–" and not line[at + 1].follows_on:
        if piece.is_dice:
            return Found([Entry(_BARE_DICE, str(parse_formula(piece.text)))], at + 1)
        return values.read(keys["skill"], piece.text)._replace(end=at + 1) if piece.is_chance else None
    if piece.kind is Kind.NAME and (save := _TO_RESIST.fullmatch(piece.text)):
        return Found([exact.read(keys["save"], save[1])], at + 1)
    if piece.kind is Kind.NAME and (roll := _ROLL.fullmatch(piece.text)) and line.is_a_name(at, at + 1):
        return Found([exact.read(keys["skill"], roll[1])], at + 1)  # `jet de Médecine`
    if part == "item" and (count := re.fullmatch(r"[x×](\d{1,9})", piece.text)):
        return Found([Entry("count", int(count[1]))], at + 1)
    if key is None or key.name == part or (key.name == "harm" and piece.value.startswith("+")):
        return None  # `+1d6 dégâts` adds to another's
    if part == "item" and key.name == "uses" and piece.kind is Kind.COUNTED:
        key = keys["count"]  # a kit of `3 uses` is gone after the third
    if key.name == "note" and not (line[at + 1].is_quoted and not line[at + 2].abuts):
        return _note(line, at + 1, part, ctx)
    return stats.value(line, at, key, ctx)


def _note(line: Line, start: int, part: Part, ctx: Context) -> Found:
    """Read a note: the rest of its line, up to another ability or item, less the values that close it."""
    keys, rest = ctx.lists[part], range(start + 1, len(line))
    end = next((at for at in rest if "," in line[at].gap and line[at].gives(keys, part)), len(line))
    while (
        end - 1 > start
        and "," in (last := line[end - 1]).gap
        and last.key_in(keys)
        and last.kind is not Kind.KEY
    ):
        end -= 1
    stop = line.source.index(",", line[end - 1].end) if end < len(line) else None
    return Found([exact.read(keys.keys["note"], line.source[line[start - 1].end : stop])], end)


def _as_harm(dice: Entry, entries: list[Entry]) -> Entry:
    """Take dice with no key for harm, if they go with a roll to hit: `Morsure, 70%, 1d6`."""
    others = {entry.key: entry.value for entry in entries if entry is not dice}
    spoken = word_key(" ".join(str(others.get(key, "")) for key in ("action", "item", "skill")))
    is_clear = others.keys().isdisjoint(("harm", "heal", _BARE_DICE)) and not words.OF_CARE.search(spoken)
    if not (is_clear and any(others.get(key) for key in ("skill", "save", "unavoidable", "leech"))):
        raise Refusal("harm-or-heal", dice=str(dice.value))
    return Entry("harm", dice.value)
