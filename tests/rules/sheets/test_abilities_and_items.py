"""Actions and items as people write them, and as they are printed back."""

import pytest

from bot.language import LANGUAGES, Translator
from bot.render import statlines
from rules import Refusal
from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.entries import item_entries, technique_entries
from tests.support.sheets import sheet_of, written


def drafted(text, part, system="resolution", over=None):
    rules = GAMES[system].sheets
    draft = SheetDraft(rules, over or blank_sheet(rules, "Aude", creature=False))
    draft.write(text, part)
    draft.finish()
    return draft


ACTIONS = [
    (
        "Prière du courroux, compétence Foi, dégâts 1d6",
        {"name": "Prière du courroux", "skill": "Foi", "harm": "1d6"},
    ),
    ("Tir précis : 70%, 1d6+2", {"name": "Tir précis", "skill": 70, "harm": "1d6+2"}),
    ("Bandage, jet de Médecine, soigne 1d6 PV", {"name": "Bandage", "skill": "Médecine", "heal": "1d6"}),
    (
        "Rayon de givre, portée 20, rayon 3",
        {"name": "Rayon de givre", "range": 20, "ranged": True, "radius": 3, "area": True},
    ),
    ("action Cri, note Do, note Ré", {"name": "Cri", "note": "Do, note Ré"}),
    ("action Prière de soin, coût 1", {"name": "Prière de soin", "cost": 1}),
    ("action Frappe imparable coût 2", {"name": "Frappe imparable", "cost": 2}),
    ("action Tir à distance, à distance", {"name": "Tir à distance", "ranged": True}),
    ("action Vol de vie, dégâts 4, vol de vie", {"name": "Vol de vie", "harm": "4", "leech": True}),
    ("action Grand soin rapide, soin 2", {"name": "Grand soin rapide", "heal": "2"}),
    ("action Fausse note aiguë, 1 utilisation", {"name": "Fausse note aiguë", "uses": 1}),
    ("action Cri, 2 fois par combat", {"name": "Cri", "uses": 2}),
    ("action=Souffle area harm=3", {"name": "Souffle", "area": True, "harm": "3"}),
    ("action Coup critique skill Tir", {"name": "Coup critique", "skill": "Tir"}),
    ("action Œil, effet Hypnotisé 2 tours", {"name": "Œil", "effect": "Hypnotisé", "rounds": 2}),
    ("action Œil, effet À terre (1 tour)", {"name": "Œil", "effect": "À terre", "rounds": 1}),
    ("action Œil, effect Stunned for 1 round", {"name": "Œil", "effect": "Stunned", "rounds": 1}),
    ("action Œil, effet Zone de feu pendant 3 tours", {"name": "Œil", "effect": "Zone de feu", "rounds": 3}),
    (
        "action Cri, note Aucune zone, dégâts doublés, effet garanti.",
        {"name": "Cri", "note": "Aucune zone, dégâts doublés, effet garanti."},
    ),
    (
        "action Cri, note : fort, très fort, coût 2, zone",
        {"name": "Cri", "note": "fort, très fort", "cost": 2, "area": True},
    ),
    ('action Cri, note "fort, coût 2"', {"name": "Cri", "note": "fort, coût 2"}),
    ('action Cri, note "Ha" dit-il', {"name": "Cri", "note": '"Ha" dit-il'}),
    ("action Cri, note " + "mot, " * 39 + "fin", {"name": "Cri", "note": "mot, " * 39 + "fin"}),
]
ITEMS = [
    ("objet Potion de soin, quantité 3", {"name": "Potion de soin", "count": 3}),
    ("item Potion", {"name": "Potion", "count": 1}),
    ("Potion", {"name": "Potion", "count": 1}),
    ("objet Grande potion, soin 1d6", {"name": "Grande potion", "count": 1, "heal": "1d6"}),
    ("Trousse x2", {"name": "Trousse", "count": 2}),
    ("item Trousse (×2), heal 3", {"name": "Trousse", "count": 2, "heal": "3"}),
    ("2 Trousses", {"name": "Trousses", "count": 2}),
    ("3 potions de soin, soin 2", {"name": "potions de soin", "count": 3, "heal": "2"}),
    ("10 m de corde", {"name": "10 m de corde", "count": 1}),
    ("item Colt 45, count 0", {"name": "Colt 45", "count": 0}),
    ('item "2 Sous x3"', {"name": "2 Sous x3", "count": 1}),
]


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize(
    ("part", "text", "fields"),
    [*(("action", *each) for each in ACTIONS), *(("item", *each) for each in ITEMS)],
)
def test_a_line_is_read_and_prints_back(system, part, text, fields):
    rules, draft = GAMES[system].sheets, drafted(text, part, system)
    assert ((*draft.sheet.techniques, *draft.sheet.items), draft.set_aside) == (
        (rules.technique(**fields),),
        [],
    )
    (entries,) = technique_entries(rules, draft.sheet) + item_entries(rules, draft.sheet)
    for language in LANGUAGES:
        keys = rules.item_keys if part == "item" else rules.technique_keys
        printed = statlines.line(Translator(language, plain=True), entries, keys)
        assert drafted(printed, part, system).sheet == draft.sheet


