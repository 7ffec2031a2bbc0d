"""Everybody sees the field: in the tracker's lines, and in a picture that no answer waits for."""

import asyncio
import io
from functools import partial

import discord
import pytest
from PIL import Image

from bot.messages import trackers
from tests.loopback.messages import uploads_in
from tests.support.field_pictures import picture_of
from tests.support.pictures import RED, picture
from tests.support.reading import read


async def begin(club, distance=" distance:12"):
    club.any_dice()
    await club.do(
        "gm: /init start system:hunter",
        "alice: /init join name:Aude stats:init=15,hp=9,dex=50,attack=60,damage=1,pa=4",
        f"gm: /init add name:Garde count:2 stats:init=3,hp=9{distance}",
    )
    return (await club.do("gm: /init next")).posted[-1]


def on_the_tracker(club):
    return picture_of(club, club.tracker)


def uploads(club, since):
    """The paths of the calls that sent a field's picture."""
    calls = ((call.path, call.json) for call in club.env.http_requests[since:] if isinstance(call.json, dict))
    return [path for path, body in calls if "field.png" in uploads_in(body.get("data", body))]


@pytest.fixture
def drawings(club, monkeypatch):
    jobs, workers = [], club.bot.services.background.workers
    run = workers.run
    monkeypatch.setattr(workers, "run", lambda server, job: jobs.append(job) or run(server, job))
    return jobs


async def test_the_tracker_tells_the_field_by_position_and_a_screen_reader_gets_the_same(club):
    await begin(club)
    await club.do("gm: /gm terrain kind:water from:20 to:25 name:Gué")
    assert "Positions (feet)\n`0` Aude\n`12` Garde 1–2\n🗺️ Gué (water) 20 to 25" in club.tracker_text
    shown = on_the_tracker(club)
    assert "0 · Aude\n12 · Garde 1–2\n🗺️ Gué (water) 20 to 25\n👣 Aude: move" in shown.alt
    assert Image.open(io.BytesIO(shown.data)).width == 720


async def test_a_french_table_reads_it_in_french(club):
    club.french.add("gm")
    await begin(club)
    assert "Positions (pieds)" in club.tracker_text and "déplacement de" in on_the_tracker(club).alt


def pictured(club):
    return [message.id for message in club.messages() if picture_of(club, message) and not message.pinned]


async def test_the_picture_follows_the_buttons_and_leaves_no_stale_one(club):
    opening = await begin(club)
    assert picture_of(club, opening) == on_the_tracker(club) is not None
    for line in (
        "alice: /move",
        "alice: [Done]",
        "gm: /gm place target:Aude at:2",
        "gm: /init next",
        "gm: /undo",
    ):
        newest = (await club.do(line)).posted[-1]
        assert pictured(club) == [newest.id] and picture_of(club, newest) == on_the_tracker(club)
    assert not [path for path in uploads(club, 0) if "interactions" in path]


async def test_a_step_that_changes_nothing_on_the_field_leaves_the_picture_where_it_is(club, drawings):
    opening = await begin(club)
    count, since = len(drawings), len(club.env.http_requests)
    await club.do("alice: /dodge", "gm: /init add name:Ombre stats:init=1,hp=5 hidden:true distance:-40")
    assert (pictured(club), len(drawings), uploads(club, since)) == ([opening.id], count, [])


async def test_the_picture_leaves_a_message_by_the_edit_that_takes_its_buttons(club):
    opening = await begin(club)
    since = len(club.env.http_requests)
    await club.do("alice: /move")
    bodies = [call.json for call in club.env.http_requests[since:] if call.method == "PATCH"]
    assert [body.get("attachments") for body in bodies if not body["components"]] == [[]]
    assert not opening.components and not picture_of(club, opening)


async def test_a_field_that_is_dropped_leaves_no_picture(club):
    await begin(club)
    await club.do("gm: /gm field off:true")
    assert not pictured(club)


@pytest.mark.parametrize("restart", [False, True])
async def test_the_opening_follows_a_press_whose_answer_uploads_nothing(club, restart):
    opening = await begin(club)
    before = picture_of(club, opening)
    if restart:
        await club.restart()
    since = len(club.env.http_requests)
    await club.do("alice: [Attack] Garde 1")
    assert picture_of(club, opening) == on_the_tracker(club) != before
    assert not [path for path in uploads(club, since) if "interactions" in path]


async def test_it_is_drawn_and_uploaded_only_when_it_would_differ(club, drawings):
    await begin(club)
    first, count, since = on_the_tracker(club), len(drawings), len(club.env.http_requests)
    await club.do("gm: /gm set target:Aude stats:attack=61")
    assert (on_the_tracker(club), len(drawings), uploads(club, since)) == (first, count, [])
    await club.do("gm: /gm place target:'Garde 2' at:30")
    assert on_the_tracker(club).data != first.data and len(drawings) == count + 1
    await club.do("gm: /undo")
    assert on_the_tracker(club) == first and len(drawings) == count + 1


async def test_a_fight_with_no_field_draws_nothing_and_dropping_one_takes_it_away(club, drawings):
    opening = await begin(club, distance="")
    assert not drawings and not uploads(club, 0) and "Positions" not in club.tracker_text
    assert not opening.edited_timestamp
    await club.do("gm: /gm place target:'Garde 1' at:5")
    assert on_the_tracker(club)
    await club.do("gm: /gm field off:true")
    assert not on_the_tracker(club) and "Positions" not in club.tracker_text


