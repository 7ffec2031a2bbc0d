"""The stored form of fights, events, sheets and house rules: JSON, compressed where there is much of it.

A field at its default may be left out. Adding a field with a default therefore needs nothing here, but
changing a default, or renaming a field or an event's class, is a new `FORMAT`, to be upgraded as it loads.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

import msgspec

from rules import Fight, Refusal
from rules.core.encounter import Encounter
from rules.core.house import HouseRules
from rules.core.prompts import Prompt
from rules.events import SHARED_EVENTS, Event
from rules.games import GAMES
from rules.play.plans import Plans
from rules.sheets.effect import Effect, SavedEffect
from rules.sheets.sheet import Sheet
from rules.sheets.things import Stash

FORMAT = 2

T = TypeVar("T")
E = TypeVar("E", bound=Event)

_EVENTS = {kind.__name__: kind for game in GAMES.values() for kind in (*SHARED_EVENTS, *game.classes.events)}


def dump(value: object) -> str:
    """Write a sheet, effects or an encounter as JSON."""
    return msgspec.json.encode(value).decode()


def _load(kind: type[T], data: bytes | str, format: int) -> T:
    _check(format)
    return msgspec.json.decode(data, type=kind)


def _check(format: int) -> None:
    if format > FORMAT:
        raise Refusal("newer-format")


def _pack(value: object) -> bytes:
    # A small window and table: setting up the default ones takes longer than the compression itself.
    packer = zlib.compressobj(level=3, wbits=12, memLevel=5)
    return packer.compress(msgspec.json.encode(value)) + packer.flush()


def unpacked_size(blob: bytes) -> int:
    return len(zlib.decompress(blob))


def size_of(fight: Fight) -> int:
    return len(msgspec.json.encode(fight))


def dump_fight(fight: Fight) -> bytes:
    return _pack(fight)


def load_fight(system: str, blob: bytes, format: int) -> Fight:
    data = zlib.decompress(blob)
    fight: Fight = _load(GAMES[system].classes.fight, _from_format_1(data) if format == 1 else data, format)
    return fight


def _from_format_1(data: bytes) -> bytes:
    """Upgrade a fight from when no effect outlasted it, and its `party` held those laid afterwards."""
    fight = msgspec.json.decode(data)
    waiting = {member["character"]: member.get("effects", []) for member in fight.pop("party", ())}
    fight["offers_seats"] = bool(waiting)
    for combatant in fight.get("combatants", ()) if fight.get("ended") else ():
        combatant["effects"] = waiting.get(combatant.get("character"), [])
    for combatant in fight.get("bench", ()):
        # Those that only a GM laid were kept for a return. They are still not to outlast this fight.
        combatant["effects"] = [effect | {"until_end": True} for effect in combatant.get("effects", ())]
    return msgspec.json.encode(fight)


def dump_events(events: Iterable[Event]) -> bytes:
    return _pack([(type(event).__name__, event) for event in events])


def load_events(blob: bytes, format: int, kind: type[E]) -> Iterator[E]:
    """Read a step's events of one kind, and build no other: a step may hold thousands."""
    for name, fields in _load(list[tuple[str, msgspec.Raw]], zlib.decompress(blob), format):
        if issubclass(stored := _EVENTS[name], kind):
            yield msgspec.json.decode(fields, type=stored)


def load_sheet(system: str, text: str, format: int) -> Sheet:
    return _load(GAMES[system].sheets.sheet, text, format)


def load_effect(text: str, format: int) -> SavedEffect:
    return _load(SavedEffect, text, format)


def load_effects(text: str, format: int) -> tuple[Effect, ...]:
    return _load(tuple[Effect, ...], text, format)


def load_encounter(system: str, text: str, format: int) -> Encounter:
    generic: Any = Encounter
    encounter: Encounter = _load(generic[GAMES[system].sheets.sheet], text, format)
    return encounter


def dump_house(house: HouseRules) -> dict[str, Any]:
    return {"format": FORMAT, **msgspec.to_builtins(house)}


def load_house(system: str, stored: Mapping[str, Any]) -> HouseRules:
    _check(stored.get("format", 1))  # format 1 did not always say so
    return msgspec.convert(stored, GAMES[system].classes.house)


def dump_stash(stash: Stash) -> str:
    return dump((FORMAT, stash)) if stash else ""


def load_stash(text: str) -> Stash:
    format, things = msgspec.json.decode(text or "[1, []]", type=tuple[int, msgspec.Raw])
    stash: Stash = _load(Stash, bytes(things), format)
    return stash


def dump_plans(plans: Plans) -> list[dict[str, Any]]:
    return [msgspec.to_builtins(plan) for plan in plans]


def load_plans(stored: Iterable[Mapping[str, Any]] | None) -> Plans:
    plans: Plans = msgspec.convert(stored or (), Plans)
    return plans


def dump_prompts(opened: Mapping[Prompt, int]) -> str:
    return " ".join(f"{kind}:{subject}:{version}" for (kind, subject), version in opened.items())


def load_prompts(text: str) -> dict[Prompt, int]:
    triples = (word.split(":") for word in text.split())
    return {Prompt(kind, int(subject)): int(version) for kind, subject, version in triples}
