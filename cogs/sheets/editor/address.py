"""Where in the editor a button leads. It is all in the button's id, so a page outlives a restart."""

import re
from typing import NamedTuple

from bot.discord.context import Context
from bot.library import rights
from bot.render.post import Button, Style
from bot.render.press import Press
from bot.store.tables import CharacterRow
from rules import Refusal

_WRITTEN = re.compile(r"(\d{1,19}):([a-z]*):(\w*):(\w*)", re.ASCII)


class Address(NamedTuple):
    """A page of a sheet's editor, or one of that page's forms.

    | section                    | item                        | form                             |
    |----------------------------|-----------------------------|----------------------------------|
    | none: the first page       |                             | `basics` or `notes`              |
    | `skills`, `more`           |                             | its number, or `new` for a skill |
    | `weapon`, `action`, `item` | a name's token, or none yet | its number                       |
    | `sort`                     | a line's token              | what the line is to become       |
    | `step`                     | the campaign to join, or 0  | its number                       |
    """

    character: int  # 0 for one that the form is to make
    section: str = ""
    item: str = ""
    form: str = ""

    def __str__(self) -> str:
        return ":".join(map(str, self))

    @classmethod
    def parse(cls, text: str) -> "Address":
        if found := _WRITTEN.fullmatch(text):
            return cls(int(found[1]), found[2], found[3], found[4])
        raise Refusal("stale-button")

    def button(self, verb: str, label: str, style: Style = "secondary") -> Button:
        return Button(str(Press(verb, str(self))), label, style)


def _id_pressed(ctx: Context) -> int:
    return int(*ctx.arguments(r"(\d{1,19})(?::.*)?"))


def pressed_address(ctx: Context) -> Address:
    """Return the address of the pressed button, or of the option that was chosen."""
    return Address.parse(ctx.values[0] if ctx.values else ctx.press.argument)


async def pressed_character(ctx: Context) -> CharacterRow:
    """Return the sheet whose id begins the button's argument, for its owner or one of its GMs."""
    return await rights.reachable_character(ctx.table, ctx.request, _id_pressed(ctx))


async def pressed_own_character(ctx: Context) -> CharacterRow:
    """Return the sheet whose id begins the button's argument, for its owner alone."""
    return await rights.own_character(ctx.table, ctx.request, _id_pressed(ctx))
