"""Files as people save them."""

import codecs
import io
import random
import zipfile
from datetime import date

import openpyxl
import pytest

from bot.language import Translator
from bot.render.refusals import explain
from bot.spreadsheets import roster_file
from rules import Refusal

ROWS = [
    ["name", "hp", "dexterity", "damage", "ranged", "Discrétion"],
    ["Éloïse d’Arçay", 12, 66, "1d8+2", "yes", 45],
    ["Cœur de Pierre", 30, None, 4, None, None],
]


def csv(rows=ROWS, separator=",", encoding="utf-8", newline="\n"):
    lines = (separator.join("" if cell is None else str(cell) for cell in row) for row in rows)
    return newline.join(lines).encode(encoding)


def xlsx(rows=ROWS, *, empty_first=False):
    book = openpyxl.Workbook()
    sheet = book.create_sheet() if empty_first else book.active
    for row in rows:
        sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def changed(row, column, value):
    rows = [list(cells) for cells in ROWS]
    rows[row][column] = value
    return rows


def read(data):
    return roster_file.read(data, "hunter", None, creatures=True)


def refusal(data):
    with pytest.raises(Refusal) as caught:
        read(data)
    return explain(Translator("en", plain=True), caught.value)


def test_the_clean_file():
    result = read(csv())
    (_, eloise), (_, golem) = result.sheets
    assert (eloise.name, eloise.hp, eloise.dexterity, eloise.skills) == (
        ROWS[1][0],
        12,
        66,
        (("Discrétion", 45),),
    )
    assert (eloise.weapon.damage, eloise.weapon.ranged, golem.weapon.damage) == ("1d8+2", True, "4")
    assert (golem.dexterity, golem.skills, result.skills) == (None, (), ["Discrétion"])


FRENCH = [[" NOM ", "PV", "Dextérité ", "DÉGÂTS", "À  distance", "Discrétion"], *changed(1, 4, "VRAI")[1:]]
TITLED = [["Bestiaire, tome 2"], [], *ROWS]
GAPPY = [
    [None, *row[:2], None, *row[2:], None] for row in (ROWS[0], [None] * 6, ROWS[1], [None] * 6, ROWS[2])
]
SAVED = {
    "semicolons": csv(separator=";"),
    "tabs": csv(separator="\t"),
    "bom": csv(encoding="utf-8-sig"),
    "utf-16": csv(separator="\t", encoding="utf-16", newline="\r\n"),
    "utf-16-be": codecs.BOM_UTF16_BE + csv(encoding="utf-16-be"),
    "cp1252": csv(separator=";", encoding="cp1252", newline="\r\n"),
    "old mac": csv(newline="\r"),
    "sep line": b"sep=;\r\n" + csv(separator=";"),
    "spaces": csv(separator=" , "),
    "french": csv(FRENCH, ";"),
    "title": csv(TITLED, ";"),
    "gaps": csv(GAPPY),
    "decimal comma": csv(changed(1, 1, "12,0"), ";"),
    "exponent": csv(changed(1, 1, "1.2E+01")),
    "total row": csv([*ROWS, ["Total", 42]]),
    "fenced": b"```csv\n" + csv() + b"\n```",
    "percent": csv(changed(1, 2, "66 %")),
    "dash for nothing": csv(changed(2, 2, "-")),
    "xlsx": xlsx(),
    "xlsx french": xlsx(FRENCH),
    "xlsx title": xlsx(TITLED),
    "xlsx gaps": xlsx(GAPPY),
    "xlsx float": xlsx(changed(1, 1, 12.0)),
    "xlsx boolean": xlsx(changed(1, 4, True)),
    "xlsx empty first sheet": xlsx(empty_first=True),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_saved_another_way_gives_the_same_sheets(way):
    assert read(SAVED[way]).sheets == read(csv()).sheets


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (csv(changed(2, 0, "eloise d'arcay")), "Row 3, column “name”: eloise d'arcay is also on row 2"),
        (xlsx(changed(1, 1, date(2026, 12, 7))), "Row 2, column “hp”: This is a date"),
        (csv(changed(1, 1, "07-déc")), "Row 2, column “hp”: This is a date"),
        (csv(changed(1, 1, "07/12/2026")), "Row 2, column “hp”: This is a date"),
        (csv(changed(1, 1, "12,5"), ";"), "Row 2, column “hp”"),
        (csv(changed(1, 1, "1.000")), "Row 2, column “hp”"),
        (csv(changed(2, 1, 0)), "Row 3, column “hp”"),
        (csv(changed(2, 0, None)), "Row 3, column “name”"),
        (csv(changed(2, 3, "1d6+")), "Row 3, column “damage”"),
        (csv(changed(0, 2, "dextrity")), "slip for **dexterity**"),
        (csv(changed(0, 2, "PV")), "different value"),
        (csv(changed(1, 1, "12,0")), "Row 2"),
        (xlsx(changed(1, 1, "=6*2")), "without its result"),
        (csv(ROWS[1:]), "no header"),
        (csv(ROWS[:1]), "no row"),
        (b"\x89PNG\r\n\x1a\n\0\0", "CSV or xlsx"),
        (xlsx()[:900], "CSV or xlsx"),
        (csv([["name"], *([f"Rat {n}"] for n in range(501))]), "500 rows"),
        (b"name\n" + b"x" * 2**20, "1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_ambiguous_or_oversized_file_is_refused_with_its_cause(data, told):
    assert told in refusal(data)


def test_a_row_of_totals_is_reported_and_thousands_may_be_spaced():
    result = read(csv([["nom", "pv"], ["Dragon", "1\u202f200"], ["Totaux", 1200]], ";"))
    assert ([sheet.hp for _, sheet in result.sheets], result.skipped) == ([1200], ["Totaux"])


def test_a_workbook_that_unpacks_to_far_more_is_refused_unread():
    file = io.BytesIO(xlsx())
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 50 * 2**20)
    assert len(file.getvalue()) < 2**20 and "12 MB" in refusal(file.getvalue())


def mutated(data, luck):
    data = bytearray(data)
    for _ in range(luck.randint(1, 4)):
        at = luck.randrange(len(data))
        data[at : at + luck.randint(0, 5)] = luck.choice(
            [b"", b",", b"\n", b'"', b"9999", b"-", luck.randbytes(2)]
        )
    return bytes(data)


def mutated_inside(workbook, luck):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as whole, zipfile.ZipFile(file, "w") as archive:
        for name in whole.namelist():
            archive.writestr(name, mutated(whole.read(name), luck) if "sheet1" in name else whole.read(name))
    return file.getvalue()


def test_a_mangled_file_gives_sheets_or_a_refusal():
    luck, outcomes = random.Random(1), set()
    files = [mutated(SAVED[way], luck) for way in SAVED for _ in range(8 if "xlsx" in way else 80)]
    for data in files + [mutated_inside(SAVED["xlsx"], luck) for _ in range(60)]:
        try:
            outcomes.add(len(read(data).sheets))
        except Refusal as refused:
            assert explain(Translator("fr"), refused)
            outcomes.add(refused.code)
    assert {2, "file-cell", "file-format", "file-no-header"} <= outcomes
