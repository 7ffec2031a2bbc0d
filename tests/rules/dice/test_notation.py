"""Free rolls: what is read, and what is refused before any die."""

import pytest

from rules import Refusal
from rules.dice.bounds import DICE_IN_ALL
from rules.dice.notation import read_roll
from rules.dice.rolling import make_roll
from tests.support.dice import LoadedDice


def rolled(text, *faces):
    dice = LoadedDice()
    dice.dice(*faces)
    (outcome,) = make_roll(read_roll(text), dice.roll_die).outcomes
    assert not dice.faces and not dice.surprise
    return outcome


def refusal(text, times=1):
    with pytest.raises(Refusal) as raised:
        make_roll(read_roll(text), lambda _: pytest.fail("a die was rolled"), times)
    return raised.value.code


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1D100", [42], 42),
        ("d%", [100], 100),
        ("d% + d6", [100, 2], 102),
        ("2d6 + -1", [3, 4], 6),
        ("10 − d4", [3], 7),
        ("7", [], 7),
        ("+d20", [7], 7),
        ("2 d 6", [3, 4], 7),
        ("2 d6 + 1 d 4", [3, 4, 1], 8),
        ("1d6 — 1", [3], 2),
        ("２Ｄ６＋１", [3, 4], 8),
        ("(2d6+6)*5", [3, 4], 65),
        ("2+1d6×3", [4], 14),
        ("1d6/2*2", [5], 4),
        ("(1d6-6)÷2", [1], -3),
        ("1d6//2", [5], 2),
        ("4d6kh3", [6, 1, 4, 5], 15),
        ("4d6 KH3", [2, 2, 2, 2], 6),
        ("2d20kl", [17, 4], 4),
        ("4d6dl1", [6, 1, 4, 5], 15),
        ("4d6d1", [6, 1, 4, 5], 15),
        ("4d6ph1", [6, 1, 4, 5], 10),
        ("1d6!", [6, 6, 2], 14),
        ("1d6 ie + 1", [6, 2], 9),
        ("2d10e>=9", [9, 3, 10, 1], 23),
        ("2d6ro1", [1, 5, 1], 6),
        ("2d6rr<3", [1, 5, 2, 3], 8),
        ("1d6 ir2", [2, 1, 3], 3),
        ("3d6ro1!kh2", [1, 2, 3, 6, 4], 10),
        ("5d6>=4", [1, 4, 6, 3, 5], 3),
        ("3d6>=5+1d4", [5, 6, 1, 3], 5),
        ("3d6 [feu] > 4", [4, 5, 6], 2),
        ("2d20<=12", [12, 13], 1),
        ("3d6=6", [6, 5, 6], 2),
        ("3d10 t7", [7, 6, 10], 2),
        ("2d6! >=5", [6, 1, 5], 2),
        ("3d6kl2>=4", [6, 5, 1], 1),
        ("1d6>=4 + 1d8>=4", [4, 8], 2),
        ("(1d20>=15)*2d6", [15, 2, 3], 5),
    ],
)
def test_totals_and_counts(text, faces, total):
    outcome = rolled(text, *faces)
    assert (outcome.total.value, outcome.target) == (total, None)


@pytest.mark.parametrize(
    ("text", "faces", "total", "target", "success"),
    [
        ("1d100<=60", [60], 60, 60, True),
        ("1D100≤60", [61], 61, 60, False),
        ("1d100 <= 60 %", [5], 5, 60, True),
        ("1d100<60", [60], 60, 60, False),
        ("1d100<=60-20", [50], 50, 40, False),
        ("1d12+2>=8", [6], 8, 8, True),
        ("2+1d12>=8", [6], 8, 8, True),
        ("1d20>=15", [14], 14, 15, False),
        ("1d20>=15+2", [16], 16, 17, False),
        ("2d20kh1>=15", [3, 15], 15, 15, True),
        ("2d6>=7", [5, 4], 9, 7, True),
        ("2d6>6", [3, 3], 6, 6, False),
        ("2d6=7", [3, 4], 7, 7, True),
        ("3d6<=10", [6, 4, 1], 11, 10, False),
        ("(2d6)>=5", [2, 3], 5, 5, True),
        ("(3d6>=4)>=2", [4, 5, 1], 2, 2, True),
        ("1d20+3>1d20", [9, 12], 12, 12, False),
    ],
)
def test_a_total_against_a_target(text, faces, total, target, success):
    outcome = rolled(text, *faces)
    assert (outcome.total.value, outcome.target.value, outcome.success) == (total, target, success)


@pytest.mark.parametrize(
    ("text", "bare", "label"),
    [
        ("1d100 Perception", "1d100", "Perception"),
        ("1d100 <= 60 Perception", "1d100<=60", "Perception"),
        ("1d100 Trouver objet caché", "1d100", "Trouver objet caché"),
        ("1d20+5 (attaque)", "1d20+5", "attaque"),
        ("1d20+5 d’attaque", "1d20+5", "d’attaque"),
        ("1d6+2 dégâts", "1d6+2", "dégâts"),
        ("1d20, corps-à-corps !", "1d20", "corps-à-corps !"),
        ("2d20 Khan", "2d20", "Khan"),
        ("2d6 PV", "2d6", "PV"),
        ("1d6! # dégâts +1 — Garde 2", "1d6!", "dégâts +1 — Garde 2"),
        ("1d20#avantage", "1d20", "avantage"),
        ("[Tir 2] 1d100", "1d100", "Tir 2"),
        ("Perception 1d100", "1d100", "Perception"),
        ("Jet d’esquive D100 <= 60", "1d100<=60", "Jet d’esquive"),
        ("Corps-à-corps, d% # Garde 2", "d100", "Corps-à-corps Garde 2"),
        ("(dégâts) (2d6+6)*5", "(2d6+6)*5", "dégâts"),
        ("Épée 1d8+2 de feu", "1d8+2", "Épée de feu"),
        ("Discrétion : d100", "d100", "Discrétion"),
    ],
)
def test_a_label_is_kept_as_typed_and_changes_nothing(text, bare, label):
    roll, same = read_roll(text), read_roll(bare)
    assert (roll.expression, roll.target, roll.label) == (same.expression, same.target, label)


