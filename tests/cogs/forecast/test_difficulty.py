"""`/forecast` with `difficulty`, for a party that has never fought."""

import re

import pytest

from cogs.forecast import playing

HUNTER = "init 13, hp 14, dex 60, adrenaline 2, attack 65, damage 1d8+2"


@pytest.fixture
async def party(club, monkeypatch):
    monkeypatch.setattr(playing, "FIGHTS", 100)
    await club.do("gm: /campaign start name:Nord system:hunter")
    for who, name in (("alice", "Aude"), ("bob", "Gunther")):
        await club.do(f'{who}: /sheet set name:{name} stats:"{HUNTER}"', f"{who}: /campaign join name:{name}")
    await club.do('gm: /sheet set name:Rat bestiary:true stats:"init 5, hp 6, attack 40, damage 1d4"')
    return club


def found(reply):
    return int(re.search(r"takes Rat ×(\d+)", reply.text)[1])


async def test_it_finds_the_number_and_saves_it_in_one_tap(party):
    reply = await party.do("gm: /forecast foes:Rat difficulty:hard")
    count = found(reply)
    assert reply.private and "Difficulty: hard" in reply.text and "Aude and Gunther" in reply.text
    assert "Adrénaline" in reply.text
    assert (
        f"Rat ×{count} (hard) is saved, for you alone: Rat ×{count}"
        in (await party.do("gm: [Save as an encounter]")).text
    )
    assert "out of date" in await party.refusal("gm: [Save as an encounter]")
    assert "Difficulty: hard" in (await party.do(f'gm: /forecast encounter:"Rat ×{count} (hard)"')).text
    assert "Difficulty: deadly" in (await party.do(f'gm: /forecast foes:"{count + 1} Rat"')).text
    assert found(await party.do('gm: /forecast foes:"des rats" difficulty:easy')) < count
    assert found(await party.do("gm: /forecast foes:Rat difficulty:deadly")) == count + 1
    assert "Rat" not in party.readable("alice")
    await party.do(f'gm: /init start encounter:"Rat ×{count} (hard)"')
    await party.do(f'gm: /init add name:"Rat ×{count} (hard)"')
    assert len((await party.fight()).combatants) == 2 * count


async def test_a_distance_holds_for_the_forecast_and_for_what_it_saves(party):
    await party.do('gm: /sheet set name:Tireur bestiary:true stats:"init 20, hp 6, Arc 50% 1d6"')
    near, far = [
        await party.do(f"gm: /forecast foes:Tireur difficulty:deadly distance:{feet}") for feet in (0, 90)
    ]
    assert int(re.search(r"×(\d+)", far.text)[1]) < int(re.search(r"×(\d+)", near.text)[1])
    name = re.search(r"Tireur.*?\)", (await party.do("gm: [Save as an encounter]")).text)[0]
    assert "90" in (await party.do("gm: /encounter show", name=name)).text


async def test_an_encounter_keeps_its_other_foes_and_its_distance_and_is_not_replaced(party):
    await party.do('gm: /encounter save name:Cave foes:"Bandit, 2 Rat" distance:9')
    for name in ("Cave (easy)", "Cave (easy) 2"):
        await party.do("gm: /forecast encounter:cave difficulty:easy")
        assert f"{name} is saved" in (await party.do("gm: [Save as an encounter]")).text
    shown = (await party.do('gm: /encounter show name:"Cave (easy)"')).text
    assert "Bandit" in shown and "9" in shown
    assert "×2" in (await party.do("gm: /encounter show name:Cave")).text


async def test_it_says_when_no_number_does(party):
    await party.do('gm: /sheet set name:Titan bestiary:true stats:"init 20, hp 300, attack 90, damage 20"')
    text = (await party.do("gm: /forecast foes:Titan difficulty:fair")).text
    assert "none makes this fight fair" in text and "under 4%: deadly" in text and "Try weaker" in text
    assert "which creatures" in await party.refusal("gm: /forecast difficulty:fair")
