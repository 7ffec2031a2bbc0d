"""A GM's options are secret if they name someone hidden, even where the step is about others."""

import pytest

from rules import commands as c
from rules.view import confidential
from tests.support.bout import Bout


@pytest.mark.parametrize(
    ("against", "is_secret"),
    [("Garde, Ombre", True), ("Garde et Ombre", True), ("Ombre and Garde", True), ("Garde et Chien", False)],
)
def test_a_hidden_name_is_found_however_the_list_is_written(against, is_secret):
    bout = Bout("hunter")
    bout.do("gm", c.Add(name="Aude", side="party", stats="init=9 stealth=50"))
    bout.do("gm", c.Add(name="Garde", stats="init=9"))
    bout.do("gm", c.Add(name="Chien", stats="init=2"))
    bout.do("gm", c.Add(name="Ombre", stats="init=2", hidden=True))
    outcome = bout.do("gm", c.Ambush(actor="Aude", against=against, roll=99))
    assert confidential(outcome.events) == is_secret
