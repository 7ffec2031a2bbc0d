"""`/privacy`: what it tells, its file, and that an erasure leaves nothing and breaks nothing."""

import json
from collections import Counter
from contextlib import asynccontextmanager

import pytest
from simcord.results import ResponseMessage

from bot.store import backup, fights
from bot.store.database import Database
from bot.table.request import Request
from bot.table.table import Table
from cogs.privacy import personal_file, rows
from cogs.privacy import rows as people
from cogs.privacy.erasure import Erasure
from rules import Refusal, limits
from rules.commands import Damage
from rules.games import GAMES
from tests.support.chaos import Chaos
from tests.support.commands import PEOPLE
from tests.support.duel import duel
from tests.support.random_play import random_move, type_in
from tests.support.saved_sheets import GUNTHER, saved
from tests.support.stored import traces


async def erase(club, who="alice"):
    await club.do(f"{who}: /privacy", f"{who}: [Erase…]", f"{who}: [Erase my data]")
    assert "Your data is erased" in club.readable(who)


async def left_of(club, who="alice", db=None):
    return await traces(db or club.bot.table.db, club.member(who).id, who)


async def download(club, who):
    reply = await club.do(f"{who}: /privacy", f"{who}: [Download]")
    assert reply.private
    return [await ResponseMessage(club.env, message).attachments[0].read() for message in reply.messages]


async def a_busy_past(club):
    """Alice is named in each way that a fight or a form can name someone."""
    club.any_dice()
    mention = f"<@{club.member('alice').id}>"
    await club.do("alice: /init start", "alice: /init add name:Loup stats:hp=9", "alice: /gm share user:bob")
    await club.do("alice: /gm damage target:Loup amount:1", "alice: /undo", "alice: /redo", "bob: /init end")
    await club.do("gm: /init start", "gm: /gm share user:alice", "gm: /init end")
    club.enter("passive")
    await club.do("gm: /init start", "gm: /init add name:Chien stats:hp=4 owner:alice", "gm: /undo")
    await club.refusal("gm: /init add name:Chat stats:hp=x owner:alice")
    club.new_server()
    await club.do("alice: /sheet set name:Ogre system:hunter stats:hp=30 bestiary:true")
    await club.do("alice: /encounter save name:Antre foes:Ogre")
    await club.refusal("alice: /sheet set name:Aude system:hunter stats:hp=x")
    await duel(club)
    await club.do(
        'bob: /init join name:Ilse stats:"init=3 hp=9"',
        "bob: /init away to:alice",
        "gm: /init add name:Mule stats:hp=5",
        "gm: /gm set target:Mule owner:alice",
        f'gm: /gm damage target:Gunther amount:1 reason:"{mention} slipped"',
        "alice: /init away",
        "alice: /init away to:alice",
        "alice: /init join name:Otto stats:hp=4,init=2",
        "alice: /init remove target:Otto",
    )


async def test_nothing_of_a_person_is_left_in_any_server_even_after_undo_restart_and_restore(
    each_club, tmp_path
):
    club = each_club
    await a_busy_past(club)
    assert await left_of(club) == {
        "character",
        "encounter",
        "fight",
        "form",
        "member",
        "participant",
        "step",
        "visit",
    }
    ilse = await saved(club, "bob")
    await erase(club)
    assert not await left_of(club)
    assert await saved(club, "bob") == ilse
    assert "Nothing is stored about you" in (await club.do("alice: /privacy")).text
    log = (await (await club.do("gm: /init log")).file()).decode()
    assert "Anonymous plays Ilse" in log and "Ruled by gm: Anonymous slipped" in log

    await club.restart()
    steps = (await club.record()).depth
    for command in ["/undo"] * steps + ["/redo"] * steps + ["/init end"]:
        assert "alice" not in (await club.do(f"gm: {command}")).text
    assert not await left_of(club)

    await backup.backup(club.url, tmp_path / "copy.db")
    restored = Database(f"sqlite:///{tmp_path / 'new.db'}")
    await backup.restore(str(restored.url), tmp_path / "copy.db", overwrite=False)
    assert not await left_of(club, db=restored) and await left_of(club, "bob", restored)
    await restored.close()


