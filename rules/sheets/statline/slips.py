"""Telling a slip for a known key from a word that is simply not ours."""

from functools import lru_cache

from rules.refusal import Refusal, key_term
from rules.sheets.keys import Key, Vocabulary, word_key

_REAL_WORDS = ("ranger",)  # a letter away from a key, and far more often a skill


def check_spelling(label: str, vocabulary: Vocabulary) -> None:
    """Refuse a label that is one slip away from a key."""
    if meant := key_meant(label, vocabulary):
        raise Refusal("near-miss", text=label, key=key_term(meant.name))


@lru_cache(maxsize=4096)
def key_meant(label: str, vocabulary: Vocabulary) -> Key | None:
    """Return the key that a label is one slip away from, if any."""
    typed = word_key(label)
    # The first letter must agree, or Séduction would pass for a slip of Réduction.
    near = (
        key
        for spelling, key in vocabulary.spellings.items()
        if not key.may_name_a_skill
        and min(len(spelling), len(typed)) >= 3
        and max(len(spelling), len(typed)) >= 4
        and spelling[0] == typed[0]
        and _one_slip_apart(typed, spelling)
    )
    return None if vocabulary.find_loosely(typed) or typed in _REAL_WORDS else next(near, None)


def _one_slip_apart(one: str, other: str) -> bool:
    """Whether one letter was added, dropped, changed or swapped with its neighbour."""
    shared = next((i for i, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), None)
    if shared is None:
        return abs(len(one) - len(other)) == 1
    a, b = one[shared:], other[shared:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
