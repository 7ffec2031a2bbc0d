"""The odds against two oracles: icepool, given the rules anew, and every way that the real dice can fall."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from icepool import Die, d
from msgspec.structs import replace

from rules import apply
from rules import commands as c
from rules.events import Tested as Roll
from rules.view import attack_odds
from tests.support.bout import Bout
from tests.support.commands import caller

ATTACK = c.Attack(target="Cible")
WEAPONS = {"2d6+1": 2 @ d(6) + 1, "1d8-3": d(8) - 3, "3d6>=5+1d4": 3 @ (d(6) >= 5) + d(4)}


def duel(system, attacker, target, **house):
    bout = Bout(system, **house)
    bout.do("gm", c.Add(name="Tireur", stats=attacker, side="party"))
    bout.do("gm", c.Add(name="Cible", stats=f"hp=500 {target}"))
    bout.do("gm", c.Next())
    return bout


def odds_of(bout):
    return attack_odds(bout.fight, caller("gm"), ATTACK).odds


def mean(die):
    return sum(Fraction(outcome * ways, die.denominator()) for outcome, ways in die.items())


@cache
def mean_dealt(weapon, through):
    return mean(weapon.map(lambda n: max(0, max(0, n) * through // 100 - 2)))


HUNTER_HOUSES = [
    {},
    {"critical": 20, "fumble": 81, "critical_damage": "max"},
    {"partial_dodge": 30, "critical_damage": "none"},
]
DEFENCES = ["", "dex=61 declared=1", "dex=61 declared=1 armour=heavy", "dex=45 declared=1 parry"]


@pytest.mark.slow
@pytest.mark.parametrize("house", HUNTER_HOUSES)
@pytest.mark.parametrize("defence", DEFENCES)
def test_hunter_equals_icepool(house, defence):
    critical, fumble = house.get("critical", 5), house.get("fumble", 96)
    dexterity = 45 if "parry" in defence else 31 if "heavy" in defence else 61

    def share(attack, answer):
        if not defence or answer >= fumble or answer > dexterity:
            return 100
        if "parry" in defence:
            return 0 if answer < attack else 100
        return 0 if answer <= max(critical, (dexterity + 1) // 2) else house.get("partial_dodge", 50)

    @cache
    def answered(roll):
        return Die([(roll <= critical, share(roll, answer)) for answer in range(1, 101)])

    for skill, reroll in product((3, 60, 120), (False, True)):
        best = min(skill, fumble - 1)
        attack = d(100).reroll(range(best + 1, 101), depth=1) if reroll else d(100)
        cases = attack.map(lambda roll, best=best: answered(roll) if roll <= best else (False, 0))
        for formula, weapon in WEAPONS.items():
            bout = duel("hunter", f"init=9 attack={skill} damage={formula}", "init=1 reduction=2", **house)
            bout.do("gm", c.SetStats(target="Cible", stats=defence or "reduction=2"))
            bout.do("gm", c.SetStats(target="Tireur", stats=f"reroll={'yes' if reroll else 'no'}"))
            boosted = {"double": weapon * 2, "max": Die([weapon.max_outcome()]), "none": weapon}
            rolls = {False: weapon, True: boosted[house.get("critical_damage", "double")]}
            damage = sum(
                Fraction(ways, cases.denominator()) * mean_dealt(rolls[is_critical], through)
                for (is_critical, through), ways in cases.items()
            )
            odds = odds_of(bout)
            assert odds.hit == attack.probability("<=", best)
            assert odds.critical == attack.probability("<=", min(best, critical))
            assert odds.through == cases.marginals[1].probability(">", 0)
            assert odds.damage == damage


@pytest.mark.parametrize(
    "house", [{}, {"die": 10, "success": 8, "damage_per_success": 3}, {"success": 1, "damage_per_success": 0}]
)
def test_resolution_equals_icepool(house):
    success = (d(house.get("die", 6)) >= house.get("success", 4)).map({True: 1, False: 0})
    more = house.get("damage_per_success", 1)
    for pool, defence, (formula, weapon) in product((1, 4, 9), (0, 2, 7), WEAPONS.items()):
        bout = duel(
            "resolution",
            f"score=3 attack={pool} damage={formula}",
            f"score=1 defence={defence} reduction=2",
            **house,
        )
        left = pool @ success - defence @ success
        damage = sum(
            left.probability(n) * mean((weapon + (n - 1) * more - 2).map(lambda total: max(0, total)))
            for n in range(1, pool + 1)
        )
        odds = odds_of(bout)
        assert odds.hit == (pool @ success).probability(">", 0)
        assert odds.through == left.probability(">", 0)
        assert (odds.critical, odds.damage) == (None, damage)


class MoreDice(Exception):
    pass


def every_fall(fight, attack, faces=(), chance=Fraction(1)):
    """Each outcome of the attack, with its chance, found by letting the rules ask for dice."""
    dice = iter(faces)

    def roll_die(sides):
        if (face := next(dice, None)) is None:
            raise MoreDice(sides)
        return face

    try:
        yield chance, apply(fight, caller("gm"), attack, roll_die)
    except MoreDice as asked:
        (sides,) = asked.args
        for face in range(1, sides + 1):
            yield from every_fall(fight, attack, (*faces, face), chance / sides)


@pytest.mark.slow  # tens of thousands of attacks
@pytest.mark.parametrize(
    ("system", "attacker", "target", "tracked"),
    [
        (
            "hunter",
            "kind=hunter init=9 attack=7 damage=1d3",
            "init=1 dex=50 reduction=1",
            "declared=1 charged",
        ),
        ("hunter", "init=9 attack=12 damage=1d2", "init=1 dex=50 parry", "declared=1"),
        (
            "hunter",
            "init=9 attack=3 damage=4 bonus=+5 critical=+2",
            "init=1 dex=50 armour=medium",
            "declared=1",
        ),
        ("hunter", "init=9 attack=30 damage=2 reroll", "init=1 armour=light", "budget=2"),
        ("resolution", "score=3 attack=3 damage=1d2", "score=1 defence=1 reduction=1", "budget=2"),
    ],
)
def test_the_odds_are_what_the_rules_really_roll(system, attacker, target, tracked):
    bout = duel(system, attacker, target)
    bout.do("gm", c.SetStats(target="*", stats=tracked))
    check_against_every_fall(bout, ATTACK)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "ability", "target", "tracked"),
    [
        (
            "hunter",
            "skill 4, harm 1d2, bonus 2, critical 1",
            "init=1 dex=50 armour=medium",
            "declared=1 charged",
        ),
        ("hunter", "skill 30, harm 2, reroll, unavoidable", "init=1 dex=50 reduction=1", "declared=1"),
        ("hunter", "skill 30, harm 1d3, ranged, cost 2", "init=1 dex=50 parry", "declared=1 charged"),
        ("resolution", "skill 2, harm 1d2, bonus 1", "score=1 defence=1 reduction=1", "budget=2"),
        ("resolution", "skill 2, harm 1d2, unavoidable", "score=1 defence=1", "budget=2"),
    ],
)
def test_so_are_those_of_an_ability(system, ability, target, tracked):
    bout = duel(system, {"hunter": "kind=hunter init=9", "resolution": "score=3"}[system], target)
    bout.do("gm", c.Give(target="Tireur", stats=f"item Bombe, {ability}"))
    bout.do("gm", c.SetStats(target="*", stats=tracked))
    check_against_every_fall(bout, c.Attack(target="Cible", weapon="Bombe"))


def test_so_are_those_of_the_off_hand():
    bout = duel("resolution", "score=3 attack=4 damage=1d2 dual", "score=1 defence=1")
    check_against_every_fall(bout, c.Attack(target="Cible", offhand=True))


def test_before_the_rounds_roll_the_defence_counts():
    bout = Bout("resolution")
    bout.do("gm", c.Add(name="Tireur", stats="score=3 attack=1 damage=1", side="party"))
    bout.do("gm", c.Add(name="Cible", stats="dice=3 defence=1"))
    assert attack_odds(bout.fight, caller("gm"), replace(ATTACK, actor="Tireur")).odds.through == Fraction(
        1, 4
    )


def check_against_every_fall(bout, attack):
    system, hit, damage = bout.fight.system, 0, 0
    for chance, outcome in every_fall(bout.fight, attack):
        roll = next(event for event in outcome.events if isinstance(event, Roll))
        hit += chance * (roll.outcome in ("critical", "success") if system == "hunter" else roll.result > 0)
        damage += chance * (500 - outcome.fight[bout.named("Cible").id].sheet.hp)
    odds = attack_odds(bout.fight, caller("gm"), attack).odds
    assert (odds.hit, odds.damage) == (hit, damage) and damage > 0
