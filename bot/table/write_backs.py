"""What steps do to saved characters: they enter a fight or a scene, change there, and come out again.

Nothing is written over a character unless it is as that fight or scene left it.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from bot.store import campaigns, characters, codec
from bot.store.database import Change, Database
from bot.store.fights import NOBODY, FightRecord
from bot.store.history import Version
from bot.store.tables import CharacterRow
from rules import Refusal
from rules.combat.roster.carry_over import Held, held, is_alike
from rules.events import Changed, Event
from rules.games import GAMES
from rules.sheets.sheet import Sheet


class WriteBack(NamedTuple):
    """What one step did to a character."""

    character: int
    was: Held | None  # None where it was not held
    now: Held | None
    record: FightRecord  # after that step
    is_an_edit: bool

    @property
    def enters(self) -> bool:
        """Whether it joins, or is seated."""
        comes = self.now is not None and (self.was is None or self.now.playing > self.was.playing)
        return comes and self.record.kind == "play"


class Arrival(msgspec.Struct, frozen=True):
    """How a character was before it entered, as its row stored it, less its notes."""

    sheet_json: str
    effects_json: str
    campaign_id: int | None

    @classmethod
    def of(cls, character: CharacterRow) -> "Arrival | None":
        return msgspec.json.decode(character.arrived, type=cls) if character.arrived else None

    def sheet(self, character: CharacterRow) -> Sheet:
        return codec.load_sheet(character.system, self.sheet_json, character.format)


def of_a_step(before: FightRecord, after: FightRecord, events: Sequence[Event]) -> Iterator[WriteBack]:
    """Yield what a step has to save. In play that is only what someone wrote or ruled on a sheet."""
    old, new = held(before.fight), held(after.fight)
    for id in () if after.kind in ("sync", "note") else new | old:
        if (was := old.get(id)) == (now := new.get(id)):
            continue
        combatant = next((c.id for c in after.fight.combatants if c.character == id), None)
        codes = {e.code for e in events if isinstance(e, Changed) and e.who and e.who.id == combatant}
        if not (was and was.playing and now and now.playing) or codes - {"effect", "replaced"}:
            yield WriteBack(id, was, now, after, "edit" in codes)


def is_as_left(character: CharacterRow, record: FightRecord, was: Held) -> bool:
    """Tell whether a character is still as this fight or scene holds it."""
    is_its_own = character.fight_id in (record.id, record.campaign_id) or record.is_a_scene
    if not is_its_own or character.playing != was.playing:
        return False
    if was.playing:
        return True
    is_the_same = (
        is_alike(GAMES[record.system], character.sheet, was.sheet) and character.effects == was.effects
    )
    return is_the_same and character.campaign_id == record.campaign_id


def _is_untouched(character: CharacterRow, back: WriteBack, now: Held) -> bool:
    """Tell whether a character is as this fight or scene holds it or, if it does not, as it let it go."""
    record, arrival = back.record, Arrival.of(character)
    if back.was:
        return is_as_left(character, record, back.was)
    if character.fight_id != record.id or character.playing:
        return False
    if arrival is None:
        return is_alike(GAMES[record.system], character.sheet, now.sheet)
    is_the_same = is_alike(GAMES[record.system], character.sheet, arrival.sheet(character))
    is_where_it_went = character.campaign_id in (arrival.campaign_id, None)
    return is_the_same and is_where_it_went and arrival.effects_json == character.effects_json


async def changes(db: Database, back: WriteBack, character: CharacterRow | None, at: int) -> list[Change]:
    """Return the writes that save a step's change, or refuse it if the character has moved on."""
    _, was, now, record, _ = back
    if now is None:
        assert was is not None
        if character and is_as_left(character, record, was):
            return await _released(db, record, character, was, at)
        if not record.is_a_scene:
            return []  # it left that fight long ago, and is none of its business any more
        raise Refusal("character-touched", name=was.sheet.name)
    if character and (back.enters or _is_untouched(character, back, now)):
        return _kept(db, back, character, now, at)
    raise Refusal("character-touched", name=now.sheet.name)


