"""A list of names has one limit, whatever joins them."""

import pytest

from rules import Refusal, limits
from rules import commands as c
from tests.support.bout import Bout


def test_names_joined_by_et_count_towards_the_limit():
    bout = Bout("hunter")
    bout.do("gm", c.Add(name="Garde", count=10, stats="init=5 hp=9"))
    lists = [" et ".join([f"Garde {number}"] * (limits.COMBATANTS // 10)) for number in range(1, 11)]
    bout.do("gm", c.Damage(target=", ".join(lists), amount="1"))
    assert {combatant.sheet.hp for combatant in bout.fight.combatants} == {8}
    with pytest.raises(Refusal, match="too-many-names"):
        bout.do("gm", c.Damage(target=", ".join([*lists, "Garde 1"]), amount="1"))
