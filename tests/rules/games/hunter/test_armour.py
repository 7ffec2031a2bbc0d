"""What an armour class fills in, and what it leaves."""

import pytest
from msgspec.structs import replace

from rules.games.hunter.stats import SHEETS
from rules.sheets.merging import merge
from tests.support.sheets import sheet_of, written

STORED = replace(sheet_of("hp 9"), armour="medium")


def numbers(sheet):
    return sheet.reduction, sheet.move, sheet.dodge_modifier or 0


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["armour light"], (1, 9, 0)),
        (["armure intermédiaire"], (3, 7, -10)),
        (["armour medium", "armour heavy"], (5, 5, 0)),
        (["armour medium", "armour none"], (0, None, 0)),
        (["reduction 0", "armour heavy"], (0, 5, 0)),
        (["armour heavy, reduction 0", "armour light"], (0, 9, 0)),
        (["armour medium", "reduction 3", "armour heavy"], (3, 5, 0)),
        (["armour medium", "reduction +1", "armour light"], (4, 9, 0)),
        (["armour medium, move 0, dodge modifier 0"], (3, 0, 0)),
        (["armour medium, reduction 1", "reduction none"], (3, 7, -10)),
    ],
)
def test_a_class_fills_in_what_was_never_typed(lines, expected):
    sheet = sheet_of("hp 9")
    for line in lines:
        sheet = sheet_of(line, over=sheet)
    assert numbers(sheet) == expected


def test_only_what_was_filled_in_is_said():
    assert written("armour medium, reduction 2").hints == ["medium-move", "medium-dodge-modifier"]


def test_a_stored_sheet_keeps_its_numbers_until_a_line_gives_a_class():
    assert numbers(sheet_of("hp 10, reduction 1", over=STORED)) == (1, None, 0)
    assert numbers(sheet_of("armour medium", over=STORED)) == (3, 7, -10)


def test_a_forms_new_class_leaves_a_value_that_was_typed_meanwhile():
    shown = sheet_of("armour medium")
    merged = merge(SHEETS, shown, sheet_of("armour heavy"), sheet_of("reduction 2", over=shown))
    assert merged == sheet_of("armour heavy, reduction 2")
