"""Random sheets as people would paste them, each with what it says."""

import random
from typing import NamedTuple

WORDS = {
    "fr": {
        "hp": ("PV", "Points de vie"),
        "init": ("Init", "Initiative"),
        "dexterity": ("Dextérité", "Dex"),
        "pa": ("PA", "Points d'action"),
        "adrenaline": ("Adrénaline",),
        "dice": ("Dés", "Résolution"),
        "defence": ("Défense",),
        "skills": ("Discrétion", "Arme à feu", "Corps à corps", "Pistage", "Premiers soins", "Sang-froid"),
        "weapons": ("Sabre", "Hache de guerre", "Épée longue", "Berthe", "K98k", "Gourdin"),
        "abilities": ("Tourbillon", "Pas de l'ombre", "Cri de guerre"),
        "items": ("Corde", "Lanterne", "Trousse de soins", "Pierre à feu"),
        "labels": ("Arme", "Seconde arme", "Arme 2", "Arme de mêlée"),
        "headings": ("Caractéristiques", "Compétences", "Armes", "Capacités", "Inventaire"),
        "keys": ("attaque", "dégâts", "coût", "soin", "dés"),
        "story": (
            "Elle a perdu 3 PV en tombant du toit.",
            "Son loup a 6 PV, attaque 40 et dégâts 1d4",
            "Quand il est enragé : attaque 80, PA 5",
            "Tourbillon de lames : coûte 2 PA et inflige dégâts 2d6 à tous",
            "Voie du Sang : Soif (2 PA, 1 Adrénaline)",
            "Née à Lyon en 1890",
            "Âge : 34 ans",
            "Métier : institutrice",
            "Perte de SAN : 0/1D6",
            "Bonus aux dégâts : +1D4",
            "Attaque à vue quand il a faim, à distance",
            "En forme de loup : attaque 80",
            "Histoire : init 3, puis PV 2",
            "soleil 2d6 par round",
        ),
    },
    "en": {
        "hp": ("HP", "Hit Points"),
        "init": ("Init", "Initiative"),
        "dexterity": ("Dexterity",),
        "pa": ("AP", "Action points"),
        "adrenaline": ("Adrenaline",),
        "dice": ("Dice", "Pool"),
        "defence": ("Defence", "Defense"),
        "skills": ("Stealth", "Lock picking", "Tracking", "Sleight of hand", "Firearms"),
        "weapons": ("Sabre", "War axe", "Longsword", "Old Bess", "Luger P08", "Club"),
        "abilities": ("Whirlwind", "Shadow step", "Cry of war"),
        "items": ("Rope", "Lantern", "First-aid kit", "Flint"),
        "labels": ("Weapon", "Second weapon", "Weapon 1", "Melee weapon"),
        "headings": ("Stats", "Skills", "Weapons", "Abilities", "Inventory"),
        "keys": ("attack", "damage", "cost", "heal", "dice"),
        "story": (
            "She lost 3 HP when she fell off the roof.",
            "His wolf has HP 6, attack 40 and damage 1d4",
            "When enraged: attack 80, AP 5",
            "Blade storm: costs 2 AP and deals damage 2d6 to all",
            "Way of Blood: Thirst (2 AP, 1 Adrenaline)",
            "Born in Leeds in 1890",
            "Age: 34",
            "Senses darkvision 60 ft., passive Perception 9",
            "Armor Class 15 (leather armor, shield)",
            "Ranged combat is not her thing",
            "In wolf form: attack 80",
            "Background: init 3, then HP 2",
        ),
    },
}
BAD_LINES = (
    *(
        "hp lots",
        "reducton 6",
        "damage 1-6",
        "reduction 99999",
        "1-2-3",
        "kind dragon",
        "Club 55% 1d6 + Force",
    ),
    *("x" * 50 + " 40", "action Roar, cost 500", "item Vial, 1d6", "Stealthy 6-8", "status ???", "budget 2"),
)
MARKS = (("", ""), ("**", "**"), ("__", "__"), ("`", "`"), ("[b]", "[/b]"), ("[color=red]", "[/color]"))


