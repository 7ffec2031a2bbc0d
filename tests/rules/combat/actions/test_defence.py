from rules import commands as c
from tests.support.bout import Bout


def test_a_player_who_is_away_always_defends():
    bout = Bout("hunter")
    bout.do("alice", c.Join(name="Aude", stats="init=13 hp=12 dex=60"))
    aude = bout.named("Aude").id
    assert bout.view.standing_order(aude) == "ask"
    bout.do("alice", c.Away())
    assert bout.view.standing_order(aude) == "always"
