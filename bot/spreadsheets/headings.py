"""What a heading says of its column, before any cell is looked at."""

import re
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from rules.games import GAMES
from rules.sheets.keys import Key, On, Takes, Vocabulary, any_of, word_key
from rules.sheets.paste.words import MAXIMUM


class Role(Enum):
    NAME = auto()
    SYSTEM = auto()
    KEY = auto()
    SKILL = auto()
    STATS = auto()  # a stat line
    WEAPONS = auto()  # our own lines, one for each
    ACTIONS = auto()
    ITEMS = auto()
    NOTES = auto()
    UNSORTED = auto()  # our own lines to sort
    ATTACKS = auto()  # weapons in anyone's words, read where they are clear
    SKILLS = auto()  # skills in anyone's words
    UNKNOWN = auto()  # a skill, if it holds numbers
    ASIDE = auto()


class Meaning(NamedTuple):
    role: Role
    key: Key | None = None
    slot: int = 0  # the 2 of `Attack 2 damage`
    loose: bool = False  # it gives way to a column that names the same thing properly
    skill: str = ""


# The exports of 1.0 and 1.1 do not mark every skill, so add no spelling that could be a skill's name.
_OWN = {
    Role.NAME: any_of("name,nom"),
    Role.SYSTEM: any_of("system,système,game,jeu"),
    Role.STATS: any_of("stats,stat line,caractéristiques"),
    Role.WEAPONS: any_of("weapons,other weapons,autres armes,armes"),
    Role.ACTIONS: any_of("actions,techniques"),
    Role.NOTES: any_of("notes"),
    Role.UNSORTED: any_of("to sort,à trier"),
    Role.ASIDE: any_of("note,description,comment,comments,commentaire,commentaires,remarques"),
}
_MARKED_SKILL = re.compile(r"(?:skill|comp[ée]tence) ?: ?(.+)", re.IGNORECASE)

