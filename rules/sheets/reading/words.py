"""The words, other than keys, that tell the parts of a pasted sheet apart."""

from enum import Enum, auto

from rules.sheets.keys import any_of


class Section(Enum):
    STATS = auto()
    SKILLS = auto()
    WEAPONS = auto()
    BELONGINGS = auto()  # only weapons are read here
    STORY = auto()  # only what is plainly an entry is read here


_HEADINGS = {
    Section.STATS: "caractéristiques,caracs,stats,statistiques,attributs,combat,identité,"
    "attributes,characteristics",
    Section.SKILLS: "compétences,talents,aptitudes,skills",
    Section.WEAPONS: "armes,armement,arsenal,attaques,weapons,attacks",
    Section.BELONGINGS: "équipement,inventaire,matériel,objets,possessions,equipment,inventory,gear,items",
    Section.STORY: "histoire,historique,passé,biographie,bio,description,apparence,physique,"
    "personnalité,caractère,note,notes,citation,"
    "story,history,background,backstory,biography,appearance,personality,quote",
}
HEADINGS = {word: section for section, words in _HEADINGS.items() for word in any_of(words)}

NAME = any_of("nom,name,nom du personnage,character name")
# Numbers that many sheets have, and that nobody rolls.
NOT_SKILLS = any_of(
    "âge,xp,px,expérience,poids,weight,height,prix,price,page,challenge,cr,"
    "armor class,armour class,classe d'armure"
)
# Where no weapon takes them, these may be the distance of something that is not ours.
LENGTHS = any_of("portée,range,allonge,reach")
MAXIMUM = any_of("max,maxi,maximum,total")
CURRENT = any_of("actuel,actuels,current")

UNITS = {
    **dict.fromkeys(any_of("ft,foot,feet,pied,pieds,pi"), "feet"),
    **dict.fromkeys(any_of("m,mètre,mètres,meter,meters"), "metres"),
    **dict.fromkeys(any_of("pt,pts,point,points"), ""),
}

# A label with one of these in it is a piece of a sentence.
OF_A_SENTENCE = any_of(
    "je,j'ai,tu,il,elle,ils,elles,nous,vous,est,sont,était,c'est,qui,que,né,née,avait,fait,possède,"
    "sa,son,ses,leur,leurs,mon,ma,mes,cette,i,he,she,it,they,we,is,are,was,were,has,have,had,who,born,his,her,their"
)
# These join the words of a label, as in `Arme à feu`, so none can end one.
LINKS = any_of(
    "à,au,aux,de,du,des,en,le,la,les,un,une,par,pour,sur,avec,depuis,dans,of,in,at,to,the,for,with,since,by"
)
PRICES = any_of("pa,ap,résolution,résolutions")
HP = any_of("pv,pdv,hp")
EACH_ROUND = any_of("par round,par tour,chaque round,chaque tour,per round,per turn,each round,each turn")
ROLLS = any_of("jet,test,roll")
TIMES = any_of("fois,times")
WEAPON_RANKS = any_of("principale,secondaire,favorite,primary,secondary")
CONJUNCTIONS = any_of("et,and,&")
ALTERNATIVES = ("or", "ou")
# Among these, `INT` is intelligence and no slip for `init`.
ABILITIES = any_of("con,cha,sag,wis,str,pou,pow,édu")
# After `arme` or `weapon`, these name a skill rather than a weapon.
WEAPON_SKILLS = any_of(
    "blanche,lourde,légère,improvisée,naturelle,contondante,tranchante,skill,handling,mastery"
)
