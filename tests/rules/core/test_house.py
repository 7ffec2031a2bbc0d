"""Finding a house rule by its name."""

import pytest

from rules import Refusal
from rules.core.house import describe, find_rule, with_rule
from rules.games import GAMES

HUNTER = GAMES["hunter"].classes.house()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_rule_is_found_by_either_of_its_names(game):
    house = game.classes.house()
    for rule in describe(house):
        assert {find_rule(house, name) for name in (rule.name, rule.french, rule.name.replace("_", " "))} == {
            rule
        }


@pytest.mark.parametrize(
    ("typed", "name"), [("part", "partial_dodge"), ("hemo", "bleed_from"), ("CRITIQUE", "critical")]
)
def test_four_letters_are_enough(typed, name):
    assert find_rule(HUNTER, typed).name == name


@pytest.mark.parametrize(
    ("typed", "likely"), [("pa", "partial_dodge"), ("crit", "aim_critical"), ("fumbel", "fumble")]
)
def test_less_or_a_slip_is_refused_with_the_likely_rules(typed, likely):
    with pytest.raises(Refusal) as refusal:
        find_rule(HUNTER, typed)
    assert f"rule-name-{likely}" in refusal.value.facts["names"]


@pytest.mark.parametrize(
    ("typed", "minutes", "written"), [("10 min", 10, "10 min"), ("2 jours", 2880, "48 h")]
)
def test_a_delay_is_read_in_either_language_and_written_back(typed, minutes, written):
    house = with_rule(HUNTER, "deadline", typed)
    assert (house.deadline, find_rule(house, "deadline").value) == (minutes, written)


def test_each_delay_that_is_offered_is_written_back_as_it_was_offered():
    for choice in find_rule(HUNTER, "remind").choices:
        assert find_rule(with_rule(HUNTER, "remind", choice), "remind").value == choice
