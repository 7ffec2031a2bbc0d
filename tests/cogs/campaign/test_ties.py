"""What a campaign remembers of its ties, as characters, fights and versions come and go."""

from sqlmodel import update

from bot.store import codec
from bot.store.tables import StepRow

AUDE, BRAN = "alice: /init join name:Aude stats:init=13,hp=9", "bob: /init join name:Bran stats:init=13,hp=9"


async def answered(club):
    await club.do("gm: /init start system:hunter", AUDE, BRAN, "bob: [Bran first]", "gm: /init end")


async def order_of_the_next_fight(club):
    await club.do("gm: /init start party:true", "gm: /init next")
    return (await club.state())["order"]


async def test_an_answer_is_stored_in_either_database(each_club):
    await answered(each_club)
    await each_club.restart()
    assert await order_of_the_next_fight(each_club) == ["Bran", "Aude"]


async def test_an_erased_character_leaves_no_answer_to_its_namesake(club):
    await answered(club)
    await club.do("alice: /privacy", "alice: [Erase…]", "alice: [Erase my data]")
    assert await order_of_the_next_fight(club) == ["Bran"]
    assert "who goes first" in (await club.do(AUDE)).text


async def test_an_answer_can_be_undone_after_one_of_the_two_is_erased(club):
    await club.do("gm: /init start system:hunter", AUDE, BRAN, "bob: [Bran first]")
    await club.do("alice: /privacy", "alice: [Erase…]", "alice: [Erase my data]")
    assert "who goes first" in (await club.do("gm: /undo")).text


async def test_a_fight_that_moves_to_a_campaign_adds_its_answers_to_that_ones(club):
    await answered(club)
    name = club.channel.name
    club.enter("cave")
    await club.do(
        "gm: /init start", "bob: /init join name:Bran", "carol: /init join name:Cleo stats:init=13,hp=9"
    )
    await club.do("carol: [Cleo first]", f"gm: /campaign here name:{name}", "gm: /init end")
    await club.do("gm: /init start party:true", "gm: /init remove target:Cleo", "gm: /init next")
    assert (await club.state())["order"] == ["Bran", "Aude"]
    await club.do(
        "gm: /init end", "gm: /init start", "bob: /init join name:Bran", "carol: /init join name:Cleo"
    )
    await club.do("gm: /init next")
    assert (await club.state())["order"] == ["Cleo", "Bran"]


async def test_a_fight_stored_before_the_gm_was_asked_gains_the_question(club):
    await club.do(
        "gm: /init start system:hunter", AUDE, "gm: /init add name:Ettin kind:monster stats:init=13"
    )
    opened = {
        prompt: at for prompt, at in (await club.record()).opened.items() if prompt.kind != "monster-tie"
    }
    await club.bot.table.db.write(update(StepRow).values(prompts=codec.dump_prompts(opened)))
    await club.restart()
    await club.do("gm: /init show", "gm: [Monsters first]", "gm: /init next")
    assert (await club.state())["order"] == ["Ettin", "Aude"]
