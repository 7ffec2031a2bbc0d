"""Encounters, beyond what `tests/fights/table/encounters.fight` can say."""

import json

import pytest
from msgspec.structs import replace
from simcord.results import ResponseMessage
from sqlmodel import select

from bot.library import encounters
from bot.store import backup
from bot.store import encounters as stored
from bot.store.database import Database
from bot.store.tables import EncounterRow
from bot.table.request import Request
from tests.support.club import PRIVATE

SAVE = 'gm: /encounter save name:Clairière foes:"3 Bandit, Vampire" distance:20'


def scene(fight):
    gms = [c for c in fight.combatants if c.owner is None and not c.gone]
    return fight.field, [replace(combatant, id=0, budget=0) for combatant in gms]


@pytest.mark.parametrize(
    ("system", "foe", "big"), [("hunter", "Bandit", "Vampire"), ("resolution", "Brigand", "Entremort")]
)
async def test_a_scene_comes_back_as_it_stood(each_club, system, foe, big):
    club = each_club
    club.any_dice()
    await club.do(
        f"gm: /init start system:{system}",
        'alice: /init join name:Aude stats:"init 13, hp 12"',
        f"gm: /init add name:{foe} count:4 distance:12",
        f"gm: /init add name:{big} hidden:true distance:-5",
        'gm: /init add name:Mule side:party stats:"hp 9, Notes: têtue"',
        f'gm: /gm damage target:"{foe} 1" amount:1 raw:true',
        f'gm: /gm damage target:"{foe} 4" amount:99',
        f'gm: /gm place target:"{foe} 2" at:30',
        "gm: /gm terrain kind:water from:3 to:8 name:Gué",
        "gm: /encounter save name:Gué",
    )
    before = scene(await club.fight())
    await club.restart()
    club.enter("cave")
    await club.do("gm: /init start encounter:Gué")
    assert len(before[1]) == 5
    assert scene(await club.fight()) == before
    assert big not in club.readable("alice")


async def test_a_field_that_only_the_hidden_are_on_stays_secret(club):
    club.any_dice()
    await club.do(
        "gm: /init start", "gm: /init add name:Bandit", "gm: /init add name:Lycan hidden:true distance:9"
    )
    await club.do("gm: /encounter save name:Guet", "gm: /init end", "gm: /init start encounter:Guet")
    assert (await club.fight()).field.secret


@pytest.mark.parametrize("line", ["gm: /init start encounter:Clairière", "gm: /init add name:Clairière"])
async def test_the_reply_that_carries_its_name_is_private_and_the_table_is_still_told(club, line):
    club.any_dice()
    await club.do(SAVE, *(["gm: /init start"] if "add" in line else []))
    reply = await club.do(line)
    assert reply.posted[0].flags & PRIVATE and reply.posted[0].id == reply.result.response.id
    assert "Vampire" in club.readable("alice") and "Vampire" in club.tracker_text
    assert (
        "Clairière"
        not in club.readable("alice") + (await (await club.do("alice: /init log")).file()).decode()
    )


async def test_an_evening_begins_in_two_taps(club):
    club.any_dice()
    await club.do(
        SAVE, "gm: /init start", 'alice: /init join name:Aude stats:"init 30, hp 12"', "gm: /init end"
    )
    await club.do("gm: /init start encounter:Clairière party:true", "gm: [Begin]")
    state = await club.state()
    assert (state["round"], state["active"], len(state["order"])) == (1, ["Aude"], 5)


async def test_suggestions_go_on_with_a_list_and_tell_a_player_nothing(club):
    await club.do(
        SAVE, "gm: /sheet set name:Vouivre bestiary:true system:hunter stats:hp=3", "gm: /init start"
    )
    assert (await club.suggestions("gm", "init add", "name"))[:3] == ["📜 Clairière", "Vouivre", "Bandit"]
    assert await club.suggestions("gm", "init add", "name", "3 Bandit, 2 vo") == ["3 Bandit, 2 Vouivre"]
    assert await club.suggestions("gm", "encounter save", "foes", "sold") == ["Soldier", "Soldat"]
    assert await club.suggestions("gm", "init start", "encounter") == ["Clairière"]
    assert await club.suggestions("alice", "init start", "encounter") == []
    assert not {"📜 Clairière", "Vouivre"} & set(await club.suggestions("alice", "init add", "name"))


async def test_a_list_decides_its_game_and_joins_an_encounter_in_a_lineup(club):
    assert "Résolution" in (await club.do('gm: /encounter save name:Route foes:"2 brigands"')).text
    request = Request(server_id=club.guild.id, channel_id=club.channel.id, user=club.member("gm").id)
    lineup = await encounters.lineup(club.bot.table, request, None, encounter="Route", foes="Entremort")
    assert lineup.system == "resolution"
    assert [(add.saved.name, add.count) for add in lineup.commands] == [("Brigand", 2), ("Entremort", 1)]


async def test_an_import_that_names_no_game_is_for_the_last_one_used(club):
    await club.do("alice: /sheet set name:Aude system:resolution stats:hp=3")
    reply = await club.do("alice: /sheet import", file=("more.csv", b"name,hp\nIlse,4\n"))
    assert "Résolution" in reply.text and "Wrong game?" in reply.text


async def test_the_limits_refuse_a_new_one_but_not_a_replacement(club, monkeypatch):
    monkeypatch.setattr("bot.library.encounters.ENCOUNTERS", 1)
    await club.do(SAVE, SAVE)
    assert "limit is 1 encounters" in await club.refusal("gm: /encounter save name:Cave foes:Bandit")
    monkeypatch.setattr(stored, "LARGEST", 10)
    assert "too large" in await club.refusal(SAVE)


async def test_encounters_are_counted_handed_out_backed_up_and_erased(each_club, tmp_path):
    club = each_club
    await club.do(SAVE, "bob: /encounter save name:Cave foes:Bandit")
    assert "1 encounter" in (await club.do("gm: /privacy")).text
    (message,) = (await club.do("gm: [Download]")).messages
    _, entry = json.loads(await ResponseMessage(club.env, message).attachments[0].read())
    assert (entry["name"], entry["groups"][0]["count"]) == ("Clairière", 3)

    by_id = select(EncounterRow).order_by(EncounterRow.id)
    await backup.backup(club.url, tmp_path / "copy.db")
    copy = Database(f"sqlite:///{tmp_path / 'copy.db'}")
    assert await copy.read(by_id) == await club.bot.table.db.read(by_id)
    await copy.close()

    await club.do("gm: [Erase…]", "gm: [Erase my data]")
    assert [row.name for row in await club.bot.table.db.read(by_id)] == ["Cave"]
    await club.do("admin: /server erase", "admin: [Erase everything]")
    assert not await club.bot.table.db.read(by_id)
