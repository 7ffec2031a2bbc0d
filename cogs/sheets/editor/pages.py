"""The editor's pages. Each shows the whole sheet, above the buttons of one of its sections."""

from collections.abc import Sequence

from bot.discord.context import Context
from bot.language import Translator, shorten
from bot.library import party, portraits, sheets
from bot.render import sorting, statlines
from bot.render.post import Button, ControlRow, Option, Post, Select, portrait_file, selects
from bot.render.press import Press
from bot.render.sheet_text import effects_borne, sheet_post
from bot.render.sorting import token
from bot.store import campaigns
from bot.store.tables import CharacterRow
from cogs.sheets.editor import layouts
from cogs.sheets.editor.address import Address
from cogs.sheets.editor.layouts import Fields
from cogs.sheets.editor.subject import PIECES, Piece, Subject, piece_named, pieces_of
from rules import Refusal
from rules.refusal import key_term
from rules.sheets.building import lacks
from rules.sheets.entries import entries_of
from rules.sheets.keys import On
from rules.sheets.sheet import Part
from rules.sheets.sorting import question_in

SORTED_INTO = (*PIECES, "skill", "note")
_LINE = 300  # characters of a line to sort that a page shows


async def page(ctx: Context, character: CharacterRow, address: Address | None = None) -> Post:
    """Return a page of a sheet's editor: by default, or if that one is gone, the first."""
    tr, address = ctx.tr, address or Address(character.id)
    sheet, effects, _ = await sheets.as_it_is(ctx.table, character)
    subject = Subject(tr.plain, character.system, sheet, character.bestiary)
    post = sheet_post(tr, character.system, sheet, creature=character.bestiary)
    post.lines += [*_worked_out(tr, subject), *effects_borne(tr, effects)]
    post.portrait = portrait_file(await portraits.of_sheet(ctx.table, character.server_id, character.id))
    part = next((each for each in PIECES if each == address.section), None)
    if part and address.item and (piece := piece_named(sheet, part, address.item)):
        _piece(post, subject._replace(part=part, piece=piece), piece, address)
    elif part:
        _pieces(post, subject, part, Address(character.id, part))
    elif address.section in ("skills", "more"):
        _values(post, subject, Address(character.id, address.section))
    elif address.section == "sort" and sheet.unsorted:
        _sorting(post, subject, address)
    elif address.section == "step" and int(address.form or 0) < len(layouts.steps(subject)):
        # A character is ready to fight once its first two forms are behind it.
        joining = await _join_buttons(ctx, character, address) if int(address.form or 0) >= 2 else []
        _step(post, subject, address, joining)
    else:
        joining = await _join_buttons(ctx, character, address)
        _first(post, subject, character, joining, is_own=character.owner == ctx.request.user)
    return post


def _worked_out(tr: Translator, subject: Subject) -> list[str]:
    values = [
        f"{tr(key_term(key))} {value}" for key, value in subject.rules.worked_out(subject.sheet).items()
    ]
    return [tr("editor-worked-out", values=", ".join(values))] if values else []


async def _join_buttons(ctx: Context, character: CharacterRow, address: Address) -> list[Button]:
    """Offer to bring the caller's character into the campaign that it was made for, or else the one here."""
    table, request = ctx.table, ctx.request
    if character.owner != request.user or character.bestiary or character.playing:
        return []
    meant = int(address.item) if address.section == "step" and address.item.isdigit() else 0
    try:
        campaign = await (
            campaigns.by_id(table.db, request.server_id, meant)
            if meant
            else party.campaign_to_join(table, request)
        )
    except Refusal:
        return []
    record = await table.open_fight(request)
    is_fighting = record is not None and record.campaign_id == campaign.id
    may_come = character.campaign_id is None or (character.campaign_id == campaign.id and is_fighting)
    if campaign.system != character.system or not may_come or character.sheet.status == "dead":
        return []
    label = ctx.tr("editor-join-fight" if is_fighting else "editor-join-party")
    return [Button(str(Press("enter", f"{character.id}:{campaign.id}")), label, "success")]


