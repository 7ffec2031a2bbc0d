"""What the party's automatic player does that a foe's does not."""

import pytest

from rules import awaited, choose
from rules import commands as c
from rules.play.automatic import choose_carelessly
from tests.support.bout import Bout

HUNTER = "kind=hunter init=15 hp=12 dex=80 attack=60 damage=1d6"
FOE = "init=5 hp=50 attack=50 damage=1"


def begun(hero, foe=FOE, *, heroes=1, foes=1, system="hunter", distance=None):
    bout = Bout(system)
    bout.do("gm", c.Add(name="Hero", count=heroes, stats=hero, side="party", owner=2))
    bout.do("gm", c.Add(name="Foe", count=foes, stats=foe, distance=distance))
    bout.do("gm", c.Next())
    return bout


def a_round(bout, player=choose):
    """The party's commands, until the round is over."""
    played, this_round = [], bout.fight.round
    while bout.fight.round == this_round and (waiting := awaited(bout.fight)):
        command = (player if waiting[0].side == "party" else choose)(bout.fight, waiting[0].id)
        played += [command] * (waiting[0].side == "party")
        bout.do("gm", command)
    return played


@pytest.mark.parametrize(("player", "struck"), [(choose, 1), (choose_carelessly, 3)])
def test_it_finishes_one_foe_off_together(player, struck):
    assert len({blow.target for blow in a_round(begun(HUNTER, heroes=3, foes=3), player)}) == struck


def test_it_keeps_to_a_tactic_that_its_sheet_names():
    bout = begun(f"{HUNTER} tactic=passive")
    assert a_round(bout) == [c.Done(actor=(1,))]


def test_it_does_not_cross_the_field_for_a_hurt_foe_while_one_is_at_hand():
    bout = begun(HUNTER, foes=2, distance=0)
    bout.do("gm", c.Place(target="Foe 1", at="8"))
    bout.do("gm", c.SetStats(target="Foe 1", stats="hp 1/50"))
    assert choose(bout.fight, 1).target == (bout.named("Foe 2").id,)


@pytest.mark.parametrize(
    ("stats", "left"),
    [
        ("adrenaline=2", 0),
        ("adrenaline=2 attack=90", 2),
        ("adrenaline=2, action Soin, adrenaline 2, heal 9", 2),
    ],
)
def test_it_spends_the_adrenaline_that_helps_and_that_no_ability_needs(stats, left):
    bout = begun(f"{HUNTER.replace('attack=60', '') if 'attack' in stats else HUNTER} {stats}")
    a_round(bout)
    assert bout.named("Hero").sheet.adrenaline == left


def test_it_aims_with_a_point_that_its_best_blow_leaves_over():
    aim, blow = a_round(begun(f"{HUNTER}, action Estoc, cost 2, skill 50, harm 4d6+4"))
    assert (aim.aim, blow.action) == ("reroll", "Estoc")


def test_it_does_not_aim_with_a_point_that_would_strike_again_once_it_has_closed_in():
    assert [type(command) for command in a_round(begun(HUNTER, distance=5))] == [c.Attack, c.Attack]


@pytest.mark.parametrize(("damage", "dodges"), [("1", False), ("9", True)])
def test_it_keeps_a_dodge_for_a_foe_that_hits_hard_once_it_has_seen_it(damage, dodges):
    bout = begun(HUNTER.replace("hp=12", "hp=99"), f"init=5 hp=99 attack=99 damage={damage}")
    assert not any(isinstance(command, c.Dodge) for command in a_round(bout))
    assert any(isinstance(command, c.Dodge) for command in a_round(bout)) == dodges


@pytest.mark.parametrize(("defence", "defends"), [(1, False), (6, True)])
def test_it_pays_for_a_defence_that_is_likely_to_hold(defence, defends):
    hero = f"score=2 hp=29/30 attack=4 damage=1d6 defence={defence}"
    bout = begun(hero, "score=3 hp=30 attack=4 damage=1d8", system="resolution")
    bout.do("gm", c.Attack(target="Hero", successes=2))
    assert choose(bout.fight, 1).decline != defends
