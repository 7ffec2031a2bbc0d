"""A dodge's bonus, given with its declaration or with its roll."""

import pytest

from rules import commands as c
from rules.games.hunter.state import D100Rolled
from tests.support.bout import Bout


@pytest.mark.parametrize(
    ("covers", "declared", "targets"), [("one", (0, 20), [63, 83]), ("all", (20,), [83, 83])]
)
@pytest.mark.parametrize("weapon", ["", "parry"])
def test_each_bonus_goes_to_its_own_roll(covers, declared, targets, weapon):
    bout = Bout("hunter", dodge_covers=covers)
    bout.do("alice", c.Join(name="Aude", stats=f"init 13, hp 90, dex 60, {weapon}"))
    bout.do("gm", c.Add(name="Ogre", stats="init 7, attack 90, damage 1"))
    bout.do("gm", c.Next())
    for bonus in declared:
        bout.do("alice", c.Dodge(bonus=bonus))
    bout.do("alice", c.Done())
    for target in targets:
        bout.do("gm", c.Attack(target="Aude", roll=50))
        events = bout.do("alice", c.Dodge(bonus=3)).events
        assert [event.target for event in events if isinstance(event, D100Rolled)] == [target]
