"""Money, weapons, the stash and loot, through the commands and the buttons."""

import json

import pytest

from bot.store import campaigns
from tests.support.saved_sheets import saved

AUDE = 'alice: /campaign join name:Aude stats:"init 13, hp 12, Melee 70, Dague 50% 1d4"'
BRAN = 'bob: /campaign join name:Bran stats:"init 12, hp 12"'
GARDE = "init 1, hp 2, Melee 30, weapon Hache, attack Melee, damage 1d6, item crowns, count 7, item Lettre"


async def camp(club):
    await club.do("gm: /campaign start name:Nuit system:hunter", AUDE, BRAN)


async def stash(club):
    (campaign,) = await campaigns.run_by(club.bot.table.db, club.guild.id, club.member("gm").id)
    return {thing.name: thing.count for thing in campaign.stash}


async def sheet(club, who):
    (only,) = (await saved(club, who)).values()
    return only


async def things(club, who):
    own = await sheet(club, who)
    return {item.name: item.count for item in own.items} | {weapon.name: 1 for weapon in own.carried}


async def after_a_fight(club, foes=f'name:Garde count:2 stats:"{GARDE}"'):
    await camp(club)
    await club.do("gm: /init start party:true", f"gm: /init add {foes}", "gm: /init next")
    return await club.do("gm: /gm damage target:foes amount:9", "gm: /init end")


@pytest.mark.parametrize(
    ("typed", "held"),
    [
        ("30 crowns", {"crowns": 130}),
        ("1 crown", {"crowns": 101}),
        ("crowns 30", {"crowns": 130}),
        ("Crowns +30", {"crowns": 130}),
        ("crowns -30", {"crowns": 70}),
        ("crowns: −30", {"crowns": 70}),
        ("-100 crowns", {}),
        ("1 500 crowns", {"crowns": 1600}),
        ("999,900 crowns", {"crowns": 1_000_000}),
        ("5 crowns and 2 Torches, Colt 45", {"crowns": 105, "Torches": 2, "Colt 45": 1}),
        ("30 crowns each and a rope", {"crowns": 130, "rope": 1}),
        ("deux torches et une corde + 3 crowns", {"crowns": 103, "torches": 2, "corde": 1}),
        ("crowns-=30", {"crowns": 70}),
        ("minus 30 crowns", {"crowns": 70}),
        ("-crowns", {"crowns": 99}),
        ("crowns x1 000", {"crowns": 1100}),
        ("2 Daggers 50% 1d4, 2 Grenades 50% 2d6", {"crowns": 100, "Grenades": 2, "Dagger": 1, "Dagger 2": 1}),
        ("item Flint and steel", {"crowns": 100, "Flint and steel": 1}),
        ("10 m of rope; Ring +1", {"crowns": 100, "10 m of rope": 1, "Ring +1": 1}),
    ],
)
async def test_a_gift_is_read_as_it_is_typed(club, typed, held):
    await camp(club)
    await club.do('gm: /gm give target:Bran stats:"100 crowns"')
    await club.do("gm: /gm give target:Bran", stats=typed)
    assert await things(club, "bob") == held


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Rope, crowns -101", "Bran has only 100"),
        ("-1 Torch", "no “Torch” left"),
        ("999901 crowns", "1000000"),
        ("2d6 crowns", "takes one number"),
        ("25 xp", "no thing"),
        ("crowns, heal 2", "different “crowns”"),
        ("50", "count in figures"),
        ("- 30 crowns", "minus or a bullet"),
        ("two hundred crowns", "count in figures"),
        ("2k crowns", "count in figures"),
        ("crowns=30", "count in figures"),
    ],
)
async def test_a_bad_gift_gives_nobody_anything(club, typed, cause):
    await camp(club)
    await club.do(
        'gm: /gm give target:Aude stats:"500 crowns"', 'gm: /gm give target:Bran stats:"100 crowns"'
    )
    told = await club.refusal("gm: /gm give target:Bran,Aude,stash", stats=typed)
    assert cause in told.replace(",", "")
    assert (await things(club, "bob"), await stash(club)) == ({"crowns": 100}, {})


@pytest.mark.parametrize(
    "typed", ["Sabre 60% 1d8", "Sabre, attack 60, damage 1d8", "arme Sabre, attaque 60, dégâts 1d8"]
)
async def test_a_weapon_is_given_as_a_weapon(club, typed):
    await camp(club)
    await club.do("gm: /gm give target:party", stats=typed)
    aude, bran = await sheet(club, "alice"), await sheet(club, "bob")
    assert aude.weapon.name == "Dague" and aude.spare == (bran.weapon,) and not (aude.items or bran.items)
    assert (bran.weapon.name, bran.weapon.attack, bran.weapon.damage) == ("Sabre", 60, "1d8")


