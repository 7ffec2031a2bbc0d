import pytest

from rules import Refusal
from rules.sheets.foe_lists import ENTRIES, read_list
from rules.text import fold

NAMES = (
    *("Loup", "Ogre", "Wolf", "Cheval", "Lynx", "Garde royal", "Loup-garou", "Corbeau", "Swordsman", "Harpy"),
    *(
        "Jekyll et Hyde",
        "Le Comte",
        "Comte",
        "Unité 7",
        "Araignée",
        "Rat",
        "Rate",
        "Boss",
        "Forces Spéciales",
    ),
)


def read(text, names=NAMES):
    known = {fold(name): name for name in names}
    return {known[key]: copies for key, copies in read_list(text, known)}


@pytest.mark.parametrize(
    "text",
    [
        "3 Loup, Ogre",
        "3 loups et un ogre",
        "Trois loups, et l’ogre.",
        "three loups and an ogre",
        "Loup x3, Ogre x1",
        "Loup ×3; Ogre",
        "Loup×3 + Ogre",
        "3x Loup & 1 x Ogre",
        "3xLoup,Ogre,",
        "x3 loups, OGRE",
        "Loup (3), Ogre",
        "- 3 Loups\r\n- Ogre\n",
        "Loup, Ogre, 2 loups",
        "３\u00a0Loup, Ogre",
    ],
)
def test_each_way_to_write_three_wolves_and_an_ogre(text):
    assert read(text) == {"Loup": 3, "Ogre": 1}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2 wolves, 2 swordsmen, 2 harpies, 2 bosses", {"Wolf": 2, "Swordsman": 2, "Harpy": 2, "Boss": 2}),
        ("2 chevaux, 3 corbeaux, 4 lynx", {"Cheval": 2, "Corbeau": 3, "Lynx": 4}),
        ("2 gardes royaux et 2 loups garous", {"Garde royal": 2, "Loup-garou": 2}),
        ("2 araignees, 2 rats, 3 rates", {"Araignée": 2, "Rat": 2, "Rate": 3}),
        ("Jekyll et Hyde et 2 loups", {"Jekyll et Hyde": 1, "Loup": 2}),
        ("Le Comte, 2 Unité 7", {"Le Comte": 1, "Unité 7": 2}),
        ("2 forces speciales", {"Forces Spéciales": 2}),
    ],
)
def test_plurals_and_names_that_look_like_lists(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" , ", "foes-none"),
        ("Loup 3", "foes-how-many"),
        ("Lynx 3", "foes-how-many"),
        ("des loups", "foes-how-many"),
        ("loups", "foes-how-many"),
        ("0 Loup", "foes-count"),
        ("1d4 loups", "foes-count"),
        ("2-3 loups", "foes-count"),
        ("-3 Loup", "foes-unknown"),
        ("2 Loup x3", "foes-count"),
        ("3 loups à 20", "foes-placed"),
        ("2 ogrs", "foes-unknown"),
        ("3 Lou", "foes-unknown"),
        ("2 Garde", "foes-unknown"),
        ("3 loups 1 ogre", "foes-unknown"),
        ("Gobelin, Troll", "faults"),
        ("60 Loup, 41 Ogre", "foes-crowd"),
        (" et ".join(["Loup"] * (ENTRIES + 1)), "foes-too-many"),
    ],
)
def test_what_is_unclear_is_refused_for_its_cause(text, code):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("names", "text", "clear", "meant"),
    [
        (("Chat", "Chien", "Chat et Chien"), "Chat et Chien", "Chat, Chien", {"Chat": 1, "Chien": 1}),
        (("3 Ours", "Ours"), "3 Ours", "3 Ours x1", {"3 Ours": 1}),
    ],
)
def test_two_readings_are_refused_and_one_can_be_spelt_out(names, text, clear, meant):
    with pytest.raises(Refusal, match="foes-ambiguous"):
        read(text, names)
    assert read(clear, names) == meant
