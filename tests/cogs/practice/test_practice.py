"""A practice fight is private, is played by a real turn's buttons, and stores nothing."""

import random

import pytest

from bot.store.tables import METADATA
from rules.games import GAMES
from tests.support.club import choices
from tests.support.duel import duel
from tests.support.reading import controls, label

GAME = {"hunter": "Hunter", "resolution": "Résolution"}


async def everything(club):
    return {table.name: await club.bot.table.db.read(table.select()) for table in METADATA.sorted_tables}


async def begin(club, system="hunter", seed=1):
    club.any_dice(seed)
    (message,) = (await club.do("alice: /help", "alice: [Try a fight]", f"alice: [{GAME[system]}]")).messages
    return message


@pytest.mark.parametrize("system", GAMES)
async def test_pressing_the_obvious_plays_it_to_its_end(club, system):
    message = await begin(club, system)
    for _ in range(150):
        if "Try a fight" in map(label, controls(message)):
            break
        wanted = ("Roll", "Dodge ·", "Defend", "Already", "Attack", "Take", "Done")
        wanted = [word for word in wanted if word != "Dodge ·" or "take the hit" in message.content]
        control = next(c for word in wanted for c in controls(message) if label(c).startswith(word))
        reply = await club.press("alice", message, control, choices(club, control)[:1])
        assert not reply.refused and not reply.posted, reply.text
    assert "win" in message.content and not club.messages("bob")


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("seed", range(2))
async def test_no_button_stores_anything_or_touches_the_channels_own_fight(club, system, seed):
    await duel(club)
    before, public, picks = await everything(club), club.readable("bob"), random.Random(seed)
    message = await begin(club, system, seed)
    for _ in range(60):
        if "Try a fight" in map(label, controls(message)):
            break
        control = picks.choice(controls(message))
        options = choices(club, control)
        reply = await club.press("alice", message, control, [picks.choice(options)] if options else [])
        if reply.result.modal:
            await club.fill("alice", **{id: "x" for id, box in reply.form.items() if "options" not in box})
    assert (await everything(club), club.readable("bob")) == (before, public)


async def test_a_second_click_acts_once_and_a_restart_offers_another_fight(club):
    await begin(club)
    await club.do("alice: [Done]")
    message, control = club.find("alice", "Done")
    await club.press("alice", message, control)
    assert "out of date" in (await club.press("alice", message, control)).text
    await club.restart()
    assert "Another?" in (await club.do("alice: [More")).text
