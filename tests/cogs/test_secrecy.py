"""As in `tests/rules/view`, with what only the bot does: delivery, suggestions, the recap."""

import pytest

from bot.discord.slash import runnable_commands
from rules.games import GAMES
from rules.view import View
from tests.support.chaos import HIDDEN
from tests.support.field_pictures import picture_of
from tests.support.lurking import Prowl, Unaware, lurker
from tests.support.random_play import random_move, type_in
from tests.support.reading import read

STEPS = 90


async def asked_by_alice(club):
    for line in ("/init show", "/odds target:Colosse", f"/odds target:{HIDDEN}", "/attack target:Zorglob"):
        await club.attempt(f"alice: {line}")
    return [
        await club.suggestions("alice", command.qualified_name, option.display_name)
        for command in runnable_commands(club.bot.tree)
        for option in command.parameters
        if option.autocomplete
    ]


async def all_that_alice_sees(club, system, seed, *, with_lurker):
    club.new_server()
    club.any_dice()
    await club.do(f"gm: /init start system:{system}")
    chaos, prowl, seen, pictures = Unaware(system, seed), Prowl(seed), [], []
    for move in (*([lurker(system, seed)] if with_lurker else []), *chaos.opening()):
        assert not (await type_in(club, *move)).refused
    for turn in range(1, STEPS + 1):
        if turn == STEPS // 3:
            await club.do("gm: /init auto always:true")
        if with_lurker and turn % 2:
            await type_in(club, *prowl.move(View(await club.fight())))
        await type_in(club, *await random_move(club, chaos, sees_hidden=False))
        seen.append(club.tracker_text)
        pictures.append(picture_of(club, club.tracker))
        if turn % 30 == 0:
            seen += map(str, await asked_by_alice(club))
    assert (HIDDEN in (await club.state())["combatants"]) == with_lurker
    await club.do("gm: /init end force:true")
    pictures += [picture_of(club, message) for message in club.messages("alice")]
    return [*seen, *map(read, club.messages("alice"))], pictures


@pytest.mark.parametrize("seed", [0, 1], ids=["no field", "field"])
@pytest.mark.parametrize("system", GAMES)
async def test_a_prowling_hidden_combatant_changes_nothing_that_a_player_sees(club, system, seed):
    texts, pictures = await all_that_alice_sees(club, system, seed, with_lurker=False)
    assert await all_that_alice_sees(club, system, seed, with_lurker=True) == (texts, pictures)
    assert "Round 2" in "\n".join(texts)
    assert "Played automatically" in "\n".join(texts)
    assert any(pictures) == bool(seed)
