"""Files as people save them."""

import codecs
import io
import random
import zipfile
from datetime import date

import pytest

from bot.language import Translator
from bot.render.refusals import explain
from bot.spreadsheets.report import faults_post
from rules import Refusal
from tests.support import files
from tests.support.files import lines, ods, ods_cell, ods_row, read, refusal

ROWS = [
    ["name", "hp", "dexterity", "damage", "ranged", "Discrétion"],
    ["Éloïse d’Arçay", 12, 66, "1d8+2", "yes", 45],
    ["Cœur de Pierre", 30, None, 4, None, None],
]


def csv(rows=ROWS, *ways, **named_ways):
    return files.csv(rows, *ways, **named_ways)


def xlsx(rows=ROWS, **ways):
    return files.xlsx(rows, **ways)


def changed(row, column, value):
    rows = [list(cells) for cells in ROWS]
    rows[row][column] = value
    return rows


def test_the_clean_file():
    result = read(csv())
    eloise, golem = (each.sheet for each in result.sheets)
    assert (eloise.name, eloise.hp, eloise.dexterity, eloise.skills) == (
        ROWS[1][0],
        12,
        66,
        (("Discrétion", 45),),
    )
    assert (eloise.weapon.damage, eloise.weapon.ranged, golem.weapon.damage) == ("1d8+2", True, "4")
    assert (golem.dexterity, golem.skills, [*result.notes.skills]) == (None, (), ["Discrétion"])


FRENCH = [[" NOM ", "PV", "Dextérité ", "DÉGÂTS", "À  distance", "Discrétion"], *changed(1, 4, "VRAI")[1:]]
TITLED = [["Bestiaire, tome 2"], [], *ROWS]
GAPPY = [
    [None, *row[:2], None, *row[2:], None] for row in (ROWS[0], [None] * 6, ROWS[1], [None] * 6, ROWS[2])
]
NOTHING_MORE = ods_cell(None, 'table:number-columns-repeated="16000"')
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
    "markdown table": b"# Bestiaire\n\n"
    + csv([[None, *row, None] for row in (ROWS[0], [":--", *["---"] * 5], *ROWS[1:])], "|"),
    "under a comment": b"# tome 2\n" + csv(),
    "percent": csv(changed(1, 2, "66 %")),
    "dash for nothing": csv(changed(2, 2, "-")),
    "xlsx": xlsx(),
    "xlsx french": xlsx(FRENCH),
    "xlsx title": xlsx(TITLED),
    "xlsx gaps": xlsx(GAPPY),
    "xlsx float": xlsx(changed(1, 1, 12.0)),
    "xlsx boolean": xlsx(changed(1, 4, True)),
    "xlsx empty first sheet": xlsx([], Second=ROWS),
    "ods": ods(*(ods_row(*row) for row in ROWS)),
    "ods padded": ods(*(ods_row(*row, NOTHING_MORE) for row in TITLED), ods_row(NOTHING_MORE, times=10**6)),
    "sideways": csv(zip(*ROWS, strict=True), ";"),
    "xlsx sideways": xlsx([["Bestiaire"], [], *zip(*GAPPY, strict=True)]),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_saved_another_way_gives_the_same_sheets(way):
    assert lines(SAVED[way]) == lines(csv())


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (csv(changed(2, 0, "eloise d'arcay")), "Row 3, column “name”: eloise d'arcay is also in cell A2"),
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
        (b"\x89PNG\r\n\x1a\n\0\0", "CSV, xlsx or ods"),
        (xlsx()[:900], "CSV, xlsx or ods"),
        (csv([["name"], *([f"Rat {n}"] for n in range(2001))]), "2000 rows"),
        (xlsx([["name"], *([f"Rat {n}"] for n in range(2100))]), "2000 rows"),
        (ods(ods_row("name", "hp"), ods_row("Rat", 3, times=10**9)), "2000 rows"),
        (
            ods(ods_row("name", ods_cell(1, 'table:number-columns-repeated="999999999"'))),
            "more than I can read",
        ),
        (ods(ods_row("name", "hp"), ods_row("Rat", "x" * 10**5, times=1000)), "more than I can read"),
        (ods(ods_row("name", "hp"), ods_row("Rat", "#DIV/0!")), "#DIV/0! is a formula's error"),
        (ods(ods_row("name", "hp"), ods_row("Rat", ods_cell("07/12", 'office:value-type="date"'))), "a date"),
        (xlsx(changed(2, 3, "#N/A")), "Row 3, column “damage”: #N/A is a formula's error"),
        (csv(changed(2, 5, "#VALEUR!")), "Row 3, column “Discrétion”: #VALEUR!"),
        (csv(changed(1, 0, "#REF!")), "Row 2, column “name”: #REF!"),
        ('nom,pv,notes\nLoup,9,\nOurs,20,"lent\nRat,4,', "on row 3, a quote"),
        ('nom,pv,notes\nLoup,9,"vif\nOurs,20,"lent"', "on row 2, a quote"),
        ('nom,pv,notes\nLoup,9,"vif\nOurs,20,haut de 80"\nRat,4,', "on row 2, a quote"),
        (b"name\n" + b"x" * 5 * 2**20, "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_ambiguous_or_oversized_file_is_refused_with_its_cause(data, told):
    assert told in refusal(data)


def test_a_percent_cell_is_what_the_spreadsheet_shows():
    rows = [["nom", "attaque"], ["Loup", 0.55], ["Ours", 1], ["Rat", 30]]
    shown = xlsx(rows, formats={"B2": "0%", "B3": "0.00 %", "B4": '0" %"'})
    assert lines(shown) == {"Loup": "attack 55", "Ours": "attack 100", "Rat": "attack 30"}
    whole = ods_cell("100 %", 'office:value-type="percentage" office:value="1"')
    assert lines(ods(ods_row("nom", "attaque"), ods_row("Ours", whole))) == {"Ours": "attack 100"}


def test_a_merged_or_repeated_cell_holds_wherever_it_reaches():
    expected = {"Chien": "init 9, HP 9", "Loup": "init 7, HP 9"}
    assert (
        lines(xlsx([["nom", "pv", "init"], ["Chien", 9, 9], ["Loup", None, 7]], merged=["B2:B3"])) == expected
    )
    tall, covered = ods_cell(9, 'table:number-rows-spanned="2"'), "<table:covered-table-cell/>"
    header = ods_row("nom", "pv", "init")
    assert lines(ods(header, ods_row("Chien", tall, 9), ods_row("Loup", covered, 7))) == expected
    twice = ods_cell(9, 'table:number-columns-repeated="2"')
    assert lines(ods(header, ods_row("Chien", twice), ods_row("Loup", 9, 7))) == expected


def test_a_quoted_cell_may_hold_lines_of_prose():
    assert lines('nom,pv,notes\nLoup,9,"Gris.\nVif, rusé, seul."\nRat,4,') == {
        "Loup": "HP 9 · 🔒 Notes: Gris. Vif, rusé, seul.",
        "Rat": "HP 4",
    }


def test_a_row_of_totals_is_reported_and_thousands_may_be_spaced():
    result = read(csv([["nom", "pv"], ["Dragon", "1\u202f200"], ["Totaux", 1200]], ";"))
    assert ([each.sheet.hp for each in result.sheets], [*result.notes.rows]) == ([1200], ["Totaux"])


def test_a_workbook_that_unpacks_to_far_more_is_refused_unread():
    file = io.BytesIO(xlsx())
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 50 * 2**20)
    assert len(file.getvalue()) < 2**20 and "40 MB" in refusal(file.getvalue())