async def test_a_second_weapon_of_a_name_is_numbered_and_one_can_be_dropped(club):
    await camp(club)
    await club.do('gm: /gm give target:Aude stats:"Dague 70% 1d6"', "alice: /act action:drop weapon:Dague")
    aude = await sheet(club, "alice")
    assert (aude.weapon.name, aude.weapon.attack, aude.spare) == ("Dague 2", 70, ())


async def test_in_a_fight_any_amount_is_one_action_and_a_looted_weapon_uses_its_holders_skill(club):
    await camp(club)
    await club.do("gm: /init start party:true", f'gm: /init add name:Garde count:2 stats:"{GARDE}"')
    await club.do("gm: /init next", "gm: /gm set target:Aude stats:budget=9")
    assert "Hache" not in await club.refusal('alice: /act action:take target:"Garde 1" item:H')
    await club.do(
        'gm: /gm damage target:"Garde 1" amount:9', "alice: [More…]", "alice: [Choose an action] Take"
    )
    assert "crowns ×7 · 1 " in (await club.do("alice: [Take] crowns")).text
    await club.do('alice: /act action:take target:"Garde 1" item:Hache', "alice: /act action:drop item:Dague")
    assert "attack" in await club.refusal('alice: /attack target:"Garde 2"')  # her hand is empty
    club.dice(71)
    reply = await club.do("alice: /act action:equip weapon:Hache", 'alice: /attack target:"Garde 2"')
    assert "against 70" in reply.text and (await club.state())["combatants"]["Aude"]["budget"] == 5


@pytest.mark.parametrize(
    "line", ["action:payer item:crowns amount:30", 'action:drop item:"30 crowns"', "action:crowns amount:30"]
)
async def test_one_pays_by_dropping(club, line):
    await camp(club)
    await club.do('gm: /gm give target:Bran stats:"100 crowns"', f"bob: /act {line}")
    assert await things(club, "bob") == {"crowns": 70}
    assert "/gm give" in await club.refusal("gm: /gm set target:Bran stats:crowns=30")


async def test_a_form_that_was_open_keeps_what_was_given_meanwhile(club):
    await camp(club)
    await club.do('gm: /gm give target:Bran stats:"100 crowns"', "bob: /sheet show", "bob: [Items]")
    form = await club.do("bob: [Open…] crowns", "bob: [Edit]")
    await club.do('gm: /gm give target:Bran stats:"50 crowns"')
    await club.fill("bob", form, count="90")
    assert await things(club, "bob") == {"crowns": 140}


async def test_claws_are_no_loot(club):
    assert "Loot" not in (await after_a_fight(club, 'name:Loup stats:"init 1, hp 2, Griffes 40% 1d6"')).labels
    for who in ("gm", "alice"):
        page = await club.do(f"{who}: /party")
        assert not {"Loot", "Stash"} & set(page.labels) and "Stash" not in page.text


async def test_what_the_gm_leaves_ticked_goes_to_the_stash(each_club):
    club = each_club
    assert "Lettre" not in (await after_a_fight(club)).text
    form = await club.do("gm: [Loot]")
    assert form.boxes == {"found-0": ["crowns ×14", "Lettre ×2", "Hache ×2"]}
    await club.fill("gm", form, **{"found-0": ["crowns ×14", "Hache ×2"]})
    assert await stash(club) == {"crowns": 14, "Hache": 2} and "Lettre" not in club.readable("alice")
    assert "The fight is over" in club.readable("alice") and "Aude · HP 12" in club.readable("alice")
    assert (await club.do("gm: /party", "gm: [Loot]")).boxes == {"found-0": ["Lettre ×2"]}
    await club.restart()
    await club.do("gm: /undo")
    assert await stash(club) == {}
    await club.do("gm: /redo")
    assert await stash(club) == {"crowns": 14, "Hache": 2}


async def test_two_gms_lists_loot_once(club):
    await after_a_fight(club)
    first, second = await club.do("gm: [Loot]"), await club.do("gm: [Loot]")
    await club.fill("gm", first, **{"found-0": ["crowns ×14"]})
    assert (await club.fill("gm", second)).refused and await stash(club) == {"crowns": 14}


async def test_a_hidden_foes_things_are_not_listed(club):
    recap = await after_a_fight(club, f'name:Garde hidden:true stats:"{GARDE}"')
    assert "Loot" not in recap.labels


async def test_each_copy_draws_its_own_count(club):
    await camp(club)
    await club.do('gm: /sheet set name:Garde bestiary:true stats:"init 1, hp 2, Inventory: 2d6 crowns"')
    assert "count 2d6" in club.last.text
    await club.do("gm: /init start")
    club.dice(1, 2, 6, 6)
    await club.do("gm: /init add name:Garde count:2")
    assert [c.sheet.items[0].count for c in (await club.fight()).combatants] == [3, 12]
    assert "one number" in await club.refusal('alice: /sheet item name:Aude stats:"2d6 crowns"')


