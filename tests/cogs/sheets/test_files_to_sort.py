"""What an import cannot use: cells kept to sort, tabs past the limit, and files that are no table."""

import pytest

from bot.spreadsheets.formats import csv_file
from tests.support.files import xlsx
from tests.support.saved_sheets import saved

IMPORT = "alice: /sheet import system:hunter replace:true"


def file(*rows):
    return "a.csv", csv_file.write(rows, ";")


async def aude(club, who="alice"):
    return (await saved(club, who))["hunter", "Aude"]


async def test_a_cell_under_an_unknown_heading_is_kept_to_sort_and_is_no_weapon(club):
    reply = await club.do(
        IMPORT, file=file(["Nom", "maxhp", "Dex.", "Botte"], ["Aude", 9, 60, "Pic 60% 1d8"])
    )
    sheet = await aude(club)
    assert (sheet.hp, sheet.dexterity, sheet.carried, sheet.unsorted) == (9, 60, [], ("Botte: Pic 60% 1d8",))
    assert "to sort (1): Botte" in reply.text and reply.private


async def test_a_bad_value_for_a_key_is_still_a_fault(club):
    told = await club.refusal(IMPORT, file=file(["Nom", "maxhp", "Botte"], ["Aude", "plein", "Pic"]))
    assert "Row 2, column “maxhp”" in told and not await saved(club, "alice")


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize("french", [set(), {"alice"}])
@pytest.mark.parametrize(
    "lines", [["7/12"], ["=1+1", '"PV 3"', "Dit : a; b, c"], ['"Ha"'], ["#N/A"], ["n/a"]]
)
async def test_lines_to_sort_go_through_an_export(club, format, french, lines):
    club.french = french
    quoted = '"{}"'.format("\n".join(lines).replace('"', '""'))
    await club.do(IMPORT, file=file(["name", "hp", "to sort"], ["Aude", 9, quoted]))
    assert (await aude(club)).unsorted == tuple(lines)
    exported = f"a.{format}", await (await club.do(f"alice: /sheet export format:{format}")).file()
    await club.do("bob: /sheet import", file=exported)
    assert await aude(club, "bob") == await aude(club)
    assert "Already as in the file (1)" in (await club.do("bob: /sheet import", file=exported)).text


@pytest.mark.parametrize("in_a_party", [False, True])
async def test_importing_over_a_sheet_keeps_its_lines_and_doubles_none(club, in_a_party):
    await club.do(IMPORT, file=file(["Nom", "Init", "PV", "Âge", "Ville"], ["Aude", 5, 9, 31, "Metz"]))
    if in_a_party:
        await club.do("gm: /campaign start name:Camp system:hunter", "alice: /campaign join name:Aude")
    reply = await club.do(IMPORT, file=file(["Nom", "Ville", "Devise"], ["Aude", "Metz", "Tenir"]))
    assert "Aude · 3 lines to sort" in reply.text
    if in_a_party:
        await club.do("gm: /gm damage target:Aude amount:1")
    assert (await aude(club)).unsorted == ("Âge: 31", "Ville: Metz", "Devise: Tenir")


@pytest.mark.parametrize(
    ("story", "kept"),
    [("\n".join(f"an {n}" for n in range(120)), 100), ("long " * 900, 1)],
    ids=["lines", "long"],
)
async def test_what_does_not_fit_is_told(club, story, kept):
    reply = await club.do(IMPORT, file=file(["Nom", "Ville", "Histoire"], ["Aude", "Metz", story]))
    assert len((await aude(club)).unsorted) == kept
    assert "For Aude, all or part of “Histoire” did not fit" in reply.text


async def test_a_sheet_that_is_full_keeps_its_own_lines_and_the_reply_says_so(club):
    club.french = {"alice"}
    await club.do(IMPORT, file=file(["Nom", "Histoire"], ["Aude", "a" * 3990]))
    before = await aude(club)
    reply = await club.do(IMPORT, file=file(["Nom", "Ville"], ["Aude", "Metz"]))
    assert await aude(club) == before and "tout ou partie de « Ville »" in reply.text.replace("\xa0", " ")


@pytest.mark.parametrize("rows", [1999, 2500])
async def test_a_tab_past_the_limit_on_rows_is_left_out_and_told(club, rows):
    many = [["Nom", "PV"], *([f"Rat {n}", 5] for n in range(rows))]
    data = xlsx([["Nom", "PV"], ["Aude", 9], ["Ilse", 8]], Rats=many, Suite=[["Nom", "PV"], ["Maud", 7]])
    reply = await club.do(IMPORT, file=("a.xlsx", data))
    assert {name for _, name in await saved(club, "alice")} == {"Aude", "Ilse", "Maud"}
    assert "2000 rows at most, so I left out the tab Rats" in reply.text


@pytest.mark.parametrize("french", [set(), {"alice"}])
@pytest.mark.parametrize(
    ("text", "format"),
    [
        ('[\n  {\n    "name": "Rat",\n    "hp": 3\n  }\n]', "JSON"),
        ('{"name": "Rat", "hp": 3}\n{"name": "Lynx", "hp": 9}', "JSON"),
        ('\ufeff{"monsters": [["name", "hp"]', "JSON"),
        ("# Monsters\n\n## Rat\nSmall, grey.\n\n## Lynx\nQuick.", "Markdown"),
        ("> **Hit Points** 7\n\n| STR | DEX | HP |\n|---|---|---|\n| 8 | 14 | 7 |", "Markdown"),
        ('**Rat**\n"Squeak, he said.', "Markdown"),
    ],
)
async def test_a_file_that_is_no_table_is_told_what_it_is(club, french, text, format):
    club.french = french
    told = await club.refusal(IMPORT, file=("bestiary.txt", text.encode()))
    assert format in told and "CSV" in told and club.last.private


async def test_markdown_in_a_cell_or_brackets_in_a_heading_leave_a_table_a_table(club):
    await club.do(
        IMPORT, file=file(["[id]", "", "Init", "PV", "Notes"], ["Aude", "", 5, 9, "Née\n## à Metz"])
    )
    assert (await aude(club)).notes == "Née\n## à Metz"
