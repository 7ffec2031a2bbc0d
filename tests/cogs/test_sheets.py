"""Sheets, the bestiary, import and export, and whose they are."""

import io
import threading

import openpyxl
import pytest

from bot.spreadsheets import roster_file
from bot.store import characters
from bot.store.tables import METADATA
from bot.table import library

GUNTHER = (
    'name:Gunther system:hunter stats:"init 13, hp 7/12, Arme à feu 66, weapon sabre, attack 50, damage 1d8"'
)


async def saved(club, who, *, bestiary=False):
    shelf = characters.Shelf(club.guild.id, club.member(who).id, bestiary)
    return {(c.system, c.name): c.sheet for c in await characters.on_shelf(club.bot.table.db, shelf)}


async def stock(club):
    await club.do(
        f"alice: /sheet set {GUNTHER}",
        'alice: /sheet weapon name:Gunther stats:"weapon=Colt 45, attack=Arme à feu, dmg 2d6, magazine 6"',
        'alice: /sheet weapon name:Gunther stats:"weapon faux, transformed 2d10, parry"',
        "alice: /sheet set name:Gunther stats:dodges=no",
        'alice: /sheet action name:Gunther stats:"action Premiers soins, cost 2 skill 50 heal 1d6 bonus -5"',
        """alice: /sheet set name:Gunther stats:'wounds="Œil | Jambe", adrenaline 1/3, "Dextrity" 4'""",
        'alice: /sheet set name:=1+1 system:resolution stats:"dice 4, slow, weapon=@everyone, damage -1+1d6"',
        'alice: /sheet set name:Gunther system:resolution stats:"kind fiel, score 2, Perception 3"',
    )


async def test_a_sheet_is_private_and_lists_what_it_took_as_a_skill(club):
    reply = await club.do(f"alice: /sheet set {GUNTHER}")
    assert reply.private and "Taken as a skill: Arme à feu" in reply.text
    assert "`system`" in await club.refusal("alice: /sheet set name:Ilse stats:hp=3")
    assert "Gunther · Hunter" in (await club.do("alice: /sheet list")).text


@pytest.mark.parametrize("french", [set(), {"alice"}])
async def test_the_form_holds_the_present_values_and_changes_only_what_is_changed(club, french):
    club.french = french
    await stock(club)
    before = await saved(club, "alice")
    form = await club.do("alice: /sheet set name:Gunther system:hunter")
    await club.restart()
    await club.fill("alice", form)
    assert await saved(club, "alice") == before
    await club.fill("alice", await club.do("alice: /sheet set name:Gunther system:hunter"), skills="Tir 20")
    assert (await saved(club, "alice"))["hunter", "Gunther"].skills == (("Tir", 20),)


async def test_two_games_may_share_a_name(club):
    await stock(club)
    assert "`system`" in await club.refusal("alice: /sheet show name:Gunther")
    await club.do("gm: /init start system:resolution")
    assert "score 2" in (await club.do("alice: /sheet show name:Gunther")).text


async def test_own_actions_appear_in_act_and_an_edit_reaches_the_fight_publicly(club):
    await stock(club)
    await club.do("gm: /init start", "alice: /init join name:Gun", "gm: /init next")
    assert (await club.suggestions("alice", "act", "action"))[0] == "Premiers soins · 2"
    assert await club.suggestions("alice", "attack", "weapon", "c") == ["Colt 45"]
    club.dice(45, 3)
    await club.do("alice: /act action:prem")
    club.enter("elsewhere")
    await club.do("alice: /sheet set name:Gunther system:hunter stats:hp+=1")
    club.enter("table")
    assert "Gunther's sheet is changed" in club.readable("bob")
    assert (await club.state())["combatants"]["Gunther"]["hp"] == 11


async def test_weapons_and_actions_can_be_removed(club):
    await stock(club)
    await club.do("alice: /sheet weapon name:Gunther system:hunter stats:weapon=sabre remove:true")
    await club.do("alice: /sheet action name:Gunther system:hunter stats:action=prem remove:true")
    sheet = (await saved(club, "alice"))["hunter", "Gunther"]
    assert (sheet.weapon.name, len(sheet.spare), sheet.techniques) == ("Colt 45", 1, ())


async def test_deleting_asks_first_and_spares_a_character_in_play(club):
    await club.do(f"alice: /sheet set {GUNTHER}", "alice: /sheet delete name:Gunther")
    await club.do("gm: /init start", "alice: /init join")
    assert "/init remove" in await club.refusal("alice: [Delete]")
    await club.do("gm: /init end")
    assert await saved(club, "alice")
    await club.do("alice: [Delete]")
    assert not await saved(club, "alice")


async def test_the_add_form_offers_the_bestiary(club):
    await club.do(
        "gm: /sheet set name:Goule system:hunter bestiary:true stats:init=9", "gm: /init start", "gm: [Add]"
    )
    await club.fill("gm", saved="Goule", count="3")
    assert list((await club.state())["combatants"]) == ["Goule 1", "Goule 2", "Goule 3"]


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


