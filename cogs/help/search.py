"""Finding the lines of the manual by their words: in either language, accented or not, singular or plural."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from bot.language import LANGUAGES, Translator
from rules.text import fold

OURS = "- 🔧"  # begins a default of ours, which completes the game's rule above it
_SHORTEST_BEGINNING = 4  # `arm` must not find `armure`
_MOST_WORDS = 8


@lru_cache(maxsize=2048)
def _words(text: str) -> tuple[str, ...]:
    found = re.findall(r"[a-z0-9]+", fold(text.replace("🔧", "")))
    return tuple(re.sub(r"(?<=...)[sx]$", "", word) for word in found)


@cache
def _families() -> list[frozenset[str]]:
    """List the sets of words that a reader would use for one thing."""
    lines = (line for language in LANGUAGES for line in Translator(language)("search-families").splitlines())
    return [frozenset(_words(line)) for line in lines]


@cache
def _fillers() -> frozenset[str]:
    return frozenset(_words(" ".join(Translator(language)("search-fillers") for language in LANGUAGES)))


def _has(words: tuple[str, ...], typed: str, family: set[str]) -> bool:
    return not family.isdisjoint(words) or (
        len(typed) >= _SHORTEST_BEGINNING and any(word.startswith(typed) for word in words)
    )


class Search:
    def __init__(self, typed: str) -> None:
        words = _words(typed[:200])[:_MOST_WORDS]
        meaningful = [word for word in words if word not in _fillers()]
        self._wanted = [(word, {word}.union(*(f for f in _families() if word in f))) for word in meaningful]
        self._phrase = f" {' '.join(words)} "

    def finds(self, versions: Iterable[str]) -> bool:
        """Tell whether one of a text's versions has all the words."""
        return bool(self._wanted) and any(map(self._has_all, map(_words, versions)))

    def finds_as_typed(self, versions: Iterable[str]) -> bool:
        """Tell whether one of a text's versions has the words whole and side by side."""
        return any(self._phrase in f" {' '.join(_words(text))} " for text in versions)

    def _has_all(self, words: tuple[str, ...]) -> bool:
        return all(_has(words, *wanted) for wanted in self._wanted)

    def nearest_among(self, texts: Iterable[str]) -> Callable[[Iterable[str]], bool]:
        """Return a test like `finds`, for as many of the longer words as the best of these texts has."""
        most = max(1, *map(self._long_words_in, texts))
        return lambda versions: any(self._long_words_in(text) >= most for text in versions)

    def _long_words_in(self, text: str) -> int:
        longer = (wanted for wanted in self._wanted if len(wanted[0]) >= _SHORTEST_BEGINNING)
        return sum(_has(_words(text), *wanted) for wanted in longer)

    @property
    def asks_whose_turn(self) -> bool:
        asked = (
            line for language in LANGUAGES for line in Translator(language)("search-whose-turn").splitlines()
        )
        return any(f" {' '.join(_words(line))} " in self._phrase for line in asked)

    @property
    def is_a_phrase(self) -> bool:
        return len(self._wanted) > 1


def with_their_pairs(lines: list[str], found: Iterable[int]) -> list[str]:
    """Return the lines found, keeping a game's rule with our default beneath it: apart they make no sense."""
    kept = set(found)
    for n in range(1, len(lines)):
        if lines[n].startswith(OURS) and not lines[n - 1].startswith(OURS) and kept & {n - 1, n}:
            kept |= {n - 1, n}
    return [lines[n] for n in sorted(kept)]
