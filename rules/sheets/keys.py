"""The keys of the stat line: what each is called, what it takes and which field it fills."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from rules import limits
from rules.refusal import key_term
from rules.text import fold


class Takes(Enum):
    """The kind of value that a key takes."""

    NUMBER = auto()
    GAUGE = auto()  # `7/12`: fills the field and `max_<field>`
    FLAG = auto()
    CHOICE = auto()
    FORMULA = auto()
    TEXT = auto()
    SKILL = auto()  # a number, or a skill's name
    NOTES = auto()  # a count, or texts between `|`


class On(Enum):
    """What holds a key's value."""

    SHEET = auto()
    SKILL = auto()
    WEAPON = auto()
    TECHNIQUE = auto()
    COMBATANT = auto()  # lasts for one fight, and is the GM's to set


class Key(Struct, frozen=True):
    name: str
    aliases: str  # comma-separated; accents and case do not matter
    takes: Takes = Takes.NUMBER
    on: On = On.SHEET
    low: int = 0
    high: int = limits.NUMBER
    choices: Mapping[str, str] = field(default_factory=dict)  # value → its aliases
    fills: str = ""
    public: bool = False  # whether players see its value on the GM's combatants
    rollable: bool = False  # whether it can be rolled as a skill
    if_number: str = ""  # the key that is meant when this one is given a number
    # Looser spellings, which give way to a skill of that name. Add new spellings here: a new alias would
    # refuse, as a slip, every skill within a letter of it.
    synonyms: str = ""
    # Set it on a new key whose word people may already use for a skill. The context then decides, in a line
    # and in a file, and nothing is a slip for it.
    may_name_a_skill: bool = False
    # It adds up over a campaign, from 0. No effect changes it, and another game's value for it is set aside.
    tally: bool = False
    signed: bool = False  # `+5` is its value, not a change
    pool: bool = False  # `4d6` and `4 dice` are 4
    # What a text holds. A note, changes and natures may be long, and have commas.
    holds: Literal["name", "note", "changes", "nature", "natures", "skill"] = "name"
    unit: str = ""
    largest_change: int = limits.NUMBER  # that an effect may make
    gives_budget: bool = False  # whether each round's budget comes from it
    # Rewrites one of its notes in the reader's language, given a translator of message ids.
    translate: Callable[[str, Callable[[str], str]], str] | None = None

    @property
    def label(self) -> str:
        """Its name in a refusal: a key is one of our words, and a skill is its user's."""
        return self.name if self.on is On.SKILL else key_term(self.name)

    @property
    def attribute(self) -> str:
        return self.fills or self.name.replace(" ", "_")


class Entry(Struct, frozen=True, omit_defaults=True):
    """One key and its value. A skill's key is its own name."""

    key: str
    value: bool | int | str | None
    maximum: int | None = None
    relative: bool = False
    skill: bool = False
    drawn: bool = False  # the value is a span or dice, `6-8` or `2d6`, drawn as the creature enters

    @property
    def label(self) -> str:
        """Its name in a refusal, as for a `Key`."""
        return self.key if self.skill else key_term(self.key)


def spellings(name: str, aliases: str) -> list[str]:
    """List a name and its comma-separated aliases, in the form that `word_key` gives."""
    return [word_key(alias) for alias in (name, *aliases.split(",")) if alias.strip()]


def any_of(aliases: str) -> frozenset[str]:
    """Return comma-separated words as a set, in the form that `word_key` gives."""
    return frozenset(spellings("", aliases))


@lru_cache(maxsize=4096)
def word_key(text: str) -> str:
    """Return a text as keys are compared: without case, accents, hyphens or underscores."""
    return " ".join(fold(text).replace("_", " ").replace("-", " ").split())


def choose(typed: str, choices: Mapping[str, str]) -> str | None:
    """Return the choice that a text spells, if any. `choices` maps each to its aliases."""
    wanted = word_key(typed)
    return next((value for value, aliases in choices.items() if wanted in spellings(value, aliases)), None)


