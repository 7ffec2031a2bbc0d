"""The step's working copy, and the types of what it may change."""

from contextlib import suppress
from dataclasses import FrozenInstanceError, replace
from typing import get_type_hints

import pytest

from rules import Refusal
from rules import commands as c
from rules.core.copying import copy_with
from rules.games import GAMES
from tests.support.bout import Bout
from tests.support.commands import caller

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def begun(game):
    bout = Bout(game.name)
    bout.do("gm", c.Add(name="Garde", count=3, stats="hp=9 attack=3"))
    bout.do("gm", c.Next())
    return bout.fight, game.classes.step(game, bout.fight, caller("gm"), bout.roll_die)


@each_game
def test_a_copy_is_what_replace_gives_and_as_frozen(game):
    fight, _ = begun(game)
    copy = copy_with(fight.combatants[0], {"budget": 7})
    assert copy == replace(fight.combatants[0], budget=7) and type(copy) is game.classes.combatant
    with pytest.raises(FrozenInstanceError):
        copy.budget = 1
    with pytest.raises(AttributeError):
        copy_with(copy, {"budgte": 1})


@each_game
def test_a_step_changes_neither_the_fight_it_began_with_nor_one_that_it_froze(game):
    fight, step = begun(game)
    first, second, third = fight.combatants
    step.set(first, budget=7)
    step.update(round=5)
    frozen = step.frozen()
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
    assert (step.frozen(), [event.code for event in step.events]) == (fight, ["overdue"])


@each_game
def test_each_change_has_the_type_of_its_field(game):
    classes, sheet = game.classes, game.sheets.sheet
    weapon = get_type_hints(sheet)["weapon"]
    changed = {"update": classes.fight, "set": classes.combatant, "set_sheet": sheet, "set_weapon": weapon}
    for method, holder in changed.items():
        (changes,) = get_type_hints(getattr(classes.step, method))["changes"].__args__
        declared, fields = get_type_hints(changes), get_type_hints(holder)
        narrowed = {name for name in declared if declared[name] != fields[name]}
        assert narrowed <= {"sheet", "house", "strike", "items"}, (
            method
        )  # each game has its own subclass of these
