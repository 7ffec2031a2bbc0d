"""One `/check` for a list, a pattern or a side."""

import pytest

from tests.support.reading import read

CAST = (
    "gm: /init start system:hunter",
    'alice: /init join name:Aude stats:"init 13, hp 12, Perception 70, adrenaline 2"',
    'bob: /init join name:Bran stats:"init 12, hp 12, Perception 60, adrenaline 2"',
    'gm: /init add name:Garde count:2 stats:"init 7, hp 9, Perception 37"',
)
HIDDEN = 'gm: /init add name:Garde hidden:true stats:"init 7, hp 9, Perception 37"'


@pytest.mark.parametrize("named", ["Garde*", "foes", "Garde 1, Garde 2", "Garde 1 et Garde 2, Garde*"])
async def test_each_rolls_once_and_the_table_learns_no_more_than_of_one(club, named):
    await club.do(*CAST)
    club.dice(20, 80)
    private, public = (await club.do(f'gm: /check skill:Perception as:"{named}"')).messages
    assert "20 against 37" in read(private) and "80 against 37" in read(private)
    assert "Garde 1" in read(public) and "Garde 2" in read(public) and "against 37" not in read(public)
    assert private not in club.messages("alice") and public in club.messages("alice")


async def test_a_hidden_member_changes_nothing_that_the_table_reads(club):
    await club.do(*CAST)
    club.dice(20, 80)
    _, without = (await club.do("gm: /check skill:Perception as:Garde*")).messages
    await club.do(HIDDEN)
    club.dice(20, 80, 55)
    private, public = (await club.do("gm: /check skill:Perception as:Garde*")).messages
    assert "Garde 3" in read(private) and read(public) == read(without)


async def test_a_secret_check_can_be_shown_only_if_no_creature_is_in_it(club):
    await club.do(*CAST)
    club.any_dice(1)
    mixed = await club.do("gm: /check skill:Perception as:Aude,Garde* secret:true")
    party = await club.do("gm: /check skill:Perception as:party secret:true")
    assert mixed.private and not mixed.labels
    assert party.private and party.labels == ["Show the table"]


async def test_nobody_rolls_if_one_cannot_and_the_fallen_are_left_out(club):
    await club.do(*CAST, 'gm: /init add name:Rat stats:"init 1, hp 1"')
    assert "Rat has no perception" in await club.refusal("gm: /check skill:Perception as:foes")
    await club.refusal("gm: /check skill:Perception as:Loup*")
    await club.do("gm: /gm damage target:Rat amount:1")
    club.dice(20, 80)
    assert "Rat" not in (await club.do("gm: /check skill:Perception as:foes")).text


async def test_a_player_rolls_for_nobody_else_and_finds_nobody_hidden(club):
    await club.do(*CAST, "gm: /init add name:Ombre hidden:true stats:init=1")
    assert "Bran is not yours" in await club.refusal("alice: /check skill:Perception as:party")
    assert await club.refusal("alice: /check skill:50 as:Om*") == await club.refusal(
        "alice: /check skill:50 as:Zz*"
    )
    assert "Garde*" in await club.suggestions("gm", "check", "as", "gar")
    assert await club.suggestions("alice", "check", "as", "") == ["Aude"]


async def test_between_fights_the_party_rolls_and_each_spends_its_bonus(club):
    await club.do(*CAST, "gm: /init next", "gm: /init end")
    await club.do("alice: /act action:habilete", "bob: /act action:habilete")
    for aude, bran in ((80, 70), (70, 60)):
        club.dice(20, 30)
        text = (await club.do("gm: /check skill:Perception as:party")).text
        assert f"20 against {aude}" in text and f"30 against {bran}" in text


async def test_a_crowd_loses_no_result(club):
    await club.do("gm: /init start system:resolution")
    await club.do(f'gm: /init add name:{"R" * 35} count:100 stats:"score 1, Camouflage 9"')
    club.any_dice(1)
    await club.do("gm: /check skill:Camouflage as:foes")
    assert club.readable("alice").count("· Camouflage") == 100
