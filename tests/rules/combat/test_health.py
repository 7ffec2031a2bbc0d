import pytest

from rules import commands as c
from rules.games import GAMES
from rules.view import View
from tests.support.bout import Bout


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize(
    ("hp", "condition"),
    [
        ("10/10", "unhurt"),
        ("9/10", "hurt"),
        ("6/10", "hurt"),
        ("5/10", "badly-hurt"),
        ("5/9", "hurt"),
        ("4/9", "badly-hurt"),
        ("1/9", "badly-hurt"),
    ],
)
def test_a_foe_is_badly_hurt_from_half_its_hp_down(system, hp, condition):
    bout = Bout(system)
    bout.do("gm", c.Add(name="Goule", stats=f"hp={hp}"))
    assert View(bout.fight).health(bout.named("Goule").id).condition == condition
