"""Stored steps, with one person taken out of them. Plain data in and out, so it can run anywhere."""

import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.store import codec
from bot.store.fights import NOBODY
from rules import Fight
from rules.core.fight import Combatant
from rules.events import Entered, Event, Notice, Ruled


class StoredStep(NamedTuple):
    version: int
    author: int
    format: int
    events: bytes
    snapshot: bytes | None


class Person(NamedTuple):
    """Someone to take out of one fight."""

    id: int
    characters: frozenset[int]  # their saved ones
    others_creatures: frozenset[int]  # those of the fight's other GMs
    gm: bool
    alias: str  # what takes their name's place


def anonymised(
    person: Person, system: str, steps: Sequence[StoredStep], brought: frozenset[int]
) -> tuple[list[StoredStep], frozenset[int]]:
    """Return the steps that held something of the person, without it.

    `brought` are the combatants that the person added in earlier steps. They are returned too, updated.
    """
    changed = []
    for step in steps:
        for entered in codec.load_events(step.events, step.format, Entered):
            ids = {who.id for who in (entered.who, *entered.others) if who}
            # An erasure that stopped halfway has already made its steps anonymous.
            brought = brought | ids if step.author in (person.id, NOBODY) else brought - ids
        if new := _step(person, system, step, brought):
            changed.append(new)
    return changed, brought


def _step(person: Person, system: str, stored: StoredStep, brought: frozenset[int]) -> StoredStep | None:
    step = stored._replace(
        author=NOBODY if stored.author == person.id else stored.author,
        events=_unmentioned(person, stored.events),
        snapshot=stored.snapshot and _unmentioned(person, stored.snapshot),
    )
    fight = codec.load_fight(system, step.snapshot, step.format) if step.snapshot else None
    events = tuple(codec.load_events(step.events, step.format, Event))
    new_fight = fight and _fight(person, fight, brought)
    new_events = tuple(_event(person, event, stored.author, fight) for event in events)
    if (step, new_fight, new_events) == (stored, fight, events):
        return None
    return step._replace(
        events=codec.dump_events(new_events), snapshot=codec.dump_fight(new_fight) if new_fight else None
    )


def _unmentioned(person: Person, blob: bytes) -> bytes:
    """Replace the person's mentions, as one typed in a reason, a note or a name holds their id."""
    text, count = re.subn(rb"<@!?%d>" % person.id, person.alias.encode(), zlib.decompress(blob))
    return zlib.compress(text) if count else blob


def _fight(person: Person, fight: Fight, brought: frozenset[int]) -> Fight:
    out_of_play = (c for c in fight.out_of_play if c.character not in person.characters)
    return replace(
        fight,
        combatants=tuple(_combatant(person, c, brought) for c in fight.combatants),
        out_of_play=tuple(
            _combatant(person, c, brought) for c in out_of_play if c.character or c.owner != person.id
        ),
    )


def _combatant(person: Person, combatant: Combatant, brought: frozenset[int]) -> Combatant:
    """Hand the person's combatant to the GMs, cut off from any sheet that it could be written back to."""
    sheet = combatant.sheet
    is_theirs = combatant.owner == person.id or {combatant.character, sheet.origin} & person.characters
    is_their_foe = combatant.id in brought and combatant.character is None
    if is_theirs or (is_their_foe and sheet.notes and sheet.origin not in person.others_creatures):
        combatant = replace(combatant, sheet=replace(sheet, notes="", unsorted=(), origin=None))
    if combatant.character in person.characters:
        combatant = replace(combatant, character=None)
    if combatant.owner == person.id:
        return replace(combatant, owner=None, proxy=None, away=False)
    # Its owner lent it in order to be absent.
    return replace(combatant, proxy=None, away=True) if combatant.proxy == person.id else combatant


def _event(person: Person, event: Event, author: int, fight: Fight | None) -> Event:
    if isinstance(event, Ruled) and author == person.id:
        return replace(event, by=person.alias)
    if isinstance(event, Notice) and event.text and _may_name(person, event, author, fight):
        return replace(event, text=person.alias, number=0 if event.kind.text == "gm" else event.number)
    return event


def _may_name(person: Person, notice: Notice, author: int, fight: Fight | None) -> bool:
    """Tell whether a notice's text may be the person's name.

    A name is stored without its id, and people change theirs. Where nothing says whose it is, it goes.
    """
    if notice.kind.text == "player":
        combatant = fight.get(notice.who.id) if fight and notice.who else None
        return combatant is None or (combatant.proxy or combatant.owner or author) in (person.id, NOBODY)
    if notice.kind.text == "gm":
        return notice.number == person.id if notice.number else person.gm
    return notice.kind.text == "author" and author == person.id
