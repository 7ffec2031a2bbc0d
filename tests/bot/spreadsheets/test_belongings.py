"""A column of items, and headings that are keys here and something else elsewhere."""

import pytest
from msgspec.structs import replace

from bot.render.sheet_text import item_lines
from bot.spreadsheets.formats import csv_file
from tests.support.files import PLAIN, read


def only_sheet(*rows, system="hunter"):
    result = read(csv_file.write(rows, ";"), system)
    assert not result.faults
    return result.sheets[0].sheet, [piece for pieces in result.notes.cells.values() for piece in pieces]


@pytest.mark.parametrize(
    ("cell", "items"),
    [
        ("Trousse x2, corde", [("Trousse", 2), ("corde", 1)]),
        (
            "- Trousse (x2)\n- Torche : 3\n• Silex et amorce",
            [("Trousse", 2), ("Torche", 3), ("Silex et amorce", 1)],
        ),
        (
            "2 potions; 3x pieu; Bandages (4); Ail ×2",
            [("potions", 2), ("pieu", 3), ("Bandages", 4), ("Ail", 2)],
        ),
        ("Colt 45, corde (10 m), 10 m de fil", [("Colt 45", 1), ("corde (10 m)", 1), ("10 m de fil", 1)]),
        ("gourde 1,5 L, sac (ail, sel)", [("gourde 1.5 L", 1), ("sac (ail / sel)", 1)]),
        ("objet magique, Note de frais", [("objet magique", 1), ("Note de frais", 1)]),
        ("corde, potion, corde", [("corde", 2), ("potion", 1)]),
        ("aucun", []),
    ],
)
@pytest.mark.parametrize("system", ["hunter", "resolution"])
def test_a_list_in_anyones_words(cell, items, system):
    sheet, aside = only_sheet(["Nom", "PV", "Équipement"], ["Aude", "9", cell], system=system)
    assert ([(item.name, item.count) for item in sheet.items], aside) == (items, [])


@pytest.mark.parametrize("heading", ["items", "Objets", "🎒 Inventaire", "Objet 1"])
@pytest.mark.parametrize(
    "cell", ["objet Trousse, quantité 2, soin 1d6", "Trousse x2, soin 1d6", "Trousse x2 (soin 1d6)"]
)
def test_an_item_with_its_keys(heading, cell):
    sheet, _ = only_sheet(["Nom", "PV", heading], ["Aude", "9", cell])
    assert item_lines(PLAIN, "hunter", sheet) == ["item Trousse, count 2, heal 1d6"]


@pytest.mark.parametrize(
    "bad", ["#REF!", "item Trousse, count 9999999", "une très longue phrase " * 4 + "ici", "?"]
)
def test_what_is_no_item_is_set_aside_and_never_a_fault(bad):
    sheet, aside = only_sheet(["Nom", "PV", "Inventaire"], ["Aude", "9", bad])
    assert (sheet.items, aside) == ((), [bad])


def test_items_past_the_limit_are_set_aside():
    sheet, aside = only_sheet(
        ["Nom", "PV", "Objets"], ["Aude", "9", ", ".join(f"clef {n}" for n in range(41))]
    )
    assert (len(sheet.items), aside) == (40, ["clef 40"])


def test_over_numbers_the_heading_is_a_skills():
    sheet, _ = only_sheet(["Nom", "PV", "Équipement"], ["Aude", "9", "40"])
    assert (sheet.skills, sheet.items) == ((("Équipement", 40),), ())


def test_an_older_export_keeps_the_skills_that_have_a_keys_name():
    skills = ["Bonus", "Critique", "Effet", "Objets", "Race", "Régénération", "Tours"]
    sheet, _ = only_sheet(
        ["name", "system", "HP", "actions", *skills], ["Aude", "hunter", "9", "", *"5555555"]
    )
    assert sheet.skills == tuple((name, 5) for name in skills)


def test_another_games_columns_are_not_taken_for_keys():
    header = ["Nom", "PV", "Effet", "Tours", "Régénération", "Critique", "Bonus", "Race"]
    row = [
        "Troll",
        "9",
        "La cible doit réussir un jet, ou tomber",
        "1 à 3",
        "sauf feu",
        "19-20",
        "+4",
        "Géant",
    ]
    sheet, _ = only_sheet(header, row)
    assert dict(sheet.skills) == {"Critique": 19, "Tours": 1}
    assert replace(sheet, skills=(), to_draw=(), unsorted=()) == only_sheet(header[:2], row[:2])[0]


def test_ours_are():
    header = ["Nom", "PV", "Régénération", "Arme", "Effet", "Tours"]
    sheet, _ = only_sheet(header, ["Troll", "9", "3", "dard", "Poison", "2"])
    assert (sheet.regeneration, sheet.weapon.effect, sheet.weapon.rounds) == (3, "Poison", 2)
