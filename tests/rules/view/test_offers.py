"""A charge is offered from the budget that pays for it, and not below."""

import pytest

from rules import commands as c
from tests.support.bout import Bout


def facing(system, stats):
    bout = Bout(system)
    bout.do("alice", c.Join(name="Aude", stats=f"attack=3 damage=1 {stats}"))
    bout.do("gm", c.Add(name="Goule", stats={"hunter": "init=1", "resolution": "score=0"}[system]))
    bout.do("gm", c.Next())
    return bout


def charges(offers):
    return [offer.cost for offer in offers if offer.action == "charge"]


@pytest.mark.parametrize(("budget", "prices"), [(2, []), (3, [3]), (4, [3])])
def test_in_hunter_it_takes_the_run_and_the_blow(budget, prices):
    bout = facing("hunter", f"init=9 pa={budget}")
    assert charges(bout.view.offers(bout.named("Aude").id)) == prices


# A slow weapon's charge costs 3, and one who is exactly one short strikes all the same.
@pytest.mark.parametrize(("budget", "prices"), [(1, []), (2, [2]), (3, [3]), (4, [3])])
def test_in_resolution_both_the_menu_and_the_approach_keep_to_the_budget(budget, prices):
    bout = facing("resolution", f"score={budget} slow")
    aude, goule = bout.named("Aude").id, bout.named("Goule").id
    assert charges(bout.view.offers(aude)) == prices
    assert charges(bout.view.approach(aude, goule)) == prices
