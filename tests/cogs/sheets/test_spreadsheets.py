"""Importing and exporting sheets."""

import io
import itertools

import openpyxl
import pytest
from msgspec.structs import replace

from bot.library import sheets
from bot.store import characters
from cogs.sheets import files
from rules import Refusal
from tests.support.files import ods, ods_row
from tests.support.saved_sheets import GUNTHER, saved, stock


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize("french", [set(), {"alice"}])
async def test_what_is_exported_imports_back_equal(club, format, french):
    club.french = french
    await stock(club)
    data = await (await club.do(f"alice: /sheet export format:{format}")).file()
    reply = await club.do("bob: /sheet import", file=(f"sheets.{format}", data))
    assert await saved(club, "bob") == await saved(club, "alice")
    assert "New (3)" in reply.text and "Taken as skills (3)" in reply.text
    if format == "csv":
        assert "'=1+1" in data.decode() and "'@everyone" in data.decode()
    else:
        cell = openpyxl.load_workbook(io.BytesIO(data)).active["A2"]
        assert (cell.value, cell.data_type) == ("=1+1", "s")


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize("french", [set(), {"gm"}])
async def test_a_creatures_ranges_go_through_a_file_and_only_into_a_bestiary(club, format, french):
    club.french = french
    stats = "hp 2d6+2, init 6-8, Pistage 30-40, weapon croc, attack 40-50, weapon queue, attack 10-20"
    await club.do(f'gm: /sheet set name:Lynx system:hunter bestiary:true stats:"{stats}"')
    data = await (await club.do(f"gm: /sheet export bestiary:true format:{format}")).file()
    assert "with `bestiary`" in await club.refusal("bob: /sheet import", file=(f"b.{format}", data))
    await club.do("bob: [Import into the bestiary]")
    assert "only a creature" in await club.refusal("bob: [Move to my characters]")
    (lynx,) = (await saved(club, "bob", bestiary=True)).values()
    assert [lynx] == [*(await saved(club, "gm", bestiary=True)).values()]
    assert len(lynx.to_draw) == 3 and lynx.weapon.to_draw and lynx.spare[0].to_draw


@pytest.mark.parametrize("system", ["hunter", "resolution"])
async def test_with_nothing_saved_the_export_is_a_template_whose_example_is_nobody(club, system):
    reply = await club.do(f"gm: /sheet export system:{system} format:csv")
    template = await reply.file()
    assert "template" in reply.text
    assert "the example" in await club.refusal("gm: /sheet import", file=("t.csv", template))
    await club.do("gm: /sheet import bestiary:true", file=("t.csv", template + f"Lynx,{system}".encode()))
    assert list(await saved(club, "gm", bestiary=True)) == [(system, "Lynx")]


async def test_very_many_different_skills_still_come_back(club):
    names = ["".join(letters) for letters in itertools.product("bfgjkz", repeat=3)]
    rows = "\n".join(f"Sage {name},S{name} 5" for name in names)
    await club.do("alice: /sheet import system:hunter", file=("a.csv", f"name,stats\n{rows}".encode()))
    data = await (await club.do("alice: /sheet export format:csv")).file()
    await club.do("bob: /sheet import", file=("b.csv", data))
    assert b",stats" in data and await saved(club, "bob") == await saved(club, "alice")


@pytest.mark.parametrize(
    ("french", "told"),
    [
        (set(), ["in your bestiary, for Hunter", "(1): CR", "Nobody has HP", "Speed → move"]),
        (
            {"gm"},
            ["dans votre bestiaire, pour Hunter", "Personne n’a de valeur d’attaque", "« fée »"],
        ),
    ],
)
async def test_the_reply_says_where_the_sheets_went_and_what_was_not_read(club, french, told):
    club.french = french
    data = "Monstre;Type;Speed;CR\n@everyone;fée;30 ft.;50\nNoctule;vampire;9;10".encode()
    reply = await club.do("gm: /sheet import system:hunter bestiary:true", file=("b.csv", data))
    assert [text for text in told if text not in reply.text.replace("\xa0", " ")] == []
    assert "@everyone" not in reply.text and reply.private


