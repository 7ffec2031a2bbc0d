"""An export's skills stay skills, whichever version wrote it and whatever keys were added since."""

import pytest
from msgspec import defstruct
from msgspec.structs import asdict, replace

from bot.language import Translator
from bot.spreadsheets import exporting
from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.keys import Key, Vocabulary
from tests.support.files import read

# As those versions wrote them, in English and in French.
RELEASED = {
    "1.0.0-en": "name,system,kind,init,HP,max HP,reduction,defend,status,perception,dexterity,medicine,PA,"
    "move,armour,hindered,dodges,sentient,lycan,Adrénaline,max Adrénaline,wounds,mutilations,weapon,attack,"
    "damage,ranged,area,transformed,parry,magazine,other weapons,actions,"
    "Critique,Escrime,skill: Nom,Portée,Race,Vitesse\n"
    "Aude,hunter,Hunter,,7,12,,,,,,,,,,,,,,,,,,sabre,Escrime,1d8,,,,,,,,40,60,3,30,5,20",
    "1.1.0-fr": "nom;jeu;type;init;PV;PV max;réduction;consigne;état;Perception;Dextérité;Médecine;PA;"
    "mouvement;armure;minoré;esquive;sentient;lycan;Adrénaline;Adrénaline max;blessures;mutilations;arme;"
    "attaque;dégâts;à distance;zone;transformée;parade;chargeur;critique;autres armes;actions;"
    "compétence: Critique;Escrime;compétence: Nom;compétence: Portée;compétence: Race;compétence: Vitesse\n"
    "Aude;hunter;Chasseur;;7;12;;;;;;;;;;;;;;;;;;sabre;Escrime;1d8;;;;;;5;;;40;60;3;30;5;20",
}
SKILLS = {"Critique": 40, "Escrime": 60, "Nom": 3, "Portée": 30, "Race": 5, "Vitesse": 20}


def sheet_of(stats):
    rules = GAMES["hunter"].sheets
    draft = SheetDraft(rules, blank_sheet(rules, "Aude", creature=False))
    draft.write(stats)
    return draft.finish()


def exported(sheet, language="en", format="csv"):
    return exporting.write(Translator(language, plain=True), [("hunter", sheet)], format)


def imported(data):
    result = read(data, None, creatures=False)
    assert not result.faults
    return result.sheets[0].sheet


@pytest.fixture
def add_key(monkeypatch):
    """Give Hunter's sheets another key, and its field, as a later version might."""

    def add(key):
        game = GAMES["hunter"]
        sheet = defstruct("Later", [(key.name, int | None, None)], bases=(game.sheets.sheet,), kw_only=True)
        keys = Vocabulary((*game.sheets.keys.keys.values(), key))
        monkeypatch.setitem(
            GAMES, "hunter", replace(game, sheets=replace(game.sheets, sheet=sheet, keys=keys))
        )

    return add


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize("skill_columns", [200, 0])
def test_a_skill_comes_back_after_a_key_took_its_name(add_key, monkeypatch, language, format, skill_columns):
    monkeypatch.setattr(exporting, "_SKILL_COLUMNS", skill_columns)
    sheet = sheet_of("hp 9, Courage 40, Courages 30, weapon cor, attack Courage, weapon cri, attack Courage")
    data = exported(sheet, language, format)
    add_key(Key("courage", ""))
    assert asdict(imported(data)) == asdict(sheet) | {"courage": None}
    assert imported("name,system,hp,courage\nAude,hunter,9,5").courage == 5


@pytest.mark.parametrize(("language", "heading"), [("en", "skill: Escrime"), ("fr", "compétence: Escrime")])
def test_every_skill_is_marked(language, heading):
    assert exported(sheet_of("Escrime 60"), language).decode().splitlines()[0].endswith(heading)


def test_a_skill_that_is_added_to_an_export_by_hand_needs_no_mark():
    header, row = exported(sheet_of("Escrime 60")).decode("utf-8-sig").splitlines()
    assert dict(imported(f"{header},Pistage\n{row},30").skills) == {"Escrime": 60, "Pistage": 30}


@pytest.mark.parametrize("version", RELEASED)
def test_a_released_versions_export_keeps_its_skills(version, add_key):
    sheet = imported(RELEASED[version])
    assert (dict(sheet.skills), sheet.hp, sheet.max_hp, sheet.weapon.attack) == (SKILLS, 7, 12, "Escrime")
    assert sheet.weapon.critical == (5 if version == "1.1.0-fr" else 0)
    add_key(Key("escrime", "", may_name_a_skill=True))
    assert dict(imported(RELEASED[version]).skills) == SKILLS
