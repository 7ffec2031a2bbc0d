"""Where the characters are in a file, and what is not one."""

import pytest

from tests.support.files import lines, read, refusal, to_sort, xlsx

PAIR = {"Lynx": "init 9, HP 11", "Orque": "init 4, HP 30"}
ROWS = [["Nom", "Init", "PV"], ["Lynx", 9, 11], ["Orque", 4, 30]]
WAYS = {
    "a column each": "Nom;Lynx;Orque\nInit;9;4\nPV;11;30",
    "a column each, under an empty corner": "Bestiaire\n;Lynx;Orque\nInit;9;4\nPV;11;30",
    "a column each, and their total": "Nom;Lynx;Orque;Total\nInit;9;4;13\nPV;11;30;41",
    "a column each, under a merged title": xlsx(
        [["Monstres"], [None, "Lynx", "Orque"], ["Init", 9, 4], ["PV", 11, 30]], merged=["A1:C1"]
    ),
    "a column each, under a merged heading": xlsx(
        [["Tome 2", "Fauves"], [None, "Lynx", "Orque"], ["Init", 9, 4], ["PV", 11, 30]], merged=["B1:C1"]
    ),
    "one sheet under another": "Nom;Lynx\nInit;9\nPV;11\n\nNom;Orque\nPV;30\nInit;4",
    "one table under another": "Nom;Init;PV\nLynx;9;11\n\nEn mer\nMonstre;PV;Init\nOrque;30;4",
    "names with no heading": ";Init;PV\nLynx;9;11\nOrque;4;30",
    "names under an odd heading": "Bestiole;Init;PV;Genre\nLynx;9;11;Animal\nOrque;4;30;Animal",
    "names after a number": "N°;Init;PV;Créature\n1;9;11;Lynx\n2;4;30;Orque",
    "a title that is a heading": "Monstres\nNom;Init;PV\nLynx;9;11\nOrque;4;30",
    "a header of two rows": xlsx(
        [["Nom", "Combat"], [None, *ROWS[0][1:]], *ROWS[1:]], merged=["A1:A2", "B1:C1"]
    ),
    "a merged section title": xlsx([*ROWS[:2], ["EN MER"], ROWS[2]], merged=["A3:C3"]),
    "a tab each": xlsx(ROWS[:2], Mer=[["Nom", "Orque"], ["PV", 30], ["Init", 4]]),
    "a note in the margin": xlsx([ROWS[0], [*ROWS[1], None, "à revoir"], ROWS[2]]),
    "a long tab of something else": xlsx(ROWS, Jets=[[n] for n in range(2500)]),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_table_is_found_however_it_stands(way):
    assert lines(WAYS[way]) == PAIR


@pytest.mark.parametrize(
    "heading",
    [
        "Monstre",
        "CRÉATURE",
        "Personnage",
        "Character name",
        "Nom du PNJ",
        "monster_name",
        "monstername",
        "Nom :",
    ],
)
def test_the_column_of_names(heading):
    assert lines(f'pv;{heading}\n4;"Rat, géant"') == {"Rat géant": "HP 4"}


@pytest.mark.parametrize(
    "sheet",
    [
        "Nom :;Aude\nInit :;13\nPV :;12\nPistage;40",
        "Caractéristiques;Valeur\nNom;Aude\nInit;13\nPV;12\nPistage;40",
        "Fiche\nNom;Aude;;Init;13\nPV;12;;Pistage;40",
        "Nom;Aude;;\nPV;12;Init;13\nPistage;40;;",
    ],
)
def test_a_single_sheet_of_labels_and_values(sheet):
    assert lines(sheet) == {"Aude": "init 13, HP 12, Pistage 40"}


def test_a_sentence_in_a_single_sheet_is_kept_to_sort():
    data = xlsx(
        [["Fiche"], ["Nom", "Aude", "Init", 13], ["PV", 12, "Ville", "Metz"], ["Elle a fui le couvent."]]
    )
    assert to_sort(data) == {"Aude": ["Ville: Metz", "Elle a fui le couvent."]}


def test_titles_averages_twins_and_other_tabs_are_listed_and_are_nobody():
    rows = [ROWS[0], ["FAUVES"], *ROWS[1:], ROWS[1], ["Moyenne", 6.5, 20.5], ["Min", 4, 11], ["Max", 9, 30]]
    tabs = {"Arsenal": [["Nom", "Dégâts"], ["Pique", "1d6"]], "Armures": [["Nom", "PV"], ["Écu", 5]]}
    data = xlsx(rows, **tabs)
    notes = read(data).notes
    assert lines(data) == PAIR and [*notes.tabs] == ["Arsenal", "Armures"]
    assert set(notes.rows) == {"FAUVES", "Lynx", "Moyenne", "Min", "Max"}


def test_names_that_look_like_something_else():
    names = ["Max", "Monstre", "Score", "Exemple", "1"]
    assert [*lines("nom;pv\n" + "\n".join(f"{name};3" for name in names))] == names
    assert [*lines("nom\nLynx\nOrque")] == [*PAIR]


def test_a_type_in_a_file_with_no_header_is_not_taken_for_one():
    assert "no header" in refusal("Lynx,Fauve,2\nOrque,Animal,5\nRat,Vermine,1")


def test_a_column_of_types_and_scraps_is_not_taken_for_labels():
    data = "Name;Type;HP\nLynx;Beast;11\nOrque;Speed;30\nRat;Damage;2"
    assert lines(data) == {"Lynx": "HP 11", "Orque": "HP 30", "Rat": "HP 2"}


def test_a_fault_is_placed_as_the_file_has_it():
    assert "Row 3, column “Orque”: **HP**" in refusal("Nom;Lynx;Orque\nInit;9;4\nPV;11;plein")
    told = refusal(xlsx(ROWS, Mer=[["Nom", "PV"], ["Lynx", 3]]))
    assert "Tab “Mer”, row 2, column “Nom”: Lynx is also in cell Sheet!A2" in told


AUDE = "Nom;Aude\nPV;12\n"
ARMED = "weapon Pic, attack 60, damage 1d8, weapon Arc, attack 40, damage 1d6, ranged"


@pytest.mark.parametrize(
    ("table", "line", "kept"),
    [
        (
            "Talent;Base;Bonus;Total\nGuet;30;10;40\nNage;20;5;25",
            "Guet 40, Nage 25",
            ["Guet: Base 30, Bonus 10", "Nage: Base 20, Bonus 5"],
        ),
        (";Total;Base\nGuet;40;30\n\nNage;25", "Guet 40, Nage 25", ["Guet: Base 30"]),
        (
            "Talent;Carac;Valeur\nGuet;Perception;40\nNage;3;",
            "Guet 40",
            ["Guet: Carac Perception", "Nage: Carac 3"],
        ),
        ("Talent;Base;Bonus\nGuet;30;10\n\nNage;25", "Nage 25", ["Guet: Base 30, Bonus 10"]),
        ("Arme;Attaque;Dégâts\nPic;60;1d8\n\nArc;40;1d6\n\nGuet;40", f"Guet 40, {ARMED}", []),
        ("Nom;Mains;Dégâts;Toucher\nPic;1;1d8;60\nArc;2;1d6;40", ARMED, ["Pic: Mains 1", "Arc: Mains 2"]),
        (
            "Armes;Attaque;Dégâts;;Talent;Base;Total\nPic;60;1d8;;Guet;30;40\nArc;40;1d6",
            f"Guet 40, {ARMED}",
            ["Guet: Base 30"],
        ),
    ],
)
def test_a_small_table_in_a_single_sheet(table, line, kept):
    data = xlsx(row.split(";") for row in f"{AUDE}\n{table}".split("\n"))
    assert lines(data) == {"Aude": f"HP 12, {line}"}
    assert to_sort(data) == {"Aude": kept}


def test_a_fault_in_a_small_table_has_its_own_row():
    assert "Row 6, column “Aude”: “1-6”" in refusal(
        xlsx([["Nom", "Aude"], ["PV", 12], [], ["Arme", "Dégâts"], ["Pic", "1d8"], ["Arc", "1-6"]])
    )


def test_what_is_set_aside_is_a_row_or_a_column_as_the_file_has_it():
    notes = read("Nom;Lynx;Orque;Total\nPV;11;30;41\nCR;5;9;14").notes
    assert ([*notes.columns], [*notes.to_sort]) == (["Total"], ["CR"])


def test_a_row_with_no_name_is_told_where_a_second_weapon_goes():
    told = refusal("Nom;PV;Arme;Attaque\nAude;12;Pic;60\n;;Arc;40")
    assert "Row 3, column “Nom”: The name is missing" in told and "`weapon 2`" in told
