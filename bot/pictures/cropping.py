"""Anyone's picture as a small square, with nothing of the file but its pixels. Slow: for the worker."""

import io
import warnings

from PIL import Image, ImageOps

from rules import Refusal

SIDE = 128
MEGAPIXELS = 25

_HEAVIEST = 32_000  # bytes, of a square of noise
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def square(data: bytes) -> bytes:
    """Return the middle of a picture, upright, as a small WebP."""
    try:
        with warnings.catch_warnings(action="ignore"):
            small = _shrunk(Image.open(io.BytesIO(data), formats=_FORMATS))
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise Refusal("picture-large", limit=MEGAPIXELS) from None
    except Exception:  # a damaged file can make Pillow raise nearly anything
        raise Refusal("picture-unreadable") from None
    small.info.clear()
    file = io.BytesIO()
    small.save(file, "WEBP", quality=80, alpha_quality=60)
    return file.getvalue()


def is_a_portrait(data: bytes) -> bool:
    """Tell whether this is already what `square` makes, so that it need not lose quality again."""
    try:
        with Image.open(io.BytesIO(data), formats=["WEBP"]) as picture:
            is_bare = not picture.info.keys() & {"exif", "xmp", "icc_profile"}
            return (
                picture.size == (SIDE, SIDE) and len(data) <= _HEAVIEST and is_bare and bool(picture.load())
            )
    except Exception:  # as in `square`
        return False


def _shrunk(picture: Image.Image) -> Image.Image:
    if picture.width * picture.height > MEGAPIXELS * 10**6:
        raise Refusal("picture-large", limit=MEGAPIXELS)
    picture.draft(None, (2 * SIDE, 2 * SIDE))
    if picture.mode == "I;16":
        picture = picture.point(lambda grey: grey / 256)  # converting would clip it to white
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode != mode:
        picture = picture.convert(mode)
    return ImageOps.exif_transpose(ImageOps.fit(picture, (SIDE, SIDE), Image.Resampling.LANCZOS))
