"""Natures of damage, such as silver or fire, and what a sheet makes of them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from rules.sheets.keys import spellings, word_key
from rules.sheets.sheet import Sheet
from rules.text import clean_name, singular

Reaction: TypeAlias = Literal["immune", "weak", "resistant"]  # each is a key. The first that holds counts
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)

# Any word is a nature. These are the same one in either language, so that tables may mix them.
_USUAL = {
    "silver": "argent",
    "fire": "feu",
    "cold": "froid",
    "sunlight": "sun,soleil,lumière du soleil",
    "mercury": "mercure",
    "occultism": "occultisme,occult",
    "holy water": "eau bénite",
    "holy": "sacré",
    "poison": "",
}
_IN_ENGLISH = {singular(each): name for name, others in _USUAL.items() for each in spellings(name, others)}
_BETWEEN = re.compile(r"[,;|/+&]| (?:et|and|ou|or) ", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:(?:à|a|aux?|to|the|contre|against|la|les?) |l['’])+", re.IGNORECASE)


def listed(text: str) -> list[str]:
    """Return the natures of `à l'argent et au feu`, or refuse one that could not be a name."""
    return [clean_name(_ARTICLE.sub("", each.strip())) for each in _BETWEEN.split(text) if each.strip()]


def written(natures: Iterable[str]) -> str:
    return " / ".join(natures)


@lru_cache(maxsize=1024)
def key_of(nature: str) -> str:
    """Return the form in which natures are compared."""
    return _IN_ENGLISH.get(singular(word_key(nature))) or singular(word_key(nature)).replace(" ", "")


def is_usual(nature: str) -> bool:
    return key_of(nature) in _USUAL


def reaction(sheet: Sheet, nature: str | None) -> Reaction | None:
    """Return what a sheet makes of a nature. What is written on it comes before what its kind implies."""
    if not nature:
        return None
    key = key_of(nature)
    own = (each for each in REACTIONS if key in _keys(getattr(sheet, each) or ""))
    return next(own, "weak" if key in sheet.born_weak_to else None)


@lru_cache(maxsize=1024)
def _keys(text: str) -> frozenset[str]:
    return frozenset(map(key_of, listed(text)))


def applied(met: Reaction | None, damage: int) -> int:
    """Return the damage that is left for the reduction."""
    return {None: damage, "weak": damage * 2, "resistant": damage // 2, "immune": 0}[met]
