"""Forecasts against duels worked out exactly, from the games' rules and with none of our code."""

import pickle
import random
from collections import Counter
from functools import cache
from math import comb

import pytest

from cogs.forecast.jobs import SeededDice
from rules import Caller, Refusal, apply, choose
from rules import commands as c
from rules.games import GAMES
from rules.play import readiness
from rules.play.automatic import choose_carelessly
from rules.play.forecast import Forecast, Share
from rules.play.trials import ROUNDS, Matchup, Trial
from tests.rules.play.test_automatic import AUTOMATIC, play_out, random_fight
from tests.support.bout import Bout

each_game = pytest.mark.parametrize("system", GAMES)


def played(matchup, fights):
    forecast = Forecast()
    for number in range(fights):
        dice = random.Random(number)
        trial = Trial(matchup, lambda sides, dice=dice: dice.randint(1, sides))
        trial.play()
        forecast.add(trial)
    return forecast


def duel(system, hero, foe, **house):
    bout = Bout(system, **house)
    bout.do("gm", c.Add(name="Hero", stats=hero, side="party", owner=2))
    bout.do("gm", c.Add(name="Foe", stats=foe))
    return bout


def exact(hps, a_round):
    """The chance that the first wins, and its mean loss. `a_round` gives the HP that a round may leave."""
    open_, ended = {hps: 1.0}, Counter()
    for _ in range(ROUNDS):
        later = Counter()
        for state, chance in open_.items():
            for after, p in a_round(state).items():
                (later if all(after) else ended)[after] += chance * p
        open_ = later
    return sum(p for (hp, _), p in ended.items() if hp), sum(
        p * (hps[0] - hp) for (hp, _), p in ended.items()
    )


def lowered(pair, who, amount):
    return tuple(max(0, value - amount) if at == who else value for at, value in enumerate(pair))


def hunter_round(critical):
    # The hero: 3 PA, 55%, 1d6 against a reduction of 1. Then the foe: 2 PA, 70%, 1d8+1.
    attacks = [(1, 55, range(1, 7), 1)] * 3 + [(0, 70, range(2, 10), 0)] * 2

    @cache
    def a_round(hps):
        states = {hps: 1.0}
        for target, skill, faces, reduction in attacks:
            after = Counter()
            for state, chance in states.items():
                for times, percent in ((2, critical), (1, skill - critical), (0, 100 - skill)):
                    for face in faces:
                        harm = max(0, times * face - reduction) if all(state) else 0
                        after[lowered(state, target, harm)] += chance * percent / 100 / len(faces)
            states = after
        return states

    return a_round


def resolution_round(hit):
    # The hero, who wins ties, then the foe. Both deal 1d4, and defend whenever they can pay.
    dice, attack, defence, most = (4, 3), (3, 4), (2, 1), (7, 8)

    def pool(size):
        return [(n, comb(size, n) * hit**n * (1 - hit) ** (size - n)) for n in range(size + 1)]

    @cache
    def rest(hps, left, done, full, me):
        you = 1 - me
        plays = [left[who] and not done[who] for who in (0, 1)]
        if not all(hps) or not any(plays):
            return {hps: 1.0}
        if not plays[me]:
            return rest(hps, left, done, full, you)
        if left[me] == 1 < full[me] and 2 * hps[me] <= most[me] and plays[you]:  # kept for a defence
            return rest(hps, left, (done[0] or me == 0, done[1] or me == 1), full, you)
        paid, branches = lowered(left, me, 1), []
        for successes, p in pool(attack[me]):
            if not successes:
                branches.append((p, hps, paid, you))
                continue
            for blocked, q in pool(defence[you] if left[you] else 0):
                for face in range(1, 5):
                    harm = face + successes - blocked - 1 if successes > blocked else 0
                    branches.append((p * q / 4, lowered(hps, you, harm), lowered(paid, you, 1), me))
        return mixed((p, rest(after, budgets, done, full, holder)) for p, after, budgets, holder in branches)

    @cache
    def a_round(hps):
        rolls = [
            ((max(1, a), max(1, b)), int(b > a), p * q) for a, p in pool(dice[0]) for b, q in pool(dice[1])
        ]
        return mixed((p, rest(hps, full, (False, False), full, first)) for full, first, p in rolls)

    return a_round


def mixed(branches):
    total = Counter()
    for weight, states in branches:
        for state, chance in states.items():
            total[state] += weight * chance
    return total


HUNTERS = (
    "kind=human init=9 pa=3 hp=12 attack=55 damage=1d6",
    "init=5 hp=10 attack=70 damage=1d8+1 reduction=1",
)
RESOLUTE = (
    "dice=4 survival=2 hp=7 attack=3 defence=2 damage=1d4 defend=always",
    "dice=3 survival=1 hp=8 attack=4 defence=1 damage=1d4",
)


