"""Pictures to upload, and telling which one came back."""

import io

from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def encoded(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def picture(colour=RED):
    return encoded(Image.new("RGB", (300, 200), colour), "PNG")


def is_near(image, colour, at=(64, 64)):
    image = Image.open(io.BytesIO(image)) if isinstance(image, bytes) else image
    return all(abs(a - b) < 12 for a, b in zip(image.convert("RGB").getpixel(at), colour, strict=True))
