"""The field as a picture: one side above the line and the others below, each token tied to its position.

Import this only in a worker.
"""

from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw

from bot.pictures.canvas import FAINT, INK, MARGIN, PAPER, RULE, WIDTH, fitted, png
from bot.pictures.field_layout import BORDER, Block, Cell, Scale, arranged
from bot.pictures.field_scene import FieldScene
from bot.pictures.field_tokens import draw_token, font, pill
from rules.core.field import Stretch

BAND, STEM, LANE, LANES, LEGEND = 20, 26, 30, 3, 44  # BAND is half of the line's thickness
MOVE, CHARGE, CONTACT, TIE = "#94701c", "#5a4c28", "#ff6b4a", "#8a8e97"
_GROUND = {"rough": ("#54432e", "#d9b382"), "water": ("#234a6d", "#7cc4f2"), "landmark": ("#2e3035", INK)}


def draw(scene: FieldScene) -> bytes:
    scale = Scale(scene)
    cell, above, below = arranged(scene, scale)
    signs = list(_signs(scene.stretches, scale))
    top = BORDER + LANE * max((lane + 1 for _, lane, _, _ in signs), default=0)
    over, under = (max((block.rows for block in bank), default=0) * cell.height for bank in (above, below))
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
        for block in bank:
            _ties(pen, block, cell, scale, line, way)
            spots = list(_spots(block, cell, line, way))
            middles.update(zip(block.places, spots, strict=False))
            if block.left_out:
                pill(pen, spots[-1], f"+{block.left_out}", INK, RULE)
    for one, other in scene.contacts:
        if one in middles and other in middles:
            pen.line([middles[one], middles[other]], CONTACT, 7 if len(scene.contacts) < 12 else 3)
    _numbers(pen, scene, scale, line)
    for place, middle in middles.items():
        draw_token(image, scene.pieces[place], *middle, cell)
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
    """Draw the terrain, only along the line: a token that is pushed aside would seem to stand in it.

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


def _ties(pen: ImageDraw.ImageDraw, block: Block, cell: Cell, scale: Scale, line: int, way: int) -> None:
    y = line + way * (BAND + STEM - 2)
    left, right = block.left + 8, block.left + block.columns * cell.width - 8
    pen.line([(left, y + way * 6), (left, y), (right, y), (right, y + way * 6)], TIE, 3)
    for x in map(scale.x, (block.positions[0], block.positions[-1])):
        pen.line([(x, line + way * BAND), (max(left + 12, min(x, right - 12)), y)], TIE, 3)


def _spots(block: Block, cell: Cell, line: int, way: int) -> Iterator[tuple[int, int]]:
    for at in range(block.cells):
        row, column = divmod(at, block.columns)
        near = line + way * (BAND + STEM + row * cell.height)
        top = near - cell.height if way < 0 else near + 2
        yield round(block.left + (column + 0.5) * cell.width), top + cell.token // 2 + 6


def _legend(pen: ImageDraw.ImageDraw, scene: FieldScene, y: int) -> None:
    words, letters, x = scene.words, font(24), float(MARGIN)
    hidden = any(piece.hidden for piece in scene.pieces)
    for shown, word, colour, half in (
        (scene.move, words.move, MOVE, 9),
        (scene.charge, words.charge, CHARGE, 9),
        (scene.contacts, words.contact, CONTACT, 3),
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
