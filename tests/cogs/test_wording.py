"""How steps read on a phone."""

from bot.demo.page import lay_the_table
from bot.demo.stage import set_stage
from tests.cogs.fight.test_story import text_of
from tests.support.duel import duel
from tests.support.reading import controls, label
from tests.support.script import play


def body(reply):
    return reply.messages[-1].embeds[0]["description"]


async def test_an_undo_says_what_it_takes_back_but_nothing_hidden(club):
    await duel(club)
    await play(club, ["dice 90", "alice: /attack target:Comtesse", "= Gunther: budget 2"])
    assert "step 4\n\u2003└ Gunther attacks Comtesse\n" in (await club.do("gm: /undo")).text
    await club.do("gm: /gm damage target:Gunther amount:1", "alice: /move")
    assert "Gunther's health, and what followed" in (await club.do("gm: /undo steps:2")).text
    await club.do("gm: /init add name:Spectre hidden:true stats:init=1", "gm: /move as:Spectre force:true")
    table = club.readable("alice")
    undone = await club.do("gm: /undo")
    assert undone.private and "takes back step -2\n" in undone.text and club.readable("alice") == table
    await club.do("gm: /move as:Spectre force:true", "alice: /move", "gm: /undo steps:2")
    assert "└ Gunther moves\n" in club.readable("alice").removeprefix(table).rpartition("takes back")[2]
    assert "Spectre" not in club.readable("alice")


async def test_a_steps_number_is_tied_to_its_damage_and_a_fall_is_apart_from_the_name(club):
    await duel(club)
    await play(club, ["alice: /done", "dice 40", "gm: /attack target:Gunther", "= Gunther: hp 7"])
    (line,) = (line for line in body(club.last).splitlines() if "`#5`" in line)
    assert line.startswith("\u2003└") and line.endswith("\u00a0`#5`")
    assert "🔻 DOWN! **Gunther**" in body(await club.do("gm: /gm damage target:Gunther amount:7"))


async def test_a_round_has_a_gap_before_it_and_the_first_a_short_legend(club):
    await duel(club)
    assert body(club.last).startswith("🔔")
    assert club.last.messages[-1].embeds[0]["footer"]["text"].splitlines()[:-1] == [
        "● PA left · ○ spent · Delay: play last"
    ]
    assert "\n\n🔔 Round 2" in body(await club.do("alice: /done", "gm: /done"))


async def test_a_warning_goes_once_it_is_no_longer_true_and_the_log_keeps_it(club):
    await club.do(
        "gm: /init start system:resolution",
        'gm: /init add name:Goule kind:fiel count:2 stats:"score=1 hp=9"',
    )
    assert "Goule 1 and Goule 2 enter" in club.readable("gm")
    await club.do('gm: /gm set target:"Goule 1" stats:score=3', "gm: /init next")
    assert "Only Goule 2 is left" in (await club.do("gm: [Done]")).text
    await club.do("gm: [Done]")
    assert "Only Goule 2 is left" not in club.readable("gm")
    assert "Only Goule 2 is left" in await text_of(club, "gm: /init log")


async def test_an_ability_is_named_in_its_sentence_without_oneself_as_a_target(club):
    club.french = {"gm"}
    await duel(club)
    assert "C’est à Gunther de jouer." in club.last.text
    await club.do('alice: /sheet action name:Gunther stats:"action Prière, cost 1, heal 2"')
    await club.do("gm: /gm damage target:Gunther amount:1")
    assert (
        "✨ Gunther utilise Prière · 1 PA" in (await club.do("alice: /act action:Prière target:Gunther")).text
    )


async def test_the_story_tells_a_walk_once_and_names_its_goal(club):
    await club.do(
        "gm: /init start",
        'alice: /init join name:Gunther stats:"init=13 hp=12 move=5"',
        'gm: /init add name:Garde distance:40 stats:"init=1 hp=9 move=5"',
        "gm: /init next",
        "alice: /move",
        "alice: /move",
        "alice: /move away:true",
        "gm: /charge target:Gunther",
    )
    assert (await text_of(club, "alice: /init log story:true")).split("\n\n")[3:] == [
        "Gunther moves towards Garde. Gunther moves away from Garde.",
        "Garde charges Gunther. Gunther is still out of reach.\n",
    ]


async def test_the_practice_tables_welcome_keeps_only_its_way_to_make_a_character():
    async with set_stage("en", 1) as stage:
        await lay_the_table(stage, "hunter")
        await stage.do("gm", "init next")
        messages = stage.env.backend.messages[stage.channel.id].values()
        labels = [label(control) for message in messages for control in controls(message)]
        assert "Make a character" in labels and "Begin" not in labels