def test_a_list_of_items_counts_those_that_are_known():
    sheet = drafted("- 2 Trousses\n- Corde", "item", over=drafted("Trousse", "item").sheet).sheet
    assert [(item.name, item.count) for item in sheet.items] == [("Trousse", 2), ("Corde", 1)]


def test_an_effect_goes_with_its_rounds_and_a_note_can_be_cleared():
    sheet = drafted("action Cri, effet Peur 2 tours, note Ha", "action").sheet
    cleared = drafted("action Cri, effet aucun, note aucune", "action", over=sheet)
    assert cleared.sheet == drafted("action Cri", "action").sheet


def test_regeneration_may_be_counted_in_hp():
    assert sheet_of("PV 9, régénération 3 PV") == sheet_of("hp=9 regeneration=3")


def test_a_weapon_takes_an_effect():
    weapon = sheet_of("arme Dard, dégâts 2, effet Poison 2 tours, PV 9").weapon
    assert (weapon.effect, weapon.rounds) == ("Poison", 2)


@pytest.mark.parametrize(
    ("part", "text", "code"),
    [
        ("action", "action Cri, tours 2", "rounds-alone"),
        ("sheet", "arme Dard, 2 tours", "rounds-alone"),
        ("action", "action Cri, quantité 2", "key-elsewhere"),
        ("action", "action Cri, note " + "a" * 201, "note-long"),
        ("item", "quantité 2", "line-unnamed"),
        ("item", "Corde, Corde", "given-twice"),
        ("sheet", "action Morsure, coût 1, attaque 60", "key-elsewhere"),
        ("item", "3 grenades, 2d6, zone", "harm-or-heal"),
        ("action", "Premiers soins, 60%, 1d6", "harm-or-heal"),
        ("action", "Morsure, 60%, dégâts 1d6, 1d8", "harm-or-heal"),
        ("action", "compétence Foi, dégâts 1d6", "line-unnamed"),
    ],
)
def test_what_would_be_misread_is_refused(part, text, code):
    with pytest.raises(Refusal) as refused:
        drafted(text, part)
    assert refused.value.code == code


def test_an_item_on_a_characters_line_leaves_the_rest_to_the_character():
    draft = written("item Corde, PV 9, Technique de combat 40")
    assert (draft.set_aside, [item.name for item in draft.sheet.items]) == ([], ["Corde"])
    assert (draft.sheet.hp, draft.sheet.skills) == (9, (("Technique de combat", 40),))


@pytest.mark.parametrize(
    ("part", "text", "hints"),
    [
        ("action", "action Prière de soin", ["assumed-prayer"]),
        ("item", "2 potions", ["assumed-potion"]),
        ("item", "item Potion vide, potion=no", []),
        ("action", "action Potionner", []),
    ],
)
def test_a_prayer_or_a_potion_that_is_assumed_is_said(part, text, hints):
    assert drafted(text, part).hints == hints


def test_a_cost_and_a_regeneration_are_read_in_the_games_words():
    assert drafted("Morsure, 2 résolutions, 4 dés, 1d6", "action").sheet.techniques[0].cost == 2
    assert drafted("Morsure 2 PA 70% 1d6", "action", "hunter").sheet.techniques[0].cost == 2
    draft = written("PV 9, régénère 3 PV par round")
    assert (draft.sheet.hp, draft.sheet.regeneration, draft.set_aside) == (9, 3, [])
