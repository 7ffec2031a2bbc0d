"""What is clear is read, the rest is kept to sort, and a mistake in a single line is refused."""

import unicodedata

import pytest
from msgspec.structs import replace

from bot.language import Translator
from bot.render.refusals import explain
from rules import Refusal
from rules.games import GAMES
from rules.sheets.sorting import question_in
from tests.support.sheets import sheet_of, written

POST = """# Maraudeur
*Humain, hors-la-loi*

**Points de vie :** 9 à 11
**Initiative :** 5–8
**Points d'action :** 2 PA
**Armure :** 2-3
**Déplacement :** 7 pieds

## Compétences
* Armes à feu : 35-45 %
* Corps à corps : 40

## Armes
- Gourdin (1d4)
- Mauser C96 (1d8)

Ils attaquent par groupes de 4 ou 5. Leur médecin a Médecine 45."""


def refusal(text, system="hunter", **options):
    with pytest.raises(Refusal) as caught:
        sheet_of(text, system, **options)
    return explain(Translator("en", plain=True), caught.value)


@pytest.mark.parametrize("post", [POST, POST.replace("\n", " ")], ids=["lines", "spaces"])
def test_a_whole_post(post):
    draft = written(post, creature=True)
    plain = 'hp=9-11 init=5-8 pa=2 reduction=2-3 move=7 "Armes à feu"=35-45 "Corps à corps"=40'
    weapons = 'weapon="Gourdin" damage=1d4 weapon="Mauser C96" damage=1d8'
    assert sheet_of(post, creature=True) == sheet_of(f"{plain} {weapons}", creature=True)
    assert "Maraudeur" in draft.sheet.unsorted[0] and "Médecine 45" in draft.sheet.unsorted[-1]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("**PV** 14", "hp=14"),
        ("• PV 14 • Init 9", "hp=14 init=9"),
        ("❤️ PV 14 ⚡ Init 9", "hp=14 init=9"),
        ("<:coeur:123456> PV 14 :zap: Init 9", "hp=14 init=9"),
        ("> PV = 14\n> Init → 9\n`Dex 60` __PA__ 4", "hp=14 init=9 dex=60 pa=4"),
        ("1. PV 14\n2. Init 9", "hp=14 init=9"),
        ("[PV 14] [Init 9]", "hp=14 init=9"),
        ("PV ..... 14\nInit. 9\nDex. : 60\nP.A. 4", "hp=14 init=9 dex=60 pa=4"),
        ("PV\t14\nInit\n9", "hp=14 init=9"),
        ("| PV | 14 |\n|---|---|\n| Arme | Sabre |", "hp=14 weapon=Sabre"),
        ("| PV | Init |\n|---|---|\n| 14 | 9 |", "hp=14 init=9"),
        ("ＰＶ：１４，Init\u3000９", "hp=14 init=9"),
        (unicodedata.normalize("NFD", "Dextérité 60, Discrétion 40"), "dex=60 Discrétion=40"),
        ("Vie 14 et init 9.", "hp=14 init=9"),
        ("Santé : 7 sur 14", "hp=7/14"),
        ("PV 7 (max 14)", "hp=7/14"),
        ("PV (max) : 14, Attaque (%) : 45", "hp=14 attack=45"),
        ("14 PV / 4 PA / 9 Init", "hp=14 pa=4 init=9"),
        ("14 PV 4 PA", "hp=14 pa=4"),
        ("dégâts 1d6 - 14 PV", "damage=1d6 hp=14"),
        ("PV14 Init9 dégâts1d6+2", "hp=14 init=9 damage=1d6+2"),
        ("Init - 9", "init=9"),
        ("Init-9", "init=9"),
        ("Init -1", "init=-1"),
        ("dégâts 1d6 — 1", "damage=1d6-1"),
        ("Dextérité 66 (+6), Tir 45 %", "dex=66 Tir=45"),
        ("45 % Discrétion", "Discrétion=45"),
        ("Hit Points 11 (2d8+2). Damage 5 (1d6+2). Speed 30 ft.", "hp=11 damage=1d6+2 move=30"),
        ("PV 2d8+2 (11), dégâts 1d6+2 (5)", "hp=11 damage=1d6+2"),
        ("Armure : lourde (5)", "armour=heavy reduction=5"),
        ("Vie 14, PV 10", 'hp=10 "Vie"=14'),
        ("Esquive : 40 %", '"Esquive"=40'),
        ("Tir 40 dex none", "Tir=40"),
        ("Tir 40 attaque Tir", "Tir=40, attack=Tir"),
        ("attaque 60 Attaque sournoise 30", 'attack=60 "Attaque sournoise"=30'),
        ("arme Colt 45", 'weapon="Colt 45"'),
        ("arme de poing, dégâts 2", 'weapon="arme de poing" damage=2'),
        ("Arme : AK-47 Attaque : 60 Armes à feu : 66", 'weapon="AK-47" attack=60 "Armes à feu"=66'),
        ("Arme : Épée de St. Éloi (rouillée), dégâts 2", 'weapon="Épée de St. Éloi (rouillée)" damage=2'),
        ("Rapière 60% 1d8+2", "weapon=Rapière attack=60 damage=1d8+2"),
        ("Rapière : 60 % / 1d8+2", "weapon=Rapière attack=60 damage=1d8+2"),
        ("Rapière (60%, 1d8+2) parade", "weapon=Rapière attack=60 damage=1d8+2 parry"),
        ("Rapière : attaque 60, dégâts 2", "weapon=Rapière attack=60 damage=2"),
        ("Rapière attaque 60 dégâts 2", "weapon=Rapière attack=60 damage=2"),
        ("Colt 45 60% 1d8", 'weapon="Colt 45" attack=60 damage=1d8'),
        ("Rapière : 1d8+2 (60%)", "weapon=Rapière attack=60 damage=1d8+2"),
        (
            "Pic 75% dégâts 1d8 Croc 60% dégâts 2",
            "weapon=Pic attack=75 damage=1d8 weapon=Croc attack=60 damage=2",
        ),
        ("Corps à corps 45%, dégâts 1d10", 'damage=1d10 "Corps à corps"=45'),
        ("Sang-froid 30 lycan à distance", 'lycan, ranged, "Sang-froid"=30'),
        ("Arme principale : Épée (65 %, 1d8)", "weapon=Épée attack=65 damage=1d8"),
        ("Luger 50% 1d6, 8 balles", "weapon=Luger attack=50 damage=1d6 magazine=8"),
        ("11 d'initiative", "init=11"),
        ("Init : 6+7 = 13, dégâts 1 d 10 + 2", "init=13 damage=1d10+2"),
        ("PV : ~~14~~ 9 / 14", "hp=9/14"),
        ("Croc 1d6 ou épée 1d8, or 12", "weapon=Croc damage=1d6, weapon=épée damage=1d8, or=12"),
        ("weapon pic, damage 2, weapon ?, attack 5", 'weapon=pic damage=2 weapon="?" attack=5'),
        ("CON 10, INT 14, Init 9", 'CON=10 "INT"=14 init=9'),
        ("Scimitar 5 (1d6+2)", "weapon=Scimitar damage=1d6+2"),
        ("Armes :\nDague\nLuger 50% 1d6\nTir : 40", "weapon=Dague, weapon=Luger attack=50 damage=1d6 Tir=40"),
    ],
)
def test_what_is_clear_is_read_and_nothing_is_left(text, plain):
    draft = written(text)
    assert (draft.sheet, draft.set_aside) == (sheet_of(plain), [])


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Arme à feu",
            "Arme de jet",
            "Arme blanche",
            "Arme à distance",
            "Arme exotique",
            "Vie sauvage",
            "Voie",
        ),
        *("Jet de Perception", "Contre attaque", "Lire/écrire", "Armes (feu)", "Arts & métiers", "Histoire"),
    ],
)
def test_a_skill_stays_a_skill(name):
    assert sheet_of(f"PV 9, {name} 40").skills == sheet_of(f"{name} : 40 %").skills == ((name, 40),)