def _first(
    post: Post, subject: Subject, character: CharacterRow, joining: list[Button], *, is_own: bool
) -> None:
    tr, sheet, here = post.tr, subject.sheet, Address(character.id)

    def section(name: str) -> Button:
        label, there = tr(f"editor-section-{name}"), here._replace(section=name)
        if name in PIECES and not pieces_of(sheet, name):
            return there._replace(form="0").button("open-form", label)
        return there.button("editor", label)

    def command(verb: str, label: str) -> Button:
        return Button(str(Press(verb, str(character.id))), label)

    post.tail += [tr(f"lacks-{name}") for name in lacks(subject.rules, sheet)]
    post.tail += [tr(f"hint-{hint}") for hint in subject.rules.check(sheet)]
    pending = [*joining]
    if sheet.unsorted:
        lines = (tr("quoted", text=tr.text(shorten(line, 60))) for line in sheet.unsorted)
        post.tail.append(tr("editor-to-sort", lines=tr.list(lines, most=8)))
        pending.append(sorting.sort_button(tr, character.id, sheet))
    if question := sorting.first_question(subject.system, sheet, creature=subject.creature):
        sorting.ask(post, subject.system, character.id, question)
    if is_own and (number := layouts.next_step(subject)) is not None:
        pending.append(Address(character.id, "step", "0", str(number)).button("editor", tr("button-steps")))
    history = command("history", tr("button-history"))
    keeping = [
        command("portrait", tr("editor-portrait")),
        history,
        command("rename-sheet", tr("editor-rename")),
        command("copy-sheet", tr("editor-copy")),
        command("delete-sheet", tr("button-delete")),
    ]
    values = [
        here._replace(form="basics").button("open-form", tr("editor-basics")),
        section("skills"),
        section("more"),
    ]
    belongings = [*map(section, PIECES), here._replace(form="notes").button("open-form", tr("editor-notes"))]
    rows: list[ControlRow] = [values, belongings, keeping if is_own else [history]]
    # What is waiting to be done comes first, since a phone may not show the last row.
    is_urgent = bool(joining or sheet.unsorted)
    rows.insert(0 if is_urgent else len(rows), [*pending, command("paste-more", tr("editor-paste-more"))])
    post.rows += rows


def _back(tr: Translator, to: Address) -> Button:
    return to.button("editor", tr("editor-back"))


def _form_menu(subject: Subject, address: Address, forms: Sequence[Fields], start: int = 0) -> Select:
    """List forms by the labels of their inputs."""
    options = []
    for number, fields in list(enumerate(forms))[start:]:
        labels = [each.label for field in fields for each in field.inputs(subject)]
        options.append(
            Option(str(address._replace(form=str(number))), ", ".join(labels[:2]), ", ".join(labels[2:]))
        )
    placeholder = subject.tr("editor-choose-details" if start else "editor-choose-values")
    return Select(str(Press("open-form", str(address.character))), placeholder, options)


def _values(post: Post, subject: Subject, address: Address) -> None:
    tr, of_skills = post.tr, address.section == "skills"
    forms = layouts.skill_forms(subject) if of_skills else layouts.other_forms(subject)
    another = address._replace(form="new").button("open-form", tr("editor-add-skill"), "primary")
    back = _back(tr, Address(address.character))
    post.rows = [_form_menu(subject, address, forms), [another, back] if of_skills else [back]]


def _piece_label(tr: Translator, piece: Piece) -> str:
    return piece.name or tr("editor-unnamed")


