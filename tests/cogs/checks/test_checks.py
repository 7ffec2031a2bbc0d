"""A GM's call for a check, and what `/check` suggests."""

import copy

import pytest
from simcord import interactions
from simcord.backend import serializers

from tests.support.reading import read

PARTY = {"alice": ("Aude", 70), "bob": ("Bran", 30), "carol": ("Cid", 50)}


async def called(club, options=""):
    for who, (name, perception) in PARTY.items():
        await club.do(f'{who}: /sheet set name:{name} system:hunter stats:"init 9, Perception {perception}"')
    await club.do(f"gm: /check skill:Perception everyone:true {options}")
    return club.find("alice", "Roll")


async def test_a_call_gathers_one_result_for_each_player_across_a_restart(each_club):
    club = each_club
    message, _ = await called(club, "bonus:5 halved:true")
    club.dice(40)
    await club.do("alice: [Roll]")
    await club.restart()
    assert "already rolled" in await club.refusal("alice: [Roll]")
    club.dice(21)
    await club.do("bob: [Roll]")
    assert "Aude 🎲 40 against 40 (70 ÷ 2 + 5 bonus) · success" in read(message)
    assert "Bran 🎲 21 against 20 (30 ÷ 2 + 5 bonus) · failure" in read(message)
    assert club.messages("dave") == [message] and not message.ping_user_ids


async def test_presses_at_the_same_moment_lose_no_result_and_roll_once_each(club):
    message, button = await called(club)
    backend, seen = club.env.backend, dict(serializers.message_payload(club.env.backend, message))
    club.dice(11, 12, 13)
    for who in (*PARTY, *PARTY):
        record, payload = interactions.base_payload(
            backend,
            type=3,
            channel_id=club.channel.id,
            guild_id=club.guild.id,
            user_id=club.member(who).id,
            data={"custom_id": button["custom_id"], "component_type": 2},
        )
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload | {"message": copy.deepcopy(seen)})
    await club.env.settle()
    assert [read(message).count(name) for name, _ in PARTY.values()] == [1, 1, 1]
    assert not club.faces and not club.surprise


async def test_a_result_whose_edit_failed_is_shown_by_the_next_press_and_not_rolled_again(club):
    message, _ = await called(club)
    club.env.inject_error("PATCH", "/webhooks/*", status=403, code=50001)
    club.dice(40)
    await club.do("alice: [Roll]")
    assert "Aude" not in read(message)
    assert "already rolled" in await club.refusal("alice: [Roll]")
    assert "Aude 🎲 40" in read(message)


async def test_one_who_lacks_the_skill_is_given_the_line_and_can_then_roll(club):
    message, _ = await called(club)
    assert "/sheet set" in await club.refusal("dave: [Roll]")
    await club.do('dave: /sheet set name:Dan system:hunter stats:"init 9"')
    assert "40` to /sheet set" in await club.refusal("dave: [Roll]")
    club.dice(9)
    await club.do('dave: /sheet set name:Dan stats:"Perception 40"', "dave: [Roll]")
    assert "against 40" in read(message)


async def test_one_with_several_characters_chooses_and_still_rolls_once(club):
    message, _ = await called(club)
    await club.do('alice: /sheet set name:Lys system:hunter stats:"Perception 25"')
    first, second, empty = [await club.do("alice: [Roll]") for _ in range(3)]
    assert "choose one" in (await club.fill("alice", empty)).text and not club.last.labels
    await club.restart()
    club.dice(9)
    await club.fill("alice", first, who="Lys")
    assert "already rolled" in (await club.fill("alice", second, who="Aude")).text
    assert "against 25" in read(message) and "Aude" not in read(message)


async def test_a_call_in_a_fight_is_the_gms_takes_the_character_there_and_is_no_step(club):
    await called(club)
    await club.do('alice: /sheet set name:Lys system:hunter stats:"Perception 25"')
    await club.do("gm: /init start system:hunter", "alice: /init join name:Aude")
    before = await club.record()
    assert "Only the GM" in await club.refusal("alice: /check skill:Perception everyone:true")
    club.dice(9, 9)
    await club.do("gm: /check skill:Perception everyone:true", "alice: [Roll]", "alice: /check skill:50")
    assert "against 70" in club.readable("bob") and await club.record() == before


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("skill:Perception secret:true", "do not go together"),
        ("skill:Perception as:Aude", "does nothing here"),
        (f"skill:{'x' * 41}", "40 characters"),
        ("skill:Survie system:resolution halved:true", "negative `bonus`"),
    ],
)
async def test_a_call_that_cannot_be_answered_is_refused(club, options, why):
    assert why in await club.refusal(f"gm: /check everyone:true {options}")


async def test_a_call_holds_100_results_cuts_none_and_then_refuses_before_rolling(club):
    await club.do("gm: /check skill:100 everyone:true system:resolution")
    message, _ = club.find("gm", "Roll")
    club.dice(*[6] * 100 * 101)
    names = [f"{'_' * 28}{n}" for n in range(100)]
    await club.do(*(f"{name}: [Roll]" for name in names))
    assert "takes 100 results" in await club.refusal("alice: [Roll]") and not club.last.rolled
    assert all(f"<@{club.member(name).id}>" in read(message) for name in names)
    assert club.readable("gm").count("needs 4+") == 100
    assert "already" in await club.refusal(f"{names[-1]}: [Roll]") and not club.last.rolled


async def test_a_skills_name_cannot_pass_for_someones_result(club):
    await club.do(f'gm: /check everyone:true skill:"<@{club.member("alice").id}> :x"')
    assert "no character" in await club.refusal("alice: [Roll]")


async def test_suggestions_are_ones_own_skills_in_a_fight_or_out_of_one(club):
    await club.do('alice: /sheet set name:Aude system:hunter stats:"init 9, dex 60, Pistage 40"')
    club.french.add("alice")
    assert await club.suggestions("alice", "check", "skill") == ["Pistage", "Dextérité"]
    await club.do(
        "gm: /init start system:hunter",
        "alice: /init join name:Aude",
        'gm: /init add name:Spectre hidden:true stats:"init 3, Hantise 50"',
    )
    assert await club.suggestions("alice", "check", "skill") == ["Pistage", "Dextérité"]
    assert await club.suggestions("alice", "check", "as") == ["Aude"]
    assert await club.suggestions("alice", "check", "skill", **{"as": "Spectre"}) == []
    assert await club.suggestions("gm", "check", "skill", **{"as": "Spectre"}) == ["Hantise"]
    assert await club.suggestions("gm", "check", "skill", "pis") == ["Pistage"]