def test_in_resolution_dice_are_a_pool():
    pasted = sheet_of("Dés : 5d6, Défense : 2 dés, 10 PV, Épée 4 1d6, Arc (3 dés, 1d6+1) lente", "resolution")
    plain = "dice=5 defence=2 hp=10 weapon=Épée attack=4 damage=1d6 weapon=Arc attack=3 damage=1d6+1 slow"
    assert pasted == sheet_of(plain, "resolution")
    pasted = sheet_of(
        "5 dés, 2 dés de défense, Épée 4 dés 1d6, Arc (lent) : 3 dés, 1d6+1, 10 PV", "resolution"
    )
    assert pasted == sheet_of(plain, "resolution")
    assert sheet_of("PV 9 Dés de résolution 7", "resolution") == sheet_of("hp=9 dice=7", "resolution")
    assert "the attack or part of the name" in refusal("Colt 45 1d8", "resolution")
    assert "a skill or a weapon" in refusal("Discrétion 4d6", "resolution")
    assert sheet_of("Compétences : Discrétion 4d6", "resolution").skills == (("Discrétion", 4),)


@pytest.mark.parametrize(
    "prose",
    [
        "Elle a 3 frères et 2 sœurs",
        "Il a perdu 3 PV hier",
        "Née à Lyon en 1890",
        "Vie dure dans les bois",
        "Attaque surprise quand il est caché",
        "Âge : 34",
        "Taille : 1m72",
        "Métier : institutrice",
        "Armor Class 15 (leather armor, shield)",
        "Histoire : sa vie est une attaque permanente, zone rouge, esquive tout",
        "Description : grand, 2 m, attaque 3 fois par jour",
        "Soin 1d6",
        "Tourbillon (2 PA) : 2d6",
        "Loup familier : PV 6",
        "PV 3 (à jeun)",
        "https://example.org/fiche?pv=12",
        "Arme : aucune",
        "Perd 2 PV par round",
        "Sa sœur Marie (PV 6) la suit partout",
        "Quand il est enragé : attaque 80, réduction 3",
        "soleil 2d6 par round",
        "armure de cuir",
    ],
)
def test_what_is_not_ours_is_kept_to_sort(prose):
    assert written(f"Init 9\n{prose}\nPV 14").sheet == replace(sheet_of("init=9 hp=14"), unsorted=(prose,))


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("PV 14\ninit 9, PV 12", ["PV 12"]),
        ("Nom : Maud PV : 14 Init : 9", ["Nom : Maud"]),
        ("Nom : Gunther PV : 14 (à jeun) Init : 9", ["(à jeun)"]),
        ("Soldat : 14 PV, init 9, draine 2 PV", ["Soldat", "draine 2 PV"]),
        ("Maud PV 14\nMédecine :\nInit 9", ["Maud", "Médecine :"]),
        ("PV 14, il est grand, PA 5. Init 9", ["il est grand, PA 5"]),
        ("PV 14 Init 9 Attaque 3 fois par jour", ["Attaque 3 fois par jour"]),
    ],
)
def test_whatever_is_left_over_is_kept(text, listed):
    assert written(text).sheet == replace(sheet_of("hp=14 init=9"), unsorted=tuple(listed))