class Pasted(NamedTuple):
    blocks: list[list[str]]  # of lines that belong together
    values: dict[str, int]
    skills: dict[str, int]
    weapons: dict[str, tuple[int, str]]
    abilities: dict[str, tuple[int, str]]
    items: dict[str, int]

    @property
    def text(self):
        return "\n".join(line for block in self.blocks for line in block)


def pasted(system, language, seed, *, marks=MARKS[0], case=str):
    """The same seed gives the same sheet, whatever its marks and its case."""
    luck, words = random.Random(f"{system} {language} {seed}"), WORDS[language]
    attack, damage, cost, heal, dice = words["keys"]
    bullet, join = luck.choice(["", "- ", "• ", "> "]), luck.choice([" ", " : ", ": ", " = ", " → "])
    has_headings, is_hunter = luck.random() < 0.6, system == "hunter"
    sheet = Pasted([], {}, {}, {}, {}, {})

    def bold(text):
        return f"{marks[0]}{text}{marks[1]}"

    def add(*lines):
        sheet.blocks.append([case(line) for line in lines])

    def heading(number):
        text = bold(words["headings"][number])
        return luck.choice([f"## {text}", f"{text} :", text])

    def chance():
        number = luck.randint(30, 70) if is_hunter else luck.randint(2, 6)
        return number, f"{number}%" if is_hunter else f"{number} {dice}"

    keys = ("init", "dexterity", "pa", "adrenaline") if is_hunter else ("dice", "defence")
    for key in ("hp", *luck.sample(keys, 2)):
        sheet.values[key] = luck.randint(2, 9)
        add(f"{bullet}{bold(luck.choice(words[key]))}{join}{sheet.values[key]}")
    if has_headings:
        add(heading(1))
    for name in luck.sample(words["skills"], luck.randint(0, 3)):
        sheet.skills[name], written = chance()
        add(f"{bullet}{bold(name)}{join}{luck.choice([written, sheet.skills[name]])}")
    if has_headings:
        add(heading(2))
    for name in luck.sample(words["weapons"], luck.randint(0, 3)):
        (number, written), harm = chance(), luck.choice(["1d6", "1d8+2", "2d6-1"])
        sheet.weapons[name] = number, harm
        label = bold(luck.choice(words["labels"]))
        forms = (
            [f"{bullet}{bold(name)} {written} {harm}"],
            [f"{bullet}{bold(name)} ({written}, {harm})"],
            [f"{bullet}{bold(name)} : {attack} {number}, {damage} {harm}"],
            [f"{label} : {name}, {attack} {number}, {damage} {harm}"],
            [f"### {bold(name)}", f"{attack}{join}{number}", f"{damage}{join}{harm}"],
        )
        add(*luck.choice(forms))
    if has_headings:
        add(heading(3))
    for name in luck.sample(words["abilities"], luck.randint(0, 2)):
        sheet.abilities[name] = price, healing = luck.randint(1, 3), luck.choice(["2", "1d6"])
        forms = (
            [f"{bullet}{bold(name)} : {cost} {price}, {heal} {healing}"],
            [f"{bullet}{bold(name)} ({price} {'PA' if is_hunter else 'résolutions'}, {heal} {healing})"],
            [f"action {name}, {cost} {price}, {heal} {healing}"],
            [f"### {bold(name)}", f"{cost}{join}{price}", f"{heal}{join}{healing}"],
        )
        add(*luck.choice(forms))
    add(heading(4))
    for name in luck.sample(words["items"], luck.randint(0, 3)):
        sheet.items[name] = count = luck.randint(1, 30)
        add(luck.choice([f"{bullet}{bold(name)} x{count}", f"{bullet}{count} {name}", f"{name} ({count})"]))
    return sheet


def with_lines(sheet, lines, seed):
    """The text with these lines put in, anywhere between two blocks."""
    luck, blocks = random.Random(seed), list(sheet.blocks)
    for line in lines:
        blocks.insert(luck.randint(0, len(blocks)), [line])
    return sheet._replace(blocks=blocks).text
