"""What is read in a column, what is set aside, and what is a fault."""

import pytest

from tests.support.files import lines, read, refusal, to_sort


@pytest.mark.parametrize(
    ("header", "cells", "line"),
    [
        ("PV (max);Attaque (%);Vitesse (pieds)", "12;45;30", "HP 12, move 30, attack 45"),
        ("❤️ PV actuels;maxHP;Dextérité (DEX)", "7;12;60", "HP 7/12, dexterity 60"),
        ("hp_formula;hp_average;Init bonus", "2d8+2;11;+3", "init 3, HP 11"),
        ("Vie;Points d'action (PA);Bonus d'attaque", "6-8;3;40", "HP 6-8, PA 3, attack 40"),
        ("Vitesse;Mouvement", "70;9", "move 9, Vitesse 70"),
        ("Speed;Damage", "30 ft., fly 60 ft.;1d6+2 slashing", "move 30, damage 1d6+2"),
        ("Dex mod;INT;Esquive", "+2;3 (-4);40 %", "Dex mod 2, Esquive 40, INT 3"),
        ("Compétences", "Pistage 40, Perception 55", "perception 55, Pistage 40"),
        ("PV;Nb;Bonus aux dégâts;PV temporaires;Santé mentale", "8;4;+2;3;50", "HP 8, Santé mentale 50"),
        (
            "PV max;Min. PV;Init (min);Init (max);Guet_min;Guet_max",
            "9;5;3;3;20;30",
            "init 3, HP 5-9, Guet 20-30",
        ),
        ("PV min;PV max", "-;9", "HP 9"),
        ("maxhp;currenthp;Dex.;initbonus", "12;7;60;+3", "init 3, HP 7/12, dexterity 60"),
        ("PVMAX;Mouv.;Percept.;Attaq.", "12;9;55;40", "HP 12, perception 55, move 9, attack 40"),
        ("P.V.;P. A.;Dég.", "12;3;1d6", "HP 12, PA 3, damage 1d6"),
        (
            "pointsdevie;weaponname;attackbonus;damagedice",
            "9;Pic;40;1d6",
            "HP 9, weapon Pic, attack 40, damage 1d6",
        ),
        ("hpmax;armorclass;hitdice;Hit Dice", "9;14;2d8;2d8", "HP 9"),
        ("Con.;Cha.;Int.", "12;13;14", "Cha. 13, Con. 12, Int. 14"),
        ("Vie;PV min;PV max", "7;0;9", "HP 7/9"),
        ("Attaque;Tir", "Tir;60", "Tir 60, attack Tir"),
    ],
)
def test_a_heading_in_other_words(header, cells, line):
    found = lines(f"Nom;{header}\nLynx;{cells}")["Lynx"]
    assert found.replace('"', "").replace("=", " ") == line


def test_resolutions_own_terms():
    found = lines("Nom;Type;Score de Résolution;Attaque\nOmbre;entremort;3;4 dés", "resolution")
    assert found == {"Ombre": "kind Entremort, score 3, attack 4"}


@pytest.mark.parametrize("system", ["hunter", "resolution"])
@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("size", "2;3;1"),
        ("Special", "Sabre 60% 1d8;Bite +4 (1d6+2);attack 40, damage 1d6"),
        ("Actions", "Bite. Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) cold.;It howls.;None"),
        ("CR", "5;12;1/4"),
        ("desc", "Rôde;#N/A;3 pattes"),
        ("Type", "bête;fée;plante"),
        ("Zone", "forêt;mer;ville"),
        ("Game", "D&D;D&D;OSR"),
        ("Damage", "piercing;fire;cold"),
        ("Actions", "2;1;3"),
        ("stats", "10/12/8;9/9/9;4/5/6"),
        ("Treasure", "25000;40000;10"),
        ("can_fly", "0;0;0"),
    ],
)
def test_a_column_of_another_game_is_set_aside(system, heading, cells):
    data = f"name;hp;{heading}\n" + "\n".join(f"Rat {n};3;{c}" for n, c in enumerate(cells.split(";")))
    assert set(lines(data, system).values()) == {"HP 3"}
    assert [*read(data, system).notes.to_sort] == [heading]
    assert [*to_sort(data, system).values()] == [[f"{heading}: {cell}"] for cell in cells.split(";")]


