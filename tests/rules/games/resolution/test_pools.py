from rules import commands as c
from rules import limits
from rules.games.resolution.pools import own_pool
from tests.support.bout import Bout


def test_a_bonus_fills_a_defence_pool_no_further_than_the_limit():
    bout = Bout("resolution")
    bout.do("gm", c.Add(name="Goule", stats="score=1 defence=3"))
    assert own_pool(bout.named("Goule"), "defence", limits.DICE).size == limits.DICE
