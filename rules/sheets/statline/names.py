"""Which names a stat line writes as they are, and which in quotes."""

import re
from functools import lru_cache

from rules.sheets.keys import NOTHING, YES_NO, Vocabulary, any_of, choose, word_key
from rules.sheets.statline.slips import key_meant

QUOTED = r'"(?:[^"]|"")*"'

# These join the words of a name, as in `Arme à feu`, so none can end one.
LINKS = any_of(
    "à,au,aux,de,du,des,en,le,la,les,un,une,par,pour,sur,avec,depuis,dans,"
    "of,in,at,to,the,for,with,since,by,per,on"
)
CONJUNCTIONS = any_of("et,and,&")
# With one of these, words are a piece of a sentence.
OF_A_SENTENCE = any_of(
    "je,j'ai,tu,il,elle,ils,elles,nous,vous,est,sont,était,c'est,qui,que,quand,si,lorsque,né,née,avait,fait,"
    "possède,peut,perd,gagne,subit,donne,coûte,inflige,sa,son,ses,leur,leurs,mon,ma,mes,cette,"
    "i,he,she,it,they,we,you,is,are,was,were,has,have,had,who,when,if,while,born,his,her,their,my,"
    "can,loses,lost,gains,takes,gives,costs,deals"
)
# Numbers that many sheets have, and that nobody rolls.
NOT_SKILLS = any_of(
    "âge,poids,weight,height,prix,price,page,challenge,cr,chapitre,chapter,"
    "armor class,armour class,classe d'armure,coût,cost,utilisations,uses,ammo,munitions"
)
LONGEST_NAME = 6  # words

# `K98k` is a word, but `d6` and `x2` are figures.
_WORD = re.compile(r"(?![dx]\d)[^\W\d_][^\W_]*(?:['’-][^\W\d_]+)*", re.IGNORECASE)
_OPENS_SOMETHING = any_of(
    "notes,nom,name,action,technique,item,objet,or,ou,skills,compétences,stats,inventaire,inventory"
)


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def unquoted(text: str) -> str:
    """Return a text without its quotes, if it has any."""
    return text[1:-1].replace('""', '"').strip() if text.startswith('"') else text


def could_be_a_name(words: list[str]) -> bool:
    """Tell whether these words, in the form that `word_key` gives, are few and no piece of a sentence."""
    if len(words) == 1:
        return words[0] not in LINKS
    return 0 < len(words) <= LONGEST_NAME and words[-1] not in LINKS and OF_A_SENTENCE.isdisjoint(words)


@lru_cache(maxsize=4096)
def is_plain(name: str, vocabulary: Vocabulary, *, as_a_label: bool = False) -> bool:
    """Tell whether a name needs no quotes: it is only words, and none of them could be taken for a key.

    A value may begin with a key's word, as in `skill Medicine`. A skill may only before a link.
    """
    words = word_key(name.replace("-", "~")).split()
    if not (all(map(_WORD.fullmatch, name.split(" "))) and could_be_a_name(words)):
        return False
    if choose(words[0], YES_NO) or words[0] in LINKS | _OPENS_SOMETHING:
        return False
    if as_a_label and (NOT_SKILLS & {word_key(name), words[-1]} or key_meant(name, vocabulary)):
        return False
    for at, word in enumerate(words):
        has_a_link = words[at - 1] in LINKS if at else not as_a_label or LINKS.intersection(words[1:2])
        spellings = (" ".join(words[at:end]).replace("~", " ") for end in range(at + 1, len(words) + 1))
        is_a_key = any(map(vocabulary.find_loosely, spellings)) or word in _OPENS_SOMETHING
        letters = re.split(r"\d", word)[0]
        is_glued = choose(letters, NOTHING) or (letters != word and len(letters) > 1)
        if (is_a_key and not has_a_link) or is_glued or word in CONJUNCTIONS or word == "notes":
            return False
    return not (as_a_label and vocabulary.find_loosely(name))
