"""Opening one of the editor's forms, and saving only what its user changed in it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from discord.ext import commands
from msgspec.structs import replace

from bot.discord.context import Context
from bot.discord.slash import pressed, reopens
from bot.language import Translator, shorten
from bot.library import rights, sheets
from bot.render.forms import BOX, INPUTS, Form
from bot.render.press import Press
from bot.render.sorting import token
from bot.store import codec
from bot.store.tables import CharacterRow
from cogs.sheets.editor import layouts
from cogs.sheets.editor.address import Address, pressed_address
from cogs.sheets.editor.fields import NewSkill, Notes
from cogs.sheets.editor.layouts import Fields
from cogs.sheets.editor.saving import save
from cogs.sheets.editor.subject import PIECES, Changes, Subject, piece_named
from rules import Refusal, limits
from rules.games import GAMES
from rules.sheets.building import blank_sheet
from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet
from rules.sheets.sorting import without


class Opened(NamedTuple):
    """A form as it was opened. It is stored, so that the answer is compared with what was really shown."""

    address: Address
    system: str
    creature: bool
    sheet: Sheet

    @property
    def context(self) -> dict[str, str]:
        return {
            "address": str(self.address),
            "system": self.system,
            "bestiary": str(int(self.creature)),
            "format": str(codec.FORMAT),
            "sheet": codec.dump(self.sheet),
        }

    @classmethod
    async def recall(cls, ctx: Context) -> "Opened":
        if not (kept := await ctx.form_context()):
            raise Refusal("stale-button")
        sheet = codec.load_sheet(kept["system"], kept["sheet"], int(kept["format"]))
        return cls(Address.parse(kept["address"]), kept["system"], kept["bestiary"] == "1", sheet)

    @property
    def line(self) -> str:
        """The line that it sorts, if any."""
        return self.sheet.unsorted[0] if self.sheet.unsorted else ""


class Plan(NamedTuple):
    """What the form at an address is made of."""

    title: str
    subject: Subject
    fields: Fields
    given: tuple[Entry, ...] = ()

    @property
    def shown(self) -> dict[str, str]:
        return {id: text for field in self.fields for id, text in field.shown(self.subject).items()}


def _plan(tr: Translator, opened: Opened) -> Plan:
    address, sheet = opened.address, opened.sheet
    subject = Subject(tr, opened.system, sheet, opened.creature)
    what = address.form if address.section == "sort" else address.section
    if part := next((each for each in PIECES if each == what), None):
        is_new = address.section == "sort" or not address.item
        piece = None if is_new else piece_named(sheet, part, address.item)
        if not (is_new or piece):
            raise Refusal("stale-button")
        subject = subject._replace(part=part, piece=piece)
        forms = layouts.piece_forms(subject)
        if piece is None:
            return Plan(tr(f"editor-add-{part}"), subject, forms[0])
        return Plan(piece.name or sheet.name, subject, forms[_number(address, len(forms))])
    match what, address.form:
        case "", "basics":
            return Plan(sheet.name, subject, layouts.basics(subject))
        case ("", "notes") | ("note", _):
            return Plan(sheet.name, subject, (Notes(),))
        case ("skills", "new") | ("skill", _):
            return Plan(tr("editor-add-skill"), subject, (NewSkill(),))
        case "skills" | "more", _:
            forms = layouts.skill_forms(subject) if what == "skills" else layouts.other_forms(subject)
            return Plan(sheet.name, subject, forms[_number(address, len(forms))])
        case "step", _:
            steps = layouts.steps(subject)
            step = steps[_number(address, len(steps))]
            fields = layouts.step_fields(subject, step, is_saved=bool(address.character))
            return Plan(tr(f"step-{step.name}"), subject._replace(part=step.part), fields, step.given)
    raise Refusal("stale-button")


def _number(address: Address, count: int) -> int:
    if not address.form.isdigit() or int(address.form) >= count:
        raise Refusal("stale-button")
    return int(address.form)


def _form(tr: Translator, opened: Opened) -> Form:
    plan = _plan(tr.plain, opened)
    first, *others = (each for field in plan.fields for each in field.inputs(plan.subject))
    form = Form(str(Press("filled")), plan.title, [first, *others])
    if not opened.line:
        return form
    if len(form.fields) < INPUTS:
        return form._replace(text=tr("quoted", text=tr.text(opened.line)))
    return form._replace(fields=[first._replace(hint=tr("quoted", text=opened.line)), *others])


def _from_the_line(line: str, shown: Mapping[str, str]) -> dict[str, str]:
    """Put a line to sort, whole, in the box that can hold it. One with dice or a label is no name."""
    if "notes" in shown:
        return {"notes": shorten(f"{shown['notes']}\n{line}".strip(), BOX)}
    if len(line) <= limits.NAME and not re.search(r"[,:]|\d ?d", line):
        return {"name": line}
    return {"note": shorten(line, BOX)} if "note" in shown else {}


async def open_form(ctx: Context, character: CharacterRow, address: Address) -> None:
    sheet = await sheets.present_sheet(ctx.table, character)
    sorted_now = [
        line for line in sheet.unsorted if address.section == "sort" and token(line) == address.item
    ]
    if address.section == "sort" and not sorted_now:
        raise Refusal("line-sorted")
    # Of what is private, a stored form keeps only what it shows.
    notes = sheet.notes if address.form in ("notes", "note") else ""
    sheet = replace(sheet, notes=notes, unsorted=tuple(sorted_now[:1]))
    await _ask(ctx, Opened(address, character.system, character.bestiary, sheet))


async def open_first_step(
    ctx: Context, system: str, *, creature: bool, campaign_id: int = 0, name: str = ""
) -> None:
    """Open the form that makes a sheet. A character is later offered to join that campaign."""
    blank = blank_sheet(GAMES[system].sheets, "?", creature=creature)
    await _ask(
        ctx, Opened(Address(0, "step", str(campaign_id), "0"), system, creature, blank), {"name": name}
    )


async def _ask(ctx: Context, opened: Opened, suggested: Mapping[str, str] = {}) -> None:
    shown = _plan(ctx.tr.plain, opened).shown
    boxes = {**shown, **suggested, **(_from_the_line(opened.line, shown) if opened.line else {})}
    await ctx.ask(_form(ctx.tr, opened), boxes, opened.context)


def _page_after(address: Address, changes: Changes) -> Address:
    if address.section == "step":
        return address._replace(form=str(int(address.form) + 1))
    if address.section in PIECES:
        return address._replace(item=token(changes.name))
    return address._replace(item="")


class EditorForms(commands.Cog):
    @pressed("open-form")
    async def open(self, ctx: Context) -> None:
        address = pressed_address(ctx)
        await open_form(
            ctx, await rights.reachable_character(ctx.table, ctx.request, address.character), address
        )

    @reopens("filled")
    async def reopen(self, ctx: Context) -> Form:
        opened = await Opened.recall(ctx)
        if opened.address.character:
            await rights.reachable_character(ctx.table, ctx.request, opened.address.character)
        return _form(ctx.tr, opened)

    @pressed("filled")
    async def filled(self, ctx: Context) -> None:
        table, request, opened = ctx.table, ctx.request, await Opened.recall(ctx)
        id, plan = opened.address.character, _plan(ctx.tr.plain, opened)
        character = await rights.reachable_character(table, request, id) if id else None
        changes = Changes(plan.subject, plan.shown, plan.shown | ctx.fields)
        with changes.faults.gathered():
            character = character or await sheets.new_named(
                table, request, ctx.fields["name"], opened.system, bestiary=opened.creature
            )
        for entry in plan.given:
            changes.set(entry)
        for field in plan.fields:
            with changes.faults.gathered():
                field.read(changes)
        draft = changes.applied(ctx.bare_number)
        assert character is not None  # or its name's fault has refused the form
        changed = without(draft.sheet, opened.sheet.unsorted)
        if not id:
            changed = replace(changed, name=character.name)
        await save(ctx, character, opened.sheet, changed, _page_after(opened.address, changes), draft.hints)