@pytest.mark.parametrize(("heading", "cell"), [("Wounds", "12"), ("Attack", "1d6")])
def test_a_key_that_means_something_else_in_other_games_is_set_aside(heading, cell):
    assert to_sort(f"name;init;{heading}\nRat;3;{cell}") == {"Rat": [f"{heading}: {cell}"]}


def test_an_odd_cell_among_kinds_or_skills_is_set_aside_and_listed():
    data = "nom;type;Force\nA;vampire;12\nB;bête;9\nC;fée;varie"
    assert lines(data) == {"A": "kind Vampire, Force 12", "B": "Force 9", "C": ""}
    listed = {column: [*pieces] for column, pieces in read(data).notes.cells.items()}
    assert listed == {"type": ["bête", "fée"], "Force": ["varie"]}
    assert to_sort(data) == {"A": [], "B": ["type: bête"], "C": ["type: fée", "Force: varie"]}


def test_skills_beyond_what_a_sheet_holds_are_set_aside():
    names = [f"Savoir {a}{b}" for a in "abcdefg" for b in "abcdefghij"]
    result = read(f"nom,{','.join(names)}\nSage,{','.join('5' for _ in names)}")
    assert len(result.sheets[0].sheet.skills) == 60
    assert [*result.sheets[0].sheet.unsorted] == [f"{name}: 5" for name in names[60:]]


BITE = "weapon Bite, attack 4, damage 1d6+2"


@pytest.mark.parametrize(
    ("header", "cells", "line"),
    [
        (
            "Armes",
            "Sabre 60% 1d8 ou Arc 40% 1d6",
            "weapon Sabre, attack 60, damage 1d8, weapon Arc, attack 40, damage 1d6, ranged",
        ),
        ("Arme;Attaque", "Sabre (1d8);60", "weapon Sabre, attack 60, damage 1d8"),
        ("Attaque;Dégâts", "Morsure;1d6", "weapon Morsure, damage 1d6"),
        ("Attack", "Bite +4 (1d6+2)", BITE),
        (
            "Melee",
            "Bite +4 (1d6+2/19-20) and 2 claws +1 (1d4)",
            f"{BITE}, weapon claws, attack 1, damage 1d4",
        ),
        ("Ranged", "Bite +4 (1d6+2 plus poison)", f"{BITE}, ranged"),
        (
            "Attack 1 name;Attack 1 bonus;Attack 1 damage;Attack 1 reach",
            "Bite;+4;1d6+2;5",
            f"{BITE}, reach 5",
        ),
        (
            "Arme 1;Attaque;Arme 2;Attaque;Arme;Attaque",
            "Pic;30;Arc;40;Dague;50",
            "weapon Pic, attack 30, weapon Arc, attack 40, ranged, weapon Dague, attack 50",
        ),
        (
            "Arme;Arme 2;Attaque;Attaque 2",
            "Pic;Arc;30;40",
            "weapon Pic, attack 30, weapon Arc, attack 40, ranged",
        ),
        ("Arme;Attaque", "Bombe (zone, à distance);40", "weapon Bombe, attack 40, ranged, area"),
        ("Arme", "Dard 40% 1d6 (à distance)", "weapon Dard, attack 40, damage 1d6, ranged"),
        ("Arme", "Arc 40% 1d6 (à distance)", "weapon Arc, attack 40, damage 1d6, ranged"),
        ("Arme", "Bombe (zone)", "weapon Bombe, area"),
        ("Arme", "Arc (elfique)", 'weapon "Arc (elfique)", ranged'),
        ("atk1_tohit;atk2_dmg", "4;1d4", 'weapon "1", attack 4, weapon "2", damage 1d4'),
        ("Arme;Dégâts;Arme;Dégâts", "Croc;3;Croc;2", 'weapon Croc, damage 3, weapon "Croc 2", damage 2'),
    ],
)
def test_a_weapon_is_read_where_it_is_clear(header, cells, line):
    assert lines(f"Nom;{header}\nLynx;{cells}")["Lynx"].replace("=", " ") == line


@pytest.mark.parametrize("cell", ["2", "claw 1d4 x3", "bite, claws", "2d6 Claws, d8 Bite"])
def test_an_unclear_weapon_is_set_aside_and_listed(cell):
    data = f"name;hp;attacks\nRat;3;{cell}\nLynx;9;Bite +4 (1d6+2)"
    assert lines(data) == {"Rat": "HP 3", "Lynx": f"HP 9, {BITE}"}
    assert cell in read(data).notes.cells["attacks"]