def _kept(db: Database, back: WriteBack, character: CharacterRow, now: Held, at: int) -> list[Change]:
    """Return the writes for a character that the fight or the scene holds after the step."""
    was, record = back.was, back.record
    is_written = back.enters or back.is_an_edit
    values: dict[str, Any] = {"playing": now.playing} | (
        {"used": characters.used_now()} if is_written else {}
    )
    if was is None or back.enters or (now.playing and character.fight_id != record.id):
        values |= _entering(back, character, now)
    sheet = now.sheet
    if was and not (was.playing or back.enters) and was.sheet.notes == sheet.notes:
        sheet = replace(sheet, notes=character.sheet.notes)  # out of play, they change with no step
    last = Version(
        sheet, record.author, at, "edit" if is_written else "play", None if now.playing else now.effects
    )
    saved = characters.save(character, *_versions(character, was, last), **values)
    if character.campaign_id != record.campaign_id and "campaign_id" in values:
        saved.append(campaigns.enlist(db, record.campaign_id, character))
    return saved


def _versions(character: CharacterRow, was: Held | None, last: Version) -> list[Version]:
    """List what to remember: all that play has done so far, then this step's own change."""
    played = [Version(was.sheet, NOBODY, last.at, "fight", last.effects)] if was and was.playing else []
    rest = GAMES[character.system].sheets.at_rest
    name = character.name if character.revision else last.sheet.name  # a GM renames it for one fight only
    return [each._replace(sheet=rest(replace(each.sheet, name=name))) for each in (*played, last)]


def _arrival(character: CharacterRow, sheet: Sheet, campaign_id: int | None) -> str:
    return codec.dump(Arrival(codec.dump(replace(sheet, notes="")), character.effects_json, campaign_id))


def assume_arrival(character: CharacterRow, record: FightRecord, sheet: Sheet) -> None:
    """Give a row that was read the arrival that it lacks, as one that joined before arrivals were stored."""
    if character.arrived is None and character.fight_id == record.id:
        character.arrived = _arrival(character, sheet, None if record.is_a_scene else record.campaign_id)


def _entering(back: WriteBack, character: CharacterRow, now: Held) -> dict[str, Any]:
    record = back.record
    values: dict[str, Any] = {
        "campaign_id": record.campaign_id,
        "fight_id": record.id,
        "channel_id": record.channel_id,
    }
    if record.kind == "undo":  # it comes back, and how it first came is no longer known
        return values | {"arrived": None}
    sheet = character.sheet if character.revision else now.sheet
    return values if back.was else values | {"arrived": _arrival(character, sheet, character.campaign_id)}


async def _released(
    db: Database, record: FightRecord, character: CharacterRow, was: Held, at: int
) -> list[Change]:
    """Return the writes that let a character go: as it is if it is dropped, and else as it came."""
    arrival = Arrival.of(character) if character.fight_id == record.id else None
    if arrival and record.kind == "undo":
        return await sent_back(db, character, arrival, was, record.author, at)
    home = None if record.is_a_scene else character.campaign_id
    values = {"playing": False, "fight_id": record.id, "arrived": _arrival(character, character.sheet, home)}
    saved = characters.save(
        character, Version(character.sheet, record.author, at), campaign_id=home, **values
    )
    return (
        saved if home else [*saved, campaigns.strike_off(record.campaign_id, character.id, was.sheet.status)]
    )


async def sent_back(
    db: Database, character: CharacterRow, arrival: Arrival, was: Held, author: int, at: int
) -> list[Change]:
    """Return the writes that put a character back as it came, in the campaign that it came from."""
    sheet = replace(arrival.sheet(character), notes=was.sheet.notes if was.playing else character.sheet.notes)
    effects = codec.load_effects(arrival.effects_json, character.format)
    member = await campaigns.membership(db, arrival.campaign_id, character.id)
    home = member.campaign_id if member and member.left_as is None else None
    versions = _versions(character, None, Version(sheet, author, at, "play", effects))
    values: dict[str, Any] = {"campaign_id": home, "playing": False, "arrived": character.arrived}
    if home == character.campaign_id:
        return characters.save(character, *versions, **values)
    # A GM's undo takes a death back with the rest. Its owner cannot.
    status = was.sheet.status if author == character.owner else sheet.status
    if home and author == character.owner:
        values["fight_id"] = None  # its owner has taken it home, so no redo may draw it from there
    return [
        *characters.save(character, *versions, **values),
        campaigns.strike_off(character.campaign_id or 0, character.id, status),
    ]
