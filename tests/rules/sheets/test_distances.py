"""Reach, range and radius as people write them, beside the skills and names that share their words."""

import pytest

from tests.support.sheets import sheet_of, written


@pytest.mark.parametrize(
    ("system", "text", "fields", "hints"),
    [
        ("hunter", "javelin 1d6, range 15", {"range": 15, "ranged": True}, []),
        ("hunter", "Arc 60% 1d6 (portée 15 pieds)", {"range": 15}, []),
        ("hunter", "Arme : Arc\nDégâts : 1d6\nPortée : 20m", {"range": 20}, ["counted-in-feet"]),
        ("resolution", "arme Arc, portée 20 m", {"range": 20, "slow": True}, ["type-slow"]),
        ("resolution", "weapon Bow, range 30 ft.", {"range": 30}, ["counted-in-metres", "type-slow"]),
        ("resolution", "Arc 4 dés 1d6, portée de 30 mètres", {"range": 30}, ["type-slow"]),
        ("resolution", "Arc 4 dés 1d6, portée max 30", {"range": 30}, ["type-slow"]),
        ("resolution", "Arc 4 dés 1d6, porté 30m", {"range": 30}, ["type-slow"]),
        ("resolution", "Lance 4 dés 1d6, alonge 2", {"reach": 2}, []),
        ("resolution", "Lance 4 dés 1d6, portée 2 m", {"range": 2}, ["range-shoots"]),
        ("hunter", "dagger 1d4, range 20/60 ft", {"range": 60}, ["farthest-taken"]),
        ("hunter", "Bombe 2d6, rayon 5", {"radius": 5, "area": True}, []),
        ("hunter", "Pique 1d8, allonge 5", {"reach": 5, "ranged": False}, []),
        ("hunter", "Arc 1d8, portée 50, allonge 5", {"range": 50}, ["reach-unused"]),
        ("hunter", "Arc 1d8, portée 50, ranged=no", {"range": None, "ranged": False}, ["range-dropped"]),
        ("hunter", "Rayon de givre 60% 1d8", {"name": "Rayon de givre", "radius": None}, []),
        (
            "hunter",
            "arme Fusil longue portée 60% 1d10",
            {"name": "Fusil longue portée", "range": None, "ranged": True},
            ["type-ranged"],
        ),
    ],
)
def test_a_weapons_distances_are_read(system, text, fields, hints):
    draft = written(text, system)
    assert {name: getattr(draft.sheet.weapon, name) for name in fields} == fields
    assert (draft.hints, draft.set_aside, draft.sheet.skills) == (hints, [], ())


def test_what_is_no_longer_ranged_loses_its_range():
    draft = written("ranged=no", over=sheet_of("Arc 1d8, portée 50"))
    assert (draft.sheet.weapon.range, draft.hints) == (None, ["range-dropped"])


@pytest.mark.parametrize("name", ["Portée", "Range", "Allonge", "Rayon", "Rage", "Ranger", "Porte", "Raison"])
@pytest.mark.parametrize(
    "line", ["PV 9, {} 40", "{}=40", "Sabre 60% 1d8, {} 40%", "Sabre 1d8\nCompétences :\n{} 40"]
)
def test_a_skill_of_such_a_name_stays_one(name, line):
    sheet = sheet_of(line.format(name))
    assert sheet.skills == ((name, 40),)
    assert sheet_of(f"{name} 50", over=sheet).skills == ((name, 50),)


@pytest.mark.parametrize(
    "text",
    [
        *("portée 2 km", "portée 30'", "portée courte", "range 10-20", "portée 1,5 m", "portée 9999999"),
        "Sort de feu, portée 30",
    ],
)
def test_what_is_no_distance_of_the_weapon_is_kept_to_sort(text):
    sheet = written(f"Sabre 60% 1d8\n{text}").sheet
    assert (sheet.weapon.range, sheet.unsorted) == (None, (text,))


def test_the_skill_that_a_weapon_rolls_is_not_its_range():
    sheet = sheet_of("attaque Portée, Portée 40")
    assert (sheet.skills, sheet.weapon.range) == ((("Portée", 40),), None)
