"""Importing and exporting sheets."""

import io
import threading

import openpyxl
import pytest

from bot.spreadsheets import roster_file
from bot.table import library
from tests.support.shelves import GUNTHER, saved, stock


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
