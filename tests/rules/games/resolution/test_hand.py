import pytest

from rules import commands as c
from rules.events import HealthChanged
from tests.support.bout import Bout, notices


def begun(*, goule_score, ombre=False):
    bout = Bout("resolution")
    bout.do("alice", c.Join(name="Aude", stats="score=3 hp=5"))
    bout.do("gm", c.Add(name="Goule", stats=f"score={goule_score} hp=5"))
    if ombre:
        bout.do("gm", c.Add(name="Ombre", stats="score=4", hidden=True))
    bout.do("gm", c.Next())
    return bout


def test_the_last_one_is_warned_although_a_hidden_combatant_lies_in_wait():
    bout = begun(goule_score=2, ombre=True)
    (warning,) = notices(bout.do("alice", c.Done()), "last-one")
    assert warning.who.name == "Goule" and bout.row("Ombre").budget == 4


@pytest.mark.parametrize("goule_score", [2, 3], ids=["alone", "sharing the hand"])
def test_the_gms_damage_puts_the_hands_holder_out_at_once(goule_score):
    bout = begun(goule_score=goule_score)
    assert bout.row("Aude").active
    events = bout.do("gm", c.Damage(target="Aude", amount="5")).events
    (hurt,) = (event for event in events if isinstance(event, HealthChanged))
    assert (hurt.hp, hurt.status, bout.row("Aude").health.status) == (0, "out", "out")
    assert [combatant.name for combatant in bout.view.active] == ["Goule"]


def test_a_spent_resolution_still_counts_in_the_rounds_total():
    bout = begun(goule_score=2)
    bout.do("alice", c.Act(action="stand"))
    assert (bout.row("Aude").budget, bout.row("Aude").round_state.full) == (2, 3)