@pytest.mark.parametrize(
    ("text", "plain", "left"),
    [
        ("First aid: 50% heals 1d6", "action First aid, skill 50, heal 1d6", ()),
        ("Tourbillon\nCoût : 2 PA\nDégâts : 2d6", "action Tourbillon, cost 2, harm 2d6", ()),
        ("Capacités :\n- Vision nocturne\n- Feu 3d6", "action Vision nocturne", ("Feu 3d6",)),
        ("Morsure 70% 1d6, 2 PA", "Morsure 70% 1d6", ("Morsure — 2 PA",)),
        ("Griffes 45% (22/9), dégâts 1D6", "Griffes 45% 1d6", ("Griffes — (22/9)",)),
        ("Hache 40%, 1D8 dégâts tranchants", "Hache 40% 1d8", ("Hache — dégâts tranchants",)),
        ("Attaque 60\nAttaque 50\nDégâts 2", 'attack 60, weapon "Attaque 2", attack 50, damage 2', ()),
        ("Sabre 60% 1d8\nSabre 70% 2d6", "Sabre 60% 1d8", ("Sabre 70% 2d6",)),
        ("Sort de feu\nPortée 30", "", ("Sort de feu", "Portée 30")),
        ("Armes à distance :\n- Berthe 50% 1d6", "Berthe 50% 1d6, ranged", ()),
        ("Équipement : Corde (10 m), Or : 30", 'item "Corde (10 m)", item Or, count 30', ()),
        ("Inventaire :\nLuger 1d6\nPotion (1d6)", "Luger 1d6", ("Potion (1d6)",)),
        ("Inventaire :\n- Potion de soin (rend 1d6+2 PV)", "item Potion de soin, heal 1d6+2", ()),
        ("Inventaire :\n2 trousses (1d6 PV)\nBombe (2d6)", "", ("2 trousses (1d6 PV)", "Bombe (2d6)")),
        ("Items:\nKit (heals 1d6, 3 uses)", "item Kit, count 3, heal 1d6", ()),
        ("Items:\nRope\nRelationships:", "item Rope", ("Relationships:",)),
        ("Items:\n2 Bandages 3 Torches\nAil x3 Crucifix", "", ("2 Bandages 3 Torches", "Ail x3 Crucifix")),
        ("Capacités :\nFrappe lourde : +1d6 dégâts", "", ("Frappe lourde : +1d6 dégâts",)),
        ("Histoire :\nParis 1890\nDex 60", "dex 60", ("Histoire :", "Paris 1890")),
        ("FOR 70 CON 65 INT 75", '"FOR"=70, "CON"=65, "INT"=75', ()),
        ("Notes : " + "a" * 1001, "", ("a" * 1001,)),
    ],
)
def test_each_line_of_a_paste_goes_to_its_own_part_or_is_kept(text, plain, left):
    assert written(f"PV 9\n{text}").sheet == replace(sheet_of(f"PV 9, {plain}"), unsorted=left)