@pytest.mark.parametrize(
    ("system", "attack", "warns"), [("hunter", 4, True), ("hunter", 45, False), ("resolution", 45, True)]
)
async def test_attacks_on_another_games_scale_are_pointed_out(club, system, attack, warns):
    data = f"name,hp,attack\nRat,3,{attack}".encode()
    reply = await club.do(f"gm: /sheet import system:{system}", file=("b.csv", data))
    assert ("⚠️" in reply.text, "Most attacks" in reply.text) == (warns, warns)


async def test_moved_sheets_are_those_that_the_other_shelf_would_have_got(each_club):
    club, file = each_club, ("b.csv", b"name,type,hp\nLynx,,9\nMaud,hunter,12")
    await club.do("bob: /sheet import system:hunter bestiary:true", file=file)
    await club.do("gm: /sheet import system:hunter", file=file)
    as_characters = await saved(club, "gm")
    await club.restart()
    await club.do("gm: [Move to the bestiary]")
    assert await saved(club, "gm", bestiary=True) == await saved(club, "bob", bestiary=True) != as_characters
    assert not await saved(club, "gm") and "2 sheets were moved" in club.readable("gm")
    await club.do("gm: [Move to my characters]")
    assert await saved(club, "gm") == as_characters


async def test_a_move_overwrites_nothing_and_takes_nobody_out_of_a_fight(club):
    await club.do("gm: /sheet set name:lynx system:hunter bestiary:true stats:hp=3")
    await club.do("gm: /sheet import system:hunter", file=("b.csv", b"name,init\nLynx,9"))
    assert "taken there: Lynx" in await club.refusal("gm: [Move to the bestiary]")
    await club.do("alice: /sheet import system:hunter", file=("b.csv", b"name,init\nAude,9"))
    await club.do("gm: /init start system:hunter", "alice: /init join name:Aude")
    assert "is in the fight" in await club.refusal("alice: [Move to the bestiary]")


async def test_a_refusal_lists_every_fault_and_offers_the_good_rows(club):
    await club.do("gm: /sheet set name:Lynx system:hunter stats:hp=3")
    rows = [["Lynx", 9, 2], ["Orque", 30, 5], *([f"Rat {n}", 3, "1-4"] for n in range(20))]
    data = ods(*(ods_row(*row) for row in [["nom", "pv", "dégâts"], *rows]))
    reply = await club.attempt("gm: /sheet import system:hunter", file=("b.ods", data))
    assert reply.refused and "20 things" in reply.text and "Row 4, column “dégâts”" in reply.text
    everything = (await reply.result.response.attachments[1].read()).decode()
    assert len(everything.splitlines()) == 20 and "Row 23, column “dégâts”" in everything
    await club.restart()
    assert "Changing (1): Lynx" in (await club.do("gm: [Import the 2 good sheets]")).text
    assert len(await saved(club, "gm")) == 1
    await club.do("gm: [Import and replace]")
    assert {s.name: s.hp for s in (await saved(club, "gm")).values()} == {"Lynx": 9, "Orque": 30}


async def test_a_file_that_names_no_game_asks_for_one(club):
    await club.refusal("gm: /sheet import", file=("b.csv", b"name,hp\nLynx,9"))
    await club.do("gm: [Résolution]")
    assert list(await saved(club, "gm")) == [("resolution", "Lynx")]


@pytest.mark.parametrize("argument", ["hunter::0", "", "chess::0:1:0"])
async def test_an_import_button_with_an_old_id_is_stale(club, monkeypatch, argument):
    await club.do(f"alice: /sheet set {GUNTHER}")
    todays = files.ImportOptions.id
    monkeypatch.setattr(files.ImportOptions, "id", f"t:0::0:0:import:{argument}")
    await club.do("alice: /sheet import system:hunter", file=("a.csv", b"name,hp\nGunther,20"))
    assert "out of date" in await club.refusal("alice: [Import and replace]") and club.last.private
    assert [(sheet.hp, sheet.max_hp) for sheet in (await saved(club, "alice")).values()] == [(7, 12)]
    monkeypatch.setattr(files.ImportOptions, "id", todays)
    await club.do("alice: /sheet import system:hunter", file=("a.csv", b"name,hp\nGunther,20"))
    await club.do("alice: [Import and replace]")
    assert [(sheet.hp, sheet.max_hp) for sheet in (await saved(club, "alice")).values()] == [(15, 20)]


