"""The automatic player keeps its last PA for a defence once it is badly hurt."""

import pytest

from rules import choose
from rules import commands as c
from tests.support.bout import Bout


@pytest.mark.parametrize("weapon", ["weapon=Sabre", "weapon=Sabre parry"])
def test_its_last_pa_declares_a_dodge_or_a_parry(weapon):
    bout = Bout("hunter")
    stats = f"init=15 hp=4/12 pa=2 dex=50 dodges {weapon} attack=50 damage=1"
    bout.do("gm", c.Add(name="Garde", stats=stats))
    bout.do("gm", c.Add(name="Aude", side="party", stats="init=5 hp=30"))
    bout.do("gm", c.Next())
    for _ in range(2):
        bout.do("gm", choose(bout.fight, bout.named("Garde").id))
    assert bout.named("Garde").declared == 1