class Vocabulary:
    """A set of keys, found by any of their spellings."""

    def __init__(self, keys: Iterable[Key], *, pools: bool = False) -> None:
        """With `pools`, skills and attacks are numbers of dice."""
        self.keys = {
            key.name: replace(key, pool=True) if pools and key.takes is Takes.SKILL else key for key in keys
        }
        self.spellings = {s: key for key in self.keys.values() for s in spellings(key.name, key.aliases)}
        self.synonyms = {s: key for key in self.keys.values() for s in spellings("", key.synonyms)}
        self.pools = pools

    def find(self, typed: str) -> Key | None:
        # A key's own name comes first, since without its accent `rangé` is `range`.
        return self.keys.get(typed.lower()) or self.spellings.get(word_key(typed))

    def find_loosely(self, typed: str) -> Key | None:
        """Find a key by its name, an alias or a synonym."""
        return self.find(typed) or self.synonyms.get(word_key(typed))

    def on(self, place: On) -> list[Key]:
        return [key for key in self.keys.values() if key.on is place]


YES_NO = {"yes": "oui,true,vrai,y,o,x,1,on", "no": "non,false,faux,n,0,off"}
NOTHING = {"none": "aucun,aucune"}
STANDING = {"ask": "demander", "always": "toujours", "never": "jamais"}
TACTICS = {
    "nearest": "closest,the nearest,proche,plus proche,le plus proche",
    "weakest": "the weakest,faible,plus faible,le plus faible",
    "random": "hasard,au hasard,aléatoire",
    "passive": "passif",
}
SIDES = {"party": "groupe,joueurs,players", "foes": "adversaires,ennemis,enemies"}
STATUSES = {
    "up": "debout",
    "dying": "mourant,mourante,agonie",
    "stable": "stabilisé,stabilisée",
    "out": "hors combat,hors de combat,ko",
    "dead": "mort,morte",
    "escaped": "échappé,échappée,enfui,enfuie",
}

_EFFECT = Key("effect", "effet", Takes.TEXT, On.WEAPON, holds="changes", may_name_a_skill=True)
_NATURE = Key("nature", "", Takes.TEXT, On.WEAPON, holds="nature", may_name_a_skill=True)
_REACTIONS = {
    "weak": "vulnérable,vulnérable à,vulnérable au,vulnérable aux,vulnerable to,weak to,"
    "vulnérabilité,vulnérabilités,vulnerabilities,faiblesse,faiblesses,weakness,weaknesses",
    "resistant": "résistante,résistant à,résistant au,résistant aux,résistante à,résistante au,resistant to,"
    "résistances,résistance à,résistance au,resistance to,resists",
    "immune": "immunisé,immunisée,immunisé à,immunisé au,immunisé aux,immunisée à,immunisée au,immune to,"
    "immunité,immunités,immunities",
}
_RANGE_WORDS = "portée de,portée max,portée maximale,portée maximum,porté,range of,max range,maximum range"
_DISTANCES = (
    Key("reach", "allonge", on=On.TECHNIQUE, may_name_a_skill=True, synonyms="allonge de,alonge,reach of"),
    Key("range", "portée", on=On.TECHNIQUE, may_name_a_skill=True, synonyms=_RANGE_WORDS),
    Key("radius", "rayon", on=On.TECHNIQUE, may_name_a_skill=True, synonyms="rayon de,radius of"),
)
DISTANCES = frozenset(key.name for key in _DISTANCES)
_ROUNDS = Key("rounds", "tours", on=On.WEAPON, low=1, synonyms="tour,round,turn,turns", may_name_a_skill=True)

