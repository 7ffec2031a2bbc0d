"""Abilities, items and skills in menus, forms and suggestions."""

from bot.render.post import OPTIONS
from rules import limits
from tests.support.reading import controls


async def seated(club, stats=""):
    await club.do(
        "gm: /init start system:hunter",
        f'alice: /init join name:Aude stats:"init 13, hp 4/12, dex 60, {stats}"',
        'gm: /init add name:Garde count:2 stats:"init 5, hp 7"',
        "gm: /init next",
    )


async def test_a_skill_is_chosen_from_a_list(club):
    await seated(club, "Escalade 45")
    form = await club.do("alice: [More…]", "alice: [Choose an action] Use a skill")
    assert [option["label"] for option in form.form["listed-skill"]["options"]] == ["Escalade", "dexterity"]
    club.any_dice(1)
    assert "against 60" in (await club.fill("alice", **{"listed-skill": "dexterity"})).text


async def test_an_area_ability_takes_several_targets_from_its_menu(club):
    await seated(club)
    await club.do("alice: /sheet item name:Aude stats:'item Grenade, count 3, harm 2, area'")
    menu = await club.do("alice: [More…]")
    assert controls(menu.messages[0])[0]["options"][0]["description"] == "3 left"
    await club.do("alice: [Choose an action] Grenade", "alice: [Grenade] Garde 1, Garde 2")
    assert [each["hp"] for each in (await club.state())["combatants"].values()] == [4, 5, 5]


async def test_a_full_inventory_is_all_in_the_menu(club):
    await seated(club)
    await club.do(
        "gm: /gm give target:Aude",
        stats=", ".join(f"item Corde {chr(97 + n % 20)}{'qz'[n // 20]}" for n in range(limits.ITEMS)),
    )
    menu = await club.do("alice: [More…]")
    labels = [o["label"] for control in controls(menu.messages[0]) for o in control.get("options", ())]
    assert sum(label.startswith("Corde") for label in labels) == limits.ITEMS > OPTIONS
    assert "40 different items" in await club.refusal("gm: /gm give target:Aude stats:'item Clou'")


async def test_suggestions_know_items_and_attacks_but_not_what_a_standing_foe_carries(club):
    await seated(club, "weapon sabre")
    await club.do(
        "alice: /sheet item name:Aude stats:'item Grenade, skill 50, harm 2'",
        "gm: /gm give target:'Garde 1' stats:'item Clef'",
    )
    assert await club.suggestions("alice", "odds", "weapon") == ["sabre", "Grenade"]
    assert (await club.suggestions("alice", "act", "action", "gren"))[0].startswith("Grenade")
    assert await club.suggestions("alice", "act", "item") == ["Grenade", "sabre"]
    await club.do("gm: /gm damage target:'Garde 1' amount:7")
    assert await club.suggestions("alice", "act", "item") == ["Grenade", "sabre", "Clef"]
    assert "Hit: 50%" in (await club.do("alice: /odds target:'Garde 2' weapon:Grenade")).text
