"""The words, other than keys, that tell the parts of a pasted sheet apart."""

import re
from enum import Enum, auto

from rules.sheets.keys import any_of


class Section(Enum):
    STATS = auto()
    SKILLS = auto()
    WEAPONS = auto()
    ABILITIES = auto()
    ITEMS = auto()
    STORY = auto()  # only what could be nothing else is read here


_HEADINGS = {
    Section.STATS: "caractéristiques,caracs,stats,statistiques,attributs,combat,identité,profil,"
    "attributes,characteristics,statistics,identity,profile",
    Section.SKILLS: "compétences,talents,aptitudes,skills",
    Section.WEAPONS: "armement,arsenal,attaques,attacks",
    Section.ABILITIES: "capacités,capacités spéciales,pouvoirs,sorts,prières,techniques,actions,dons,"
    "abilities,special abilities,powers,spells,prayers",
    Section.ITEMS: "équipement,inventaire,matériel,objets,possessions,equipment,inventory,gear,items",
    Section.STORY: "histoire,historique,passé,biographie,bio,description,apparence,"
    "personnalité,caractère,citation,"
    "story,history,background,backstory,biography,appearance,personality,quote",
}
HEADINGS = {word: section for section, words in _HEADINGS.items() for word in any_of(words)}

# These are headings even with no sign after them.
PLAIN_HEADINGS = any_of("compétences,skills,caractéristiques,characteristics,stats,inventaire,inventory")

NAME = any_of("nom,name,nom du personnage,character name")
OF_A_SHEET = any_of("fiche,feuille,personnage,perso,sheet,character")
MAXIMUM = any_of("max,maxi,maximum,total")
UNITS = {
    **dict.fromkeys(any_of("ft,foot,feet,pied,pieds,pi"), "feet"),
    **dict.fromkeys(any_of("m,mètre,mètres,meter,meters,metre,metres"), "metres"),
}
POINTS = any_of("pt,pts,point,points")
ADDS_NOTHING = {"", "%", *UNITS, *POINTS, *any_of("actuel,actuels,current")}  # in brackets after a key
MEASURES = any_of("cm,km,kg,g,l,cl,lb,lbs,mm") | UNITS.keys() | POINTS
HP = any_of("pv,pdv,hp")
EACH_ROUND = any_of("par round,par tour,chaque round,chaque tour,per round,per turn,each round,each turn")
DURING = any_of("pendant,durant,pour,for")
TIMES = any_of("fois,times")
FLAWS = any_of("faiblesse,faiblesses,weakness,weaknesses")  # to a nature of damage, or of character
ALTERNATIVES = any_of("or,ou")

# A label made of one of `WEAPON` and of qualifiers, such as `Seconde arme`, introduces weapons.
WEAPON = any_of("arme,armes,weapon,weapons")
RANGED = any_of("distance,feu,jet,tir,ranged,missile,thrown")
USES = RANGED | any_of("corps à corps,contact,mêlée,cac,poing")  # after `à` or `de`
QUALIFIERS = any_of(
    "blanche,blanches,cac,principale,secondaire,favorite,préférée,autre,autres,première,seconde,deuxième,"
    "troisième,melee,ranged,missile,thrown,main,primary,secondary,favourite,first,second,third,other,backup,spare"
)
# No name begins with one of these.
PREPOSITIONS = any_of("à,au,aux,de,du,des,en,par,pour,avec,dans,sous,of,in,at,per,with")
# After a key's word, these go on with a skill's name: `Arme blanche`.
KINDS = any_of(
    "blanche,lourde,légère,exotique,improvisée,naturelle,contondante,tranchante,skill,handling,mastery"
)

# A bare number after one of these is its count.
MONEY = any_of(
    "or,argent,po,écu,écus,couronne,couronnes,pièce,pièces,franc,francs,"
    "gold,silver,gp,sp,cp,coin,coins,crown,crowns,money,marks,dollars,euros"
)

# Among these, `INT` is intelligence and no slip for `init`. Dice after one are never a weapon's.
CHARACTERISTICS = any_of(
    "for,force,str,strength,con,constitution,endurance,tai,taille,siz,size,int,intelligence,sag,sagesse,wis,"
    "wisdom,pou,pouvoir,pow,power,cha,charisme,charisma,app,édu,edu,san,chance,luck,volonté,will,agilité,agility"
)
# Beside a damage, these are still skills.
FIGHTING_SKILLS = any_of(
    "corps à corps,mêlée,melee,combat,tir,arme à feu,armes à feu,arme de jet,armes de jet,firearms"
)
# Dice beside one of these may heal.
OF_CARE = re.compile(r"\b(?:soi[gn]|secours|gueri|medec|medic|heal|cure|aid\b|potion|trousse|bandage|elixir)")
# In an inventory, one of these is used up, as no weapon is.
OF_A_BLAST = re.compile(r"\b(?:bomb|grenade|dynamite|molotov|explosi)")