@pytest.mark.parametrize(
    ("system", "sheets", "house", "hps", "a_round"),
    [
        ("hunter", HUNTERS, {}, (12, 10), hunter_round(critical=5)),
        ("hunter", HUNTERS, {"critical": 50}, (12, 10), hunter_round(critical=50)),
        ("resolution", RESOLUTE, {}, (7, 8), resolution_round(hit=1 / 2)),
        ("resolution", RESOLUTE, {"success": 5}, (7, 8), resolution_round(hit=1 / 3)),
    ],
)
@pytest.mark.slow
def test_it_agrees_with_an_exact_duel(system, sheets, house, hps, a_round):
    matchup = Matchup(duel(system, *sheets, **house).fight, player=choose_carelessly)
    forecast, (wins, lost) = played(matchup, 1000), exact(hps, a_round)
    low, high = forecast.share(forecast.wins).margin
    assert 0.2 < low <= wins <= high < 0.8
    assert forecast.fates[1].lost / 1000 == pytest.approx(lost, abs=0.35)
    assert forecast.falls == forecast.losses == 1000 - forecast.wins


@pytest.mark.parametrize(
    ("wins", "margin"),
    [(0, (0, 0.0038)), (1, (0.0002, 0.0056)), (500, (0.4691, 0.5309)), (1000, (0.9962, 1))],
)
def test_the_margin_holds_at_the_ends(wins, margin):
    assert Share(wins, 1000).margin == pytest.approx(margin, abs=0.00005)


@each_game
def test_it_goes_on_from_any_moment_of_any_fight(system):
    waiting = 0
    for seed in range(15):
        players = dict.fromkeys(AUTOMATIC, choose_carelessly)  # who defend more often
        moments = [before for before, *_ in play_out(random_fight(system, seed), players)]
        pending = [fight for fight in moments if fight.strike][:1]
        waiting += len(pending)
        for fight in (*moments[::20], *pending):
            for more in (0, 1):
                if any(c.up and c.side == "foes" for c in fight.combatants):
                    matchup = pickle.loads(pickle.dumps(Matchup(fight, more_foes=more)))
                    forecast = played(matchup, 1)
                    assert forecast.wins + forecast.losses == 1 or forecast.rounds == {ROUNDS: 1}
    assert waiting


def test_a_fight_that_nobody_can_win_is_undecided():
    wall = "init=5 hp=9 attack=50 damage=1 reduction=9"
    forecast = played(Matchup(duel("hunter", wall, wall).fight), 3)
    assert (forecast.undecided, forecast.rounds) == (3, {ROUNDS: 3})


@pytest.mark.parametrize(("foe_hp", "rounds"), [(0, 1), (1, 1), (3, 3)])
def test_a_fight_lasts_the_rounds_in_which_it_was_played(foe_hp, rounds):
    hero, foe = "init=9 pa=1 hp=9 attack=100 damage=1", f"init=1 hp={foe_hp}/3 tactic=passive"
    bout = duel("hunter", hero, foe, critical=0, fumble=101)
    assert played(Matchup(bout.fight), 2).rounds == {rounds: 2}


def test_one_more_foe_stands_with_its_like():
    bout = Bout("hunter")
    bout.do("gm", c.Add(name="Rat", stats="init=1 hp=3", distance=5))
    bout.do("gm", c.Add(name="Archer", count=2, stats="init=1 hp=3", distance=30))
    opening = Matchup(bout.fight, more_foes=1).opening(bout.roll_die)
    assert sorted(foe.position for foe in opening.combatants) == [5, 30, 30, 30]


def test_ranges_are_drawn_for_each_fight():
    bout = Bout("hunter", critical=0, fumble=101)
    bout.do("gm", c.Add(name="Hero", stats="init=9 pa=1 hp=1 attack=100 damage=5", side="party"))
    foe = c.Add(name="Foe", stats="init=1 hp=1d10 attack=100 damage=9")
    low, high = Share(played(Matchup(bout.fight, (foe,)), 100).wins, 100).margin
    assert low < 0.5 < high


