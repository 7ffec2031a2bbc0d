"""`/sheet portrait`: where a portrait follows its sheet, and that it never outlives it."""

import base64
import json

import discord
import pytest
from PIL import Image
from simcord.results import ResponseMessage
from sqlmodel import select

from bot.library import portraits
from bot.store import backup, tables
from bot.store.database import Database
from rules import Refusal
from tests.cogs.privacy.test_privacy import download, erase
from tests.support.pictures import BLUE, RED, encoded, is_near, picture


async def give(club, who="alice", name="Aude", colour=RED, options=""):
    return await club.do(f"{who}: /sheet portrait name:{name}{options}", image=("me.png", picture(colour)))


async def aude(club):
    await club.do("alice: /sheet set name:Aude system:hunter stats:hp=9,init=3")
    return await give(club)


async def faces(club):
    record = await club.record()
    return {
        c.name: await portraits.of_combatant(club.bot.table, record, c.id) for c in record.fight.combatants
    }


async def stored(club):
    return await club.bot.table.db.read(select(tables.PortraitRow))


@pytest.mark.parametrize(("format", "size"), [("JPEG", (6048, 8064)), ("AVIF", (300, 400))])
async def test_a_phones_photograph_is_taken_from_near_its_top(club, format, size):
    photo = Image.new("RGB", size, BLUE)
    photo.paste(RED, (0, 0, size[0], size[1] * 4 // 5))
    await club.do("alice: /sheet set name:Aude system:hunter stats:hp=9,init=3")
    await club.do("alice: /sheet portrait name:Aude", image=("me", encoded(photo, format)))
    (row,) = await stored(club)
    assert is_near(row.image, RED, (64, 124))


async def test_a_portrait_stays_through_a_form_an_import_a_restart_and_a_backup(each_club, tmp_path):
    club = each_club
    assert (await aude(club)).private
    await club.fill("alice", await club.do("alice: /sheet set name:Aude", "alice: [Basics]"), hp="20")
    data = await (await club.do("alice: /sheet export")).file()
    await club.do("alice: /sheet import replace:true", file=("a.xlsx", data))
    await club.restart()
    for command in ("show", "portrait"):
        reply = await club.do(f"alice: /sheet {command} name:Aude")
        assert is_near(await reply.file(), RED) and reply.result.response.embeds[0].thumbnail.url
    await backup.backup(club.url, tmp_path / "copy.db")
    restored = Database(f"sqlite:///{tmp_path / 'new.db'}")
    await backup.restore(str(restored.url), tmp_path / "copy.db", overwrite=False)
    assert await restored.read(select(tables.PortraitRow)) == await stored(club)
    await restored.close()


async def test_it_follows_characters_and_copies_and_a_change_is_no_step_even_at_a_strict_table(club):
    await aude(club)
    await club.do("gm: /sheet set name:Loup system:hunter bestiary:true stats:hp=5,init=1", "gm: /init start")
    await club.do(
        "alice: /init join", "gm: /init add name:Loup count:2", "gm: /init add name:Rat stats:init=1"
    )
    await club.do("gm: /gm rules name:trust value:strict")
    assert is_near((await faces(club))["Aude"], RED)
    version = (await club.record()).version
    await give(club, colour=BLUE)
    await give(club, "gm", "Loup", options=" bestiary:true")
    assert (await club.record()).version == version
    await club.do("gm: /undo")
    await club.restart()
    now = await faces(club)
    assert is_near(now["Aude"], BLUE) and is_near(now["Loup 1"], RED) and is_near(now["Loup 2"], RED)
    await club.do("alice: /sheet portrait name:Aude remove:true")
    assert [name for name, face in (await faces(club)).items() if face] == ["Loup 1", "Loup 2"]


async def test_only_a_portraits_first_use_is_a_query_and_its_failure_is_no_error(club, monkeypatch):
    await club.do(
        "gm: /init start",
        "alice: /init join name:Aude stats:hp=9,init=3",
        "bob: /init join name:Otto stats:init=1",
    )
    await give(club)
    await club.do("alice: /sheet list")
    reads = []

    async def down(statement):
        reads.append(statement)
        raise Refusal("storage")

    with monkeypatch.context() as patch:
        patch.setattr(club.bot.table.db, "read", down)
        assert await faces(club) == {"Aude": None, "Otto": None} and len(reads) == 1
    first = await faces(club)
    with monkeypatch.context() as patch:
        patch.setattr(club.bot.table.db, "read", down)
        assert first["Aude"] and await faces(club) == first and len(reads) == 1


async def test_bad_uploads_are_refused_and_a_heavy_one_is_not_downloaded(club, monkeypatch):
    await club.do("alice: /sheet set name:Aude system:hunter stats:hp=9")
    line = "alice: /sheet portrait name:Aude"
    assert "has no portrait" in await club.refusal(line)
    assert "has no portrait" in await club.refusal(f"{line} remove:true")
    assert "not both" in await club.refusal(f"{line} remove:true", image=("me.png", picture()))
    assert "cannot read" in await club.refusal(line, image=("me.png", b"hello"))
    monkeypatch.delattr(discord.Attachment, "read")
    assert "20 MB" in await club.refusal(line, image=("me.png", bytes(20 * 2**20 + 1)))
    assert not await stored(club)


async def test_a_person_and_a_server_keep_only_so_many(each_club, monkeypatch):
    club = each_club
    monkeypatch.setattr("bot.library.portraits.FOR_A_PERSON", 1)
    monkeypatch.setattr("bot.library.portraits.FOR_A_SERVER", 2)
    await aude(club)
    for who in ("alice", "bob", "gm"):
        await club.do(f"{who}: /sheet set name:Otto system:hunter stats:hp=9")
    image = "me.png", picture()
    assert "You may keep 1" in await club.refusal("alice: /sheet portrait name:Otto", image=image)
    await give(club, "bob", "Otto")
    assert "is full" in await club.refusal("gm: /sheet portrait name:Otto", image=image)
    await give(club, colour=BLUE)
    assert len(await stored(club)) == 2


@pytest.mark.parametrize(
    "lines",
    [("alice: /sheet delete name:Aude", "alice: [Delete]"), ("admin: /server erase", "admin: [Erase]")],
)
async def test_it_goes_with_its_sheet_or_its_server(club, lines):
    await aude(club)
    await club.do(*lines)
    assert not await stored(club)


async def test_it_is_downloaded_and_erased_with_its_owner_even_out_of_a_fight(each_club):
    club = each_club
    await aude(club)
    await club.do(
        "alice: /sheet set name:Loup system:hunter bestiary:true stats:hp=5,init=1", "alice: /init start"
    )
    await give(club, name="Loup", options=" bestiary:true")
    await club.do("alice: /init join", "alice: /init add name:Loup", "bob: /init join name:Otto stats:init=1")
    await give(club, "bob", "Otto")
    assert all((await faces(club)).values()) and "2 portraits" in (await club.do("alice: /privacy")).text
    entries = json.loads((await download(club, "alice"))[0])
    kept = [entry["portrait"].partition(",")[2] for entry in entries if "sheet" in entry]
    assert [is_near(base64.b64decode(each), RED) for each in kept] == [True, True]
    await erase(club)
    assert [name for name, face in (await faces(club)).items() if face] == ["Otto"]
    assert [row.owner for row in await stored(club)] == [club.member("bob").id]


async def test_it_shows_on_its_turn_and_stays_there_but_never_for_someone_hidden(club):
    await aude(club)
    await club.do("gm: /sheet set name:Rat system:hunter bestiary:true stats:init=1")
    await give(club, "gm", "Rat", BLUE, " bestiary:true")
    await club.do("gm: /init start system:hunter", "alice: /init join", "gm: /init add name:Rat hidden:true")
    (turn,) = (await club.do("gm: [Begin]")).posted
    await club.do("alice: [Move]", "gm: /gm turn target:Rat")
    shown = ResponseMessage(club.env, turn)
    assert shown.embeds[0].thumbnail.url and is_near(await shown.attachments[0].read(), RED)
    assert [message for message in club.messages("bob") if message.attachments] == [turn]
    revealed = (await club.do("gm: /gm reveal target:Rat")).messages[-1]
    assert is_near(await ResponseMessage(club.env, revealed).attachments[0].read(), BLUE)
