"""Creatures as people list them: `3 Loup, Ogre`, `3 loups et un ogre`, `Loup x3`, or one on each line."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from rules import limits
from rules.refusal import Faults, Refusal
from rules.text import begins_a_word, check_length, fold, plain_figures, tidy

ENTRIES = 30  # in one list

_WORDS = (
    "un une a an one le la the",
    "deux two",
    "trois three",
    "quatre four",
    "cinq five",
    "six",
    "sept seven",
    "huit eight",
    "neuf nine",
    "dix ten",
    "onze eleven",
    "douze twelve",
)
NUMBERS = {word: number for number, words in enumerate(_WORDS, 1) for word in words.split()} | {"l'": 1}
_BETWEEN = re.compile(r"[,;\n]")
_AND = re.compile(r"( (?:et|and|plus) | ?[+&] ?)", re.IGNORECASE)
_AROUND = re.compile(r"^(?:[-*•–] |•|(?:et|and) )|[.!]$", re.IGNORECASE)
# On folded text. `x` after a letter is the end of a name, as in `Lynx 3`.
_IN_FIGURES = tuple(
    re.compile(pattern)
    for pattern in (
        r"(?P<count>\d{1,9})(?: ?[x*] | ?\*| )(?P<name>.+)",
        r"(?P<count>\d{1,9})x(?P<name>\D.*)",
        r"x(?P<count>\d{1,9}) (?P<name>.+)",
        r"(?P<name>.+?)(?: x| ?\*) ?(?P<count>\d{1,9})",
        r"(?P<name>.+?) ?\((?:x ?)?(?P<count>\d{1,9})\)",
    )
)
_IN_WORDS = re.compile(rf"(?P<count>{'|'.join(NUMBERS)})(?: |(?<='))(?P<name>.+)")
# A singular's ending, and its plural's.
_PLURALS = (
    *(("", ending) for ending in ("", "s", "x")),
    *((ending, f"{ending}es") for ending in ("s", "x", "ch", "sh", "o")),
    *(("al", "aux"), ("f", "ves"), ("fe", "ves"), ("y", "ies"), ("man", "men")),
)
_DICE = re.compile(r"\d*d\d+\b|\d+ ?- ?\d+ ")
_PLACED = re.compile(r"(?:@|\b(?:at|a) ) ?-?\d+")


class Foe(NamedTuple):
    key: str  # the creature's folded name
    copies: int


def looks_like_a_list(text: str, known: Container[str]) -> bool:
    """Tell whether a text has what one name would not: a count, or a creature and something else."""
    parts = [_folded(part) for piece in _pieces(text[: limits.LINE]) for part in _AND.split(piece)[::2]]
    counted = [each for part in parts for each in _counted(part)]
    return (
        any(count > 1 for count, _ in counted)
        or any(pattern.fullmatch(part) for part in parts for pattern in _IN_FIGURES)
        or (len(parts) > 1 and any(name in known for name in (*parts, *(name for _, name in counted))))
    )


def read_list(text: str, names: Mapping[str, str]) -> list[Foe]:
    """Read a list of creatures, or refuse it with all its faults. `names` has them by their folded names."""
    check_length(text)
    pieces = _pieces(text)
    if not pieces:
        raise Refusal("foes-none")
    if sum(1 + len(_AND.findall(piece)) for piece in pieces) > ENTRIES:
        raise Refusal("foes-too-many", limit=ENTRIES)
    reader, faults, counts = _Reader(names), Faults(), Counter[str]()
    for piece in pieces:
        with faults.gathered():
            for key, copies in reader.piece(piece):
                counts[key] += copies
    faults.check()
    if counts.total() > limits.COMBATANTS:
        raise Refusal("foes-crowd", limit=limits.COMBATANTS)
    return [Foe(key, copies) for key, copies in counts.items()]


def near(typed: str, names: Mapping[str, str]) -> tuple[str, ...]:
    """Return up to three names that this one begins, or is a slip for."""
    begun = [
        key for key in names if len(fold(typed)) >= 3 and fold(typed) in key and begins_a_word(typed, key)
    ]
    close = get_close_matches(fold(typed)[: limits.NAME], names, cutoff=0.75)
    return tuple(names[key] for key in dict.fromkeys(close + begun))[:3]


def _pieces(text: str) -> list[str]:
    return [piece for part in _BETWEEN.split(text) if (piece := _AROUND.sub("", tidy(part)).strip())]


def _folded(text: str) -> str:
    return fold(plain_figures(text).replace("×", "*"))


def _words(name: str) -> list[str]:
    return name.replace("-", " ").split()


def _initials(name: str) -> str:
    return " ".join(word if word.isdigit() else word[0] for word in _words(name))


def _is_plural(typed: str, word: str) -> bool:
    """Tell whether a word was typed in the plural, or as it is: not every word of a name takes one."""
    return any(word.endswith(one) and typed == word.removesuffix(one) + many for one, many in _PLURALS)


def _counted(text: str) -> Iterator[tuple[int, str]]:
    """Each way to take it as a count and a name."""
    for pattern in (*_IN_FIGURES, _IN_WORDS):
        if found := pattern.fullmatch(text):
            yield NUMBERS.get(found["count"]) or int(found["count"]), found["name"]


class _Reader:
    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self._guesses = 3  # each compares a name with a whole bestiary
        self._by_initials: dict[str, list[str]] = {}
        for key in names:
            self._by_initials.setdefault(_initials(key), []).append(key)

    def piece(self, text: str) -> list[Foe]:
        """Read what stands between two commas. An `et` in it may part two creatures, or be in a name."""
        parts = _AND.split(text)
        # For each part, up to two ways to read all that comes before it: a second is already too many.
        ways: dict[int, list[list[Foe]]] = {0: [[]]}
        for end in range(2, len(parts) + 2, 2):
            ways[end] = [
                [*before, foe]
                for start in range(0, end, 2)
                for before in ways[start]
                for foe in self._readings("".join(parts[start : end - 1]))
            ][:2]
        found = ways[len(parts) + 1]
        if len(found) > 1:
            first, second = (" + ".join(f"{self._names[key]} ×{n}" for key, n in way) for way in found)
            raise Refusal("foes-ambiguous", text=text, first=first, second=second)
        if found:
            return found[0]
        faults = Faults()
        faults.found = [self._fault(part) for part in parts[::2] if not self._readings(part)]
        faults.check()
        return []

    def _readings(self, text: str) -> list[Foe]:
        whole = [Foe(fold(text), 1)] if fold(text) in self._names else []
        counted = [
            Foe(key, count)
            for count, name in _counted(_folded(text))
            for key in self._keys(name)
            # `Le Comte` is himself, even beside a `Comte`.
            if count > 1 or (count == 1 and not whole)
        ]
        return list(dict.fromkeys(whole + counted))

    def _keys(self, name: str) -> list[str]:
        if name in self._names:
            return [name]
        typed = _words(name)
        alike = self._by_initials.get(_initials(name), ())
        return [key for key in alike if all(map(_is_plural, typed, _words(key)))]

    def _fault(self, text: str) -> Refusal:
        typed = _folded(text)
        count, name = next(_counted(typed), (None, typed))
        if count == 0 or _DICE.match(typed):
            return Refusal("foes-count", text=text)
        if _PLACED.search(name):
            return Refusal("foes-placed", text=text)
        if count is not None and any(self._keys(inner) for _, inner in _counted(name)):
            return Refusal("foes-count", text=text)
        uncounted = re.sub(r"^(?:des|les|some|quelques) | \d+$", "", name)
        if count is None and (keys := self._keys(uncounted)):
            return Refusal("foes-how-many", text=text, name=self._names[keys[0]])
        self._guesses -= 1
        names = near(name, self._names) if self._guesses >= 0 else ()
        return Refusal("foes-unknown", text=text, names=names, count=len(names))
