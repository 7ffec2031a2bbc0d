"""What undo and redo do to saved characters: they take back what a step saved, and never touch notes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.store import characters, codec, fights, forms
from bot.store.fights import FightRecord, Logged
from bot.store.tables import CharacterRow
from bot.table.table import Draft, Table
from rules import Fight
from rules.combat.roster import carry_over
from rules.events import Changed, Entered, Event
from rules.games import GAMES
from rules.sheets.merging import merge
from rules.sheets.sheet import Sheet


class SheetChange(NamedTuple):
    """What one step, a join or its owner's edit, did to a character."""

    step: int
    character: int
    before: Sheet | None  # None where the fight did not hold it yet
    after: Sheet


class Rewound(NamedTuple):
    fight: Fight  # with today's notes
    released: set[int]  # the characters that it no longer holds, which are saved already
    owners: list[int]  # those who can put an edit back


def put_back_key(fight_id: int, version: int) -> str:
    """Return the key under which each owner's edits are kept, once that step has undone them."""
    return f"{fight_id:x}-{version}"


async def changes_in(table: Table, record: FightRecord, steps: Sequence[Logged]) -> list[SheetChange]:
    """List, oldest first, what joins and edits did in these steps, which are given newest first."""
    found = []
    for step in reversed(steps):
        if ids := {event.who.id for event in step.each(Event) if event.who and _writes_a_sheet(event)}:
            before = carry_over.held(await fights.fight_at(table.db, record, step.depth - 1))
            after = await fights.fight_at(table.db, record, step.depth)
            for combatant in after.combatants:
                if combatant.id in ids and (id := combatant.character):
                    was = before[id].sheet if id in before else None
                    found.append(SheetChange(step.version, id, was, combatant.lasting_sheet))
    return found


def _writes_a_sheet(event: Event) -> bool:
    is_a_players = event.who is not None and event.who.shown is None
    return is_a_players and (
        isinstance(event, Entered) or (isinstance(event, Changed) and event.code == "edit")
    )


async def rewind(table: Table, draft: Draft, fight: Fight, changes: Sequence[SheetChange] = ()) -> Rewound:
    """Prepare the saved characters for a return to `fight`, which takes those changes back."""
    record = draft.record
    now, then = carry_over.held(record.fight), carry_over.held(fight)
    rows = await characters.by_ids(table.db, record.server_id, now.keys() | then.keys())
    # One that has been edited or has played elsewhere since is no longer this fight's to write.
    ours = {row.id: row for row in rows if row.fight_id == record.id}
    draft.changes += map(characters.unchanged, ours.values())
    notes = {
        id: now[id].sheet.notes if row.playing and id in now else row.sheet.notes for id, row in ours.items()
    }
    draft.record = replace(record, fight=carry_over.with_notes(record.fight, notes))
    fight = carry_over.with_notes(fight, notes)

    edits: dict[int, dict[str, str]] = {}
    for id, row in ours.items():
        its_changes = [change for change in changes if change.character == id]
        arrived = codec.load_sheet(row.system, row.arrived, row.format) if row.arrived else None
        found = arrived or next((change.after for change in its_changes), row.sheet)
        if id not in then:
            restored = GAMES[row.system].sheets.at_rest(replace(found, name=row.name, notes=notes[id]))
            draft.changes.append(characters.write_back(id, row.name, record.id, restored, playing=False))
        if row.owner != draft.request.user or row.owner in record.gms:
            edit = _edit_to_put_back(row, found, then[id].sheet if id in then else found, its_changes)
            edits[row.owner] = {**edits.get(row.owner, {}), **edit}
    owners = sorted(owner for owner, edit in edits.items() if edit)
    key = put_back_key(record.id, record.version + 1)
    for owner in owners:
        kept = forms.Contents("put-back", {}, edits[owner])
        draft.changes += forms.saving(table.db, record.server_id, owner, key, kept, draft.now)
    return Rewound(fight, now.keys() - then.keys(), owners)


def _edit_to_put_back(
    character: CharacterRow, found: Sheet, restored: Sheet, changes: Sequence[SheetChange]
) -> dict[str, str]:
    """Return the restored sheet, and the same with its owner's changes, unless they are alike."""
    rules = GAMES[character.system].sheets
    edited = restored = replace(restored, notes="")
    for change in changes:
        merged = merge(rules, rules.at_rest(change.before or found), rules.at_rest(change.after), edited)
        edited = replace(merged, name=restored.name, notes="")
    if edited == restored:
        return {}
    return {f"{character.id}:shown": codec.dump(restored), f"{character.id}": codec.dump(edited)}


def edit_kept(character: CharacterRow, kept: Mapping[str, str]) -> tuple[Sheet, Sheet]:
    """Read what `rewind` kept of a character: its sheet without its owner's edits, and with them."""
    texts = kept[f"{character.id}:shown"], kept[f"{character.id}"]
    shown, edited = (codec.load_sheet(character.system, text, codec.FORMAT) for text in texts)
    return shown, edited