async def test_a_name_goes_although_its_snapshot_is_pruned_or_its_lender_erased(club, monkeypatch):
    monkeypatch.setattr(limits, "UNDO", 4)
    monkeypatch.setattr(fights, "_PRUNE_EVERY", 2)
    monkeypatch.setattr(people, "PAGE", 3)
    await duel(club)
    await club.do("gm: /gm set target:Comtesse owner:bob", "gm: /gm set target:Comtesse owner:gm")
    await club.do(*["gm: /gm damage target:Comtesse amount:1"] * 7, "alice: /init away to:carol")
    await erase(club, "bob")
    assert not await left_of(club, "bob")
    assert b"carol plays Gunther" in await (await club.do("gm: /init log")).file()
    await erase(club)
    await erase(club, "carol")
    assert not await left_of(club, "carol")


async def test_the_gm_plays_an_erased_players_turn_and_no_sheet_comes_back(club):
    await duel(club)
    await erase(club)
    assert "The GM now plays Gunther" in club.readable("bob")
    assert club.messages("bob")[-1].ping_user_ids == [club.member("gm").id]
    await club.refusal("alice: /attack target:Comtesse")
    await club.do("gm: /attack target:Comtesse roll:99", "gm: [Done]", "gm: /init end", "gm: /undo")
    assert not await saved(club, "alice") and not await left_of(club)
    await club.do("alice: /init join name:Aude stats:hp=3,init=2", "gm: /init end")
    assert list(await saved(club, "alice")) == [("hunter", "Aude")]


async def test_a_round_that_awaits_an_erased_players_roll_can_begin(club):
    club.any_dice()
    await club.do(
        "gm: /init start system:resolution",
        'alice: /init join name:Aude stats:"dice=3 hp=12"',
        'gm: /init add name:Goule stats:"dice=3 hp=9"',
        "gm: /init next",
    )
    assert (await club.state())["waiting"]
    await erase(club)
    await club.do("gm: /init next")
    assert (await club.state())["active"]


async def test_a_character_that_someone_else_plays_is_not_written_back_and_anothers_is(club):
    await duel(club)
    await club.do("bob: /init join name:Ilse stats:hp=9,init=2", "gm: /gm set target:Ilse owner:alice")
    await club.do("gm: /gm set target:Gunther owner:bob")
    await erase(club)
    await club.do("gm: /gm damage target:Ilse amount:2", "gm: /init end")
    assert (await saved(club, "bob"))["hunter", "Ilse"].hp == 7 and not await left_of(club)


async def test_a_steward_takes_over_a_fight_whose_only_gm_is_erased(club):
    await duel(club)
    await erase(club, "gm")
    assert "no GM any more" in club.readable("alice")
    await club.refusal("gm: /init next")
    await club.do("alice: [Done]")
    await club.refusal("alice: /gm share user:alice")
    await club.do("admin: /gm share user:bob", "bob: /init next")
    assert (await club.do("alice: [Done]")).notified == [club.member("bob").id]


async def test_nothing_is_erased_without_a_fresh_confirmation(club):
    await club.do(f"alice: /sheet set {GUNTHER}")
    told = await club.do("alice: /privacy")
    assert told.private and "in 1 server:\n- 1 character\n-#" in told.text
    await club.do("alice: [Erase…]", "alice: [Keep it all]", "alice: [Erase…]")
    await club.env.advance_time(601)
    await club.refusal("alice: [Erase my data]")
    assert await saved(club, "alice")


async def test_an_erasure_that_fails_midway_says_so_and_can_be_finished(club, monkeypatch):
    await a_busy_past(club)
    rewrite, calls = rows.rewrite, []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == 4:
            raise Refusal("storage")
        return rewrite(*arguments)

    monkeypatch.setattr(people, "PAGE", 3)
    monkeypatch.setattr(people, "rewrite", failing)
    await club.do("alice: /privacy", "alice: [Erase…]")
    await club.attempt("alice: [Erase my data]")
    assert "could not be finished" in club.readable("alice") and await left_of(club)
    await erase(club)
    assert not await left_of(club)