@pytest.mark.parametrize("system", ["hunter", "resolution"])
async def test_with_nothing_saved_the_export_is_a_template_that_imports(club, system):
    reply = await club.do(f"gm: /sheet export system:{system}")
    await club.do("gm: /sheet import bestiary:true", file=("template.xlsx", await reply.file()))
    assert "template" in reply.text and list(await saved(club, "gm", bestiary=True)) == [(system, "Example")]


async def test_an_import_is_all_or_nothing_and_asks_before_it_replaces(each_club):
    club = each_club
    await club.do(f"alice: /sheet set {GUNTHER}")
    before = await saved(club, "alice")
    await club.refusal("alice: /sheet import system:hunter", file=("a.csv", b"name,hp\nIlse,9\nMaud,lots"))
    asked = await club.do(
        "alice: /sheet import system:hunter", file=("a.csv", b"name,hp\nIlse,9\ngunther,20")
    )
    assert "Replacing (1): gunther" in asked.text and await saved(club, "alice") == before
    await club.restart()
    await club.do("alice: [Import and replace]")
    assert {sheet.name: sheet.hp for sheet in (await saved(club, "alice")).values()} == {
        "Ilse": 9,
        "gunther": 20,
    }


async def test_a_shelf_holds_one_full_import_and_has_pages(club):
    rows = "\n".join(f"Rat {n},3" for n in range(library.SHEETS))
    await club.do("gm: /sheet import system:hunter", file=("rats.csv", f"name,hp\n{rows}".encode()))
    assert "limit is 500" in await club.refusal("gm: /sheet set name:Chat system:hunter stats:hp=3")
    await club.do("gm: /sheet list", "gm: [Page 2]")
    assert "Your characters (500)" in club.readable("gm") and "[Page 3]" in club.readable("gm")


async def test_a_file_is_read_off_the_event_loop(club, monkeypatch):
    threads, read = [], roster_file.read
    monkeypatch.setattr(
        roster_file, "read", lambda *a, **k: threads.append(threading.current_thread()) or read(*a, **k)
    )
    await club.do("gm: /sheet import system:hunter", file=("rats.csv", b"name\nRat"))
    assert threads and threading.main_thread() not in threads


async def test_nobody_reaches_another_persons_sheets_or_another_servers(each_club):
    club = each_club
    await club.do(f"alice: /sheet set {GUNTHER}", f"alice: /sheet set {GUNTHER} bestiary:true")
    await club.do("alice: /sheet delete name:Gunther", "alice: /sheet show")
    buttons = [club.find("alice", "Delete")[1], club.find("alice", "Edit")[1]]
    home, before = (club.guild, club.channel), await saved(club, "alice")

    async def finds_nothing(who):
        for shelf in ("false", "true"):
            for line in (
                "show name:Gunther",
                "list",
                "delete name:Gunther",
                "weapon name:Gunther stats:weapon=x",
            ):
                await club.refusal(f"{who}: /sheet {line} bestiary:{shelf}")
            assert (
                b"Gunther"
                not in await (await club.do(f"{who}: /sheet export format:csv bestiary:{shelf}")).file()
            )
        await club.do(f"{who}: /init start")
        for command in ("init join", "init add", "sheet show"):
            assert await club.suggestions(who, command, "name") == []
        await club.do(f"{who}: /init add name:Gunther stats:init=1")
        assert (await club.state())["combatants"]["Gunther"]["hp"] is None
        for button in buttons:
            # Not a button that Discord would show them, but an id can be copied.
            forged = club.messages()[-1]
            forged.components = [{"type": 1, "components": [button]}]
            assert (await club.press(who, forged, button)).refused
        await club.do(f"{who}: /sheet set name:Gunther stats:hp=1")

    await finds_nothing("admin")
    club.new_server()
    await finds_nothing("alice")
    club.guild, club.channel = home
    assert await saved(club, "alice") == before


async def test_erasing_a_server_leaves_none_of_its_rows_and_all_of_the_others(each_club):
    club = each_club

    async def play():
        await club.do("gm: /init start", f"alice: /sheet set {GUNTHER}", "alice: /init join", "gm: /init end")
        await club.do(
            "gm: /init start", "gm: /gm rules name:critical value:9", "admin: /server language language:en"
        )

    async def rows():
        return {table.name: await club.bot.table.db.read(table.select()) for table in METADATA.sorted_tables}

    await play()
    others = await rows()
    club.new_server()
    await play()
    await club.refusal("gm: /server erase")
    await club.do("admin: /server erase")
    assert all(others.values()) and await rows() != others
    await club.do("admin: [Erase everything]")
    assert await rows() == others
    await club.refusal("gm: /init next")
