"""A campaign's file, from one server to another."""

import json

import pytest
from msgspec.structs import replace

from bot import bestiary
from bot.store import tables
from cogs.campaign import file_format
from cogs.campaign.file_format import Belongings, Creature
from rules import new_fight
from rules.games import GAMES
from tests.support.pictures import RED, picture
from tests.support.saved_sheets import saved

LICHE = "init 2d6, hp 70-90, Occultisme 80, Faux 60% 2d6, Notes: l’évêque, 100 % =1+1"


async def exported(club):
    club.any_dice(1)
    await club.do(
        "gm: /campaign start name:Walhalla system:hunter",
        'alice: /campaign join name:Aude stats:"init 13, hp 12, Notes: Traitor"',
        "gm: /gm rules name:trust value:strict",
        f'gm: /sheet set name:Liche system:hunter bestiary:true stats:"{LICHE}"',
        'gm: /sheet weapon name:Liche bestiary:true stats:"Arc 40% 1d6"',
        'gm: /sheet action name:Liche bestiary:true stats:"action Regard, skill 50, harm 1d4, effect Poison"',
        'gm: /effect save name:Poison stats:"hp -1d4, Pistage -5" until:fight-end',
        'gm: /encounter save name:Crypte foes:"Liche, 2 Bandit" distance:30 hidden:true',
        "gm: /init start encounter:Crypte",
        "gm: /gm terrain kind:water from:5 to:9 name:Mare",
        "gm: /gm damage target:Liche amount:5",
        "gm: /encounter save name:Suite",
        "gm: /init end",
    )
    await club.do("gm: /sheet portrait name:Liche bestiary:true", image=("l.png", picture(RED)))
    return await (await club.do("gm: /campaign export")).file()


async def rows(club):
    return [await club.bot.table.db.read(table.select()) for table in tables.METADATA.sorted_tables]


async def test_it_arrives_whole_in_another_server_after_a_question(each_club):
    club = each_club
    data = await exported(club)
    assert b"Aude" not in data and b"Traitor" not in data
    creatures = await saved(club, "gm", bestiary=True)
    club.new_server()
    before = await rows(club)
    asked = await club.do("carol: /campaign import", file=("c.json", data))
    for words in (
        "new campaign",
        "trust",
        "Effects: Poison",
        "Creatures: Liche",
        "Portraits: Liche",
        "Suite",
    ):
        assert words in asked.text
    assert asked.private and await rows(club) == before

    await club.restart()
    await club.do("carol: [Import]")
    assert await saved(club, "carol", bestiary=True) == creatures
    again = await (await club.do("carol: /campaign export")).file()
    assert json.loads(again) == json.loads(data)
    assert "already have all" in (await club.do("carol: /campaign import", file=("c.json", data))).text
    await club.do("carol: /init start encounter:Suite")
    assert (await club.fight()).house.trust == "strict"


async def test_in_its_own_campaign_it_names_what_it_replaces_and_the_rules_can_be_undone(club):
    data = await exported(club)
    await club.do(
        "gm: /gm rules name:trust value:open", 'gm: /sheet set name:Liche bestiary:true stats:"hp 1"'
    )
    asked = await club.do("gm: /campaign import", file=("c.json", data.decode().encode("utf-16")))
    assert "Creatures, in place of yours: Liche" in asked.text and "Effects" not in asked.text
    await club.do("gm: [Import]")
    await club.refusal('alice: /sheet set name:Aude stats:"hp 20/20"')
    await club.do("gm: /undo", 'alice: /sheet set name:Aude stats:"hp 20/20"')
    assert "HP 1 →" in (await club.do("gm: /sheet history name:Liche bestiary:true")).text


def changed(data, change):
    file = json.loads(data)
    change(file)
    return json.dumps(file).encode()


async def test_a_damaged_or_newer_file_is_refused_and_changes_nothing(club):
    data = await exported(club)
    club.new_server()
    before = await rows(club)
    faults = {
        data[:-40]: "damaged",
        b"name,init\nAude,3": "/sheet import",
        picture(RED): "damaged",
        b"[" * 100_000: "damaged",
        changed(data, lambda f: f.update(tenancier_campaign=2, spells=[])): "newer version",
        changed(data, lambda f: f.update(monsters=f.pop("creatures"))): "damaged",
        changed(data, lambda f: f["house_rules"].update(trust="none")): "trust",
        changed(data, lambda f: f["house_rules"].update(luck=3)): "damaged",
        changed(data, lambda f: f["house_rules"].update(critical=9999)): "critical",
        changed(data, lambda f: f["effects"][0].update(rounds=-1)): "Poison",
        changed(data, lambda f: f["creatures"].append(f["creatures"][0])): "twice",
        changed(data, lambda f: f["creatures"][0].update(weapons=["Faux 60% 9999d9999"])): "Liche",
        changed(data, lambda f: f["creatures"][0].update(portrait="AAAA")): "Liche",
        changed(data, lambda f: f["encounters"][0]["groups"][0].update(count=10**9)): "damaged",
        changed(data, lambda f: f["encounters"][0]["groups"][0].update(distance=10**9)): "distance",
    }
    for file, cause in faults.items():
        assert cause in await club.refusal("gm: /campaign import", file=("c.json", file)), file[:80]
    assert await rows(club) == before


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("system", GAMES)
def test_every_built_in_creature_is_read_as_it_was_written(system, language):
    creatures = [Creature(replace(each.sheet, origin=None)) for each in bestiary.built_in(system, language)]
    belongings = Belongings("Walhalla", system, new_fight(system).house, [], creatures, {}, ())
    assert file_format.read(file_format.write(belongings)) == belongings
