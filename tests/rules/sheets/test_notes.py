"""Where a sheet's notes begin and end, and the skills that share their word."""

import pytest

from rules import Refusal
from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet

RULES = GAMES["hunter"].sheets


def written(*texts):
    draft = SheetDraft(RULES, blank_sheet(RULES, "Aude", creature=False))
    for text in texts:
        draft = SheetDraft(RULES, draft.sheet)
        draft.write(text)
        draft.finish()
    return draft


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("PV 12\nNotes : doit 30 écus, craint le feu.\nStats :\nDex 40", "doit 30 écus, craint le feu."),
        ("PV 12\n**Notes :** 3 enfants à *charge*\n**Stats**\nDex 40", "3 enfants à *charge*"),
        ("PV 12\n- **Notes** : « Jamais », dit-elle\n## Caractéristiques\nDex 40", "« Jamais », dit-elle"),
        ("Notes : une\nStats : PV 12, dex 40\nNotes : deux", "une\ndeux"),
        ("PV 12, dex 40\nNotes : une\nDette 30\nPV 3", "une\nDette 30\nPV 3"),
        ("PV 12, dex 40\nNotes :\nune\ndeux", "une\ndeux"),
        ('hp=12 notes="hp 3, ""sly""" dex=40', 'hp 3, "sly"'),
        ("hp 12, dex 40, notes fears fire, and dogs", "fears fire, and dogs"),
        ("hp 12 dex 40 notes: spy", "spy"),
        ("hp 12 dex 40 kind hunter notes: spy", "spy"),
        ("hp 12 dex 40 weapon sabre notes: spy", "spy"),
        ("hp 12 dex 40 attack Tir notes=spy", "spy"),
        ("hp 12 dex 40 ranged notes: spy", "spy"),
        ("hp 12 dex 40 Grand gaillard Notes : espion", "espion"),
        ("PV 12, Dex 40\nÉquipement : corde, notes de voyage", ""),
    ],
)
def test_notes_run_to_the_next_heading_the_end_or_their_quotes(text, notes):
    sheet = written(text).sheet
    assert (sheet.notes, sheet.hp, sheet.dexterity, sheet.skills) == (notes, 12, 40, ())
    assert "notes" not in f"{sheet.weapon.name} {sheet.weapon.attack}"


@pytest.mark.parametrize(
    "text", ["Notes 40", "Notes : 40 %", "notes=40, hp 3", "Notes de musique 40", "Prise de notes : 40"]
)
def test_a_skill_of_that_name_is_still_a_skill(text):
    sheet = written(text).sheet
    assert ([value for _, value in sheet.skills], sheet.notes) == ([40], "")


def test_striking_out_the_skill_or_the_notes():
    both = "Notes 40, Notes de musique 9, notes: spy"
    sheet = written(both, "Notes none", "Notes de musique none").sheet
    assert (sheet.skills, sheet.notes) == ((), "spy")
    sheet = written(both, "Notes+=1", "Notes : aucune").sheet
    assert (sheet.skill("Notes"), sheet.notes) == (41, "")


def test_values_after_the_notes_are_pointed_out_and_long_notes_refused():
    draft = written("notes: sly, hp 12")
    assert (draft.sheet.hp, draft.hints) == (None, ["notes-to-the-end"])
    with pytest.raises(Refusal, match="notes-long"):
        written("notes: " + "a" * 1001)
