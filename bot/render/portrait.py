"""A portrait as a message's file, and from a person's. Pillow is loaded only where one is cropped."""

from bot.render.post import File
from rules import Refusal

MEGABYTES = 10


def portrait_file(image: bytes | None) -> File | None:
    """For `Post.portrait`."""
    return File("portrait.webp", image) if image else None


def check_size(size: int) -> None:
    if size > MEGABYTES * 2**20:
        raise Refusal("picture-heavy", limit=MEGABYTES)


def square(data: bytes) -> bytes:
    from bot.render import cropping

    return cropping.square(data)