def test_one_who_fell_and_was_raised_has_fallen():
    bout = duel(
        "hunter",
        "kind=hunter init=1 hp=3 attack=100 damage=99",
        "init=9 pa=1 hp=5 attack=100 damage=3 tactic=weakest",
    )
    for rule, value in (("critical", "0"), ("fumble", "101")):
        bout.do("gm", c.SetRule(name=rule, value=value))
    bout.do("gm", c.Add(name="Medic", stats="init=5 hp=50 attack=100 damage=99", side="party"))
    bout.do("gm", c.Give(target="Medic", stats="item Tonic, heal 9"))
    forecast = played(Matchup(bout.fight), 2)
    assert (forecast.wins, forecast.falls, forecast.fates[1].endings) == (2, 2, {"unhurt": 2})
    assert (forecast.fates[1].falls, forecast.fates[1].deaths) == (2, 0)


@pytest.mark.parametrize(
    ("system", "stats", "lack"),
    [
        ("hunter", "attack=50 damage=1d6", "hp"),
        ("hunter", "hp=5", "attack"),
        ("hunter", "hp=5 attack=50", "damage"),
        ("hunter", "hp=5 attack=dexterity damage=1d6", "attack-skill"),
        ("resolution", "hp=5 dice=3 attack=3", "damage"),
        ("resolution", "hp=5 dice=3 attack=3 damage=1d6", "speed"),
    ],
)
def test_a_sheet_that_lacks_a_needed_value_is_named(system, stats, lack):
    bout = Bout(system)
    bout.do("gm", c.Add(name="Hero", stats="hp=5 attack=5 damage=1d6 ranged", side="party"))
    bout.do("gm", c.Add(name="Foe", stats=stats, distance=9 if lack == "speed" else None))
    with pytest.raises(Refusal) as refused:
        readiness.check(bout.fight)
    (fault,) = refused.value.facts["faults"]
    assert fault.facts == {"names": ("Foe",), "what": f"forecast-needs-{lack}"}


def test_an_ability_whose_skill_is_unknown_is_only_a_caveat():
    armed = "init=5 hp=5 attack=50 damage=1"
    bout = duel("hunter", armed, f"{armed}, action Sort, skill Dextérité, harm 2")
    assert readiness.check(bout.fight) == {"own-skill": ["Foe"]}


def test_one_with_other_means_or_no_wish_to_fight_is_played():
    bout = duel("hunter", "init=5 hp=5 tactic=passive", "hp=5")
    bout.do("gm", c.Give(target="Foe", stats="item Bomb, skill 50, harm 1d6"))
    assert readiness.check(bout.fight) == {"weapon": ["Foe"]}


@pytest.mark.parametrize(
    ("wins", "deaths", "word"),
    [
        (95, 2, "easy"),
        (94, 0, "fair"),
        (100, 3, "fair"),
        (84, 0, "hard"),
        (95, 25, "hard"),
        (59, 0, "deadly"),
        (95, 31, "deadly"),
    ],
)
def test_the_difficulty_weighs_deaths_as_well_as_wins(wins, deaths, word):
    assert Forecast(fights=100, wins=wins, losses=100 - wins, deaths=deaths).difficulty == word


@each_game
def test_a_trial_is_the_fight_that_apply_would_play(system):
    for seed in range(40):
        ours, theirs = (SeededDice(seed).roll for _ in range(2))
        matchup = Matchup(random_fight(system, seed).fight)
        trial, fight = Trial(matchup, ours), matchup.opening(theirs)
        for _ in range(60):
            if trial.is_over:
                break
            trial.play(iter([True, False]).__next__ if seed % 2 else iter([*[True] * 5, False]).__next__)
            while fight != trial.fight:
                assert fight.round <= trial.fight.round, seed
                waiting = fight.defenders or GAMES[system].turns.active(fight)
                command = choose(fight, waiting[0].id) if waiting else c.Next()
                fight = apply(fight, Caller(0, gm=True), command, theirs).fight
        assert ours(10**6) == theirs(10**6)


def test_it_counts_the_adrenaline_and_the_items_that_are_spent():
    hero = "kind=hunter init=9 hp=9 adrenaline=2 attack=50 damage=1, item Bomb, count 3, harm 5, ranged"
    forecast = played(Matchup(duel("hunter", hero, "init=1 hp=40 tactic=passive").fight), 4)
    assert (forecast.adrenaline, forecast.items) == (8, {"Bomb": 12})


def test_one_who_starts_down_is_named():
    bout = duel("hunter", *HUNTERS)
    bout.do("gm", c.Add(name="Squire", stats="init=1 hp=0/5 attack=50 damage=1 dex=9", side="party"))
    assert readiness.check(bout.fight) == {"standing": ["Squire"]}


def test_joining_first_is_no_more_dangerous():
    bout = duel("hunter", *HUNTERS)
    bout.do("gm", c.Add(name="Twin", stats=HUNTERS[0], side="party"))
    first, second = (fate.lost for fate in played(Matchup(bout.fight), 200).fates.values())
    assert 0.7 < first / second < 1.4
