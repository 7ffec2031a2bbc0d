"""Text as people type it."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain, count
from typing import TypeVar

from anyascii import anyascii

from rules import limits
from rules.refusal import Refusal

T = TypeVar("T")

# Control characters and direction marks would reorder or hide the text around them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff\ufffe\uffff]"
)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("−"): ord("-")}
_NUMBER = re.compile(r"[+-]?\d{1,9}", re.ASCII)
_DIGITS = re.compile(r"([0-9]+)")
_ARTICLE = re.compile(r"^(?:(?:le|la|les|un|une|des|du|the|a|an) |l')")
_PLURAL = re.compile(r"(?<=[a-z]{3})[sx]\b")
_THOUSANDS = re.compile(r"(?:(?<![\w.,])|(?<= x))\d{1,3}(?:[ ,.'’]\d{3})+(?![\w%]| %)")
_BETWEEN_WORDS = re.compile(r"(?<!\d)[ _-]+|[ _-]+(?![\d _-])")  # `1 2` is not `12`
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´", "'"))


def tidy(text: str) -> str:
    """Make a text one line, single-spaced, with nothing invisible and each accent on its letter."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def plain_figures(text: str) -> str:
    """Turn full-width digits and signs, and the minus sign, into ASCII."""
    return text.translate(_FULL_WIDTH)


def as_number(text: str) -> int | None:
    plain = plain_figures(text).strip().removesuffix("%").strip()
    return int(plain) if _NUMBER.fullmatch(plain) else None


def ungrouped(text: str) -> str:
    """Write `1 500` and `1,500` as `1500`, in a text whose numbers are counts."""
    return _THOUSANDS.sub(lambda number: "".join(_DIGITS.findall(number[0])), tidy(plain_figures(text)))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Return the form in which texts are compared: no case, no accents, one kind of apostrophe."""
    return " ".join(anyascii(tidy(text).translate(_APOSTROPHES)).casefold().split())


def known_as(typed: str, names: Iterable[str]) -> str:
    """Return the one of these names that a text spells, whatever its hyphens and spaces, or else the text."""
    alike = [name for name in names if run_together(name) == run_together(typed)]
    return next((name for name in alike if fold(name) == fold(typed)), alike[0] if len(alike) == 1 else typed)


def namesake(typed: str, items: Iterable[T], name: Callable[[T], str]) -> T | None:
    """Return the item of that whole name, or else of that name in the singular or the plural."""
    named = {name(item): item for item in items}
    if (known := known_as(typed, named)) in named:
        return named[known]
    return next((item for each, item in named.items() if singular(each) == singular(typed)), None)


def singular(name: str) -> str:
    return _PLURAL.sub("", fold(name))


@lru_cache(maxsize=4096)
def run_together(name: str) -> str:
    return _BETWEEN_WORDS.sub("", fold(name))


def alphabetical(name: str) -> tuple[list[str | int], str]:
    """Return a key that sorts as a dictionary does, with `Garde 2` before `Garde 10`."""
    parts = _DIGITS.split(fold(name))
    return [int(part) if n % 2 else part for n, part in enumerate(parts)], name.casefold()


def check_length(line: str) -> None:
    if len(line) > limits.LINE:
        raise Refusal("line-long", limit=limits.LINE)


def clean_name(text: str) -> str:
    name = tidy(text)
    if not fold(name):
        raise Refusal("name-empty")
    if len(name) > limits.NAME:
        raise Refusal("name-long", limit=limits.NAME)
    if "," in name:
        raise Refusal("name-comma")
    return name


def free_name(name: str, taken: Container[str]) -> str:
    """Return the name or, if it is among the folded ones that are taken, the same with a number."""
    numbered = (f"{name[: limits.NAME - 5].rstrip()} {n}" for n in count(2))
    return next(each for each in chain([name], numbered) if fold(each) not in taken)


def clean_note(text: str) -> str:
    note = tidy(text)
    if len(note) > limits.NOTE:
        raise Refusal("note-long", limit=limits.NOTE)
    return note


def clean_notes(text: str) -> str:
    """Return a sheet's notes as tidy lines, or refuse them as too long."""
    notes = "\n".join(filter(None, map(tidy, plain_figures(text).splitlines())))
    if len(notes) > limits.NOTES:
        raise Refusal("notes-long", limit=limits.NOTES)
    return notes


def begins_a_word(typed: str, name: str) -> bool:
    typed, name = (fold(text).replace("-", " ") for text in (typed, name))
    return re.search(rf"(?<![a-z0-9]){re.escape(typed)}", name) is not None


def matches(typed: str, items: Iterable[T], name: Callable[[T], str]) -> list[T]:
    """List the item of exactly that name, or else those with a word that begins so."""
    candidates = list(items)
    wanted = fold(known_as(typed, map(name, candidates)))
    if not wanted:
        return []
    exact = [item for item in candidates if fold(name(item)) == wanted]
    return exact or [item for item in candidates if begins_a_word(typed, name(item))]


def _readings(typed: str) -> tuple[str, ...]:
    """Return it as it is, without its article, and in the singular: `le comte`, `les grenades`."""
    bare = _ARTICLE.sub("", fold(typed))
    return fold(typed), bare, _PLURAL.sub("", bare)


def pick(typed: str, items: Iterable[T], name: Callable[[T], str], *, among: str) -> T:
    """Return the one item that `typed` names, or refuse with the likely names. It never guesses.

    The refusal does not repeat what was typed, which may be a hidden combatant's name.
    """
    candidates = list(items)
    tries = (matches(each, candidates, name) for each in _readings(typed))
    found = next(filter(None, tries), [])
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal("ambiguous", names=tuple(map(name, found)))
    names = {fold(name(item)): name(item) for item in candidates}
    close = get_close_matches(fold(typed)[: limits.NAME], names) or list(names)
    raise Refusal("unknown", among=among, names=tuple(names[key] for key in close), count=len(close))


def pick_whole(typed: str, items: Iterable[T], name: Callable[[T], str], *, among: str) -> T:
    """Return the item whose whole name is `typed`, so that nothing is deleted by part of its name."""
    found = pick(typed, items, name, among=among)
    check_whole_name(typed, name(found))
    return found


def check_whole_name(typed: str, name: str) -> None:
    if run_together(name) not in map(run_together, _readings(typed)):
        raise Refusal("whole-name", name=name)
