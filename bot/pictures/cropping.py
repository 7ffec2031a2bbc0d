"""Anyone's picture as a small square, with nothing of the file but its pixels. Slow: for the worker."""

import io
import warnings

from PIL import ExifTags, Image, ImageOps, JpegImagePlugin

from rules import Refusal

SIDE = 128
MEGAPIXELS = 25
JPEG_MEGAPIXELS = 52  # it is decoded at a fraction of its size

_HEAVIEST = 32_000  # bytes, of a square of noise
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF")
_ABOVE = 0.1  # of the height that a tall picture loses, since a head is near the top
# Where that puts the square in a picture as it is stored, for each EXIF orientation.
_CENTRING = {
    **dict.fromkeys((1, 2), (0.5, _ABOVE)),
    **dict.fromkeys((3, 4), (0.5, 1 - _ABOVE)),
    **dict.fromkeys((5, 6), (_ABOVE, 0.5)),
    **dict.fromkeys((7, 8), (1 - _ABOVE, 0.5)),
}


def square(data: bytes) -> bytes:
    """Return the middle of a wide picture, or nearly the top of a tall one, upright, as a small WebP."""
    try:
        with warnings.catch_warnings(action="ignore"):
            small = _shrunk(Image.open(io.BytesIO(data), formats=_FORMATS))
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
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


def _too_large() -> Refusal:
    return Refusal("picture-large", limit=MEGAPIXELS, jpeg=JPEG_MEGAPIXELS)


def _shrunk(picture: Image.Image) -> Image.Image:
    limit = JPEG_MEGAPIXELS if isinstance(picture, JpegImagePlugin.JpegImageFile) else MEGAPIXELS
    if picture.width * picture.height > limit * 10**6:
        raise _too_large()
    picture.draft(None, (2 * SIDE, 2 * SIDE))
    if picture.mode == "I;16":
        picture = picture.point(lambda grey: grey / 256)  # converting would clip it to white
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode != mode:
        picture = picture.convert(mode)
    # It is turned last, as turning the whole picture would take a second copy of it.
    centring = _CENTRING.get(picture.getexif().get(ExifTags.Base.Orientation, 1), _CENTRING[1])
    small = ImageOps.fit(picture, (SIDE, SIDE), Image.Resampling.LANCZOS, centering=centring)
    return ImageOps.exif_transpose(small)
