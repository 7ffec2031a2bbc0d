import pytest

from rules import commands as c
from tests.support.bout import Bout


@pytest.mark.parametrize(("system", "stats"), [("hunter", "init=9 pa=5"), ("resolution", "score=5")])
@pytest.mark.parametrize(("renewed", "left"), [(-1, 4), (-3, 2), (0, 5)])
def test_a_renewed_effect_bites_only_by_what_it_adds(system, stats, renewed, left):
    bout = Bout(system)
    bout.do("gm", c.Add(name="Goule", stats=stats))
    bout.do("gm", c.Next())
    bout.do("gm", c.AddEffect(target="Goule", name="Gel", rounds=1, stats="budget=-1"))
    assert bout.row("Goule").budget == 4
    bout.do("gm", c.AddEffect(target="Goule", name="gel", rounds=2, stats=f"budget={renewed}"))
    assert bout.row("Goule").budget == left