FOREIGN = (
    "Monstre;Type;PV (max);Speed;Attaques;Arme 2;Dégâts 2;Compétences;XP\n"
    "Loup;bête;6-8;30 ft., swim 5 ft.;morsure +4 (1d6);Griffe;1d4;Pistage 40;50\n"
    "Ours;lycan;20;;Patte 50% 1d8;;;;",
    "Fiche\nNom,Aude,,Init,13\nPV,7/12,,Dex,60",
    ",Loup,Ours\nPV,11,20\nAttaque,45,50\nstats,init 3,weapon croc",
    "nom,jeu,autres armes,actions\nAude,hunter,arme sabre,action Soin coût 2",
)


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
            archive.writestr(
                name,
                mutated(whole.read(name), luck)
                if name.endswith(("sheet1.xml", "content.xml"))
                else whole.read(name),
            )
    return file.getvalue()


def test_a_mangled_file_gives_sheets_or_a_refusal():
    luck, outcomes = random.Random(1), set()
    samples = [*SAVED.values(), *(text.encode() for text in FOREIGN)]
    outside = [mutated(data, luck) for data in samples for _ in range(8 if data[:2] == b"PK" else 60)]
    inside = [mutated_inside(SAVED[way], luck) for way in ("xlsx", "ods padded") for _ in range(60)]
    for data in outside + inside:
        try:
            result = read(data, luck.choice(["hunter", "resolution"]), creatures=luck.random() < 0.7)
            assert result.sheets or faults_post(Translator("fr"), result.faults).lines
            outcomes.add("faults" if result.faults else len(result.sheets))
        except Refusal as refused:
            assert explain(Translator("fr"), refused)
            outcomes.add(refused.code)
    assert {2, "faults", "file-quote", "file-format", "file-no-header"} <= outcomes


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_a_short_french_file_keeps_its_accents(encoding):
    header = "Nom;PV;Init;Arme 1;Attaque;Dégâts;Arme 2;Attaque;Dégâts;Chargeur"
    data = f"{header}\r\nLoup;9;4;Croc;30;1d6;Luger;40;1d4;6\r\n"
    assert lines(data.encode(encoding))["Loup"].count("damage") == 2
