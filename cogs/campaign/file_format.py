"""A campaign's file. Its sheets and effects are stat lines, so they are checked as if they were typed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from bot.encoding import text_of
from bot.language import Translator
from bot.library.encounters import ENCOUNTERS
from bot.library.sheets import SHEETS
from bot.render import statlines
from bot.render.sheet_text import item_lines, lines_of
from rules import Refusal, limits
from rules.combat.field import placing
from rules.commands import Until
from rules.core.encounter import Encounter, Group
from rules.core.field import Stretch
from rules.core.house import HouseRules, describe, with_rule
from rules.games import GAMES
from rules.sheets import leftovers, statline, things
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.effect import SavedEffect
from rules.sheets.effect_lines import read_effect
from rules.sheets.sheet import Part, Sheet
from rules.sheets.things import Stash, Thing
from rules.text import check_length, clean_name, fold, tidy

VERSION = 1
MEGABYTES = 8  # under Discord's 10

_ENGLISH = Translator("en", plain=True)


class Creature(NamedTuple):
    sheet: Sheet
    portrait: bytes | None = None


class Belongings(NamedTuple):
    """What a GM takes away."""

    name: str
    system: str
    house: HouseRules
    effects: list[SavedEffect]
    creatures: list[Creature]
    encounters: dict[str, Encounter]  # by name
    stash: Stash


class _Part(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A part of the file. A misspelt field is refused, since it would be lost without a word."""


class _Sheet(_Part):
    name: str
    stats: str = ""
    skills: str = ""
    weapons: Annotated[list[str], Meta(max_length=limits.WEAPONS + 1)] = []  # the one in hand first
    abilities: Annotated[list[str], Meta(max_length=limits.TECHNIQUES)] = []
    items: Annotated[list[str], Meta(max_length=limits.ITEMS)] = []
    notes: Annotated[str, Meta(max_length=limits.LINE)] = ""
    unsorted: Annotated[list[str], Meta(max_length=limits.UNSORTED_LINES)] = []
    portrait: bytes | None = None


class _Effect(_Part):
    name: str
    stats: str = ""
    rounds: int | None = None
    until: Until | None = None


class _Group(_Part):
    name: str
    count: Annotated[int, Meta(ge=1, le=limits.COMBATANTS)] = 1
    numbered: bool = False
    side: Annotated[str, Meta(max_length=limits.NAME)] = ""
    hidden: bool = False
    distance: int | None = None
    sheet: _Sheet | None = None
    built_in: bool = False


class _Encounter(_Part):
    name: str
    groups: Annotated[list[_Group], Meta(min_length=1, max_length=limits.COMBATANTS)]
    terrain: Annotated[list[Stretch], Meta(max_length=limits.STRETCHES)] = []


class _Thing(_Part):
    stats: str  # an item's line or a weapon's
    count: Annotated[int, Meta(ge=1, le=limits.COUNT)] = 1


class _Version(Struct):
    tenancier_campaign: int


class _File(_Part):
    tenancier_campaign: int
    name: str
    system: str
    house_rules: dict[str, Any]
    effects: Annotated[list[_Effect], Meta(max_length=limits.SAVED_EFFECTS)]
    creatures: Annotated[list[_Sheet], Meta(max_length=SHEETS)]
    encounters: Annotated[list[_Encounter], Meta(max_length=ENCOUNTERS)]
    stash: Annotated[list[_Thing], Meta(max_length=limits.STASH)] = []


P = TypeVar("P", _Effect, _Sheet, _Encounter)
T = TypeVar("T")


# Writing


def write(belongings: Belongings) -> bytes:
    name, system, house, effects, creatures, encounters, stash = belongings
    file = _File(
        VERSION,
        name,
        system,
        msgspec.to_builtins(house),
        [_written_effect(system, effect) for effect in effects],
        [replace(_written_sheet(system, sheet), portrait=portrait) for sheet, portrait in creatures],
        [_written_encounter(system, *each) for each in encounters.items()],
        [
            _Thing(statlines.line(_ENGLISH, t.line, GAMES[system].sheets.keys_of(t.part)), t.count)
            for t in stash
        ],
    )
    data = msgspec.json.format(msgspec.json.encode(file), indent=1)
    check_size(len(data))
    return data


def check_size(size: int) -> None:
    if size > MEGABYTES * 2**20:
        raise Refusal("campaign-file-large", limit=MEGABYTES)


def _written_sheet(system: str, sheet: Sheet) -> _Sheet:
    own, skills, weapons, abilities = lines_of(_ENGLISH, system, sheet, creature=True)
    items = item_lines(_ENGLISH, system, sheet)
    return _Sheet(sheet.name, own, skills, weapons, abilities, items, sheet.notes, list(sheet.unsorted))