def _pieces(post: Post, subject: Subject, part: Part, address: Address) -> None:
    tr, vocabulary = subject.tr, subject.rules.keys_of(part)
    keys = [key for key in vocabulary.on(On.WEAPON if part == "weapon" else On.TECHNIQUE) if key.name != part]
    by_name = {piece.name: piece for piece in pieces_of(subject.sheet, part)}  # no menu takes a value twice
    options = [
        Option(
            str(address._replace(item=token(piece.name))),
            _piece_label(tr, piece),
            statlines.line(tr, entries_of(piece, keys), vocabulary),
        )
        for piece in by_name.values()
    ]
    menus = selects(
        lambda n: str(Press("editor", f"{address.character}:{n}")), tr("editor-choose-piece"), options
    )
    add = address._replace(form="0").button("open-form", tr(f"editor-add-{part}"), "primary")
    post.rows = [*menus, [add, _back(tr, Address(address.character))]]


def _piece(post: Post, subject: Subject, piece: Piece, address: Address) -> None:
    tr, address = post.tr, address._replace(form="")
    name, listed = _piece_label(tr, piece), address._replace(item="")
    post.tail.append(tr("editor-editing", name=tr.name(name)))
    own = [address._replace(form="0").button("open-form", tr("button-edit"), "primary")]
    if piece in subject.sheet.spare:
        own.append(address.button("take-in-hand", tr("editor-take-in-hand")))
    own.append(address.button("remove-piece", tr("editor-remove"), "danger"))
    another = listed._replace(form="0").button("open-form", tr(f"editor-add-{subject.part}"))
    post.rows = [
        own,
        _form_menu(subject, address, layouts.piece_forms(subject), start=1),
        [another, _back(tr, Address(address.character))],
    ]


def _sorting(post: Post, subject: Subject, address: Address) -> None:
    tr, sheet, id = post.tr, subject.sheet, address.character
    lines = {token(line): line for line in sheet.unsorted}
    if address.item in lines:
        line = lines[address.item]
        question = question_in(subject.rules, sheet, line, creature=subject.creature)
    else:
        question = sorting.first_question(subject.system, sheet, creature=subject.creature)
        line = question.line if question else sheet.unsorted[0]
    here = Address(id, "sort", token(line))
    leaving = [_back(tr, Address(id))]
    if question:
        sorting.ask(post, subject.system, id, question)
    else:
        post.tail.append(
            tr("editor-sort-this", line=tr.text(shorten(line, _LINE)), count=len(sheet.unsorted))
        )
        into = (
            here._replace(form=kind).button("open-form", tr(f"editor-into-{kind}")) for kind in SORTED_INTO
        )
        post.rows.append([button._replace(style="primary") for button in into])
        leaving.insert(0, Button(str(Press("drop-line", f"{id}:{here.item}")), tr("editor-drop-line")))
    others: list[ControlRow] = []
    if len(lines) > 1:
        options = [
            Option(str(here._replace(item=item)), tr.plain.text(text) or "…")
            for item, text in lines.items()
            if text != line
        ]
        others = [Select(str(Press("editor", str(id))), tr("editor-choose-line"), options)]
        everything = Press("drop-lines", f"{id}:{token(repr(sheet.unsorted))}")
        leaving.insert(
            -1, Button(str(everything), tr("editor-drop-lines", count=len(sheet.unsorted)), "danger")
        )
    post.rows += [*others, leaving]


def _step(post: Post, subject: Subject, address: Address, joining: list[Button]) -> None:
    tr, steps, number = post.tr, layouts.steps(subject), int(address.form or 0)
    id = f"step-{steps[number].name}"
    if joining:
        post.tail.append(tr("editor-not-in-yet"))
    post.tail.append(
        tr("editor-step", number=number + 1, count=len(steps), title=tr(id), about=tr.attribute(id, "about"))
    )
    onward = address.button("open-form", tr("editor-next", title=tr(id)), "primary")
    skip = address._replace(form=str(number + 1)).button("editor", tr("editor-skip"))
    post.rows = [
        [onward, skip],
        [*joining, Address(address.character).button("editor", tr("editor-whole-sheet"))],
    ]
