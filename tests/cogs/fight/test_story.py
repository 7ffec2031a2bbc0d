"""Players' own words, wounds' locations, and the fight as a story."""

import re

import pytest
from simcord.results import ResponseMessage

from bot.language import Translator
from bot.render.events import quotation
from bot.table import log
from rules import limits
from rules.sheets.locations import SPELLINGS, Injury
from tests.support.duel import duel
from tests.support.saved_sheets import saved
from tests.support.script import play
from tests.support.stored import traces


async def text_of(club, line):
    return (
        await ResponseMessage(club.env, (await club.do(line)).messages[-1]).attachments[0].read()
    ).decode()


async def wounds(club):
    return (await club.fight()).combatants[0].sheet.wounds


async def critical_on_gunther(club):
    await play(club, ["alice: /done", "dice 1", "gm: /attack target:Gunther", "= Gunther: hp 2"])


def test_words_stay_text_on_every_line():
    quoted = quotation(Translator("fr"), "- Halte, @everyone\n1. **non**\n# titre")
    assert quoted == "> \\- Halte, @\u200beveryone\n> 1\\. \\*\\*non\\*\\*\n> \\# titre"


async def test_a_paragraph_fits_and_more_is_refused_before_any_die(club):
    await duel(club)
    assert "600" in await club.refusal(f"alice: /attack target:Comtesse note:{'a' * 601}")
    assert "a" * 600 in (await club.do(f"alice: /move note:{'a' * 600}")).text


async def test_a_batch_quotes_its_note_and_its_abilitys_once(club):
    await duel(club)
    await club.do(
        "gm: /sheet set name:Rat bestiary:true stats:init=1",
        'gm: /sheet action name:Rat bestiary:true stats:"action Cri, cost 1, note Un hurlement"',
        "gm: /init add name:Rat count:2",
    )
    reply = await club.do("gm: /act action:Cri as:Rat* force:true note:Encore")
    assert reply.text.count("uses Cri") == 2
    assert reply.text.count("> Un hurlement") == reply.text.count("> Encore") == 1
    assert (await club.do("gm: /move as:Rat* force:true note:Ensemble")).text.count("> Ensemble") == 1


async def test_describing_is_a_free_step_that_leaves_the_buttons_good(club):
    await duel(club)
    before = await club.record()
    assert (await club.attempt("bob: [Describe]")).refused
    await club.do("alice: [Describe]")
    assert (await club.fill("alice", note="x" * (limits.DESCRIPTION + 1))).refused
    await club.restart()
    assert (await club.do("alice: [Correct]")).form["note"]["value"] == "x" * (limits.DESCRIPTION + 1)
    await club.fill("alice", note="Il salue.\n\nPuis il dégaine.")
    assert "> Il salue.\n> \n> Puis il dégaine." in club.readable("bob")
    after = await club.record()
    assert (after.fight, after.version) == (before.fight, before.version + 1)
    assert all(after.opened[prompt] == at for prompt, at in before.opened.items() if prompt.kind == "turn")
    assert "    > Il salue.\n    > \n    > Puis il dégaine." in await text_of(club, "bob: /init log")
    await club.do("alice: /undo")
    assert "salue" not in await text_of(club, "bob: /init log story:true")


async def test_a_wounds_location_is_drawn_with_no_die_and_read_in_each_language(club):
    await duel(club)
    await critical_on_gunther(club)
    (wound,) = await wounds(club)
    english, french = SPELLINGS[Injury.read(wound).location]
    assert f"critical wound · {english} (🔧" in club.last.text
    await club.do("gm: /undo")
    await play(club, ["dice 1", "gm: /attack target:Gunther", "= Gunther: hp 2", "french alice"])
    assert await wounds(club) == (wound,)
    assert french in (await club.do("alice: /sheet show name:Gunther")).text
    assert f"blessure critique · {french}" in await text_of(club, "alice: /init log")
    assert f"wound · {english}" in (await club.do("gm: /gm contract")).text
    assert f"({english})" in club.last.text


