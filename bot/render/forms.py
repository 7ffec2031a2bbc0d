"""A form as plain data, and as Discord takes it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import discord

from bot.language import Translator, shorten
from bot.render.post import Select, select_payload
from rules.core.prompts import FormField

BOX = 4000  # characters


class TextBox(NamedTuple):
    id: str
    label: str
    placeholder: str = ""
    required: bool = False
    long: bool = False


class Form(NamedTuple):
    id: str
    title: str
    fields: Sequence[TextBox | Select]

    def modal(self, values: Mapping[str, str]) -> discord.ui.Modal:
        """Build Discord's form, with these values in its boxes."""
        modal = discord.ui.Modal(title=shorten(self.title, 45), custom_id=self.id)
        for each in self.fields:
            label = each.placeholder if isinstance(each, Select) else each.label
            modal.add_item(
                discord.ui.Label(text=shorten(label, 45), component=_input(each, values.get(each.id)))
            )
        modal.stop()  # as for views: a dismissed form would otherwise be kept for ever
        return modal


def _input(field: TextBox | Select, value: str | None) -> discord.ui.Item[Any]:
    if isinstance(field, Select):
        options = [
            discord.SelectOption(**o, default=o["value"] == value) for o in select_payload(field)["options"]
        ]
        return discord.ui.Select(custom_id=field.id, options=options, min_values=0, required=False)
    return discord.ui.TextInput(
        custom_id=field.id,
        placeholder=shorten(field.placeholder, 100) or None,
        default=value or None,
        required=field.required,
        style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
    )


def form_field(tr: Translator, field: FormField, example: str = "") -> TextBox:
    if tr.knows(f"{field.label}-example"):
        example = tr(f"{field.label}-example")
    return TextBox(field.option, tr(field.label), example, required=field.required)
