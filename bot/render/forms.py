"""A form as plain data, and as Discord takes it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import discord

from bot.language import Translator, shorten
from bot.render.post import OPTIONS, Option, Select
from rules.core.prompts import FormField

BOX = 4000  # characters
INPUTS = 5  # in a form, its text included
CHECKBOXES = 10  # in a group
TICKED = "yes"  # the value of a lone checkbox


class TextBox(NamedTuple):
    id: str
    label: str
    placeholder: str = ""
    required: bool = False
    long: bool = False
    hint: str = ""


class Menu(NamedTuple):
    id: str
    label: str
    options: Sequence[Option]
    required: bool = False
    hint: str = ""


class Checkboxes(NamedTuple):
    """Its value is those of the options that are ticked, one on each line."""

    id: str
    label: str
    options: Sequence[Option]
    hint: str = ""


class Checkbox(NamedTuple):
    id: str
    label: str
    hint: str = ""


class Upload(NamedTuple):
    id: str
    label: str
    hint: str = ""


Input: TypeAlias = TextBox | Menu | Checkboxes | Checkbox | Upload


class Form(NamedTuple):
    id: str
    title: str
    fields: Sequence[Input | Select]
    text: str = ""  # above the fields, in markdown

    def modal(self, values: Mapping[str, str]) -> discord.ui.Modal:
        """Build Discord's form, with these values in its boxes."""
        modal = discord.ui.Modal(title=shorten(self.title, 45), custom_id=self.id)
        if self.text:
            modal.add_item(discord.ui.TextDisplay(shorten(self.text, BOX)))
        for each in self.fields:
            field = Menu(each.id, each.placeholder, each.options) if isinstance(each, Select) else each
            label, hint = shorten(field.label, 45), shorten(field.hint, 100) or None
            component = _component(field, values.get(field.id, ""))
            modal.add_item(discord.ui.Label(text=label, description=hint, component=component))
        modal.stop()  # as for views: a dismissed form would otherwise be kept for ever
        return modal


def _component(field: Input, value: str) -> discord.ui.Item[Any]:
    match field:
        case Menu():
            choices = [discord.SelectOption(**_option(each, value)) for each in field.options[:OPTIONS]]
            return discord.ui.Select(
                custom_id=field.id, options=choices, min_values=int(field.required), required=field.required
            )
        case Checkboxes():
            boxes = [discord.CheckboxGroupOption(**_option(each, value)) for each in field.options]
            return discord.ui.CheckboxGroup(
                custom_id=field.id, options=boxes, min_values=0, max_values=len(boxes), required=False
            )
        case Checkbox():
            return discord.ui.Checkbox(custom_id=field.id, default=value == TICKED)
        case Upload():
            return discord.ui.FileUpload(custom_id=field.id, min_values=0, max_values=1, required=False)
        case TextBox():
            return discord.ui.TextInput(
                custom_id=field.id,
                placeholder=shorten(field.placeholder, 100) or None,
                default=value or None,
                required=field.required,
                style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
            )


def _option(option: Option, chosen: str) -> dict[str, Any]:
    return {
        "value": option.value,
        "label": shorten(option.label, 100),
        "description": shorten(option.description, 100) or None,
        "default": option.value in chosen.split("\n"),
    }


def submitted_value(component: Mapping[str, Any]) -> str:
    """Return what one input of a submitted form holds, as the text that would show it again."""
    value = component.get("value")
    if isinstance(value, bool):
        return TICKED if value else ""
    return (value or "\n".join(component.get("values") or ())).strip()


def form_field(tr: Translator, field: FormField, example: str = "") -> TextBox:
    if tr.knows(f"{field.label}-example"):
        example = tr(f"{field.label}-example")
    return TextBox(field.option, tr(field.label), example, required=field.required)
