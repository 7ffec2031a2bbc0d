"""A creature's ranges and dice are kept as they are, and drawn as it enters."""

import pytest

from rules import Refusal
from rules import commands as c
from rules.view import witnessed
from rules.view.recap import recap
from tests.support.bout import Bout
from tests.support.sheets import sheet_of

PILLARD = "init 5-8, PV 6-8, Tir 35-45, attaque 41-50, dégâts 1d6"


def added(faces, **options):
    bout, dice = Bout("hunter", foe_health="numbers"), iter(faces)
    bout.roll_die = lambda sides: min(sides, next(dice))
    outcome = bout.do("gm", c.Add(name="Pillard", **options))
    assert next(dice, None) is None
    return [combatant.sheet for combatant in bout.fight.combatants], outcome.events


def test_hp_is_drawn_for_each_copy_and_the_rest_once():
    sheets, events = added([4, 2, 10, 1, 3, 2], stats=PILLARD, count=3)
    assert {(s.init, s.skill("Tir"), s.weapon.attack, s.weapon.damage) for s in sheets} == {
        (8, 36, 50, "1d6")
    }
    assert [(s.hp, s.max_hp, s.to_draw, s.weapon.to_draw) for s in sheets] == [
        (n, n, (), ()) for n in (6, 8, 7)
    ]
    assert [tally.readings[0].hp for tally in recap(witnessed(events)).tallies.values()] == [6, 8, 7]


def test_players_do_not_learn_what_was_drawn():
    bout = Bout("hunter")
    (entered,) = bout.do("gm", c.Add(name="Rat", stats="init 1, PV 1-900", count=3)).events
    assert len(entered.drawn_hp) == 3 and witnessed([entered])[0].drawn_hp == ()


def test_nobody_enters_with_no_hp():
    (sheet,), _ = added([1], stats="init 1, PV 1d6-3")
    assert (sheet.hp, sheet.status) == (1, "up")


@pytest.mark.parametrize(
    ("stats", "faces", "hp"), [("PV 20", [], 20), ("PV +2", [3], 10), ("PV max 9", [], 6)]
)
def test_a_typed_value_replaces_a_saved_range_and_a_change_moves_it(stats, faces, hp):
    (sheet,), _ = added(faces, saved=sheet_of("init 1, PV 6-8", creature=True), stats=stats)
    assert sheet.hp == hp


@pytest.mark.parametrize("stats", ["PA 2-200", "PV 8-6", "Perception 100d1000"])
def test_a_range_that_cannot_work_is_refused_before_any_die(stats):
    with pytest.raises(Refusal):
        added([], stats=f"init 1-6, {stats}")
