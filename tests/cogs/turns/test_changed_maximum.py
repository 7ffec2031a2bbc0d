import pytest

from tests.support.duel import duel


@pytest.mark.parametrize("change", [5, -5])
async def test_a_sheets_form_neither_shows_nor_saves_a_maximum_that_an_effect_changed(club, change):
    await duel(club)
    own = (await club.state())["combatants"]["Gunther"]["max_hp"]
    await club.do(
        f'gm: /effect add target:Gunther name:Sort until:fight-end stats:"max hp={change}"',
        "gm: /gm heal target:Gunther amount:99",
        "alice: /sheet set name:Gunther",
        "alice: [Basics]",
    )
    reply = await club.fill("alice", adrenaline="3")
    assert "maximum" not in reply.text and not reply.refused
    assert (await club.state())["combatants"]["Gunther"]["hp"] == own + change
    await club.do("gm: /init end", "gm: /init start", "alice: /init join name:Gunther")
    gunther = (await club.state())["combatants"]["Gunther"]
    assert (gunther["hp"], gunther["max_hp"]) == (min(own, own + change), own)
