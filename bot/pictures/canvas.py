"""What the pictures share: their width, colours and font. Import this only when one is wanted."""

import io

from anyascii import anyascii
from font_roboto import font_files
from PIL import Image, ImageFont

WIDTH, MARGIN = 720, 24
PAPER, INK, FAINT, RULE, FILL, EDGE = "#232428", "#f2f3f5", "#b5bac1", "#45474e", "#8b3a46", "#f08c99"


def font(size: int, face: str = "Roboto") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_files[face], size)


def fitted(name: str, font: ImageFont.FreeTypeFont, room: float) -> str:
    """Return a name as this font can draw it, shortened to `room` pixels."""
    # The font has Latin, Greek and Cyrillic; anything else is transliterated rather than drawn as a box.
    text = "".join(letter if letter < "\u0500" or letter in "’–…" else anyascii(letter) for letter in name)
    while len(text) > 1 and font.getlength(text) > room:
        text = text[:-2] + "…"
    return text


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