async def test_a_sheet_that_changed_meanwhile_is_not_overwritten(each_club):
    club = each_club
    await club.do(f"alice: /sheet set {GUNTHER}")
    db, sheet_list = club.bot.table.db, characters.SheetList(club.guild.id, club.member("alice").id)
    (stale,) = await characters.in_list(db, sheet_list)
    await club.do("alice: /sheet set name:Gunther stats:hp=2")
    with pytest.raises(Refusal, match="busy"):
        await db.write(*characters.save_all([(stale, stale.sheet)], sheet_list, 0))
    assert [sheet.hp for sheet in (await saved(club, "alice")).values()] == [2]


async def test_an_import_is_all_or_nothing_and_asks_before_it_replaces(each_club):
    club = each_club
    await club.do(f"alice: /sheet set {GUNTHER}")
    before = await saved(club, "alice")
    await club.refusal("alice: /sheet import system:hunter", file=("a.csv", b"name,hp\nIlse,9\nMaud,lots"))
    asked = await club.do(
        "alice: /sheet import system:hunter", file=("a.csv", b"name,hp\nIlse,9\ngunther,20")
    )
    assert "Changing (1): gunther\n▫ gunther · HP 7/12 → HP 15/20\n" in asked.text
    assert await saved(club, "alice") == before
    await club.restart()
    await club.do("alice: [Import and replace]")
    after = {sheet.name: sheet for sheet in (await saved(club, "alice")).values()}
    assert {name: sheet.hp for name, sheet in after.items()} == {"Ilse": 9, "gunther": 15}
    assert after["gunther"] == replace(before["hunter", "Gunther"], name="gunther", hp=15, max_hp=20)


async def test_a_shelf_holds_one_full_import_and_has_pages(club):
    rows = "\n".join(f"Rat {n},3" for n in range(sheets.SHEETS))
    await club.do("gm: /sheet import system:hunter", file=("rats.csv", f"name,hp\n{rows}".encode()))
    assert "limit is 2000" in await club.refusal("gm: /sheet set name:Chat system:hunter stats:hp=3")
    await club.do("gm: /sheet list", "gm: [Page 2]")
    assert "Your characters (2000)" in club.readable("gm") and "[Page 3]" in club.readable("gm")
    assert await club.suggestions("gm", "sheet show", "name", "rat 1999") == ["Rat 1999"]
    data = await (await club.do("gm: /sheet export")).file()
    assert "Already as in the file (2000)" in (await club.do("gm: /sheet import", file=("r.xlsx", data))).text
    tougher = ("rats.csv", f"name,hp\n{rows.replace(',3', ',4')}".encode())
    assert "Changing (2000)" in (await club.do("gm: /sheet import replace:true", file=tougher)).text


@pytest.mark.parametrize("other", ["Kraken", "vampire"])
async def test_an_unknown_kind_is_told_with_the_one_taken_and_those_that_exist(club, other):
    file = ("b.csv", f"Nom;Type;PV\nA;Troll;9\nB;{other};9".encode())
    reply = await club.do("gm: /sheet import system:hunter bestiary:true", file=file)
    assert "no such kind as “Troll”" in reply.text and "have the kind human" in reply.text
    assert "Lycan" in reply.text


async def test_another_game_is_mentioned_only_where_the_game_was_assumed(club):
    await club.do("gm: /init start system:hunter")
    file = ("b.csv", b"Nom;PV\nLynx;9")
    assert "Wrong game?" in (await club.do("alice: /sheet import", file=file)).text
    assert "`system`" not in (await club.do("bob: /sheet import system:hunter", file=file)).text
