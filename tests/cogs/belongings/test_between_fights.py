"""Abilities, Habileté, experience, rest and the end of a Contract, with no fight open."""

import pytest

from tests.support.saved_sheets import saved

AUDE = "init 13, hp 12, Adrénaline 2, race lycan, Lockpicking 40, Sabre 40% 1d8, Dague 50% 1d4"


async def camp(club, aude=AUDE, system="hunter"):
    await club.do(f"gm: /campaign start name:Nuit system:{system}")
    await club.do("alice: /campaign join name:Aude", stats=aude)
    await club.do('bob: /campaign join name:Bran stats:"init 1, hp 12"')


async def aude(club):
    return next(iter((await saved(club, "alice")).values()))


async def test_habilete_and_a_form_wait_for_the_next_fight(each_club):
    club = each_club
    await camp(club)
    await club.do(
        "alice: /act action:habilete", "alice: /act action:shift", "alice: /act action:equip weapon:Dague"
    )
    await club.restart()
    assert "Habileté 10" in (await club.do("alice: /party")).text
    club.any_dice()
    await club.do("gm: /init start party:true", "gm: /init add name:Garde stats:init=-9", "gm: /init next")
    fighter = (await club.fight()).combatants[0]
    assert (fighter.habilete, fighter.shifted, fighter.sheet.weapon.name) == (10, True, "Dague")
    await club.do("gm: /init end")
    assert (await aude(club)).held_over == () and (await aude(club)).adrenaline == 1


@pytest.mark.parametrize(
    "opening", [(), ("gm: /init start party:true", "gm: /init next")], ids=["scene", "fight"]
)
async def test_a_check_spends_habilete_once_and_only_if_it_is_rolled(club, opening):
    club.any_dice()
    await camp(club, AUDE.replace("init 13", "init 30"))
    await club.do("alice: /act action:habilete", *opening)
    await club.refusal("alice: /check skill:Swimming")
    club.dice(50, 50)
    assert "40 + 10 Habileté" in (await club.do("alice: /check skill:Lockpicking")).text
    await club.refusal("alice: /undo")
    assert "failure" in (await club.do("alice: /check skill:Lockpicking")).text


async def test_a_call_for_a_check_spends_it_too(club):
    await camp(club)
    await club.do("alice: /act action:habilete", "gm: /check skill:Lockpicking everyone:true")
    club.dice(50)
    assert "success" in (await club.do("alice: [Roll")).text and (await aude(club)).held_over == ()


async def test_uses_are_renewed_when_a_fight_begins(club):
    club.any_dice()
    await camp(club, "init 30, hp 12, action Cri, cost 2, uses 1")
    await club.do("alice: /act action:Cri", 'alice: /sheet set name:Aude stats:"Chant 40"')
    assert "once" in await club.refusal("alice: /act action:Cri")
    await club.do("gm: /init start party:true", "gm: /init next", "alice: /act action:Cri", "gm: /init end")
    assert "once" in await club.refusal("alice: /act action:Cri")
    await club.do("gm: /undo", "gm: /undo", "alice: /act action:Cri")


@pytest.mark.parametrize(
    ("system", "action"),
    [
        ("hunter", "reload"),
        ("hunter", "Coup target:Bran"),
        ("resolution", "flee"),
        ("resolution", "drain target:Bran"),
    ],
)
async def test_what_needs_a_turn_waits_for_a_fight(club, system, action):
    await camp(club, "init 9, hp 12, action Coup, harm 2", system)
    assert "No fight" in await club.refusal(f"alice: /act action:{action}")


async def test_an_ability_lays_its_effect_for_the_next_fight(club):
    await camp(club, "init 9, hp 12, action Bénir, effect Béni, rounds 2")
    await club.do("alice: /act action:Bénir target:Bran")
    assert "next fight: Béni" in (await club.do("bob: /party")).text


