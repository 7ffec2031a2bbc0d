"""As in `tests/rules/view`, with what only the bot does: delivery, suggestions, the recap."""

import pytest

from bot.client.manual import leaves
from rules.games import GAMES
from tests.support.chaos import HIDDEN
from tests.support.lurking import Unaware, lurker, unnumbered
from tests.support.random_play import random_move, type_in
from tests.support.reading import read

STEPS = 90


async def asked_by_alice(club):
    for line in ("/init show", "/odds target:Colosse", f"/odds target:{HIDDEN}", "/attack target:Zorglob"):
        await club.attempt(f"alice: {line}")
    return [
        await club.suggestions("alice", command.qualified_name, option.display_name)
        for command in leaves(club.bot.tree)
        for option in command.parameters
        if option.autocomplete
    ]


async def all_that_alice_sees(club, system, *, with_lurker):
    club.new_server()
    club.any_dice()
    await club.do(f"gm: /init start system:{system}")
    chaos, seen = Unaware(system, 0), []
    for move in (*(lurker(system, 0) if with_lurker else ()), *chaos.opening()):
        assert not (await type_in(club, *move)).refused
    for turn in range(1, STEPS + 1):
        await type_in(club, *await random_move(club, chaos, sees_hidden=False))
        seen.append(club.tracker_text)
        if turn % 30 == 0:
            seen += map(str, await asked_by_alice(club))
    assert (HIDDEN in (await club.state())["combatants"]) == with_lurker
    await club.do("gm: /init end force:true")
    return [unnumbered(text) for text in (*seen, *map(read, club.messages("alice")))]


@pytest.mark.parametrize("system", GAMES)
async def test_an_idle_hidden_combatant_changes_nothing_that_a_player_sees(club, system):
    plain = await all_that_alice_sees(club, system, with_lurker=False)
    assert await all_that_alice_sees(club, system, with_lurker=True) == plain
    assert "Round 2" in "\n".join(plain)
