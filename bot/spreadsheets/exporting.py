"""Sheets as a table: a row for each, under `name`, `system` and the stat line's keys.

Every skill is marked, as `skill: Stealth` or by quotes, so that no key added later can be mistaken for it.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from bot.language import Translator
from bot.render import statlines
from bot.render.sheet_text import item_lines
from bot.spreadsheets.formats import csv_file, xlsx_file
from bot.spreadsheets.formats.cells import CellValue, Grid, Unreadable, is_blank, text_cell
from rules.games import GAMES
from rules.refusal import key_term
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.entries import main_entries, technique_entries, weapon_entries
from rules.sheets.keys import Entry, On, Vocabulary
from rules.sheets.sheet import Sheet
from rules.sheets.statline.names import quoted

_SKILL_COLUMNS = 200  # the rarer skills share one column, or the file would be too wide to come back


def example(tr: Translator, system: str) -> tuple[str, Sheet]:
    """Return the game and the sheet that a template shows."""
    rules = GAMES[system].sheets
    draft = SheetDraft(rules, blank_sheet(rules, tr("example-name"), creature=False))
    draft.write(tr(f"example-{system}"))
    return system, draft.finish()


def write(tr: Translator, sheets: Sequence[tuple[str, Sheet]], format: str) -> bytes:
    """Return a `csv` or `xlsx` file of these sheets, each given with its game."""
    grid = _grid(tr, sheets)
    return csv_file.write(grid, tr("csv-separator")) if format == "csv" else xlsx_file.write(grid)


def _grid(tr: Translator, sheets: Sequence[tuple[str, Sheet]]) -> Grid:
    games = [GAMES[name] for name in dict.fromkeys(system for system, _ in sheets)]
    keys = [key for place in (On.SHEET, On.WEAPON) for game in games for key in game.sheets.keys.on(place)]
    skills = Counter(name for _, sheet in sheets for name, _ in sheet.skills)
    common = dict(skills.most_common(_SKILL_COLUMNS))
    records = [_record(tr, system, sheet, common) for system, sheet in sheets]
    name, system, weapons, actions, items = (
        tr(f"column-{role}") for role in ("name", "system", "weapons", "actions", "items")
    )
    used = {heading for record in records for heading in record}
    shown = (tr(key.label) for key in keys if not key.may_name_a_skill or tr(key.label) in used)
    fixed = [name, system, *shown, weapons, actions, *({items} & used)]
    header = list(dict.fromkeys((*fixed, *(heading for record in records for heading in record))))
    return [header, *([record.get(heading) for heading in header] for record in records)]


def _record(tr: Translator, system: str, sheet: Sheet, common: Collection[str]) -> dict[str, CellValue]:
    rules = GAMES[system].sheets
    spare = (statlines.line(tr, weapon_entries(rules, weapon), rules.keys) for weapon in sheet.spare)
    actions = (statlines.line(tr, each, rules.technique_keys) for each in technique_entries(rules, sheet))
    record: dict[str, CellValue] = {
        tr("column-name"): sheet.name,
        tr("column-system"): system,
        tr("column-weapons"): "\n".join(spare) or None,
        tr("column-actions"): "\n".join(actions) or None,
    }
    if sheet.items:
        record[tr("column-items")] = "\n".join(item_lines(tr, system, sheet))
    if sheet.notes:
        record[tr("column-notes")] = _as_text(sheet.notes)
    if sheet.unsorted:
        record[tr("column-unsorted")] = _as_text("\n".join(sheet.unsorted))
    rare = []
    for entry in main_entries(rules, sheet):
        if entry.skill and entry.key not in common:
            rare.append(f"{quoted(entry.key)}={entry.value}")
            continue
        if entry.maximum is not None:
            # Two columns, since a spreadsheet turns `7/12` into a date.
            record[tr(key_term(f"max {entry.key}"))] = entry.maximum
        heading = f"{tr('key-skill')}: {entry.key}" if entry.skill else tr(key_term(entry.key))
        record[heading] = _value(tr, entry, rules.keys)
    return record | ({tr("column-stats"): ", ".join(rare)} if rare else {})


def _as_text(text: str) -> str:
    """Quote a text such as `7/12`, `#N/A` or `n/a`, which would come back as something else."""
    is_prose = text[:1].isalpha() and not is_blank(text) and not isinstance(text_cell(text), Unreadable)
    return text if is_prose else quoted(text)


def _value(tr: Translator, entry: Entry, keys: Vocabulary) -> CellValue:
    if type(entry.value) is int:
        return entry.value
    low, _, high = str(entry.value).partition("-")
    if entry.drawn and low.isdigit() and high.isdigit():
        return tr("export-span", low=low, high=high)  # `6-8` would become a date too
    return statlines.value_text(tr, entry, keys)
