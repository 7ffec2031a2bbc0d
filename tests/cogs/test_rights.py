"""The guards that a `.fight` file cannot state."""

import pytest

from cogs.undo.history import EDITS_TOLD
from rules import limits
from tests.support.saved_sheets import saved

AUDE = 'alice: /init join name:Aude stats:"init 13, hp 12"'


async def test_one_player_holds_so_many_seats_and_the_gm_more(club):
    await club.do(
        "gm: /init start",
        f"gm: /init add name:Loup count:{limits.SEATS - 1} owner:alice stats:init=3",
        f"gm: /init add name:Ours count:{limits.SEATS} owner:gm stats:init=3",
        AUDE,
    )
    assert str(limits.SEATS) in await club.refusal("alice: /init join name:Ilse stats:init=3")
    await club.do("bob: /init join name:Basile stats:init=3", "gm: /init join name:Maud stats:init=3")
    await club.do("alice: /init remove target:Aude", "alice: /init join name:Ilse stats:init=3")


async def test_an_import_raises_nobody_in_the_fight_or_on_the_way_back(club):
    await club.do("gm: /init start", AUDE, "gm: /gm damage target:Aude amount:13")
    line, file = "alice: /sheet import replace:true", ("aude.csv", b"name,init,hp\nAude,13,12\n")
    assert "is in the fight" in await club.refusal(line, file=file)
    await club.do("alice: /init remove target:Aude")
    await club.do(line, file=file)
    assert (await saved(club, "alice"))["hunter", "Aude"].hp == -1
    await club.do(line, file=("aude.csv", b"name,init,hp\nAude,13,12/12\n"))
    assert (await saved(club, "alice"))["hunter", "Aude"].hp == 12
    await club.do("alice: /init join name:Aude")
    assert (await club.state())["combatants"]["Aude"]["status"] == "dying"


async def test_a_long_undo_mentions_even_those_whose_edits_it_does_not_spell_out(club):
    await club.do("gm: /init start", AUDE, "bob: /init join name:Basile stats:init=3")
    await club.do('bob: /sheet set name:Basile stats:"Nage 5"')
    await club.do(*(f'alice: /sheet set name:Aude stats:"Pistage {n}"' for n in range(EDITS_TOLD)))
    reply = await club.do(f"gm: /undo steps:{EDITS_TOLD + 1}")
    assert "Basile's sheet" in reply.text and "Nage" not in reply.text
    assert set(reply.notified) == {club.member("alice").id, club.member("bob").id}


@pytest.mark.parametrize("french", [set(), {"alice"}])
async def test_the_longest_list_of_skills_is_shown(club, french):
    club.french = french
    names = [f"Savoir tout à fait considérable {a}{b}" + "z" * 6 for a in "abcdef" for b in "klmnopqrst"]
    stats = ", ".join(f'"{name}"=50' for name in names)
    await club.do("alice: /sheet set name:Aude system:hunter", stats=stats)
    shown = (await club.do("alice: /sheet show")).text
    assert len(stats) > 2500 and all(name in shown for name in names)


async def test_a_gm_keeps_a_rule_that_someone_else_has_reset(club):
    await club.do("gm: /init start", "gm: /gm rules name:trust value:strict", "gm: /init end")
    await club.do("alice: /init start", "alice: /gm rules name:trust value:open", "alice: /init end")
    for _ in range(2):
        assert "`trust` strict" in (await club.do("gm: /init start")).text
        assert (await club.fight()).house.trust == "strict"
        await club.env.advance_time(60)
        await club.do("gm: /init end")
    assert "trust" not in (await club.do("alice: /init start")).text
    assert (await club.fight()).house.trust == "open"


async def test_at_a_strict_table_leaving_and_coming_back_does_not_roll_the_round_again(club):
    club.any_dice(1)
    await club.do("gm: /init start system:resolution", "gm: /gm rules name:trust value:strict")
    await club.do('alice: /init join name:Aude stats:"dice 8"', 'gm: /init add name:Orc stats:"score 2"')
    await club.do("gm: /init next", "alice: /init roll successes:0", "alice: /init remove target:Aude")
    assert "only come back in the next" in await club.refusal("alice: /init join name:Aude")
    await club.do("gm: /done", "alice: /init join name:Aude")


async def test_an_undo_calls_each_owner_in_a_message_of_its_own(club):
    await club.do("gm: /init start", AUDE, "bob: /init join name:Basile stats:init=3")
    await club.do("alice: /sheet set name:Aude stats:Guet=40", "bob: /sheet set name:Basile stats:Nage=30")
    undone, call = (await club.do("gm: /undo steps:2")).posted
    assert sorted(call.ping_user_ids) == sorted(club.member(who).id for who in ("alice", "bob"))
    assert not undone.ping_user_ids
