"""A message as plain data, and the one place that fits it to Discord's limits."""

import io
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

import discord
from msgspec import Struct, field

from bot.language import Translator, length, shorten
from bot.render.mentions import tappable

CONTENT = 2000
DESCRIPTION = 4096
ROWS = 5
PER_ROW = 5
OPTIONS = 25
COLOUR = 0x8B1E2D
BENEATH = "\n\u2003└ "  # continues a line that a phone would otherwise wrap anywhere
GAP = "\u200b"  # begins the tail, so that a posted message tells where its lines end
_ROW, _BUTTON, _SELECT, _PERSON_SELECT = 1, 2, 3, 5
_STYLES = {style.name: style.value for style in discord.ButtonStyle}

Style: TypeAlias = Literal["primary", "secondary", "success", "danger"]


class Button(NamedTuple):
    id: str
    label: str
    style: Style = "secondary"


class Option(NamedTuple):
    value: str
    label: str
    description: str = ""


class Select(NamedTuple):
    id: str
    placeholder: str
    options: Sequence[Option]
    most: int = 1


class PersonSelect(NamedTuple):
    """A choice among the server's members, which Discord lists."""

    id: str
    placeholder: str


ControlRow: TypeAlias = Sequence[Button] | Select | PersonSelect


class File(NamedTuple):
    name: str
    data: bytes
    description: str | None = None

    def upload(self) -> discord.File:
        return discord.File(io.BytesIO(self.data), self.name, description=self.description)


class Post(Struct, kw_only=True):
    """A message as plain data."""

    tr: Translator
    content: str = ""
    title: str = ""
    lines: list[str] = field(default_factory=list)  # cut in the middle if there are too many
    tail: list[str] = field(default_factory=list)  # kept whole
    footer: str = ""
    rows: list[ControlRow] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    portrait: File | None = None
    notify: Sequence[int] = ()

    def message(self, *, embeds: bool = True) -> dict[str, Any]:
        """Return the keyword arguments for sending or editing it. Without Embed Links, all of it is text."""
        content, embed = shorten(self.content, CONTENT), None
        if self._has_a_body:
            if embeds:
                embed = discord.Embed(description=self._body(DESCRIPTION), colour=COLOUR)
                embed.title = shorten(self.title, 256) or None
                for file in self.files:
                    if file.name.endswith(".png"):
                        embed.set_image(url=f"attachment://{file.name}")
                if self.portrait:
                    embed.set_thumbnail(url=f"attachment://{self.portrait.name}")
                if self.footer:
                    embed.set_footer(text=shorten(self.footer, 512))
            else:
                head = [shorten(self.content, 500), self.title and f"**{shorten(self.title, 200)}**"]
                foot = self.footer and "-# " + shorten(self.footer, 300).replace("\n", "\n-# ")
                room = CONTENT - sum(length(part) + 1 for part in (*head, foot))
                content = "\n".join(filter(None, (*head, self._body(room), foot)))
        users = [discord.Object(id) for id in self.notify[:100]]
        return {
            "content": tappable(content, CONTENT) or None,
            "embeds": [] if embed is None else [embed],
            "view": Rows(self.rows),
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users or False),
        }

    @property
    def all_files(self) -> list[File]:
        return [*self.files, self.portrait] if self.portrait and self._has_a_body else self.files

    def attachments(self) -> list[discord.File]:
        return [file.upload() for file in self.all_files]

    @property
    def looks(self) -> str:
        """A text that is the same for two posts that would be shown alike."""
        return repr(
            (self.content, self.title, self.lines, self.tail, self.footer, self.rows, hash(tuple(self.files)))
        )

    @property
    def _has_a_body(self) -> bool:
        return bool(self.lines or self.tail or self.title)

    def _body(self, room: int) -> str:
        if length(whole := self._joined(self.lines, self.tail)) <= room:
            return whole
        tail = _fitting(self.tail, room // 2 if self.lines else room - 1)
        room -= sum(length(line) + 1 for line in tail) + 100
        lines = [shorten(line, room // 2) for line in self.lines]
        end = _fitting(lines[:0:-1], room // 3)[::-1]
        start = _fitting(lines[: len(lines) - len(end)], room - sum(length(line) + 1 for line in end))
        cut = len(lines) - len(start) - len(end)
        return self._joined([*start, *([self.tr("lines-cut", count=cut)] if cut else []), *end], tail)

    @staticmethod
    def _joined(lines: Sequence[str], tail: Sequence[str]) -> str:
        if lines and tail:
            return "\n".join((*lines, GAP, *tail))
        return "\n".join(lines) or GAP + "\n".join(tail)

    @property
    def fits(self) -> bool:
        return length(self._joined(self.lines, self.tail)) <= DESCRIPTION


def _fitting(lines: Sequence[str], room: int) -> list[str]:
    kept = []
    for line in lines:
        room -= length(line) + 1
        if room < 0:
            break
        kept.append(line)
    return kept


def paged(lines: Sequence[str], room: int) -> list[list[str]]:
    """Split lines into pages of at most `room` characters."""
    pages, start = [], 0
    while start < len(lines):
        pages.append(_fitting(lines[start:], room) or [shorten(lines[start], room)])
        start += len(pages[-1])
    return pages or [[]]


def selects(
    id_of: Callable[[int], str], placeholder: str, options: Sequence[Option], most: int = 1
) -> list[ControlRow]:
    """Spread options over as many selects as they need, each of which says what part it holds."""
    if len(options) <= OPTIONS:
        return [Select(id_of(0), placeholder, options, most)]
    rows: list[ControlRow] = []
    for page, start in enumerate(range(0, len(options), OPTIONS)):
        part = f"{start + 1}–{min(start + OPTIONS, len(options))}/{len(options)}"
        rows.append(Select(id_of(page), f"{placeholder} ({part})", options[start:], most))
    return rows


class Rows(discord.ui.View):
    """Only carries its rows to Discord: the library's own items would be built just to be thrown away."""

    def __init__(self, rows: Sequence[ControlRow]) -> None:
        super().__init__(timeout=None)
        self._rows = [row for row in rows if (row.options if isinstance(row, Select) else row)][:ROWS]
        # A view that is still running would be kept in memory. Presses are routed by their ids instead.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": _components(row)} for row in self._rows]


def _components(row: ControlRow) -> list[dict[str, Any]]:
    if isinstance(row, PersonSelect):
        return [{"type": _PERSON_SELECT, "custom_id": row.id, "placeholder": row.placeholder}]
    return [select_payload(row)] if isinstance(row, Select) else [*map(_button, row[:PER_ROW])]


def _button(button: Button) -> dict[str, Any]:
    style = _STYLES[button.style]
    return {"type": _BUTTON, "custom_id": button.id, "label": shorten(button.label, 80), "style": style}


def select_payload(select: Select) -> dict[str, Any]:
    options = [
        {"value": value, "label": shorten(label, 100), "description": shorten(description, 100) or None}
        for value, label, description in select.options[:OPTIONS]
    ]
    return {
        "type": _SELECT,
        "custom_id": select.id,
        "placeholder": shorten(select.placeholder, 150),
        "options": options,
        "max_values": min(select.most, len(options)),
    }


def portrait_file(image: bytes | None) -> File | None:
    """Wrap a portrait's image for `Post.portrait`."""
    return File("portrait.webp", image) if image else None
