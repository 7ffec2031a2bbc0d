"""The stat line, as people write it and as it is written back."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.language import LANGUAGES, Translator
from bot.render.refusals import explain
from bot.render.sheet_text import item_lines, lines_of
from rules import Refusal
from rules.games import GAMES
from rules.sheets import statline
from rules.sheets.building import SheetDraft, blank_sheet
from rules.text import pick
from tests.support.sheets import sheet_of


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("PV 12, Dextérité : 60, dégâts 1D8+2, armure lourde", "hp=12 dex=60 damage=1d8+2 armour=heavy"),
        ("pdv:12 DEXTERITE=60;armor light", "hp=12 dexterity=60 armour=light"),
        ("armure 3", "reduction=3"),
        ("damage=1D6 + -1 à distance zone", "damage=1d6-1 ranged=yes area=yes"),
        ("hp 7 / 12", "hp=7/12"),
        ("pv max 12, pv 7", "hp=7/12"),
        ("arme fusil de précision attaque 66%", 'weapon="fusil de précision" attack=66'),
        ("Dextérité\u00a0:\u202f60\ntype Lycan alpha", "dex=60 kind=alpha"),
        ("minoré non, esquive oui", "hindered=no dodges=yes"),
    ],
)
def test_a_line_reads_as_people_write_it(line, plain):
    assert sheet_of(line) == sheet_of(plain) != sheet_of("")


def test_words_after_weapon_are_a_skill_if_they_end_in_a_bare_number():
    sheet = sheet_of("Arme à feu 66, arme=Colt 45, attaque=Arme à feu")
    assert sheet.skills == (("Arme à feu", 66),)
    assert (sheet.weapon.name, sheet.weapon.attack) == ("Colt 45", "Arme à feu")


def test_resolution_has_its_own_keys():
    sheet = sheet_of("dés 5, Survie 3, defense 2, lente, deux armes, armure 1", "resolution")
    assert (sheet.dice, sheet.survival, sheet.defence, sheet.reduction) == (5, 3, 2, 1)
    assert sheet.weapon.slow and sheet.weapon.dual


@pytest.mark.parametrize("skill", ["force", "Discrétion", "Séduction", "Médecine légale", "Tir"])
def test_any_other_key_with_a_number_is_a_skill(skill):
    assert sheet_of(f"{skill} 40").skills == ((skill, 40),)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("dextrity=60", "dexterity"),
        ("atack 60", "attack"),
        ("rangd hp=12", "ranged"),
        ("armur lourde", "armour"),
        ("hp=beaucoup", "7/12"),
        ("hp=13/12", "above its maximum"),
        ("pa=100", "0 to 99"),
        ("kind=dragon", "Vampire"),
        ("budget=2", "/gm set"),
        ("12", "cannot read"),
        ("hp+=2", "no value"),
        ("x" * 4001, "4000"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(line, told):
    with pytest.raises(Refusal) as refusal:
        sheet_of(line)
    assert told in explain(Translator("en"), refusal.value)


_WORDS = sorted(
    {
        spelling
        for game in GAMES.values()
        for spelling in (*game.sheets.keys.spellings, *game.sheets.keys.synonyms)
    }
)
_MARKS = '= : , ; += -= / " « » | 0 7 -3 12 99999 7/12 1d6 d + - >= % oui none lourde Tir \n'
_MARKS += " 6-8 45% ( ) ** • . Colt de et Armes Histoire Nom"
_PIECES = [*_WORDS, *_MARKS.split(" ")]
lines = st.lists(st.sampled_from(_PIECES) | st.text(max_size=4), max_size=8).map(" ".join)


@pytest.mark.parametrize("system", GAMES)
@given(line=lines, language=st.sampled_from(LANGUAGES))
@settings(max_examples=700)
@example(line="action points = ranged", language="fr")
@example(line="action Morsure, leech", language="fr")
def test_any_line_is_refused_or_gives_a_sheet_that_is_written_back_equal(system, line, language):
    tr, rules = Translator(language, plain=True), GAMES[system].sheets
    try:
        sheet = sheet_of(line, system, creature=True)
    except Refusal as refusal:
        assert explain(tr, refusal)
        return
    own, skills, weapons, actions = lines_of(tr, system, sheet)
    again = SheetDraft(rules, blank_sheet(rules, sheet.name, creature=False), is_a_creature=True)
    again.write_exactly(", ".join(filter(None, (own, skills, *weapons))))
    again.write_exactly(", ".join(actions), "action")
    again.write_exactly(", ".join(item_lines(tr, system, sheet)), "item")
    assert again.finish() == replace(sheet, notes="")


@pytest.mark.parametrize("line", ["12 PV", "Sabre 60% 1d8", "hp 7 sur 12", "hp=7 init=3", 'weapon "Sabre'])
def test_the_exact_grammar_reads_nothing_else(line):
    with pytest.raises(Refusal):
        statline.read(line, GAMES["hunter"].sheets.keys)


@pytest.mark.parametrize(
    ("stored", "typed"),
    [("Sang-froid", "sang froid"), ("Lock picking", "lockpicking"), ("Coupgras", "coup-gras")],
)
def test_names_match_whatever_their_hyphens_and_spaces(stored, typed):
    before = sheet_of(f'"{stored}"=40, weapon "{stored}", attack 5, item "{stored}"')
    after = sheet_of(f'"{typed}"=50, weapon "{typed}", attack 6, item "{typed}", count 2', over=before)
    assert after == sheet_of(f'"{stored}"=50, weapon "{stored}", attack 6, item "{stored}", count 2')
    assert pick(typed, [stored, "Tir"], str, among="skill") == stored


def test_two_stored_names_that_differ_by_a_hyphen_stay_two():
    sheet = replace(sheet_of(""), skills=(("Sang froid", 1), ("Sang-froid", 2)))
    assert sheet_of("Sang-froid 3", over=sheet).skills == (("Sang froid", 1), ("Sang-froid", 3))
    assert pick("Garde 12", ["Garde 1 2", "Garde-12"], str, among="combatant") == "Garde-12"
