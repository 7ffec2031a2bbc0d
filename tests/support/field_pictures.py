"""The field's picture, as a message shows it."""

from typing import NamedTuple


class Picture(NamedTuple):
    data: bytes
    alt: str


def picture_of(club, message):
    files = [file for file in message.attachments if file["filename"] == "field.png"]
    if not files:
        return None
    (file,) = files
    assert message.embeds[0]["image"]["url"].endswith("field.png")
    return Picture(club.env.backend.cdn.get(file["url"]), file["description"])
