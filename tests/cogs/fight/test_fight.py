"""What surrounds a fight: threads, deleted channels, absent people and the log."""

import pytest
from simcord.builders import ChannelHandle

from tests.support.duel import duel
from tests.support.reading import read


@pytest.mark.parametrize("forum", [False, True])
async def test_a_thread_or_forum_post_has_its_own_fight_and_its_channels_house_rules(club, forum):
    await club.do("gm: /init start system:resolution", "gm: /gm rules name:die value:10")
    parent = club.guild.create_forum_channel("quests") if forum else club.channel
    thread = club.env.backend.create_thread(parent.id, "cave", club.member("gm").id)
    club.channel = ChannelHandle(club.env, club.guild, thread)
    await club.do(
        "bob: /init start system:resolution", "bob: /init add name:Goule stats:score=1", "bob: [Begin]"
    )
    assert (await club.fight()).house.die == (6 if forum else 10)
    assert "Goule" in read(club.tracker)


async def test_deleting_a_channel_frees_its_characters(club):
    await duel(club)
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    club.enter("cave")
    await club.do("gm: /init start", "alice: /init join")
    assert list((await club.state())["combatants"]) == ["Gunther"]


async def test_the_fight_goes_on_when_a_player_and_the_gm_have_left(club):
    await duel(club)
    role = club.guild.create_role("MJ")
    club._members[club.guild.id, "dora"] = club.guild.add_member(club.env.create_user("dora"), roles=[role])
    for name in ("alice", "gm"):
        club.guild.remove_member(club.member(name))
    await club.refusal("dora: /gm share user:dora")
    await club.do("admin: /server role", role=role)
    await club.do("dora: /gm share user:dora", "dora: /gm set target:Gunther owner:bob")
    assert (await club.do("bob: /done")).notified == [club.member("dora").id]


async def test_the_log_has_rulings_and_what_was_undone(club):
    await duel(club)
    await club.do("gm: /gm damage target:Gunther amount:3 reason:Piège", "gm: /undo", "alice: /move")
    blocks = (await (await club.do("alice: /init log")).file()).decode().split("\n\n")
    assert [block for block in blocks if "UNDONE" in block] == [blocks[4]]
    assert (
        "Ruled by gm: Piège" in blocks[4]
        and "gm takes back step 4" in blocks[5]
        and "Gunther moves" in blocks[6]
    )


async def test_a_french_table_is_told_a_rules_french_name(club):
    club.french = {"gm"}
    await club.do("gm: /init start", "gm: /gm rules name:critique value:9")
    assert "Règle maison critique" in club.readable("bob")


async def test_a_tracker_that_would_not_change_is_not_edited(club):
    def edits():
        bodies = (request.json for request in club.env.http_requests if request.method == "PATCH")
        return sum("title" in embed for body in bodies for embed in body.get("embeds", ()))

    await club.do("gm: /init start", 'gm: /init add name:Garde stats:"init 5, hp 9"')
    before = edits()
    await club.do('gm: /gm set target:Garde stats:"attack 50"')
    assert edits() == before
    await club.do("gm: /gm damage target:Garde amount:1")
    assert edits() == before + 1