_BEINGS = (
    "monstre,créature,personnage,perso,pnj,pj,adversaire,ennemi,bête,animal,"
    "monster,character,npc,pc,enemy,foe,beast,mob"
)
_BEING = f"(?:{'|'.join(sorted(any_of(_BEINGS)))})s?"
# The likeliest first: beside `Name`, a `Monster` column says something else.
_NAMES = (
    re.compile("name|nom"),
    re.compile(
        rf"{_BEING}(?: s)? name|(?:nom|name) (?:du |de la |de l |de |of |of the )?{_BEING}|noms|names"
    ),
    re.compile(_BEING),
    re.compile("title|titre|designation|full name|nom complet"),
)
_ATTACKS = any_of("armes,weapons,attaques,attacks,attack s,attaque s,armement,melee,mêlée,corps à corps")
_SKILLS = any_of("compétences,skills")
_ITEMS = any_of(
    "item,items,objet,objets,équipement,équipements,inventaire,matériel,possessions,sac,sac à dos,"
    "equipment,inventory,gear,belongings,backpack"
)
_HIT_DICE = any_of("hit dice,hit die,hit roll")
_NOT_SKILLS = _HIT_DICE | any_of(
    "id,no,n,ndeg,num,numéro,number,index,ref,source,page,size,taille,level,lvl,niveau,niv,rang,rank,tier,"
    "âge,poids,weight,height,portée,range,allonge,reach,ac,ca,armor class,armour class,classe d'armure,"
    "xp,px,exp,expérience,experience points,fp,cr,challenge,challenge rating,hd,dv,dés de vie,"
    "gold,or,po,gp,prix,price,cost,coût,quantity,quantité,qty,nombre,count,year,année,total,desc,"
    "nb,nbr,nbre,qté,effectif,base,bonus,mod,bd,db"
)
UNITS = any_of("ft,foot,feet,pied,pieds,pi,m,mètre,mètres,meter,meters,pt,pts,point,points")
# Words after a key that leave it the same key. `Dex mod` is not Dexterity, and `Speed (fly)` is no walk.
_HARMLESS = UNITS | any_of("actuel,actuels,current,base,de base,value,valeur,score,en,in")
_HARMLESS_AFTER = {
    "hp": any_of("average,avg,moyens,moyenne"),
    "move": any_of("walk,walking,marche,au sol"),
    "init": any_of("bonus,mod,modifier"),
    "attack": any_of("bonus,mod,modifier,to hit,tohit,hit,toucher,chance"),
    "damage": any_of("dice,die,roll,dés,formula,formule"),
    "weapon": any_of("name,nom"),
}
_OF_A_WEAPON = {
    "weapon": any_of("name,nom"),
    "attack": any_of("bonus,tohit,hit,hit bonus"),
}
# Listed, since the start of a key would not do: `Cha.` is no `chargeur`, and `Con.` no `consigne`.
_ABBREVIATIONS = {
    "move": "mouv,mouvt,mvt,mov,dépl,déplac",
    "attack": "attaq,attq,attk",
    "damage": "dam,dmgs,domm",
    "perception": "percept",
    "dexterity": "dexter",
    "medicine": "médec",
    "reduction": "réduct",
    "weapon": "wpn",
    "current": "cur,curr",
}
_BEFORE = re.compile(r"^(?:bonus|jet|score|valeur) d[e'’] ?(?=attaque|init)", re.IGNORECASE)
_LONGEST = 60
_WORD = re.compile(r"[a-z]+|\d+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_EMOJI = re.compile("[\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]")


def _words(heading: str) -> list[str]:
    """`maxHP`, `maxhp`, `P.V.`, `atk1_dmg` and `❤️ PV (max) :`, as plain words."""
    written, in_full = _WORD.findall(word_key(_HUMP.sub(" ", _EMOJI.sub("", heading)))), _in_full()
    if all(len(word) == 1 and word.isalpha() for word in written):
        written = ["".join(written)]
    return " ".join(in_full.get(word, word) for word in written).split()


@cache
def _in_full() -> dict[str, str]:
    """Map each abbreviation, and each heading that we know with its words run together, to its words."""
    phrases = {*_NOT_SKILLS, *_ITEMS, *_ATTACKS, *(f"{being} name" for being in any_of(_BEINGS))}
    spelt: set[str] = set()
    for keys in (game.sheets.keys for game in GAMES.values()):
        for spelling, key in (keys.synonyms | keys.spellings).items():
            spelt.add(spelling)
            after = (*_HARMLESS_AFTER.get(key.name, ()), *(MAXIMUM if key.takes is Takes.GAUGE else ()))
            phrases.update(f"{spelling} {word}" for word in after)
    phrases.update(f"{first} {then}" for first in ("weapon", "attack") for then in ("name", "damage", "dmg"))
    # Last come the keys' own spellings, so that none is taken apart.
    words = (_WORD.findall(phrase) for phrase in (*sorted(phrases), *sorted(spelt)))
    short = {each: word for word, its in _ABBREVIATIONS.items() for each in any_of(its)}
    return short | {"".join(each): " ".join(each) for each in words}


def name_rank(heading: str) -> int | None:
    """Rank a heading as that of the column of names: 0 is certain, and None is impossible."""
    if len(heading) > _LONGEST:
        return None
    plain = " ".join(_words(_BRACKETS.sub("", heading)))
    return next((rank for rank, pattern in enumerate(_NAMES) if pattern.fullmatch(plain)), None)


def own_role(heading: str) -> Role | None:
    """Return the role of a heading that our exports have beside their keys and skills."""
    return next((role for role, names in _OWN.items() if word_key(heading) in names), None)


@lru_cache(maxsize=4096)
def _figures_under(heading: str) -> frozenset[str]:
    keys = (meaning(heading, game.sheets.keys, exact=False).key for game in GAMES.values())
    return frozenset(k.name for k in keys if k and k.takes not in (Takes.FLAG, Takes.CHOICE, Takes.TEXT))


def figures_under(cell: str) -> frozenset[str]:
    """Return the keys with a number or dice that this cell would name in any game, as a heading."""
    return _figures_under(cell) if len(cell) <= _LONGEST and not cell[:1].isdigit() else frozenset()


def is_of_names(cell: str) -> bool:
    return name_rank(cell) is not None


def is_heading(cell: str) -> bool:
    return bool(figures_under(cell)) or is_of_names(cell)


def may_hold_items(heading: str) -> bool:
    """Tell whether a heading is like `Inventaire`, `🎒 Gear (worn)` or `Objet 2`."""
    return " ".join(word for word in _words(_BRACKETS.sub("", heading)) if not word.isdigit()) in _ITEMS


def is_no_skill(heading: str) -> bool:
    """Tell whether a heading names a number that nobody rolls, such as a level or a price."""
    plain = " ".join(_words(_BRACKETS.sub("", heading)))
    return plain in _NOT_SKILLS or word_key(heading) in _NOT_SKILLS or not any(map(str.isalpha, heading))


def meaning(heading: str, keys: Vocabulary, *, exact: bool) -> Meaning:
    """Return what a heading says of its column. With `exact`, only our own spellings name a key."""
    if marked := _MARKED_SKILL.fullmatch(heading):
        return Meaning(Role.SKILL, skill=marked[1])
    if not exact and word_key(heading) in _ATTACKS:
        return Meaning(Role.ATTACKS)
    if role := own_role(heading):
        return Meaning(role)
    if key := keys.find(heading):
        return Meaning(Role.KEY, key)
    if not word_key(heading).strip("#") or len(heading) > _LONGEST:
        return Meaning(Role.ASIDE)
    return Meaning(Role.UNKNOWN) if exact else _loosely(heading, keys)


def _loosely(heading: str, keys: Vocabulary) -> Meaning:
    spelt = _words(_BEFORE.sub("", heading))
    if " ".join(spelt) in _ATTACKS:
        return Meaning(Role.ATTACKS)
    if " ".join(spelt) in _SKILLS:
        return Meaning(Role.SKILLS)
    if " ".join(spelt) in _HIT_DICE:  # `hit` alone is damage
        return Meaning(Role.ASIDE)
    if key := keys.find_loosely(heading) or _key(spelt, keys) or _key_with_a_remark(heading, keys):
        return Meaning(Role.KEY, key, loose=True)
    # Nobody rolls `Bonus dégâts` or `PV temporaires`, and we cannot tell whether they are already counted.
    is_aside = is_no_skill(heading) or any(
        key.name in ("hp", "damage") for key in filter(None, map(keys.find, spelt))
    )
    return _of_a_weapon(spelt, keys) or Meaning(Role.ASIDE if is_aside else Role.UNKNOWN)


def _key(spelt: list[str], keys: Vocabulary) -> Key | None:
    for end in range(len(spelt), 0, -1):
        # An apostrophe is part of a spelling, as in `points d'action`.
        if key := keys.find_loosely(re.sub(r"\b([dl]) ", r"\1'", " ".join(spelt[:end]))):
            return _qualified(key, spelt[end:], keys)
    return None


def _qualified(key: Key, after: list[str], keys: Vocabulary) -> Key | None:
    rest = " ".join(after)
    if rest in MAXIMUM:
        return keys.keys.get(f"max {key.name}", key if key.takes is not Takes.FORMULA else None)
    is_harmless = (
        _HARMLESS.issuperset(after) or rest in _HARMLESS or rest in _HARMLESS_AFTER.get(key.name, ())
    )
    return key if is_harmless or keys.find_loosely(rest) is key else None


def _key_with_a_remark(heading: str, keys: Vocabulary) -> Key | None:
    """`Dégâts (1d6)` and `À distance (o/n)` show how to fill the column in."""
    remark = _BRACKETS.search(heading)
    key = _key(_words(_BRACKETS.sub("", heading)), keys)
    is_a_hint = remark and not remark[1].isdigit() and re.search(r"[\d/]", remark[1])
    return key if is_a_hint else None


def _of_a_weapon(spelt: list[str], keys: Vocabulary) -> Meaning | None:
    """`Arme 2`, `Attack 1 damage`, `Weapon name`, `atk2_tohit`."""
    numbers = [int(word) for word in spelt if word.isdigit()]
    rest = [word for word in spelt if not word.isdigit()]
    first = keys.find_loosely(rest[0]) if rest else None
    begins_so = first is not None and first.name in ("weapon", "attack")
    key = _key(rest, keys)
    if key is None and begins_so:
        parts = (keys.keys[name] for name, names in _OF_A_WEAPON.items() if " ".join(rest[1:]) in names)
        key = _key(rest[1:], keys) or next(parts, None)
    if key and key.on is On.WEAPON and len(numbers) <= 1 and (key.takes is not Takes.FLAG or numbers):
        return Meaning(Role.KEY, key, slot=sum(numbers), loose=True)
    return Meaning(Role.ASIDE) if begins_so and numbers else None