def test_every_fault_has_its_row_and_its_own_column():
    result = read(
        "Nom;Init;Vie;PV max;Attaque;Dégâts;autres armes\n"
        "Bon;1;5;5;50;1d6;\n"
        "Deux;tôt;5;5;50;1-6;\n"
        "Trop;1;9;5;50;1d6;\n"
        "Flou;1;5;5;fort;1d6;\n"
        "Nul;1;;0;50;1d6;arme Arc, dégâts 1d\n"
    )
    assert [each.sheet.name for each in result.sheets] == ["Bon"]
    assert [(fault.row, fault.column) for fault in result.faults] == [
        (3, "Init"),
        (3, "Dégâts"),
        (4, "Vie"),
        (5, "Attaque"),
        (6, "PV max"),
        (6, "autres armes"),
    ]


def test_a_few_bad_cells_do_not_make_a_column_another_games():
    assert len(read("nom;à distance\nA;oui\nB;parfois\nC;parfois").faults) == 2
    assert "beaucoup" in refusal("nom;pv\nA;beaucoup")


def test_a_kind_that_needs_a_score_is_its_own_columns_fault():
    assert "Row 2, column “Type”" in refusal("Nom;PV;Type\nOmbre;4;fiel", "resolution")


def test_a_whole_column_of_ranges_for_damage_is_refused_with_the_dice():
    assert refusal("nom;dégâts\nA;1-6\nB;1-6\nC;1-6").count("Did you mean 1d6?") == 3


def test_stat_lines_in_several_columns_add_up_unless_they_differ():
    found = lines("nom;stats;stats;attaque\nRat;pv 3, arme croc;pv 3, init 2;40")
    assert found == {"Rat": "init 2, HP 3, weapon croc, attack 40"}
    assert "different value" in refusal("nom;stats;stats\nRat;pv 3;pv 4")


def test_in_an_export_a_heading_that_is_no_key_is_a_skill():
    (only,) = read("nom;jeu;Vitesse;Vie;XP;Monstre;Melee\nTotal;hunter;1;2;3;4;5", None).sheets
    assert dict(only.sheet.skills) == {"Vitesse": 1, "Vie": 2, "XP": 3, "Monstre": 4, "Melee": 5}
    assert (only.sheet.name, only.sheet.hp, only.sheet.move) == ("Total", None, None)


def test_a_clash_names_its_key_and_the_fix():
    assert "**HP** is given twice" in refusal("nom;pv;pv\nRat;3;4")
    for data in ("nom;attaque;attaque\nRat;30;40", "nom;attaque;stats\nRat;30;attaque 40"):
        assert "**attack** is given twice for one weapon" in refusal(data) and "`attack 2`" in refusal(data)


def test_bounds_the_wrong_way_round_are_refused():
    assert "cannot be “9-5”" in refusal("nom;PV min;PV max\nRat;9;5")


@pytest.mark.parametrize("cell", ["3 x Croc 40% 1d4", "3×Croc 40% 1d4", "Croc (x3) 40% 1d4"])
def test_a_weapon_is_read_without_its_count_which_is_kept_to_sort(cell):
    data = f"nom;attaques\nRat;{cell}"
    assert lines(data) == {"Rat": "weapon Croc, attack 40, damage 1d4"}
    assert to_sort(data) == {"Rat": [f"attaques: {cell}"]}


def test_what_is_left_of_a_cell_is_kept_to_sort_in_the_order_of_the_columns():
    data = 'nom;Histoire :;Speed;;Objets\nRat;"Né ici.\n\nMort là.";30 ft., fly 60 ft.;à revoir;?'
    kept = ["Histoire: Né ici.", "Histoire: Mort là.", "Speed: fly 60 ft.", "à revoir", "Objets: ?"]
    assert to_sort(data) == {"Rat": kept}


def test_rows_that_differ_only_in_what_is_to_sort_are_one_character():
    result = read("name;hp;source\nRat;3;Tome I\nRat;3;Tome II")
    assert (len(result.sheets), result.faults, [*result.notes.rows]) == (1, [], ["Rat"])
