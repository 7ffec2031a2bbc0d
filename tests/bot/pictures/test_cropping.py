"""Pictures as phones and editors really save them."""

import io
import os

import pytest
from PIL import Image, ImageOps

from cogs.sheets.portraits import square
from rules import Refusal
from tests.support.pictures import BLUE, RED, encoded, is_near, picture


def squared(data):
    return Image.open(io.BytesIO(square(data)))


@pytest.mark.parametrize(
    ("format", "mode"),
    [
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
        ("PNG", "P"),
        ("PNG", "RGBA"),
        ("GIF", "P"),
        ("WEBP", "RGB"),
        ("AVIF", "RGB"),
    ],
)
@pytest.mark.parametrize("size", [(900, 300), (1, 1), (2, 5000)])
def test_any_picture_becomes_a_small_square(format, mode, size):
    small = squared(encoded(Image.new("RGB", size, RED).convert(mode), format))
    assert (small.format, small.size) == ("WEBP", (128, 128)) and is_near(small, RED)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_photograph_is_turned_upright_and_loses_its_metadata(format):
    photo, exif = Image.new("RGB", (400, 300), "blue"), Image.Exif()
    photo.paste(RED, (0, 0, 200, 300))
    exif.update({0x0112: 6, 0x010F: "Phone"})
    data = square(encoded(photo, format, exif=exif, icc_profile=b"Phone"))
    small = Image.open(io.BytesIO(data))
    assert is_near(small, RED, (110, 10)) and is_near(small, (0, 0, 255), (10, 110))
    assert b"Phone" not in data and not small.getexif()


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize(
    ("size", "head"), [((200, 600), (0, 30, 200, 250)), ((600, 200), (190, 0, 410, 200))]
)
def test_the_square_is_near_the_top_of_a_tall_picture_and_amid_a_wide_one(orientation, size, head):
    upright, exif = Image.new("RGB", size, BLUE), Image.Exif()
    upright.paste(RED, head)
    upright.getexif()[0x0112] = {6: 8, 8: 6}.get(orientation, orientation)  # the turn that undoes it
    exif[0x0112] = orientation
    small = squared(encoded(ImageOps.exif_transpose(upright), "PNG", exif=exif))
    assert is_near(small, RED, (2, 2)) and is_near(small, RED, (125, 125))


def test_a_jpeg_has_a_limit_of_its_own():
    with pytest.raises(Refusal, match="picture-large"):
        square(encoded(Image.new("L", (8000, 6501)), "JPEG")[:1000])


def test_sixteen_bits_transparency_and_animation():
    assert is_near(squared(encoded(Image.new("I;16", (50, 50), 0x8000), "PNG")), (128, 128, 128))
    assert squared(encoded(Image.new("P", (50, 50)), "GIF", transparency=0)).getpixel((5, 5))[3] == 0
    for format in ("GIF", "WEBP", "PNG", "MPO"):
        first, second = (Image.new("RGB", (50, 50), colour) for colour in (RED, "blue"))
        small = squared(encoded(first, format, save_all=True, append_images=[second]))
        assert small.n_frames == 1 and is_near(small, RED)


def test_even_noise_stays_small():
    noise = Image.frombytes("RGBA", (128, 128), os.urandom(128 * 128 * 4))
    assert len(square(encoded(noise, "PNG"))) < 32_000


@pytest.mark.parametrize(
    "data", [b"", b"<svg/>", picture()[:60], encoded(Image.new("RGB", (9, 9)), "TIFF")], ids=range(4)
)
def test_what_is_no_picture_of_ours_is_refused(data):
    with pytest.raises(Refusal, match="picture-unreadable"):
        square(data)


@pytest.mark.parametrize("side", [5001, 10_000, 14_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    with pytest.raises(Refusal, match="picture-large"):
        square(encoded(Image.new("1", (side, side)), "PNG")[:100])