async def test_the_gm_moves_the_last_wound_and_can_still_cancel_it(club):
    await duel(club)
    await club.do("gm: /gm wound target:Gunther note:Morsure location:head")
    await critical_on_gunther(club)
    step = (await club.record()).version
    for location in ("belly", "left-leg"):
        await club.do(f"gm: /gm wound target:Gunther location:{location}")
        assert await wounds(club) == ("head (Morsure)", location.replace("-", " "))
    assert "critical wound (left leg)" in await text_of(club, "gm: /init log story:true")
    await club.do(f"gm: /gm cancel step:{step}")
    assert await wounds(club) == ("head (Morsure)",)
    story = await text_of(club, "gm: /init log story:true")
    assert not re.search("left leg|critical hit|is hit|reels", story)


async def test_a_location_written_in_french_is_read_in_english(club):
    await club.do(
        'alice: /sheet set name:Aude system:hunter stats:"blessures=Bras gauche (morsure) | tête |"'
    )
    assert "left arm (morsure) \\| head" in (await club.do("alice: /sheet show name:Aude")).text


async def test_the_story_has_words_and_outcomes_but_no_figure_or_secret(club, monkeypatch):
    await duel(club)
    await play(
        club,
        [
            "gm: /init add name:Spectre hidden:true stats:init=1",
            "gm: /move as:Spectre force:true note:Frisson",
            "gm: /dodge as:Comtesse standing:never",
            "dice 90",
            'alice: /attack target:Comtesse note:"En garde"',
            "dice 2 6",
            "alice: /attack target:Comtesse",
            "gm: /gm damage target:Gunther amount:40",
            "= Gunther: status dead",
        ],
    )
    assert "Spectre" in await text_of(club, "gm: /init log")
    story = await text_of(club, "gm: [As a story]")
    assert story.split("\n\n")[2:] == [
        "— Round 1 —",
        "Gunther attacks Comtesse.",
        "> En garde",
        "The attack misses. Gunther attacks Comtesse. A critical hit! Comtesse is hit. Gunther dies.\n",
    ]
    assert "Spectre" not in story and club.last.private
    monkeypatch.setattr(log, "_SHORT", 0)  # as a long fight, in the worker
    assert await text_of(club, "alice: /init log story:true") == story
    await club.do("gm: /init end force:true", "gm: /init start")
    assert "out of date" in await club.refusal("gm: [As a story]")


@pytest.mark.parametrize("french", [set(), {"alice"}])
async def test_locations_go_through_a_file(club, french):
    await duel(club)
    await club.do(
        "gm: /gm wound target:Gunther location:left-arm note:Morsure",
        "gm: /gm wound target:Gunther note:Fièvre",
        "gm: /init end force:true",
    )
    club.french = french
    data = await (await club.do("alice: /sheet export format:csv")).file()
    await club.do("bob: /sheet import", file=("sheets.csv", data))
    read = [Injury.read(wound) for wound in (await saved(club, "bob"))["hunter", "Gunther"].wounds]
    assert read == [("left-arm", "Morsure"), (None, "Fièvre")]


async def test_erasure_takes_a_mention_out_of_a_note(club):
    await duel(club)
    await club.do(f'gm: /move as:Comtesse force:true note:"Elle toise <@{club.member("alice").id}>"')
    await club.do("alice: /privacy", "alice: [Erase…]", "alice: [Erase my data]")
    assert not await traces(club.bot.table.db, club.member("alice").id, "alice")
    assert "> Elle toise" in await text_of(club, "gm: /init log")


async def test_a_round_in_which_nothing_happens_is_not_in_the_story(club):
    await duel(club)
    await club.do(
        "alice: /done", "gm: /done", "alice: /done note:Enfin", "gm: /done", "gm: /init end force:true"
    )
    story = await text_of(club, "bob: /init log story:true")
    assert story.split("\n\n")[2:] == ["— Round 2 —", "Gunther:\n> Enfin", "The fight is over.\n"]