async def test_a_fight_that_another_process_plays_meanwhile_keeps_nothing(each_club):
    club = each_club
    await duel(club)
    other = Table(Database(club.url), lambda _: 1, club.bot.table.now)
    gm = Request(server_id=club.guild.id, channel_id=club.channel.id, user=club.member("gm").id, name="gm")
    scratch, turns = Damage(target="Gunther", amount="1"), iter(range(3))

    async def while_it_plays(work):
        if next(turns, None) is not None:
            await other.play(gm, scratch)
        return work()

    async for _ in Erasure(club.bot.table, club.member("alice").id, 1, while_it_plays).run():
        pass
    assert other.cache.get(club.channel.id).fight.combatants[0].owner == club.member("alice").id
    with pytest.raises(Refusal):
        await other.play(gm, scratch)
    await other.play(gm, scratch)
    await other.db.close()
    assert not await left_of(club)


async def test_the_file_has_ones_own_data_from_every_server_and_no_secret(each_club):
    club = each_club
    await a_busy_past(club)
    club.enter("secrets")
    await club.do(
        "gm: /sheet set name:Dragon system:hunter stats:hp=50 bestiary:true",
        "gm: /init start",
        "alice: /init join name:Otto stats:attack=60,damage=2,init=20",
        "gm: /init add name:Baron stats:hp=777,init=1",
        "gm: /init add name:Spectre stats:hp=5,init=12 hidden:true",
        "gm: /init next",
        "alice: /attack target:Baron roll:30",
    )
    assert (
        "in 2 servers:\n- 2 characters\n- 1 creature\n- 1 encounter\n- 1 form, kept for a week\n- 1 change"
        in (await club.do("alice: /privacy")).text
    )
    (file,) = await download(club, "alice")
    entries, text = json.loads(file), file.decode()
    assert {e["sheet"]["name"] for e in entries if "sheet" in e} == {"Gunther", "Otto", "Ogre"}
    assert Counter(e["type"] for e in entries) >= Counter(fight=5, campaign=3, change=1)
    assert entries[0]["id"] == str(club.member("alice").id)
    assert all(words in text for words in ("alice opens the fight", "Otto attacks Baron", "hp=x"))
    assert not [word for word in ("Spectre", "/777", "Dragon", "Chat") if word in text]
    assert b"Spectre" in (await download(club, "gm"))[0]


async def test_data_too_large_for_one_file_comes_whole_in_several(club, monkeypatch):
    await duel(club)
    (whole,) = await download(club, "gm")
    monkeypatch.setattr(personal_file, "FILE_BYTES", 500)
    monkeypatch.setattr(people, "PAGE", 2)
    parts = await download(club, "gm")
    assert len(parts) > 1 and max(map(len, parts)) < 510
    assert [entry for part in parts for entry in json.loads(part)] == json.loads(whole)


async def test_a_french_table_reads_it_in_french(club):
    club.french |= {"alice", "gm"}
    await duel(club)
    await club.do("gm: /privacy", "gm: [Effacer…]", "gm: [Effacer mes données]")
    assert "Anonyme ouvre le combat" in (await (await club.do("alice: /init log")).file()).decode()


async def test_a_step_that_comes_just_before_the_lock_is_rewritten_too(club, monkeypatch):
    await duel(club)
    table, locked = club.bot.table, club.bot.table.locked
    gm = Request(server_id=club.guild.id, channel_id=club.channel.id, user=club.member("gm").id, name="gm")

    @asynccontextmanager
    async def after_one_more_step(request):
        monkeypatch.undo()
        await table.play(gm, Damage(target="Gunther", amount="1"))
        async with locked(request) as record:
            yield record

    monkeypatch.setattr(table, "locked", after_one_more_step)
    await erase(club)
    assert (await club.fight()).combatants[0].sheet.hp == 11 and not await left_of(club)


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("seed", range(2))
async def test_a_random_fight_plays_on_to_its_end_after_each_player_is_erased(club, system, seed):
    chaos = Chaos(system, seed)
    club.any_dice(seed)
    await club.do(f"gm: /init start system:{system}")
    for move in chaos.opening():
        await type_in(club, *move)
    players = [who for who in PEOPLE if who != "gm"]
    for _ in range(15 + 7 * seed):
        await type_in(club, *await random_move(club, chaos))
    for who in players:
        if await left_of(club, who):
            await erase(club, who)
    round = (await club.fight()).round
    for _ in range(60):
        if (await club.fight()).round < round + 2:
            await club.do("gm: /init next")
    assert (await club.fight()).round == round + 2
    await club.do("gm: /init end force:true", f"gm: /undo steps:{(await club.record()).depth // 2}")
    assert not [who for who in players if await left_of(club, who)]
