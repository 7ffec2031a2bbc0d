import pytest

from rules import commands as c
from rules.games import GAMES
from tests.support.bout import Bout, notices

STATS = {"hunter": "init=9 hp=5 attack=50 damage=1", "resolution": "score=2 hp=5 attack=2 damage=1"}

pytestmark = pytest.mark.parametrize("system", GAMES)


def ambushed(system):
    bout = Bout(system)
    bout.do("alice", c.Join(name="Aude", stats=STATS[system]))
    bout.do("gm", c.Add(name="Garde", stats=STATS[system]))
    bout.do("gm", c.Add(name="Ombre", stats=STATS[system], hidden=True))
    bout.do("gm", c.Next())
    return bout


def test_a_side_is_down_when_its_last_visible_combatant_falls(system):
    bout = ambushed(system)
    (down,) = notices(bout.do("gm", c.Damage(target="Garde", amount="5")), "side-down")
    assert down.word == "foes"
    assert not notices(bout.do("gm", c.Damage(target="Ombre", amount="5")), "side-down")


def test_hiding_the_last_of_a_side_does_not_bring_it_down(system):
    assert not notices(ambushed(system).do("gm", c.Hide(target="Garde")), "side-down")


def test_a_reveal_is_not_harmless_although_it_rolls_nothing(system):
    bout = ambushed(system)
    assert not bout.do("gm", c.Hide(target="Ombre", hidden=False)).harmless
    assert bout.do("gm", c.Hide(target="Ombre")).harmless
    assert not bout.rolled