SHARED_KEYS = (
    Key(
        "hp",
        "pv,pdv,points de vie,hit points",
        Takes.GAUGE,
        low=-limits.NUMBER,
        synonyms="vie,santé,vitalité,pvs,point de vie,pts de vie,pv actuels,"
        "life,health,hps,hitpoints,health points,life points,current hp",
    ),
    Key(
        "max hp",
        "pv max,pdv max,hp max,max pv",
        low=1,
        synonyms="pv maximum,pv totaux,vie max,santé max,points de vie max,points de vie maximum,"
        "maximum hp,hp maximum,max health,max hit points,hit points max,hit point maximum",
    ),
    Key(
        "reduction",
        "dr,rd",
        synonyms="réduc,protection,réduction de dégâts,réduction des dégâts,armure naturelle,"
        "damage reduction,natural armour,natural armor",
    ),
    Key("regeneration", "regen,régénère,regenerates", may_name_a_skill=True),
    Key("xp", "px", high=limits.COUNT, tally=True, may_name_a_skill=True, synonyms="expérience,exp"),
    *(
        Key(name, each, Takes.TEXT, holds="natures", may_name_a_skill=True)
        for name, each in _REACTIONS.items()
    ),
    Key("form", "forme,seconde forme,second form", Takes.TEXT, holds="changes", may_name_a_skill=True),
    Key("below", "sous", low=1, may_name_a_skill=True, synonyms="en dessous de"),
    Key("defend", "consigne", Takes.CHOICE, choices=STANDING),
    Key("tactic", "tactique", Takes.CHOICE, choices=TACTICS, may_name_a_skill=True),
    Key("status", "état,statut", Takes.CHOICE, choices=STATUSES, public=True),
    Key("weapon", "arme", Takes.TEXT, On.WEAPON, fills="name"),
    Key(
        "attack",
        "attaque",
        Takes.SKILL,
        On.WEAPON,
        low=-limits.NUMBER,
        synonyms="att,atk,atq,toucher,to hit,melee weapon attack,ranged weapon attack",
    ),
    Key("damage", "dégâts,dégât,dommages,dmg", Takes.FORMULA, On.WEAPON, synonyms="dég,dgt,dgts,dommage,hit"),
    Key("ranged", "à distance,distance", Takes.FLAG, On.WEAPON),
    Key("area", "zone", Takes.FLAG, On.WEAPON),
    *(replace(key, on=On.WEAPON) for key in _DISTANCES),
    _NATURE,
    _EFFECT,
    _ROUNDS,
    Key("budget", "", on=On.COMBATANT, high=limits.BUDGET, public=True, largest_change=limits.BUDGET),
    Key("side", "camp", Takes.TEXT, On.COMBATANT, public=True),
)
OVERRIDE_KEYS = (
    Key("name", "nom", Takes.TEXT, public=True),
    Key("away", "absent,absente", Takes.FLAG, On.COMBATANT, public=True),
    Key("shifted", "métamorphosé,in water,dans l'eau", Takes.FLAG, On.COMBATANT, public=True),
    Key("round", "", on=On.COMBATANT, low=1, public=True),
)
ACTION_KEY = Key("action", "technique", Takes.TEXT, On.TECHNIQUE, fills="name")
ITEM_KEYS = (
    Key("item", "objet", Takes.TEXT, On.TECHNIQUE, fills="name"),
    Key("count", "quantité", on=On.TECHNIQUE, high=limits.COUNT, synonyms="quantity,qty,qté,nombre,nb"),
)
# What abilities and items both take.
TECHNIQUE_KEYS = (
    Key("cost", "coût", on=On.TECHNIQUE, high=limits.BUDGET),
    Key("skill", "compétence", Takes.SKILL, On.TECHNIQUE),
    Key(
        "heal",
        "soin,soins",
        Takes.FORMULA,
        On.TECHNIQUE,
        synonyms="soigne,guérit,rend,heals,healing,restores",
    ),
    Key("harm", "dégâts,damage", Takes.FORMULA, On.TECHNIQUE, synonyms="dégât,dommages,dmg,inflige,deals"),
    Key("bonus", "", on=On.TECHNIQUE, low=-limits.NUMBER, signed=True),
    Key("ranged", "à distance,distance", Takes.FLAG, On.TECHNIQUE),
    Key("area", "zone", Takes.FLAG, On.TECHNIQUE),
    *_DISTANCES,
    Key("unavoidable", "imparable,inévitable", Takes.FLAG, On.TECHNIQUE),
    replace(_NATURE, on=On.TECHNIQUE, may_name_a_skill=False),
    Key(
        "save",
        "sauvegarde,sauvegarde de,jet de sauvegarde,saving throw",
        Takes.TEXT,
        On.TECHNIQUE,
        holds="skill",
    ),
    replace(_EFFECT, on=On.TECHNIQUE, may_name_a_skill=False),
    replace(_ROUNDS, on=On.TECHNIQUE, may_name_a_skill=False),
    Key(
        "uses",
        "utilisations,utilisation",
        on=On.TECHNIQUE,
        low=1,
        high=limits.BUDGET,
        synonyms="use,usage,usages,utilisation par combat,utilisations par combat,fois par combat,"
        "use per fight,uses per fight,times per fight,per fight",
    ),
    Key("leech", "vol de vie,lifesteal,life steal", Takes.FLAG, On.TECHNIQUE),
)
NOTE_KEY = Key("note", "", Takes.TEXT, On.TECHNIQUE, holds="note")  # it ends a line


def counted_in(keys: Iterable[Key], *, length: str, price: str) -> tuple[Key, ...]:
    """Give shared keys a game's units: that of its distances, and the words that follow a cost."""
    measured = (replace(key, unit=length) if key.name in DISTANCES else key for key in keys)
    return tuple(replace(key, synonyms=price) if key.name == "cost" else key for key in measured)