def _written_effect(system: str, effect: SavedEffect) -> _Effect:
    until: Until | None = "next-turn" if effect.until_turn else "fight-end" if effect.until_end else None
    return _Effect(
        effect.name, statlines.any_line(_ENGLISH, effect.entries, GAMES[system]), effect.rounds, until
    )


def _written_encounter(system: str, name: str, encounter: Encounter) -> _Encounter:
    groups = []
    for group in encounter.groups:
        fields: dict[str, Any] = asdict(group) | {
            "sheet": group.sheet and _written_sheet(system, group.sheet)
        }
        groups.append(_Group(**fields))
    return _Encounter(name, groups, list(encounter.stretches))


# Reading


def read(data: bytes) -> Belongings:
    """Read a whole file, or refuse it and name the first thing that is wrong."""
    try:
        text = text_of(data) or ""
        if msgspec.json.decode(text, type=_Version).tenancier_campaign > VERSION:
            raise Refusal("campaign-file-newer")
        file = msgspec.json.decode(text, type=_File)
        if file.system not in GAMES:
            raise Refusal("campaign-file-newer")
        house = msgspec.convert(file.house_rules, GAMES[file.system].classes.house)
    except (msgspec.DecodeError, RecursionError):
        raise Refusal("campaign-file-damaged") from None
    keys = GAMES[file.system].sheets.keys
    if file.house_rules.keys() - {rule.name for rule in describe(house)}:
        raise Refusal("campaign-file-damaged")
    with _about(file.name):
        name = clean_name(file.name)
        if any(with_rule(house, rule.name, rule.value) != house for rule in describe(house)):
            raise Refusal("campaign-file-damaged")
    effects = _each(file.effects, lambda e: read_effect(keys, e.name, e.stats, e.rounds, e.until))
    creatures = _each(
        file.creatures, lambda c: Creature(_read_sheet(file.system, c), _checked_portrait(c.portrait))
    )
    encounters = _each(file.encounters, lambda e: (clean_name(e.name), _read_encounter(file.system, e)))
    return Belongings(name, file.system, house, effects, creatures, dict(encounters), _read_stash(file))


@contextmanager
def _about(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal("campaign-file-fault", name=name, cause=refusal) from None


def _each(parts: Iterable[P], read_one: Callable[[P], T]) -> list[T]:
    found: dict[str, T] = {}
    for part in parts:
        with _about(part.name):
            if fold(part.name) in found:
                raise Refusal("campaign-file-twice")
            found[fold(part.name)] = read_one(part)
    return list(found.values())


def _read_sheet(system: str, written: _Sheet) -> Sheet:
    rules = GAMES[system].sheets
    draft = SheetDraft(rules, blank_sheet(rules, written.name, creature=True), is_a_creature=True)
    lines: dict[Part, list[str]] = {
        "sheet": [written.stats, written.skills, *written.weapons[:1]],
        "weapon": written.weapons[1:],
        "action": written.abilities,
        "item": written.items,
    }
    for part, its_lines in lines.items():
        for line in its_lines:
            draft.write_exactly(line, part)
    sheet = leftovers.kept(draft.finish(), list(map(tidy, written.unsorted)))
    return replace(sheet, notes="\n".join(map(tidy, written.notes.splitlines())))


def _read_stash(file: _File) -> Stash:
    rules, stash = GAMES[file.system].sheets, list[Thing]()
    for written in file.stash:
        with _about(written.stats):
            check_length(written.stats)
            keys = rules.keys_of(written.stats.partition(" ")[0].partition("=")[0])
            entries = statline.read(written.stats, keys)
            is_one = sum(entry.key in ("item", "weapon", "count") for entry in entries) == 1
            if not is_one or entries[0].key not in ("item", "weapon") or any(e.skill for e in entries):
                raise Refusal("campaign-file-damaged")
            thing = things.checked(rules, things.of_a_line(entries))
            if things.find(stash, thing.name):
                raise Refusal("campaign-file-twice")
            stash.append(thing.times(written.count))
    return tuple(stash)


def _checked_portrait(image: bytes | None) -> bytes | None:
    from bot.pictures import cropping  # here, so that only the worker loads Pillow

    return image and (image if cropping.is_a_portrait(image) else cropping.square(image))


def _read_encounter(system: str, written: _Encounter) -> Encounter:
    for position in (
        *(g.distance or 0 for g in written.groups),
        *(at for s in written.terrain for at in (s.start, s.end)),
    ):
        placing.checked(position, "distance")
    groups: list[Group] = []
    for group in written.groups:
        fields: dict[str, Any] = asdict(group) | {"sheet": group.sheet and _read_sheet(system, group.sheet)}
        groups.append(replace(Group(**fields), name=clean_name(group.name)))
    terrain = (
        replace(stretch, name=stretch.name and clean_name(stretch.name)) for stretch in written.terrain
    )
    return Encounter(groups=tuple(groups), stretches=tuple(terrain))
