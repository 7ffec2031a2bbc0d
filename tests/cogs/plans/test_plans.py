"""What the fights cannot claim about plans: their secrecy, their storage and their bounds."""

import json

import pytest
from simcord.results import ResponseMessage

from bot.store import backup, fights
from bot.store.database import Database
from bot.table import automatic_steps
from bot.table.request import Redelivered, Request
from bot.table.table import Table
from cogs.plans.commands import change_plans
from rules import Refusal
from rules.commands import Done
from tests.support.stored import traces

CAST = (
    "gm: /init start system:hunter pace:post",
    'alice: /init join name:Gunther stats:"init=15 hp=40 attack=60 damage=2"',
    'bob: /init join name:Ilse stats:"init=12 hp=40 attack=60 damage=2"',
    'gm: /init add name:Garde stats:"init=7 hp=20"',
    "gm: /init next",
)


def request_of(club, who, **more):
    return Request(server_id=club.guild.id, channel_id=club.channel.id, user=club.member(who).id, **more)


async def test_leaving_a_plan_changes_nothing_that_others_can_see(each_club):
    club = each_club

    async def seen():
        files = [await (await club.do(f"gm: /init {what}")).file() for what in ("log", "export")]
        record = await club.record()
        return files, club.tracker_text, club.readable("alice"), record.version, record.opened

    await club.do(*CAST)
    before = await seen()
    await club.do("bob: /plan target:Garde")
    await club.restart()
    assert await seen() == before
    assert (await club.record()).plans


async def test_the_first_reply_to_a_plan_that_starts_at_once_is_private(club):
    await club.do("gm: /init start system:resolution", 'alice: /init join name:Aude stats:"score=2"')
    await club.do('bob: /init join name:Bran stats:"score=1"', "gm: /init next")
    first, second = (await club.do("alice: /plan order:wait")).messages
    assert first.flags & 64 and not second.flags & 64


async def test_a_plan_is_in_backups_and_its_authors_file_and_is_erased_with_them(club, tmp_path):
    await club.do(*CAST, "bob: /plan target:Garde", "gm: /plan order:end")
    await backup.backup(club.url, tmp_path / "copy.db")
    copy = Database(f"sqlite:///{tmp_path / 'copy.db'}")
    await copy.open()
    restored = await fights.latest(copy, club.channel.id)
    await copy.close()
    assert restored.plans == (await club.record()).plans

    (file,) = (await club.do("bob: /privacy", "bob: [Download]")).messages
    entries = json.loads(await ResponseMessage(club.env, file).attachments[0].read())
    assert [entry["order"] for entry in entries if entry["type"] == "plan"] == ["attack"]
    await club.do("bob: [Erase…]", "bob: [Erase my data]")
    assert not await traces(club.bot.table.db, club.member("bob").id)
    assert [plan.order for plan in (await club.record()).plans] == ["end"]


async def test_a_long_chain_stops_and_its_interaction_is_not_played_twice(club):
    await club.do(
        *CAST, 'gm: /init add name:Rat count:60 stats:"init=13 hp=1"', "gm: /plan as:Rat* order:end"
    )
    request = request_of(club, "alice", receipt=7)
    played = await club.bot.table.play(request, Done())
    assert played.after.version - played.before.version == 1 + automatic_steps.MOST_STEPS
    assert played.by == request.user != played.after.author
    await club.restart()
    with pytest.raises(Redelivered):
        await club.bot.table.play(request, Done())
    await club.do("gm: /done")
    assert (await club.state())["active"] == ["Ilse"]


async def test_a_question_is_asked_even_if_a_plan_follows_the_step_that_raised_it(club):
    await club.do(*CAST[:3], 'carol: /init join name:Otto stats:"init=3 hp=9"', "gm: /init next")
    await club.do("bob: /plan order:end")
    await club.do('gm: /gm set target:Gunther stats:"init=3 budget=0"')
    record = await club.record()
    assert record.author == club.member("bob").id
    assert [since for prompt, since in record.opened.items() if prompt.kind == "tie"] == [record.version]


async def test_a_process_that_is_behind_cannot_write_plans(each_club):
    club = each_club
    await club.do(*CAST, "bob: /plan order:end")
    other = Table(club.bot.table.db, club.roll_die, club.bot.table.now)
    await other.look(club.channel.id)
    await club.do("alice: /done")
    with pytest.raises(Refusal, match="busy"):
        await change_plans(other, request_of(club, "bob"), lambda kept, *_: kept * 2)


async def test_only_ones_own_actions_are_suggested(club):
    await club.do(*CAST, 'bob: /sheet item name:Ilse stats:"item Baume, heal 3"')
    assert await club.suggestions("bob", "plan", "action", "bau") == ["Baume · 1"]
    assert await club.suggestions("alice", "plan", "action", "bau", **{"as": "Ilse"}) == []


@pytest.mark.parametrize("how", ["/init remove", "/gm hide"])
async def test_the_form_does_not_tell_a_foe_who_hides_from_one_who_left(club, how):
    await club.do(*CAST, 'gm: /init add name:Rat stats:"init=1 hp=2"', "bob: /plan target:Garde instead:Rat")
    form = await club.do(f"gm: {how} target:Rat", "bob: /plan", "bob: [Adjust")
    assert form.boxes == {} and "Rat" not in str(form.form)


async def test_an_action_is_not_offered_for_one_who_has_escaped(club):
    await club.do(
        "gm: /init start system:resolution pace:post",
        'alice: /init join name:Aude stats:"score 1, hp 9, action Soin, heal 2"',
        'gm: /init add name:Rat count:2 stats:"score 3, hp 3"',
        "gm: /init next",
        'gm: /gm set target:"Rat 2" stats:status=escaped',
        "alice: /plan",
        "alice: [Plan an ability] Soin",
    )
    _, select = club.find("alice", "Plan it on", select=True)
    assert sorted(option["label"] for option in select["options"]) == ["Aude", "Rat 1"]
