"""Natures of damage, such as silver or fire, and what a sheet makes of them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from rules.refusal import Refusal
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
    "acid": "acide",
    "cold iron": "fer froid",
}
_IN_ENGLISH = {singular(each): name for name, others in _USUAL.items() for each in spellings(name, others)}
_JOINED = " / "
_BETWEEN = re.compile(r"[,;|/+&]| (?:et|and|ou|or) ", re.IGNORECASE)
_AROUND = re.compile(
    r"^(?:(?:à|a|aux?|to|the|contre|against|la|les?|en|de|armes?|balles?|dégâts) |[ld]['’])+"
    r"| (?:weapons?|bullets?|damage)$|[.!]+$",
    re.IGNORECASE,
)
_A_PHRASE = re.compile(r"\d|\b(?:except|but|sauf|non|not)\b|(?: .*){3}", re.IGNORECASE)


def listed(text: str) -> list[str]:
    """Return the natures of `aux armes en argent et au feu`, or refuse a phrase that nothing would match."""
    found = [_AROUND.sub("", each.strip(" .")) for each in _BETWEEN.split(text) if each.strip(" .")]
    if not found or any(map(_A_PHRASE.search, found)):
        raise Refusal("nature-unread", text=text)
    return list(map(clean_name, found))


def single(text: str) -> str:
    """Return the one nature that some damage has."""
    nature, *others = listed(text)
    if others:
        raise Refusal("one-nature")
    return nature


def written(natures: Iterable[str]) -> str:
    return _JOINED.join(natures)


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
    return frozenset(key_of(each) for each in text.split(_JOINED) if each)


def applied(met: Reaction | None, damage: int) -> int:
    """Return the damage that is left for the reduction."""
    return {None: damage, "weak": damage * 2, "resistant": damage // 2, "immune": 0}[met]
