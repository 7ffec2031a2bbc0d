"""How a text is laid out: its headings and titles, and how far words that are not understood reach."""

from itertools import takewhile

from rules.sheets.keys import On, word_key
from rules.sheets.paste import entries, stats, techniques, words
from rules.sheets.paste.context import Context
from rules.sheets.paste.patterns import Kind
from rules.sheets.paste.pieces import Line, Piece
from rules.sheets.paste.words import Section
from rules.sheets.statline.names import LINKS, OF_A_SENTENCE


def section_of(piece: Piece) -> Section | None:
    """Return the section that a piece opens, if it is a heading."""
    if piece.kind is Kind.KEY and not {"armes", "weapons"}.isdisjoint(word_key(piece.label).split()):
        return Section.WEAPONS
    return words.HEADINGS[word_key(piece.label.replace(".", ""))] if piece.kind is Kind.HEADING else None


def opens_with_a_name(line: Line, ctx: Context) -> bool:
    """Tell whether a text begins with the character's name: its own, or any before its HP."""
    name, first, key = line[0], line[1], line[1].key_in(ctx.keys)
    if name.kind is not Kind.NAME or first.kind is Kind.FIGURE or not line.is_a_name(0, 1):
        return False
    if ctx.sheet and name.word == word_key(ctx.sheet.name):
        return True
    is_a_verb = first.kind is Kind.COUNTED and first.abuts  # `draine 2 PV`
    has_hp = key and key.on is On.SHEET and any(piece.gives(ctx.keys, "hp") for piece in line.pieces)
    if is_a_verb or not has_hp or entries.read(line, 0, ctx):
        return False
    stats.check_label(name.text, ctx)
    return True


def is_a_title(line: Line) -> bool:
    """Tell whether a first line is only a name, and not one such as `Fiche de personnage`."""
    is_a_name = line.name_end(0) >= len(line) and line.is_a_name(0, len(line))
    is_a_skill = line[len(line) - 1].kind is Kind.FIGURE
    return is_a_name and not is_a_skill and words.OF_A_SHEET.isdisjoint(line[0].word.split())


def lines_beneath(head: Line, following: list[Line], ctx: Context) -> list[Line]:
    """Return the lines that are about a title: all of an ability's or an item's, or a weapon's first."""
    keys = ctx.lists.get("item" if ctx.section is Section.ITEMS else "action", ctx.keys)
    block = list(takewhile(lambda line: line[0].value and line[0].key_in(keys), following))
    start = int(entries.part_declared(head[0], ctx) is not None)
    if ctx.part in ctx.lists or not following:
        return block
    if start and len(head) == 1:  # `Arme :`, with its name beneath
        return [] if section_of(head[0]) or not following[0].pieces else following[:1]
    if len(head) != start + 1 or head[start].kind is not Kind.NAME or not head.is_a_name(start, start + 1):
        return []
    first, second = following[0][0], following[0][1]
    does_harm = any(line[0].gives(keys, "harm") for line in block)
    is_priced = first.gives(keys, *techniques.PRICES) and (first.kind is Kind.COUNTED or does_harm)
    if is_priced or ctx.section is Section.ABILITIES or not all(line[0].key_in(ctx.keys) for line in block):
        return block
    is_armed = first.gives(ctx.keys, "attack", "damage") or (first.kind is Kind.FIGURE and second.is_dice)
    return following[:1] if is_armed and ctx.section is not Section.ITEMS else []


def joined(head: Line, beneath: list[Line]) -> Line:
    """Put a title and the lines beneath it on one line."""
    rest = ", ".join(line.source[line[0].start :] for line in beneath)
    sign = "," if head[len(head) - 1].value else " :"
    return Line(f"{head.source.rstrip(' :')}{sign} {rest}", head.vocabularies)


def prose_end(line: Line, start: int, ctx: Context) -> int:
    """Return the place past what was not understood in a text of one line: a comma, or a sentence's end."""
    rest = range(start + 1, len(line))
    if ctx.part in ctx.lists or entries.part_declared(line[start], ctx) in ctx.lists:
        return next((at for at in rest if entries.part_declared(line[at], ctx)), len(line))
    is_a_sentence, depth = Section.STORY in (ctx.section, section_of(line[start])), 0
    for at in rest:
        last, piece = line[at - 1], line[at]
        is_a_condition = ":" in piece.gap and bool(piece.label)  # `En loup : attaque 80, PA 4`
        is_a_sentence |= is_a_condition or not OF_A_SENTENCE.isdisjoint(last.word.split())
        depth += piece.gap.count("(") - piece.gap.count(")")
        marks = piece.gap.strip(" :=(),;" if is_a_sentence else " :=()")
        is_parted = marks and (piece.kind is not Kind.FIGURE or "," in marks)
        is_labelled = piece.abuts and (piece.sign.strip() in (":", "=") or piece.kind is Kind.HEADING)
        if depth < 0 or (
            depth == 0 and (is_parted or is_labelled) and last.kind not in (Kind.HEADING, Kind.KEY)
        ):
            return at
    return len(line)


def goes_on(line: Line, at: int) -> bool:
    """Tell whether words that were not understood go on from the entry before them: `2 PA pour courir`."""
    if not line[at].follows_on or ":" in line[at + 1].gap:
        return False
    is_complete = line[at - 1].kind is Kind.VALUE and line[at - 1].value
    return not is_complete or line[at].word.partition(" ")[0] in LINKS | OF_A_SENTENCE | words.TIMES


def is_a_remark(line: Line, at: int, ctx: Context) -> bool:
    """Tell whether this is in brackets after an ability or an item, as in `Trousse (1d6 PV)`."""
    before = line.source[: line[at].start]
    return ctx.last in ctx.lists and line[at - 1].kind is not None and before.count("(") > before.count(")")


def is_a_price(line: Line, at: int, ctx: Context) -> bool:
    """Tell whether this is the `2 PA` of `Morsure 70% 1d6, 2 PA`, which is not the character's."""
    is_beside_one = at > 0 and ctx.last == "weapon" and "weapon" in ctx.weapon and "action" in ctx.lists
    is_apart = line[at].kind is Kind.VALUE and ctx.is_one_line
    return is_beside_one and not is_apart and line[at].gives(ctx.lists["action"], *techniques.PRICES)


def aside_end(line: Line, at: int, ctx: Context) -> int | None:
    """Return the place past words beside a complete weapon: their brackets, or else the rest of the line."""
    is_bracketed = "(" in line[at].gap
    is_declared = ctx.section is Section.WEAPONS or line[0].kind is not Kind.NAME
    is_declared = is_declared and line[at].word.partition(" ")[0] not in LINKS  # `soleil 2d6 par round`
    is_complete = "damage" in ctx.weapon and ("attack" in ctx.weapon or is_declared or is_bracketed)
    if not (at and ctx.last == "weapon" and is_complete and ctx.is_a_sheet):
        return None
    if is_bracketed or not ctx.is_one_line:
        return next(
            (end for end in range(at + 1, len(line)) if is_bracketed and ")" in line[end].gap), len(line)
        )
    is_its_own = is_a_price(line, at, ctx) or (line[at].follows_on and ":" not in line[at + 1].gap)
    return prose_end(line, at, ctx) if is_its_own else None
