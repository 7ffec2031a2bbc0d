"""Whom the Describe button speaks for."""

from tests.cogs.fight.test_story import text_of
from tests.support.duel import duel


async def test_a_player_describes_out_of_turn_and_the_form_outlives_the_turn(club):
    await duel(club)
    form = await club.do("alice: [Describe]")
    await club.do("alice: [Done]")
    assert "💬 Gunther\n> Il recule." in (await club.fill("alice", form, note="Il recule.")).text
    await club.do("alice: [Describe]")
    assert "💬 Gunther\n> Il souffle." in (await club.fill("alice", note="Il souffle.")).text


async def test_the_gm_narrates_on_a_players_turn_and_speaks_for_a_foe_on_its_own(club):
    await duel(club)
    await club.do("gm: [Describe]")
    assert "💬 The GM\n> Il pleut." in (await club.fill("gm", note="Il pleut.")).text
    await club.do("alice: [Done]", "gm: [Describe]")
    assert "💬 Comtesse\n> Elle rit." in (await club.fill("gm", note="Elle rit.")).text
    assert "The GM:\n> Il pleut." in await text_of(club, "alice: /init log story:true")


async def test_of_several_combatants_the_one_who_last_acted_speaks(club):
    await club.do(
        "gm: /init start",
        "alice: /init join name:Gunther stats:init=13",
        "alice: /init join name:Ilse stats:init=12",
        "gm: /init add name:Garde stats:init=1",
        "gm: /init next",
        "alice: [Done]",
        "alice: [Done]",
        "alice: [Describe]",
    )
    assert "💬 Ilse" in (await club.fill("alice", note="Enfin.")).text
