"""A line about a sheet that already holds something."""

import pytest

from rules import Refusal
from rules import commands as c
from tests.support.bout import Bout
from tests.support.sheets import sheet_of, written

ARCHER = "hp=9/12 dex=60 Tir=40 weapon=arc attack=50 damage=1d6 ranged magazine=3"


def edited(text):
    return written(text, over=sheet_of(ARCHER))


def carried(sheet):
    return [(weapon.name, weapon.attack, weapon.ranged) for weapon in sheet.weapons]


def test_each_weapon_key_starts_a_weapon_and_the_first_is_in_hand():
    sheet = sheet_of("attack 60, weapon sabre, weapon Luger, attack 50, ranged, weapon dague")
    assert carried(sheet) == [("sabre", 60, False), ("Luger", 50, True), ("dague", None, False)]
    assert carried(sheet_of("attack 60, weapon Luger, attack 50")) == [("", 60, False), ("Luger", 50, True)]


def test_a_new_weapon_keeps_the_old_as_a_spare_and_takes_none_of_its_flags():
    sheet = edited("weapon hache, attack 70").sheet
    assert carried(sheet) == [("hache", 70, False), ("arc", 50, True)] and sheet.weapon.magazine is None
    assert carried(sheet_of("weapon ARC", over=sheet)) == [("ARC", 50, True), ("hache", 70, False)]


def test_a_name_alone_adds_a_weapon_unless_the_one_in_hand_has_none():
    draft = edited("weapon arbalète")
    assert carried(draft.sheet) == [("arbalète", None, True), ("arc", 50, True)]
    assert draft.hints == ["type-ranged", "weapon-in-hand"]
    assert not edited("weapon arc, attack 55").hints and written("weapon arbalète").hints == ["type-ranged"]
    named = written("weapon sabre", over=sheet_of("attack 60"))
    assert (carried(named.sheet), named.hints) == ([("sabre", 60, False)], [])


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("hp +2", "hp+=2"),
        ("PV-3", "hp=6/12"),
        ("-3 PV", "hp=6/12"),
        ("dex -10, Tir +5", "dex=50 Tir=45"),
        ("attack +5, damage +2", "attack=55 damage=1d6+2"),
        ("dex: +10", "dex=10"),
        ("Nage +5", "Nage=5"),
        ("Dex - 70, Tir - 30", "dex=70 Tir=30"),
    ],
)
def test_a_sign_with_no_equals_or_colon_is_a_change(text, plain):
    assert edited(text).sheet == edited(plain).sheet != sheet_of(ARCHER)


@pytest.mark.parametrize(("text", "code"), [("hp - 3", "dash"), ("init +2", "nothing-to-change")])
def test_a_sign_that_could_mean_two_things_is_refused(text, code):
    with pytest.raises(Refusal, match=code):
        edited(text)


def test_a_skill_that_the_sheet_has_wins_over_a_synonym():
    sheet = sheet_of("Vitesse 50", over=sheet_of('"Vitesse"=40'))
    assert (sheet.skills, sheet.move) == ((("Vitesse", 50),), None)


def test_a_ruling_sets_nothing_aside_and_an_effect_takes_a_dash_for_a_minus():
    bout = Bout("hunter")
    bout.do("gm", c.Add(name="Garde", stats=f"init=5 {ARCHER}"))
    for stats, code in (("hp 3, bien fait", "entry"), ("init - 2", "dash"), ("hp 1d6", "range-fixed")):
        with pytest.raises(Refusal, match=code):
            bout.do("gm", c.SetStats(target="Garde", stats=stats))
    bout.do("gm", c.AddEffect(target="Garde", name="Sort", stats="attack - 10, damage +2, Tir -5"))
    assert dict(bout.named("Garde").effects[0].changes) == {"attack": -10, "damage": 2, "tir": -5}