REFUSED = {
    "formula": ["", "d", "1d6+", "*2", "٣d٦", "3#1d20", "2 dés", "4dF", "# 1d6", "1d6**2"],
    "unread": ["1d6²", "1d20Force", "8d6mi2", "1d100%10", "1d20+2d", "1d20<=60%", "(1d6)!"],
    "no-sign": ["1d6 2", "1d100 60", "6 4d6", "1d20+5 d6", "1d20 d4", "2(1d6)", "11 (2d8+2)"],
    "word": ["1d20 + Force", "1d20 - attaque", "1d100 <= Perception"],
    "label": [
        "1d6+2 dégâts +1",
        "1d100 Perception 60",
        "1d20 plus Force",
        "1d20 Force + Dex",
        "1d20 (attaque) -1",
        "1d6, 1d8",
        "3d6 e feu",
        "1d6 ½",
        "1d6+2 !",
        "5d10 t8 f1",
    ],
    "advantage": ["d20 avantage", "1d20+5 attaque avec Désavantage", "1d20 adv", "advantage: d20"],
    "secret-word": ["1d20 secret", "1d100 Perception en secret"],
    "multiply-or-repeat": ["2d6 x 2", "3d6x10", "6x 4d6"],
    "decimal": ["1,5", "1d6*1.5", "1d6*.5", "1d6,5"],
    "parentheses": ["(1d6", "1d6)"],
    "one-target": ["3<1d6+1<5", "(1d20+5>=15)", "2d6>=7+2d6>=8"],
    "each-or-total": ["5d6>=1d4", "5d6>=(2+2)"],
    "keep-which": ["4d6k3", "4d6 k3", "4d6p1"],
    "drop-or-add": ["8d6 d4"],
    "reroll-how": ["4d6r2", "4d6 r<2"],
    "explode-how": ["3d6e6", "3d6 e"],
    "explode-or-label": ["4d6 ! Bonjour", "1d6 !"],
    "explode-or-target": ["5d6!>=5", "1d6!=3", "1d6!5"],
    "order": ["4d6kh3!", "4d6kh3ro1", "4d6kh3kl1", "1d6!!"],
    "no-dice": ["0d6", "1d0"],
    "selection": ["2d6kh3", "2d6kh0", "2d6dl2", "1d20d4"],
    "no-such-face": ["1d6ro7", "1d6e>6", "3d6t7"],
    "endless": ["1d1!", "1d6rr<7", "1d6e>=1", "1d6 ir6"],
    "zero": ["1d6/0", "6/(1d6-1)", "6/(2d6>=4)", "1d6>=1/0"],
    "dice-limit": ["101d6", "1d1001", "60d6+41d6", "60d6+1>=41d6", "+".join(["d6"] * 21)],
    "too-many-again": ["100d6rr<6", "1d1000rr<1000", "80d2!"],
    "nesting": ["(" * 11 + "1" + ")" * 11],
    "large": ["9" * 150, "1d1000*1d1000*1d1000", "1d6<=1000000000"],
    "long": ["1d6 # " + "a" * 195],
}


@pytest.mark.parametrize(
    ("text", "cause"), [(text, cause) for cause, texts in REFUSED.items() for text in texts]
)
def test_what_is_ambiguous_or_too_much_is_refused_with_its_cause(text, cause):
    assert refusal(text) == f"roll-{cause}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (text, "formula")
            for text in ("Garde 2 d6", "Tir 2 + 1d6", "Guet 60 1d100", "Force -1d6", "Force 12")
        ),
        *((text, "label") for text in ("Force + 1d20", "Force - 1d6", "trois d6", "double 1d8", "kh 2d20")),
        ("Attaque 1d20 dégâts 1d6", "label"),
        ("Attaque avec avantage 1d20", "advantage"),
        ("Guet secret 1d100", "secret-word"),
    ],
)
def test_words_before_the_dice_that_might_change_the_roll_are_no_label(text, cause):
    assert refusal(text) == f"roll-{cause}"


def test_repeats_count_towards_the_limits():
    assert len(make_roll(read_roll("5d6"), lambda _: 1, 20).outcomes) == 20
    assert refusal("6d6", times=17) == "roll-dice-limit"
    assert refusal("1d20rr<20", times=10) == "roll-too-many-again"
    assert refusal("1d6", times=0) == refusal("1d6", times=21) == "out-of-range"


@pytest.mark.parametrize(("text", "times"), [("1d6!", 1), ("2d6rr6 + 3d6", 20)])
def test_dice_that_always_roll_again_stop_at_the_limit(text, times):
    dice = LoadedDice()
    dice.dice(*[6] * 1000)
    result = make_roll(read_roll(text), dice.roll_die, times)
    assert result.cut_short and dice.rolled == DICE_IN_ALL and len(result.outcomes) == times
