"""What a weapon's name says of it: a rifle shoots. Each game has its table, and all of it is ours."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.sheets.keys import spellings, word_key

GUNS = (
    "fusil,pistolet,revolver,carabine,mousquet,mitraillette,mitrailleuse,tromblon,arquebuse,arme à feu,"
    "rifle,pistol,handgun,gun,shotgun,carbine,musket,blunderbuss,firearm,luger,k98k,five-seven,"
    "winchester,colt,mauser,beretta,glock,uzi,kalachnikov,kalashnikov"
)
BOWS = "arc,arbalète,bow,longbow,shortbow,crossbow"
THROWN = (
    "javelot,javeline,fronde,couteau de lancer,dague de lancer,hache de lancer,arme de jet,"
    "javelin,sling,throwing knife,throwing knives,throwing axe"
)
GRENADES = "grenade"
_OF_THE_BODY = (
    "griffe,croc,crochet,morsure,mâchoire,dent,corne,dard,serre,bec,queue,tentacule,poing,main nue,"
    "claw,fang,bite,jaw,teeth,horn,sting,talon,beak,tail,tentacle,fist,unarmed"
)


class WeaponType(NamedTuple):
    names: str  # comma-separated; each is matched as whole words, singular or plural
    flags: tuple[str, ...]  # the keys that it fills in
    skills: str = ""  # a weapon that attacks with one of these is of this type too


def flags_for(types: Iterable[WeaponType], name: str, attack: object) -> list[str]:
    """Return the flags that a weapon's name, or the skill that it uses, gives it."""
    words, skill = _singular(name), word_key(attack) if isinstance(attack, str) else None
    matching = (t for t in types if _pattern(t.names).search(words) or skill in spellings("", t.skills))
    return list(dict.fromkeys(flag for each in matching for flag in each.flags))


@lru_cache(maxsize=1024)
def is_of_the_body(name: str) -> bool:
    """Tell whether a weapon is no more than claws, fangs or fists, which nobody can take."""
    return _pattern(_OF_THE_BODY).fullmatch(_singular(name)) is not None


def _singular(text: str) -> str:
    return re.sub(r"(?<=\w\w)[sx]\b", "", word_key(text))


@lru_cache
def _pattern(names: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(re.escape(_singular(name)) for name in names.split(','))})\b")
