"""The step's working copy, and the types of what it may change."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from rules import Refusal
from rules import commands as c
from rules.core.step import Step
from rules.games import GAMES
from tests.support.bout import Bout
from tests.support.commands import caller

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def begun(game):
    bout = Bout(game.name)
    bout.do("gm", c.Add(name="Garde", count=3, stats="hp=9 attack=3"))
    bout.do("gm", c.Next())
    return bout.fight, Step(game, bout.fight, caller("gm"), bout.roll_die)


@each_game
def test_a_fight_is_frozen_and_a_misspelt_field_is_an_error(game):
    fight, step = begun(game)
    with pytest.raises(AttributeError):
        fight.combatants[0].budget = 1
    with pytest.raises(TypeError):
        step.set(fight.combatants[0], budgte=1)


@each_game
def test_a_step_changes_neither_the_fight_it_began_with_nor_one_read_from_it(game):
    fight, step = begun(game)
    first, second, third = fight.combatants
    step.set(first, budget=7)
    step.update(round=5)
    frozen = step.fight
    step.set_sheet(first, hp=1)
    step.set_roster([third])
    assert (fight.round, fight.combatants) == (1, (first, second, third))
    assert frozen == replace(fight, round=5, combatants=(replace(first, budget=7), second, third))
    assert hash(frozen) and frozen.combatants[1] is second


@each_game
def test_what_a_refused_part_changed_is_taken_back(game):
    fight, step = begun(game)
    step.notice("overdue")
    with suppress(Refusal), step.undone_if_refused():
        step.set(fight.combatants[0], budget=7)
        step.update(round=5)
        step.notice("ended")
        raise Refusal("busy")
    assert (step.fight, [event.code for event in step.events]) == (fight, ["overdue"])