async def test_a_token_has_its_portrait(club):
    def has_red():
        colours = Image.open(io.BytesIO(on_the_tracker(club).data)).getcolors(2**20)
        return sum(count for count, (red, green, _) in colours if red > 240 and green < 16) > 1000

    await begin(club)
    assert not has_red()
    await club.do("alice: /sheet portrait name:Aude", image=("me.png", picture(RED)))
    await club.do("alice: /move")
    assert has_red()


async def test_only_the_gm_sees_the_whole_field(club):
    await begin(club)
    public = on_the_tracker(club)
    await club.do("gm: /init add name:Ombre stats:init=1,hp=5 hidden:true distance:-40")
    reply = await club.do("gm: /gm field")
    whole = picture_of(club, reply.messages[0])
    assert reply.private and "`-40` Ombre (hidden)" in reply.text and "Ombre" in whole.alt
    assert whole.data != public.data and on_the_tracker(club) == public
    assert "Ombre" not in await club.refusal("alice: /gm field") + club.readable("alice")


@pytest.mark.logs_errors
@pytest.mark.parametrize("patience", [0, 30], ids=["late", "at once"])
async def test_a_drawing_that_raises_leaves_the_text_and_no_stale_picture(
    club, monkeypatch, caplog, patience
):
    await begin(club)
    run = club.bot.services.background.workers.run
    monkeypatch.setattr(trackers, "DRAWING", patience)
    monkeypatch.setattr(club.bot.services.background.workers, "run", lambda id, _: run(id, partial(int, "x")))
    await club.do("gm: /gm place target:'Garde 2' at:30")
    assert "`30` Garde 2" in club.tracker_text and not on_the_tracker(club)
    assert "`30` Garde 2" in (await club.do("gm: /gm field")).text
    assert "Round 2" in (await club.do(*["gm: /init next"] * 3)).text
    assert "could not be drawn" in caplog.text


async def test_a_slow_drawing_holds_up_neither_the_answer_nor_the_trackers_text(club, monkeypatch):
    await begin(club)
    await club.do(
        "gm: /undo"
    )  # to round 0: simcord's clock would stand still while a turn's message is drawn
    before, run, seen = on_the_tracker(club), club.bot.services.background.workers.run, []

    async def once_the_text_is_there(server, job):
        while "`30` Garde 2" not in club.tracker_text:
            await asyncio.sleep(0.01)
        seen.append((read(club.messages()[-1]), on_the_tracker(club)))
        return await run(server, job)

    monkeypatch.setattr(trackers, "DRAWING", 0)
    monkeypatch.setattr(club.bot.services.background.workers, "run", once_the_text_is_there)
    await club.do("gm: /gm place target:'Garde 2' at:30")
    ((answer, meanwhile),) = seen
    assert "30" in answer and meanwhile == before != on_the_tracker(club)


async def test_a_turns_message_is_sent_before_its_picture_is_drawn(club, monkeypatch):
    await begin(club)
    workers, seen = club.bot.services.background.workers, []
    run = workers.run
    monkeypatch.setattr(
        workers, "run", lambda id, job: seen.append(read(club.messages()[-1])) or run(id, job)
    )
    newest = (await club.do("alice: /move")).posted[-1]
    assert seen == [read(newest)] and picture_of(club, newest)


async def test_an_upload_that_fails_leaves_the_text_and_the_buttons(club, monkeypatch):
    edit, failing = discord.Interaction.edit_original_response, True

    async def without_files(interaction, **message):
        if failing and message.get("attachments"):
            raise ConnectionResetError
        return await edit(interaction, **message)

    monkeypatch.setattr(discord.Interaction, "edit_original_response", without_files)
    opening = await begin(club)
    reply = await club.do("alice: [Attack] Garde 1")
    assert "attacks" in read(opening) and not reply.posted
    assert "`12` Aude" in club.tracker_text and not on_the_tracker(club) and not picture_of(club, opening)
    failing = False
    await club.do("gm: /gm place target:'Garde 2' at:30")
    assert on_the_tracker(club)


async def test_the_gm_keeps_the_text_if_the_picture_cannot_be_added(club):
    await begin(club)
    club.env.inject_error("PATCH", "/webhooks/*", status=413, code=40005)
    reply = await club.do("gm: /gm field")
    assert "`12` Garde 1–2" in reply.text and not picture_of(club, reply.messages[0])


async def test_without_attach_files_there_is_only_the_text(club, drawings):
    club.enter("bare", overwrites={club.guild.default_role: discord.PermissionOverwrite(attach_files=False)})
    await begin(club)
    assert "`12` Garde 1–2" in club.tracker_text and not drawings


async def test_a_press_that_ends_the_turn_is_pictured_in_the_next_turns_message(club):
    club.any_dice()
    await club.do(
        "gm: /init start system:hunter",
        "alice: /init join name:Aude stats:init=15,hp=9,attack=60,damage=1",
        "gm: /init add name:Garde stats:init=3,hp=9 distance:12",
    )
    opening = (await club.do("gm: /init next")).posted[-1]
    reply = await club.do("alice: [Charge Garde]")
    assert (await club.state())["active"] == ["Garde"]
    assert "12 · Garde, Aude" in picture_of(club, reply.posted[-1]).alt and not picture_of(club, opening)
