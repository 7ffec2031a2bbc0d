"""What begins at one place in a line: a value, a skill, a weapon, an ability or an item."""

from rules.sheets.keys import NOTHING, Entry, On, Takes, choose, word_key
from rules.sheets.paste import stats, techniques, values, weapons, words
from rules.sheets.paste.context import Context, Found
from rules.sheets.paste.patterns import Kind
from rules.sheets.paste.pieces import Line, Piece
from rules.sheets.paste.words import Section
from rules.sheets.sheet import Part

_LISTED: dict[Section, Part] = {Section.ITEMS: "item", Section.ABILITIES: "action"}


def part_declared(piece: Piece, ctx: Context) -> Part | None:
    """Return the part whose key this piece is: `action`, `objet`, `Seconde arme :`."""
    if piece.kind is not Kind.KEY:
        return None
    if words.WEAPON.intersection(word_key(piece.label).split()):
        return "weapon" if "weapon" in ctx.keys.keys else None
    return next((part for part, keys in ctx.lists.items() if piece.gives(keys, part)), None)


def shoots(piece: Piece) -> bool:
    """Tell whether a label is that of ranged weapons."""
    return not words.RANGED.isdisjoint(word_key(piece.label).split())


def read(line: Line, at: int, ctx: Context) -> tuple[Part, Found] | None:
    """Read the entries that begin here, and say what they are about."""
    piece, listed = line[at], _LISTED.get(ctx.section)
    if part := part_declared(piece, ctx):
        found = _declared(line, at, part, ctx)
        return (part, found) if found else None
    # In a list or a story, a key's word with no figure after it is only a word.
    is_a_word = (listed or ctx.section is Section.STORY) and not (
        piece.sign.strip() or piece.value[:1].isdigit()
    )
    is_a_word = (is_a_word and ctx.last != "weapon") or (
        ctx.section is Section.STORY and piece.kind is Kind.COUNTED
    )
    found = (
        stats.keyed(line, at, ctx) if piece.label and not is_a_word and ctx.part not in ctx.lists else None
    )
    if not found and listed and (item := techniques.listed(line, at, listed, ctx)):
        return listed, item
    if not found and ctx.part not in ctx.lists and (piece.kind is Kind.NAME or piece.is_flag):
        if ctx.lists and ctx.section is Section.STATS and (ability := techniques.undeclared(line, at, ctx)):
            return "action", ability
        found = (
            None if ctx.section in (Section.SKILLS, Section.ABILITIES) else weapons.undeclared(line, at, ctx)
        )
        found = found or _skill(line, at, ctx) or _kind(line, at, ctx)
    elif (
        not found
        and piece.kind is Kind.FIGURE
        and piece.is_chance
        and not (listed or ctx.section is Section.STORY)
    ):
        found = _chance_first(line, at, ctx)
    if not found:
        return None
    first = found.entries[0]
    return "weapon" if not first.skill and ctx.keys.keys[first.key].on is On.WEAPON else "sheet", found


def _declared(line: Line, at: int, part: Part, ctx: Context) -> Found | None:
    key, name = line[at], line[at + 1]
    end = line.name_end(at + 1, with_flags=part != "weapon" and "=" not in key.sign)
    is_prose = (
        " " in name.text and not line.is_a_name(at + 1, end) and not (line[end].label or line[end].value)
    )
    if name.kind is None or choose(name.text, NOTHING) or is_prose or (name.value and name.label):
        return None
    if part == "weapon":
        return weapons.read(line, at + 1, end, ctx, shoots=shoots(key))
    return techniques.read(line, at + 1, end, part, ctx)


def _skill(line: Line, at: int, ctx: Context) -> Found | None:
    """Read a name and its number. Its last word may also be a key's: `Premiers soins 40`."""
    end = at + 1 + (line[at + 1].kind is Kind.NAME and "(" in line[at + 1].gap)  # `Armes (feu) 40`
    name, after, key = line.text(at, end), line[end], line[end].key_in(ctx.keys)
    if not (line.is_a_name(at, end) or word_key(name) in words.CHARACTERISTICS or ctx.has_skill(name)):
        return None
    if after.kind is Kind.FIGURE and "," not in after.gap:
        return stats.skill(name, line, end, ctx)
    is_common = key is None or key.may_name_a_skill or key.takes in (Takes.SKILL, Takes.FLAG)
    is_common |= len(after.label) > 3 and bool(key and (key.rollable or not ctx.keys.find(after.label)))
    is_its_end = (
        after.kind is Kind.VALUE
        and after.abuts
        and after.value[:1].isdigit()
        and not (key and after.sign == "=")
    )
    return stats.skill(f"{name} {after.label}", line, end, ctx) if is_common and is_its_end else None


def _kind(line: Line, at: int, ctx: Context) -> Found | None:
    """Read a creature's kind, which needs no key."""
    kind = ctx.is_a_creature and choose(line[at].text, ctx.keys.keys["kind"].choices)
    return (
        Found([Entry("kind", kind)], at + 1) if kind and ctx.section is Section.STATS and ctx.last else None
    )


def _chance_first(line: Line, at: int, ctx: Context) -> Found | None:
    """Read `45 % Discrétion` or `5 dés`."""
    figure, dice = line[at], ctx.keys.keys.get("dice")
    if line[at + 1].follows_on and line[at + 2].kind is not Kind.FIGURE:
        found = stats.skill(line[at + 1].text, line, at, ctx) if line.is_a_name(at + 1, at + 2) else None
        return found and found._replace(end=at + 2)
    return values.read(dice, figure.text)._replace(end=at + 1) if dice and "%" not in figure.text else None