def test_what_an_item_gives_is_never_its_owners_hp():
    draft = written("Init 9\nInventaire : 2 trousses (4 PV)")
    assert (draft.sheet.hp, draft.set_aside) == (None, ["Inventaire : 2 trousses (4 PV)"])


@pytest.mark.parametrize(
    ("first", "name"),
    [
        ("# Sœur Agathe", "Sœur Agathe"),
        ("**Léonie Marchand**", "Léonie Marchand"),
        ("Fiche de personnage", ""),
    ],
)
def test_a_name_alone_on_the_first_line_is_the_characters(first, name):
    assert written(f"{first}\nPV 12\nInit 9").name_found == name


def test_a_weapons_aside_is_no_question():
    sheet = written("HP 12\nDerringer 50 1d8 20").sheet
    assert sheet.unsorted == ("Derringer — 20",)
    assert question_in(GAMES["hunter"].sheets, sheet, sheet.unsorted[0], creature=False) is None


def test_a_kind_that_needs_a_later_value_outlives_a_bad_line():
    sheet = written("Type fiel\nPV beaucoup\nDés 9999\nScore 2", "resolution", creature=True).sheet
    assert (sheet.kind, sheet.score, sheet.unsorted) == ("fiel", 2, ("PV beaucoup", "Dés 9999"))


def test_more_lines_than_a_sheet_can_keep_are_refused():
    assert "100 lines to sort" in refusal("\n".join(f"il a {number} ans" for number in range(101)))


def test_only_a_creature_has_its_kind_read_with_no_key():
    assert sheet_of("Vampire, PV 25", creature=True) == sheet_of("kind=vampire hp=25")
    assert written("Vampire, PV 25").set_aside == ["Vampire"]
    assert sheet_of("PV 25, Proies : loup, vampire", creature=True) == sheet_of("hp=25")


@pytest.mark.parametrize("text", ["Luger 70%", "Luger attaque 70", "luger : 70"])
def test_a_weapon_on_the_sheet_is_known_by_its_name(text):
    draft = written(text, over=sheet_of("Sabre 60% 1d8, Luger 50% 1d6"))
    held, spare = draft.sheet.weapons
    assert (held.name.title(), held.attack, str(held.damage), spare.name) == ("Luger", 70, "1d6", "Sabre")
    assert draft.hints == ["weapon-in-hand"] and not draft.sheet.skills


def test_a_skill_may_have_its_weapons_name():
    assert sheet_of("Fusil 70%", over=sheet_of("arme Fusil, attaque Fusil")).skills == (("Fusil", 70),)


def test_another_unit_is_said():
    assert (
        written("Mouvement : 9 m").hints == ["counted-in-feet"] and not written("Mouvement : 9 pieds").hints
    )


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("dégâts 1-6", "1d6?"),
        ("dégâts 2 à 12", "2d6?"),
        ("dégâts 3–8", "1d6+2?"),
        ("dégâts 1d6 + Force", "“1d6 +”"),
        ("dégâts 2d6*2", "“2d6*2”"),
        ("dégâts 4d6kh3", "“4d6kh3”"),
        ("PV 12,5", "“12,5”"),
        ("PV 1 200", "“200”"),
        ("PV 7 (12)", "7/12"),
        ("PV, init 9", "no value"),
        ("PV 6-8", "Only a creature's sheet"),
        ("**Dextérit** : 60", "slip for **dexterity**"),
        ("PV 12, init 9, PV 14", "given twice"),
        ("PV 9, int 12", "slip for **init**"),
        ("Un grand loup gris", "cannot read"),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_cause(text, told):
    assert told in refusal(text)


def test_every_fault_is_named_at_once():
    told = refusal("PV beaucoup, dextrity 60, dégâts 1-6, PA 200, init 9")
    assert "4 things" in told and all(word in told for word in ("beaucoup", "dextrity", "1d6", "0 to 99"))


@pytest.mark.parametrize(
    ("text", "tactic"),
    [
        ("PV 3, tactique au hasard", "random"),
        ("tactique le plus faible, PV 3", "weakest"),
        ("Tactique : le plus faible", "weakest"),
        ("HP 3, tactic the weakest", "weakest"),
        ("PV 3, Tactique 40", "nearest"),
    ],
)
def test_a_tactic_may_be_several_words_and_a_skill_may_have_its_name(text, tactic):
    draft = written(text)
    assert (draft.sheet.tactic, draft.set_aside) == (tactic, [])


@pytest.mark.parametrize("line", ["dés 5, massue 4 {} 1d8", "des 5, Tir 4 {}, dégâts 1d8"])
def test_dice_are_counted_without_their_accent_too(line):
    assert sheet_of(line.format("des"), "resolution") == sheet_of(line.format("dés"), "resolution")
