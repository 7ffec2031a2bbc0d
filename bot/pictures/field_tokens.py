"""One token of the field's picture. Its shape tells its side, so that no colour has to."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageOps

from bot.pictures import canvas
from bot.pictures.canvas import EDGE, FAINT, FILL, INK, PAPER, fitted
from bot.pictures.field_layout import Cell
from bot.pictures.field_scene import NOTCHES, Figure

GOLD = "#ffd166"
NAME = 200  # pixels, at most
# Corners (none for a disc), fill and edge: the party, the foes, then any others in turn.
_SIDES = (
    (0, "#27548a", "#8ec2ff"),
    (4, FILL, EDGE),
    (6, "#2c6444", "#8fdcaa"),
    (5, "#5d4290", "#c9b0ff"),
    (8, "#7a5420", "#f0bd78"),
)
font = cache(canvas.font)


def _style(side: int) -> tuple[int, str, str]:
    return _SIDES[side if side < 2 else 2 + (side - 2) % (len(_SIDES) - 2)]


@cache
def _mask(corners: int, size: int) -> Image.Image:
    large = Image.new("L", (4 * size, 4 * size))
    pen, box = ImageDraw.Draw(large), (0, 0, 4 * size - 1, 4 * size - 1)
    if corners == 0:
        pen.ellipse(box, 255)
    elif corners == 4:
        pen.rectangle((size // 6, size // 6, 4 * size - size // 6, 4 * size - size // 6), 255)
    else:
        pen.regular_polygon((2 * size, 2 * size, 2.1 * size), corners, fill=255)
    return large.reduce(4)


def initials(piece: Figure) -> str:
    plain = fitted(piece.name, font(20), 10_000)
    words = [word for part in plain.split() if (word := "".join(filter(str.isalnum, part)))] or ["?"]
    if piece.number:
        return words[0][0].upper() + piece.number
    return (words[0][0] + words[-1][0]).upper() if len(words) > 1 else words[0][:2].capitalize()


def draw_token(image: Image.Image, piece: Figure, x: int, y: int, cell: Cell) -> None:
    """Draw a token whose middle is at `x`, `y`."""
    pen, size, half = ImageDraw.Draw(image), cell.token, cell.token // 2
    corners, fill, edge = _style(piece.side)

    def shape(paint: str | Image.Image, side: int) -> None:
        image.paste(paint, (x - side // 2, y - side // 2), _mask(corners, side))

    if piece.active:
        shape(GOLD, size + 14)
        shape(PAPER, size + 4)
    shape(edge if piece.up else "#7d8189", size)
    if piece.hidden:  # a broken outline
        for angle in range(0, 360, 45):
            pen.pieslice(
                (x - half - 1, y - half - 1, x + half + 1, y + half + 1), angle + 12, angle + 33, PAPER
            )
    shape(fill if piece.up and not piece.hidden else PAPER, size - 8)
    if piece.portrait:
        face = Image.open(io.BytesIO(piece.portrait)).convert("RGBA").resize((size - 8, size - 8))
        face = Image.alpha_composite(Image.new("RGBA", face.size, fill), face)
        shape(face if piece.up else ImageOps.grayscale(face).point(lambda grey: grey // 2), size - 8)
    else:
        text = initials(piece)
        letters = font(size * (46 if len(text) < 3 else 38) // 100, "RobotoBold")
        pen.text((x, y), text, INK if piece.up else FAINT, letters, anchor="mm")
    if not piece.up:
        pen.line([(x - half, y + half), (x + half, y - half)], FAINT, 4)
    if piece.health is not None:
        left, top = x - half, y + half + 2
        pen.rectangle((left - 2, top - 2, left + size + 2, top + 10), PAPER)
        pen.rectangle((left, top, left + size, top + 8), "#5c5f68")
        colour = "#6fdc8c" if 2 * piece.health > NOTCHES else "#ff8a5c"
        pen.rectangle((left, top, left + size * piece.health / NOTCHES, top + 8), colour)
    if badge := f"×{piece.copies}" if piece.copies > 1 else piece.number * bool(piece.portrait):
        pill(pen, (x + half - 6, y - half + 3), badge, PAPER, INK, size=20)


def name_of(piece: Figure, room: float = NAME) -> str:
    """Return a token's name, shortened to `room` pixels but for its number."""
    number = f" {piece.number}".rstrip()
    return fitted(piece.name, font(24), min(room, NAME) - font(24).getlength(number)) + number


def draw_name(
    pen: ImageDraw.ImageDraw, piece: Figure, at: tuple[float, float], room: float, way: int
) -> None:
    """Write a token's name from that point, to the right (1) or to the left (-1)."""
    colour, anchor = GOLD if piece.active else INK if piece.up else FAINT, "lm" if way > 0 else "rm"
    pen.text(at, name_of(piece, room), colour, font(24), anchor=anchor, stroke_width=3, stroke_fill=PAPER)


def pill(
    pen: ImageDraw.ImageDraw, at: tuple[float, float], text: str, ink: str, fill: str, size: int = 24
) -> None:
    """Draw a short text on a rounded label."""
    (x, y), letters = at, font(size, "RobotoBold")
    half, high = letters.getlength(text) / 2 + size // 4, size // 2 + 1
    pen.rounded_rectangle((x - half, y - high, x + half, y + high), 8, fill)
    pen.text(at, text, ink, letters, anchor="mm")
