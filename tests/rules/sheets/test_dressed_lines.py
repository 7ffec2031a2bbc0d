"""Random sheets in random dress read back the same, and any text costs what its length does."""

import random
import sys
import unicodedata
from contextlib import suppress

import pytest
from msgspec.structs import replace

from rules import Refusal
from tests.support.sheets import sheet_of, written

LABELS = {
    "hunter": {
        "hp": ("PV", "Points de vie", "Vie", "HP", "Hit Points", "PdV"),
        "init": ("Init", "Initiative"),
        "dex": ("Dextérité", "Dex", "Dexterity"),
        "perception": ("Perception", "Per"),
        "pa": ("PA", "Points d’action"),
        "move": ("Mouvement", "Déplacement", "Speed"),
        "reduction": ("Réduction", "Armure"),
        "medicine": ("Médecine",),
    },
    "resolution": {
        "hp": ("PV", "Santé", "Health"),
        "dice": ("Dés", "Résolution", "Dés de résolution"),
        "survival": ("Survie", "Survival"),
        "defence": ("Défense", "Defense"),
        "detection": ("Détection",),
    },
}
SKILLS = (
    "Discrétion",
    "Armes à feu",
    "Arme blanche",
    "Corps à corps",
    "Premiers soins",
    "Sang-froid",
    "Lock picking",
)
WEAPONS = ("Sabre", "K98k", "Luger P08", "Fusil de chasse", "Five-seveN")
PROSE = ("Histoire : elle est née à Lyon en 1890", "Métier : institutrice", "Âge : 34 ans")
SEPARATORS = ("\n", "\n\n", ", ", " ; ", " | ", " / ", " • ", " - ", " — ", ". ", " ", "\t")
BULLETS = ("", "", "- ", "• ", "* ", "> ", "❤️ ", "🗡️", "➤ ")
JOINS = (" ", " : ", ": ", ":", " = ", "=", " - ", " → ", "\u00a0: ")
MARKS = ("", "", "**", "*", "__", "`")
WIDE = str.maketrans("0123456789", "０１２３４５６７８９")


def dressed_sheet(system, luck):
    """A decorated text, and the plain line that says the same."""
    bullet, join, mark = (luck.choice(choices) for choices in (BULLETS, JOINS, MARKS))
    case = luck.choice([str, str, str.upper])

    def entry(label, value):
        return luck.choice(
            [f"{mark}{case(label)}{mark}{join}{value}", f"{mark}{case(label)}{join}{value}{mark}"]
        )

    parts = []
    for key in luck.sample(sorted(LABELS[system]), luck.randint(1, 5)):
        number = luck.randint(2, 9) if system == "resolution" or key == "pa" else luck.randint(5, 80)
        forms = {
            "hp": (f"{number} (2d8+2)", f"{number}/{number}", f"{number} sur {number}"),
            "move": (f"{number} pieds",),
        }
        forms["dex"] = forms["perception"] = (f"{number} %", f"{number} (+{number // 10})")
        parts.append(
            (
                entry(luck.choice(LABELS[system][key]), luck.choice([number, *forms.get(key, ())])),
                f"{key}={number}",
            )
        )
    for skill in luck.sample(SKILLS, luck.randint(0, 3)):
        number = luck.randint(1, 90)
        parts.append(
            (entry(skill, luck.choice([number, f"{number}%", f"{number} %"])), f'"{case(skill)}"={number}')
        )
    for weapon in luck.sample(WEAPONS, luck.randint(0, 2)):
        attack, damage = luck.randint(30, 70), luck.choice(["1d6", "1d8+2", "2d6-1"])
        figures = luck.choice(
            [f" {attack}% {damage}", f" ({attack} %, {damage})", f" : {attack} % / {damage}"]
        )
        parts.append((f"{mark}{weapon}{mark}{figures}", f'weapon="{weapon}" attack={attack} damage={damage}'))
    luck.shuffle(parts)
    prose = luck.sample(PROSE, luck.randint(0, 1))
    text = luck.choice(SEPARATORS).join(bullet + part for part in (*(typed for typed, _ in parts), *prose))
    text = luck.choice([text, text, unicodedata.normalize("NFD", text), text.translate(WIDE)])
    return text, ", ".join(plain for _, plain in parts), prose


@pytest.mark.slow
@pytest.mark.parametrize("system", LABELS)
def test_a_dressed_sheet_reads_back_the_same(system):
    luck = random.Random(system)
    for _ in range(500):
        text, plain, prose = dressed_sheet(system, luck)
        try:
            draft = written(text, system)
        except Refusal as refusal:
            pytest.fail(f"{text!r}: {refusal}")
        assert draft.sheet == replace(sheet_of(plain, system), unsorted=tuple(prose)), text


def calls_to_read(text):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        with suppress(Refusal):
            written(text, creature=True)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "piece",
    [
        "a ",
        "A ",
        "1 ",
        "1 PV ",
        "PV ",
        "arme ",
        "arme a ",
        "( ",
        "Tir 1 ",
        "x 1d6 ",
        "- ",
        ": ",
        '"',
        "a/",
        "Histoire : ",
        "1+",
    ],
)
@pytest.mark.slow
def test_reading_takes_work_in_proportion_to_the_text(piece):
    short, long = (calls_to_read(piece * (length // len(piece))) for length in (300, 1200))
    assert long < 5 * short
