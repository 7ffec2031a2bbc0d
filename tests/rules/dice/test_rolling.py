"""Free rolls from seeds: against d20, against a sheet's formulas, and from any text."""

import random
from collections import Counter
from types import SimpleNamespace

import d20
import pytest

from rules import Refusal
from rules.dice.bounds import DICE_IN_ALL, LARGEST
from rules.dice.expression import PoolExpression
from rules.dice.formula import parse_formula
from rules.dice.notation import read_roll
from rules.dice.rolling import make_roll
from tests.support.dice import LoadedDice


def seeded(seed):
    dice = LoadedDice()
    dice.any_dice(seed)
    return dice


def some_pool(luck):
    count, sides = luck.randint(2, 5), luck.choice([6, 8, 10, 20, 100])
    reroll = luck.choice(["", "", "ro1", "ro<3", f"ro>{sides - 2}", "rr2", "rr<3"])
    explode = luck.choice(["", "", f"e>{sides - 1}", f"e>{sides - 2}"])
    select = luck.choice(["", "kh", "kl", "ph", "pl"])
    return f"{count}d{sides}{reroll}{explode}{select}{luck.randint(1, count - 1) if select else ''}"


def some_expression(luck, depth=2):
    if not depth or luck.random() < 0.2:
        return some_pool(luck) if luck.random() < 0.7 else str(luck.randint(0, 12))
    left, right = some_expression(luck, depth - 1), some_expression(luck, depth - 1)
    # d20's `/` keeps fractions until the end, and its `//` is our `/`.
    shapes = ["{} + {}", "{}-{}", "({}) * {digit}", "{digit}*({}-{})", "({}) // {digit}", "-({}) [feu] + {}"]
    return luck.choice(shapes).format(left, right, digit=luck.randint(1, 9))


@pytest.mark.slow
def test_d20_gets_the_same_result_from_the_same_dice(monkeypatch):
    for seed in range(2000):
        luck, ours, theirs = random.Random(f"text {seed}"), seeded(seed), seeded(seed)
        text = some_expression(luck)
        if luck.random() < 0.3:
            text = f"({text}) {luck.choice(['>=', '<=', '>', '<', '=='])} {luck.randint(1, 30)}"
        loaded = SimpleNamespace(randrange=lambda sides, dice=theirs: dice.roll_die(sides) - 1)
        monkeypatch.setattr(d20.expression, "random", loaded)
        (outcome,) = make_roll(read_roll(text), ours.roll_die).outcomes
        value = outcome.success if outcome.target else outcome.total.value
        assert (value, ours.rolled) == (d20.roll(text).total, theirs.rolled), text


def test_dice_read_back_as_they_are_shown():
    luck = random.Random(0)
    for _ in range(500):
        pool = read_roll(some_pool(luck) + luck.choice(["", " t4"])).expression
        assert isinstance(pool, PoolExpression) and read_roll(f"({pool})").expression.inner == pool


def some_sheet_formula(luck):
    def term():
        sides = luck.choice([4, 6, 10, 100])
        return luck.choice(
            [
                str(luck.randint(0, 99)),
                f"{luck.choice(['', '1', '3'])}{luck.choice('dD')}{luck.choice([sides, '%'])}",
                f"{luck.randint(2, 9)}d{sides}{luck.choice(['>=', ' >= ', '≥'])}{luck.randint(0, sides)}",
            ]
        )

    signs = ["+", "-", " + ", " − ", "–", " + -", "--", "- +"]
    return (
        luck.choice(["", "", "-", "+"])
        + term()
        + "".join(luck.choice(signs) + term() for _ in range(luck.randint(0, 4)))
    )


@pytest.mark.slow
def test_a_sheets_formula_has_the_same_result():
    for seed in range(2000):
        text = some_sheet_formula(random.Random(f"text {seed}"))
        if "d" not in text.lower():
            continue  # on a sheet, `69-97` is a range
        (outcome,) = make_roll(read_roll(text), seeded(seed).roll_die).outcomes
        expected = parse_formula(text).roll(seeded(seed).roll_die).total
        assert (outcome.total.value, outcome.target) == (expected, None), text


SCRAPS = [
    *"0 1 2 6 20 999 d d6 1d6 4d6 50d2 d% + - * / ( ) ! >= <= > = ≤ kh kl1 dl ro1 rr<6 e>1 t4 k".split(),  # noqa: SIM905
    *(
        "[",
        "]",
        "[feu]",
        "#",
        ":",
        ",",
        ".",
        "%",
        " ",
        " ",
        "x",
        "Force",
        "—",
        "９",
        "²",
        "٣",
        "🐀",
        "İ",
        "K",
    ),
    *("\u202e", "\n", "\x00", "9" * 60, "(" * 40),
]


@pytest.mark.slow
@pytest.mark.parametrize("highest", [False, True], ids=["fair dice", "always the highest face"])
def test_any_text_gives_a_bounded_result_or_a_refusal_with_no_die(highest):
    luck, seen = random.Random(highest), Counter()
    for _ in range(10000):
        text = some_expression(luck, luck.randint(0, 2)) if luck.random() < 0.8 else ""
        for _ in range(luck.randint(1, 3) if text else luck.randint(1, 12)):
            at = luck.choice([len(text), luck.randint(0, len(text))])
            text = text[:at] + luck.choice(SCRAPS) + text[at + luck.randint(0, 1) :]
        asked = []

        def roll_die(sides, asked=asked):
            asked.append(sides)
            return sides if highest else luck.randint(1, sides)

        try:
            result = make_roll(read_roll(text), roll_die, luck.choice([1, 1, 1, 3, 20]))
        except Refusal as refusal:
            assert not asked, text
            seen[refusal.code] += 1
        else:
            assert len(asked) <= DICE_IN_ALL and all(1 <= sides <= 1000 for sides in asked), text
            assert all(abs(outcome.total.value) <= LARGEST for outcome in result.outcomes), text
            seen["rolled"] += 1
    assert seen["rolled"] > 500 and len(seen) > 20