async def test_the_dead_gain_no_experience_with_the_party(club):
    await camp(club)
    await club.do("gm: /gm damage target:Bran amount:99", 'gm: /gm set target:party stats:"XP += 1 000"')
    assert [(await aude(club)).xp, *(each.xp for each in (await saved(club, "bob")).values())] == [1000, None]


async def test_a_failed_medicine_roll_costs_a_rounds_hp(club):
    await camp(club, "init 9, hp 12, Médecine 50")
    await club.do("gm: /gm damage target:Bran amount:13")
    club.dice(80, 20)
    assert "-2/12" in (await club.do("alice: /act action:medicine target:Bran")).text
    await club.do("alice: /act action:medicine target:Bran")
    (bran,) = (await saved(club, "bob")).values()
    assert (bran.hp, bran.status) == (-2, "stable")


@pytest.mark.parametrize("system", ["hunter", "resolution"])
async def test_experience_adds_up_and_a_skill_of_its_name_is_kept(club, system):
    await camp(club, 'init 9, hp 12, "XP"=40', system)
    await club.do("gm: /gm set target:party stats:xp+=25", "gm: /gm set target:Bran,Aude stats:xp+=5")
    assert ((await aude(club)).skill("XP"), (await aude(club)).xp) == (70, None)
    assert "XP 30" in (await club.do("bob: /party")).text
    await club.refusal("bob: /check skill:xp")
    await club.refusal("gm: /effect add target:Bran name:Savant stats:xp+5")


async def test_another_games_experience_is_set_aside(club):
    await club.do('gm: /sheet set name:Rat system:hunter bestiary:true stats:"hp 7, XP 1/4, Rang 2"')
    await club.do(
        "gm: /sheet import system:hunter bestiary:true",
        file=("a.csv", b"name,hp,xp\nOrc,9,1/4\nOgre,30,450\nTroll,40,1800"),
    )
    read = {
        s.name: (s.xp, s.rank, s.unsorted, s.skills)
        for s in (await saved(club, "gm", bestiary=True)).values()
    }
    assert read["Rat"] == (None, 2, ("XP 1/4",), ()) and read["Ogre"] == (450, None, (), ())
    assert read["Orc"][0] is None and "1/4" in read["Orc"][2][0]


async def test_a_rest_says_what_each_regained(club):
    await camp(club)
    await club.do("gm: /gm damage target:Aude amount:2", "gm: /gm damage target:Bran amount:9")
    club.dice(4)
    told = (await club.do("gm: /gm rest amount:1d6")).text
    assert "2 healed (of 1d6 (4) = 4) · Aude" in told and "= 4 healed · Bran" in told
    assert "5 healed · Bran" in (await club.do("gm: /gm rest target:Bran")).text
    assert "Nobody needs" in await club.refusal("gm: /gm rest amount:1d6")


async def test_a_contract_ends_with_its_reward_and_one_summary(each_club):
    club = each_club
    await camp(club, f"{AUDE}, XP 10")
    await club.do(
        "gm: /gm wound target:Aude", "gm: /gm wound target:Bran", "gm: /party", "gm: [End the Contract]"
    )
    await club.do("gm: [It heals]", "gm: [Mutilat")
    await club.fill("gm", note="Lost an eye")
    await club.do("gm: [Reward]")
    assert (await club.fill("gm", xp="lots", stats="50 crowns")).refused
    await club.do("gm: [Correct]")
    assert "Reward" not in (await club.fill("gm", xp="1 000 XP", stash="Map")).labels
    await club.restart()
    assert "Reward" not in (await club.do("gm: /gm contract")).labels
    summary = (await club.do("gm: [Restore")).text.partition("The Contract is closed")[2]
    assert "For each Hunter: 1000 XP · crowns ×50" in summary and "For the stash: Map" in summary
    assert (
        "Aude · 1 wound healed · 1010 XP in all" in summary and "Bran · 1 mutilation · Lost an eye" in summary
    )
    await club.do("gm: /undo steps:3")
    assert ((await aude(club)).xp, (await aude(club)).items) == (10, ())
