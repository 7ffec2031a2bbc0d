"""What becomes of a key that a text gives twice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.sheets.keys import Entry, On, Vocabulary
from rules.text import fold

_OF_A_WEAPON = {"weapon", "attack", "damage"}  # each weapon has its own


class Found(NamedTuple):
    """An entry, and the tokens that gave it."""

    entry: Entry
    start: int
    end: int
    synonym: str = ""  # as typed, if that is how its key was named
    in_prose: bool = False  # it interrupts a sentence


def synonyms_as_skills(found: Sequence[Found], vocabulary: Vocabulary) -> list[Found]:
    """Turn a synonym into a skill where its key is also given: `Santé 60` beside `PV 12`."""
    named = {each.entry.key for each in found if not each.synonym and not each.entry.skill}

    def settled(each: Found) -> Found:
        entry = each.entry
        if (
            each.synonym
            and entry.key in named
            and vocabulary.keys[entry.key].on is On.SHEET
            and entry.maximum is None
        ):
            return each._replace(entry=replace(entry, key=each.synonym, skill=True))
        return each

    return list(map(settled, found))


def doubtful(found: Sequence[Found]) -> list[Found]:
    """List the entries in prose that give way to a plain one, as in `PV 12. Sa sœur (PV 6) la suit`."""
    plain = {each.entry.key for each in found if not each.in_prose}
    return [
        each
        for each in found
        if each.in_prose and not each.entry.skill and each.entry.key in plain - _OF_A_WEAPON
    ]


def overruled(found: Sequence[Found], vocabulary: Vocabulary) -> Iterator[Found]:
    """Yield the entries that a later value replaces. Each weapon or action has its own keys."""
    latest: dict[tuple[str, bool, int], Found] = {}
    group = 0
    for each in found:
        entry = each.entry
        is_of_a_group = not entry.skill and vocabulary.keys[entry.key].on in (On.WEAPON, On.TECHNIQUE)
        group += is_of_a_group and entry.key in ("weapon", "action", "item")
        id = fold(entry.key), entry.skill, group if is_of_a_group else 0
        if id in latest and latest[id].entry != entry and not entry.relative:
            yield latest[id]
        latest[id] = each
