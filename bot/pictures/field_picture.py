"""The field as a picture: one side above the line and the others below, each token over its position.

Import this only in a worker.
"""

from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw

from bot.pictures.canvas import FAINT, INK, MARGIN, PAPER, RULE, WIDTH, fitted, png
from bot.pictures.field_layout import BORDER, Cell, Scale, Stack, arranged
from bot.pictures.field_scene import FieldScene
from bot.pictures.field_tokens import draw_name, draw_token, font, name_of, pill
from rules.core.field import Stretch

BAND, STEM, LANE, LANES, LEGEND = 20, 32, 30, 3, 44  # BAND is half of the line's thickness
SHORTEST_NAME = 70  # pixels. With less room, the initials on a token have to do
MOVE, CHARGE, CONTACT, FLIGHT, TIE = "#94701c", "#5a4c28", "#ff6b4a", "#7fe3d4", "#8a8e97"
_GROUND = {"rough": ("#54432e", "#d9b382"), "water": ("#234a6d", "#7cc4f2"), "landmark": ("#2e3035", INK)}


def draw(scene: FieldScene) -> bytes:
    scale, cell, above, below = arranged(scene)
    signs = list(_signs(scene.stretches, scale))
    top = BORDER + LANE * max((lane + 1 for _, lane, _, _ in signs), default=0)
    over, under = (max((stack.rows for stack in bank), default=0) * cell.height for bank in (above, below))
    line = top + over + STEM + BAND
    floor = line + BAND + STEM + under
    image = Image.new("RGB", (WIDTH, floor + LEGEND), PAPER)
    pen = ImageDraw.Draw(image)
    _ground(pen, scene, scale, top, line)
    for stretch, lane, left, text in signs:
        pen.text((left, top - LANE * lane - 7), text, _GROUND[stretch.kind][1], font(24), anchor="ls")
    _line(pen, scene, scale, line)
    middles: dict[int, tuple[int, int]] = {}
    for bank, way in ((above, -1), (below, 1)):
        for stack in bank:
            for x in stack.ends:
                pen.line([(x, line + way * BAND), (stack.x, line + way * (BAND + STEM + 6))], TIE, 3)
            spots = list(_spots(stack, cell, line, way))
            middles.update(zip(stack.places, spots, strict=False))
            if stack.left_out:
                pill(pen, spots[-1], f"+{stack.left_out}", INK, RULE)
    for one, other in scene.contacts:
        if one in middles and other in middles:
            bow = _bow(middles[one], middles[other], cell)
            pen.line(bow, CONTACT, 5 if len(scene.contacts) < 6 else 3, joint="curve")
    _numbers(pen, scene, scale, line)
    for place, middle in middles.items():
        draw_token(image, scene.pieces[place], *middle, cell)
    for bank, way in ((above, -1), (below, 1)):
        _flights(pen, scene, scale, bank, line + way * (BAND + STEM // 2))
        for stack, side, room in _room_for_names(scene, bank, cell):
            for place in stack.places:
                beside = stack.x + side * (cell.width // 2 + 6), middles[place][1]
                draw_name(pen, scene.pieces[place], beside, room, side)
    _legend(pen, scene, floor + LEGEND // 2)
    return png(image)


def _signs(stretches: Sequence[Stretch], scale: Scale) -> Iterator[tuple[Stretch, int, float, str]]:
    """Yield each stretch whose name finds room above it, with the name's lane, left edge and text."""
    free = [0.0] * LANES
    for stretch in sorted(stretches, key=lambda stretch: stretch.start + stretch.end):
        text = fitted(stretch.name, font(24), 220)
        width = font(24).getlength(text)
        left = (scale.x(stretch.start) + scale.x(stretch.end) - width) / 2
        left = max(BORDER, min(left, WIDTH - BORDER - width))
        if (lane := next((lane for lane in range(LANES) if free[lane] <= left), None)) is not None:
            free[lane] = left + width + 16
            yield stretch, lane, left, text


def _ground(pen: ImageDraw.ImageDraw, scene: FieldScene, scale: Scale, top: int, line: int) -> None:
    """Draw the terrain, only along the line, which leaves the names legible.

    Water has waves and rough ground has stones, for whoever cannot tell the colours apart.
    """
    roof, floor = line - BAND - STEM, line + BAND + STEM
    edges = [(s.kind, round(scale.x(s.start)), round(scale.x(s.end))) for s in scene.stretches]
    for kind, left, right in sorted(edges):
        pen.rectangle((left, roof, right, floor), _GROUND[kind][0])
        pen.line([(left, roof), (left, top), (right, top), (right, roof)], _GROUND[kind][0], 3)
    for kind, left, right in edges:
        if kind == "landmark":
            for y in range(top, line, 16):
                for x in (left, right):
                    pen.line([(x, y), (x, y + 8)], FAINT, 2)
            pen.polygon([(left, top), (left + 20, top + 8), (left, top + 16)], INK)
            continue
        for y in (roof + 9, floor - 17):
            for x in range(left + 4, right - 18, 28):
                if kind == "water":
                    pen.line([(x + 5 * n, y + 4 * (n % 2)) for n in range(5)], _GROUND[kind][1], 2)
                else:
                    pen.polygon([(x, y + 8), (x + 6, y), (x + 13, y + 8)], _GROUND[kind][1])


def _line(pen: ImageDraw.ImageDraw, scene: FieldScene, scale: Scale, y: int) -> None:
    pen.rounded_rectangle((BORDER, y - BAND, WIDTH - BORDER, y + BAND), 8, "#383a40")
    for span, colour in ((scene.charge, CHARGE), (scene.move, MOVE)):
        if span:
            pen.rectangle((scale.x(span.low), y - BAND, scale.x(span.high), y + BAND), colour)
    for x in map(scale.x, scale.ticks()):
        for way in (-1, 1):
            pen.line([(x, y + way * BAND), (x, y + way * (BAND - 6))], FAINT, 2)
    for start, end in scale.folds:
        x = (scale.x(start) + scale.x(end)) / 2
        zigzag = [(x + 5 * (-1) ** n, y - BAND - 8 + n * (BAND + 8) / 2) for n in range(5)]
        pen.line(zigzag, FAINT, 16, joint="curve")
        pen.line(zigzag, PAPER, 10, joint="curve")


def _numbers(pen: ImageDraw.ImageDraw, scene: FieldScene, scale: Scale, y: int) -> None:
    """Write as many positions as fit: where someone stands, where a move ends, then the rest of the scale."""
    standing = [piece.position for piece in sorted(scene.pieces, key=lambda piece: not piece.active)]
    ends = (*(scene.move or ()), *(scene.charge or ()))
    taken: list[tuple[float, float]] = []
    for position in dict.fromkeys((*standing, *ends, *scale.marks, *scale.ticks())):
        x, text = scale.x(position), str(position)
        half = font(24).getlength(text) / 2 + (7 if position in (*standing, *scale.marks) else 40)
        if all(x + half <= left or right <= x - half for left, right in taken):
            half = font(24).getlength(text) / 2 + 7
            taken.append((x - half, x + half))
            if position in standing:
                pill(pen, (x, y), text, PAPER, INK)
            else:
                pen.text((x, y), text, INK, font(24), anchor="mm")


def _spots(stack: Stack, cell: Cell, line: int, way: int) -> Iterator[tuple[int, int]]:
    for row in range(stack.rows):
        near = line + way * (BAND + STEM + row * cell.height)
        top = near - cell.height if way < 0 else near + 2
        yield stack.x, top + cell.token // 2 + 4


def _bow(one: tuple[int, int], other: tuple[int, int], cell: Cell) -> list[tuple[float, float]]:
    """Join two tokens. On one spot the line bends, or it would touch all who are stacked between them."""
    (x, y), wide, high = one, other[0] - one[0], other[1] - one[1]
    bend = 0 if wide else min(cell.token // 2 + abs(high) / 12, x - BORDER)
    return [(x + wide * n / 24 - bend * (1 - (n / 12 - 1) ** 4), y + high * n / 24) for n in range(25)]


def _room_for_names(
    scene: FieldScene, bank: Sequence[Stack], cell: Cell
) -> Iterator[tuple[Stack, int, float]]:
    """Yield each stack that has room for its names, with their side (-1 or 1) and that room."""
    free, half = float(BORDER), cell.width // 2 + 6
    for at, stack in enumerate(bank):
        wall = bank[at + 1].x - half - 8 if at + 1 < len(bank) else WIDTH - BORDER
        wanted = max(font(24).getlength(name_of(scene.pieces[place])) for place in stack.places)
        left, right = stack.x - half - free, wall - stack.x - half
        # The left first, unless it is the last: the next stack may need what lies between them.
        rooms = [(-1, left), (1, right)][:: 1 if at + 1 < len(bank) else -1]
        side, room = max(rooms, key=lambda option: min(option[1], wanted))
        free = stack.x + half + 8
        if room >= min(wanted, SHORTEST_NAME):
            free += min(room, wanted) + 8 if side > 0 else 0
            yield stack, side, room


def _flights(
    pen: ImageDraw.ImageDraw, scene: FieldScene, scale: Scale, bank: Sequence[Stack], y: int
) -> None:
    """Draw an arrow to each runner from its nearest foe, with the gap. Of two that overlap, the shorter."""
    pieces = (scene.pieces[place] for stack in bank for place in stack.places)
    chases = {(piece.chased_from, piece.position) for piece in pieces if piece.chased_from is not None}
    drawn: list[list[int]] = []
    for foe, runner in sorted(chases, key=lambda chase: (abs(chase[1] - chase[0]), chase)):
        low, high = sorted((foe, runner))
        if any(low < end and start < high for start, end in drawn):
            continue
        drawn.append([low, high])
        tail, tip, way = scale.x(foe), scale.x(runner), 1 if runner > foe else -1
        pen.line([(tail, y - 9), (tail, y + 9)], FLIGHT, 4)
        pen.line([(tail, y), (tip - way * 12, y)], FLIGHT, 4)
        pen.polygon([(tip, y), (tip - way * 16, y - 10), (tip - way * 16, y + 10)], FLIGHT)
        text = f"{high - low} {scene.words.unit}"
        text = text if abs(tip - tail) > font(24).getlength(text) + 40 else str(high - low)
        pill(pen, ((tail + tip) / 2 - way * 6, y), text, PAPER, FLIGHT)


def _legend(pen: ImageDraw.ImageDraw, scene: FieldScene, y: int) -> None:
    words, letters, x = scene.words, font(24), float(MARGIN)
    hidden = any(piece.hidden for piece in scene.pieces)
    for shown, word, colour, half in (
        (scene.move, words.move, MOVE, 9),
        (scene.charge, words.charge, CHARGE, 9),
        (scene.contacts, words.contact, CONTACT, 3),
        (any(piece.chased_from is not None for piece in scene.pieces), words.flight, FLIGHT, 3),
        (hidden, words.hidden, RULE, 0),
    ):
        if not shown:
            continue
        if half:
            pen.rectangle((x, y - half, x + 24, y + half), colour)
        else:
            for angle in range(0, 360, 60):
                pen.arc((x, y - 12, x + 24, y + 12), angle, angle + 35, INK, 3)
        pen.text((x + 32, y), word, FAINT, letters, anchor="lm")
        x += 52 + letters.getlength(word)
    pen.text((WIDTH - MARGIN, y), words.unit, FAINT, letters, anchor="rm")