async def test_members_put_in_take_out_and_share_in_public(club):
    await camp(club)
    await club.do(
        'gm: /gm give target:Aude stats:"50 crowns"', "alice: /party", "alice: [Stash]", "alice: [Put in]"
    )
    assert not (await club.fill("alice", thing="crowns ×50", amount="all")).private
    assert "Stash · crowns ×50" in (await club.do("bob: /party")).text
    await club.do("bob: [Stash]", "bob: [Take out]")
    assert "only 50" in (await club.fill("bob", thing="crowns ×50", amount="51")).text
    await club.do("bob: [Correct]")
    await club.fill("bob", amount="5")
    await club.do("bob: [Stash]", "bob: [Share out]")
    await club.fill("bob", thing="crowns ×45")
    assert "crowns ×22 each for Aude and Bran" in club.readable("carol")
    assert (await things(club, "bob"), await stash(club)) == ({"crowns": 27}, {"crowns": 1})
    await club.do("bob: [Undo]")
    assert (await things(club, "bob"), await stash(club)) == ({"crowns": 5}, {"crowns": 45})


async def test_the_stash_is_suggested_with_its_things(club):
    await camp(club)
    await club.do('gm: /gm give target:réserve stats:"3 Torches"')
    assert await club.suggestions("alice", "act", "target", "st", action="take") == ["stash"]
    assert await club.suggestions("alice", "act", "target", "st", action="medicine") == []
    assert await club.suggestions("alice", "act", "item", action="take", target="stash") == ["Torches"]
    assert await club.suggestions("carol", "act", "item", action="take", target="stash") == []


async def test_an_undo_cannot_take_back_what_has_left_the_stash_since(club):
    await camp(club)
    await club.do('gm: /gm give target:stash stats:"9 crowns"')
    club.enter("crypt")
    await club.do("gm: /init start campaign:Nuit", "bob: /init join", "gm: /init next")
    await club.do("bob: /act action:take target:stash item:crowns amount:9")
    club.enter("table")
    assert (await club.attempt("gm: /undo")).refused and await stash(club) == {}


async def test_a_join_is_not_undone_once_the_character_has_carried_something_off(club):
    await camp(club)
    await club.do('gm: /gm give target:stash stats:"9 crowns"', "gm: /init start", "bob: /init join")
    await club.do("gm: /init next", "bob: /act action:take target:stash item:crowns amount:9")
    await club.do("bob: /init remove target:Bran", 'bob: /sheet set name:Bran stats:"Chant 40"')
    assert "Bran has changed" in await club.refusal("gm: /undo steps:4")


async def test_the_history_restores_no_thing_that_has_changed_hands(club):
    await camp(club)
    await club.do(
        'alice: /sheet set name:Aude stats:"Melee 20"', "alice: /act action:give item:Dague target:Bran"
    )
    await club.do("alice: /sheet history")
    message, control = club.find("alice", "", select=True)
    await club.press("alice", message, control, [control["options"][1]["value"]])
    aude = await sheet(club, "alice")
    assert aude.skill("Melee") == 70 and not aude.carried and await things(club, "bob") == {"Dague": 1}


async def test_the_stash_goes_with_the_campaigns_file(club):
    await camp(club)
    await club.do("gm: /gm give target:stash", stats="1500 crowns, Rifle 60% 1d10, 2 Kits (heal 1d6)")
    await club.do("gm: /gm give target:stash stats:Rifle")
    page, data = (await club.do("gm: [Stash]")).text, await (await club.do("gm: /campaign export")).file()
    await club.do('gm: /gm give target:stash stats:"crowns -1, Rope"')
    assert (
        "Stash, in place of yours: crowns"
        in (await club.do("gm: /campaign import", file=("c.json", data))).text
    )
    await club.do("gm: [Import")
    assert await stash(club) == {"crowns": 1500, "Rifle": 2, "Kits": 2, "Rope": 1}
    await club.do("gm: /undo")
    assert (await stash(club))["crowns"] == 1499

    club.new_server()
    await club.do("gm: /campaign import", file=("c.json", data))
    assert (await club.do("gm: [Import", "gm: /party", "gm: [Stash]")).text.splitlines()[
        :4
    ] == page.splitlines()[:4]
    for stats in ("hp 3", "item A, count 9", "weapon A, hp 3", "item A, cost 1d4", ""):
        damaged = json.dumps(json.loads(data) | {"stash": [{"stats": stats}]}).encode()
        await club.refusal("gm: /campaign import", file=("c.json", damaged))


async def test_a_fight_that_joins_a_campaign_brings_its_stash(club):
    await camp(club)
    await club.do('gm: /gm give target:stash stats:"9 crowns"')
    club.enter("crypt")
    await club.do("gm: /init start system:hunter", 'gm: /gm give target:stash stats:"4 crowns"')
    await club.do("gm: /campaign here name:Nuit")
    assert await stash(club) == {"crowns": 13}
