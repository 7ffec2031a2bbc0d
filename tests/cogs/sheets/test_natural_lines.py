"""Whole sheets, abilities and effects, written as someone with only the manual would."""

import pytest

from tests.support.saved_sheets import saved

AUDE = "name:Aude system:hunter"


async def aude(club):
    return (await saved(club, "alice"))["hunter", "Aude"]


@pytest.mark.parametrize(
    "text",
    [
        "PV 9\nSabre 60% 1d8\naction Morsure, 2 PA, compétence 70%, dégâts 4\n"
        "objet Trousse, quantité 2, soin 1d6",
        "Objet : Trousse x2, soin 1d6\n- Action : Morsure : 2 PA, 70%, dégâts 4\nPV 9\nSabre 60% 1d8",
        "Sabre 60% 1d8, action Morsure, coût 2, compétence 70, dégâts 4, item Trousse x2, heals 1d6, PV 9",
        "PV 9, Sabre 60% 1d8\naction Morsure\ncoût 2\ncompétence 70\ndégâts 4\n"
        "Équipement :\nobjet Trousse x2 (soigne 1d6)",
    ],
)
async def test_a_whole_sheet_may_hold_its_actions_and_items(club, text):
    await club.do(f"alice: /sheet set {AUDE}", stats=text)
    sheet = await aude(club)
    assert (sheet.hp, sheet.weapon.damage, sheet.skills) == (9, "1d8", ())
    assert [(t.name, t.cost, t.skill, t.harm) for t in sheet.techniques] == [("Morsure", 2, 70, "4")]
    assert [(item.name, item.count, item.heal) for item in sheet.items] == [("Trousse", 2, "1d6")]


async def test_prose_that_begins_like_an_item_is_only_set_aside(club):
    reply = await club.do(
        f"alice: /sheet set {AUDE}", stats="PV 9\nObjet fétiche : un médaillon\nObjet : aucun"
    )
    assert (await aude(club)).items == () and "médaillon" in reply.text


async def test_an_item_is_printed_without_signs_and_found_in_the_plural(club):
    await club.do(f'alice: /sheet set {AUDE} stats:"PV 9"')
    reply = await club.do(f"alice: /sheet item {AUDE}", stats="grenade, jet de Lancer, 2d6, effet brulure")
    assert "skill Lancer, harm 2d6, effect brulure" in reply.text
    await club.do(f'alice: /sheet item {AUDE} stats:"les grenades" remove:true')
    assert (await aude(club)).items == ()


@pytest.mark.parametrize("format", ["csv", "xlsx"])
async def test_distances_and_their_namesakes_come_back_from_an_export(club, format):
    stats = "Rayon 40, Portée 30, PV 9\nArc 60% 1d6, portée 50, rayon 2\nPique 50% 1d8, allonge 5"
    await club.do(f"alice: /sheet set {AUDE}", stats=stats)
    sheet = await aude(club)
    assert (len(sheet.skills), sheet.weapon.radius, sheet.spare[0].reach) == (2, 2, 5)
    data = await (await club.do(f"alice: /sheet export format:{format}")).file()
    await club.do("bob: /sheet import", file=(f"sheets.{format}", data))
    assert (await saved(club, "bob"))["hunter", "Aude"] == sheet
