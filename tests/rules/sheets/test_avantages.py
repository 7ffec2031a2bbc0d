"""A weapon's Avantages, and the skills that share a key's name."""

import pytest

from bot.language import LANGUAGES, Translator
from bot.render.sheet_text import lines_of
from tests.support.sheets import sheet_of

NAMESAKES = ["Race", "Effet", "Tours", "Critique", "Bonus", "Relance", "Régénération", "Critical", "Rounds"]
NEAR = ["Tir", "Ruse", "Rage", "Effort", "Touer", "Trace", "Grâce", "Course", "Tour", "Bonds", "Reliance"]
LONGER = ["Coup Critique", "Effet de manche", "Race canine", "Relance rapide", "Tours de magie"]


@pytest.mark.parametrize(
    "line",
    [
        "arme hache, attaque 60, bonus +10, critique +5, relance",
        "weapon hache attack 60 bonus 10 critical 5 reroll",
        "hache 60% 1d6, bonus : +10 %, Critique +5, Relance",
        "bonus=10 critical=5 reroll=yes",
    ],
)
def test_avantages_are_values_however_often_they_are_given(line):
    for sheet in (first := sheet_of(line, over=sheet_of("attack 5")), sheet_of(line, over=first)):
        assert (sheet.weapon.bonus, sheet.weapon.critical, sheet.weapon.reroll) == (10, 5, True)
        assert not sheet.skills


@pytest.mark.parametrize("name", NEAR + LONGER)
def test_a_skill_that_only_resembles_a_key_is_accepted(name):
    assert sheet_of(f"init 13, weapon hache, attack 60, {name} 40, hp 9").skills == ((name, 40),)


@pytest.mark.parametrize("name", NAMESAKES)
def test_a_skill_named_as_a_key_is_changed_and_removed_by_its_name(name):
    sheet = sheet_of(f'"{name}" 40, weapon hache, attack 60')
    assert sheet_of(f"{name} 45", over=sheet).skills == ((name, 45),)
    assert sheet_of(f"{name} +5", over=sheet).skills == ((name, 45),)
    assert sheet_of(f"{name} none", over=sheet) == sheet_of("weapon hache, attack 60")


@pytest.mark.parametrize("language", LANGUAGES)
def test_such_skills_and_the_keys_print_back_side_by_side(language):
    skills = ", ".join(f'"{name}" 40' for name in NAMESAKES)
    sheet = sheet_of(f"regen 2, {skills}, weapon a, bonus -5, critical 5, reroll, effect Feu, rounds 2")
    lines = lines_of(Translator(language, plain=True), "hunter", sheet)
    assert len(sheet.skills) == len(NAMESAKES) and sheet.weapon.rounds == 2
    assert sheet_of(", ".join((lines.own, lines.skills, *lines.weapons))) == sheet
