"""The stored form of fights, events, sheets and house rules: JSON, compressed where there is much of it.

A field at its default is left out. Adding a field with a default therefore needs nothing here, but changing
a default, or renaming anything, is a new `FORMAT` whose upgrade belongs in `_current`.
"""

import json
import weakref
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, AnyStr, TypeVar

from pydantic import TypeAdapter

from rules import Fight, Refusal
from rules.core.encounter import Encounter
from rules.core.fight import Combatant
from rules.core.house import HouseRules
from rules.core.prompts import Prompt
from rules.core.saved_effects import SavedEffect
from rules.events import SHARED_EVENTS, Event
from rules.games import GAMES
from rules.play.plans import Plan, Plans
from rules.sheets.sheet import Sheet

FORMAT = 1

E = TypeVar("E", bound=Event)

_EVENTS = {kind.__name__: kind for game in GAMES.values() for kind in (*SHARED_EVENTS, *game.classes.events)}
_DECODER = json.JSONDecoder()
_dumped: dict[int, tuple[bytes, object]] = {}


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _dump(value: object) -> bytes:
    kind: type = type(value)
    return _adapter(kind).dump_json(value, exclude_defaults=True)


def _compress(data: bytes) -> bytes:
    # A small window and table: setting up the default ones takes longer than the compression itself.
    packer = zlib.compressobj(level=3, wbits=12, memLevel=5)
    return packer.compress(data) + packer.flush()


def _current(data: AnyStr, format: int) -> AnyStr:
    if format > FORMAT:
        raise Refusal("newer-format")
    return data


def _load(kind: type, data: bytes | str) -> Any:
    return _adapter(kind).validate_json(data)


def dump_fight(fight: Fight) -> bytes:
    rest = _dump(replace(fight, combatants=()))
    return _compress(b'{"combatants":[%s],%s' % (b",".join(_dump_once(fight.combatants)), rest[1:]))


def _dump_once(combatants: Iterable[Combatant]) -> list[bytes]:
    """A step replaces the few combatants that it changes, so the others' JSON is kept while they live."""
    return [(_dumped.get(id(each)) or _keep(each, _dump(each)))[0] for each in combatants]


def _keep(combatant: Combatant, dumped: bytes) -> tuple[bytes, object]:
    key = id(combatant)
    _dumped[key] = dumped, weakref.ref(combatant, lambda _: _dumped.pop(key))
    return _dumped[key]


def size_of(combatants: Iterable[Combatant]) -> int:
    """In bytes of JSON."""
    return sum(map(len, _dump_once(combatants)))


def load_fight(system: str, blob: bytes, format: int) -> Fight:
    data = _current(zlib.decompress(blob), format)
    fight: Fight = _load(GAMES[system].classes.fight, data)
    # Writing each combatant's JSON again would take longer than reading it did. Text cannot be mistaken for
    # these marks, since its quotes are escaped.
    listed, found, _ = data.partition(b'}],"system":')
    start, *parts = listed.split(b'{"id":')
    if found and start == b'{"combatants":[' and len(parts) == len(fight.combatants):
        for combatant, part in zip(fight.combatants, parts, strict=True):
            is_last = combatant is fight.combatants[-1]
            _keep(combatant, b'{"id":' + (part + b"}" if is_last else part.removesuffix(b",")))
    return fight


def dump_events(events: Iterable[Event]) -> bytes:
    pairs = (b'["%s",%s]' % (type(event).__name__.encode(), _dump(event)) for event in events)
    return _compress(b"[%s]" % b",".join(pairs))


def load_events(blob: bytes, format: int, kind: type[E]) -> Iterator[E]:
    """Those of a kind. Each is built only when it is asked for: a step may hold thousands."""
    text, end = _current(zlib.decompress(blob).decode(), format), 1
    while (start := text.find("[", end)) > 0:
        (name, fields), end = _DECODER.raw_decode(text, start)
        if issubclass(_EVENTS[name], kind):
            yield _load(_EVENTS[name], json.dumps(fields))


def unpacked_size(blob: bytes) -> int:
    return len(zlib.decompress(blob))


def dump_sheet(sheet: Sheet) -> str:
    return _dump(sheet).decode()


def load_sheet(system: str, text: str, format: int) -> Sheet:
    sheet: Sheet = _load(GAMES[system].sheets.sheet, _current(text, format))
    return sheet


def dump_effect(effect: SavedEffect) -> str:
    return _dump(effect).decode()


def load_effect(text: str, format: int) -> SavedEffect:
    effect: SavedEffect = _load(SavedEffect, _current(text, format))
    return effect


def _encounter_of(system: str) -> type:
    generic: Any = Encounter
    kind: type = generic[GAMES[system].sheets.sheet]
    return kind


def dump_encounter(system: str, encounter: Encounter) -> str:
    return _adapter(_encounter_of(system)).dump_json(encounter, exclude_defaults=True).decode()


def load_encounter(system: str, text: str, format: int) -> Encounter:
    encounter: Encounter = _load(_encounter_of(system), _current(text, format))
    return encounter


def dump_house(house: HouseRules) -> dict[str, Any]:
    return {"format": FORMAT, **json.loads(_dump(house))}


def load_house(system: str, stored: Mapping[str, Any]) -> HouseRules:
    values = dict(stored)
    format = values.pop("format", 1)  # format 1 did not always say so
    house: HouseRules = _load(GAMES[system].classes.house, _current(json.dumps(values), format))
    return house


def dump_plans(plans: Plans) -> list[dict[str, Any]]:
    return [json.loads(_dump(plan)) for plan in plans]


def load_plans(stored: Iterable[Mapping[str, Any]] | None) -> Plans:
    return tuple(Plan(**fields) for fields in stored or ())


def dump_prompts(opened: Mapping[Prompt, int]) -> str:
    return " ".join(f"{kind}:{subject}:{version}" for (kind, subject), version in opened.items())


def load_prompts(text: str) -> dict[Prompt, int]:
    triples = (word.split(":") for word in text.split())
    return {Prompt(kind, int(subject)): int(version) for kind, subject, version in triples}
