"""What undo and redo do to saved characters: they take back what a step saved, and never touch notes."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.store import characters, codec, fights, forms
from bot.store.fights import Logged
from bot.store.tables import CharacterRow
from bot.table.table import Draft, Table
from bot.table.write_backs import Arrival, assume_arrival, is_as_left
from rules import Fight, Refusal
from rules.combat.roster import carry_over
from rules.combat.roster.carry_over import Held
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
    owners: list[int]  # those who can put an edit back


def put_back_key(fight_id: int, version: int) -> str:
    """Return the key under which each owner's edits are kept, once that step has undone them."""
    return f"{fight_id:x}-{version}"


async def changes_in(table: Table, draft: Draft, steps: Sequence[Logged]) -> list[SheetChange]:
    """List, oldest first, what joins and edits did in these steps, which are given newest first."""
    record, found = draft.record, []
    written = await table.in_a_thread(draft.request, lambda: [(step, _written_in(step)) for step in steps])
    for step, ids in reversed(written):
        if ids:
            before = carry_over.held(await fights.fight_at(table.db, record, step.depth - 1))
            after = await fights.fight_at(table.db, record, step.depth)
            for combatant in after.combatants:
                is_a_gms_edit = combatant.character in before and step.author != combatant.owner
                id = combatant.character
                if combatant.id in ids and id and not is_a_gms_edit:
                    was = before[id].sheet if id in before else None
                    found.append(SheetChange(step.version, id, was, combatant.lasting_sheet))
    return found


def _written_in(step: Logged) -> set[int]:
    """Return the combatants whose saved sheets a step wrote."""
    return {event.who.id for event in step.each(Event) if event.who and _writes_a_sheet(event)}


def _writes_a_sheet(event: Event) -> bool:
    is_a_players = event.who is not None and event.who.shown is None
    return is_a_players and (
        isinstance(event, Entered) or (isinstance(event, Changed) and event.code == "edit")
    )


async def rewind(table: Table, draft: Draft, fight: Fight, changes: Sequence[SheetChange] = ()) -> Rewound:
    """Prepare a return to `fight`, which takes those changes back."""
    record = draft.record
    now, then = await asyncio.to_thread(lambda: (carry_over.held(record.fight), carry_over.held(fight)))
    rows = await characters.by_ids(table.db, record.server_id, now.keys() | then.keys())
    draft.characters |= {row.id: row for row in rows}
    ours = [
        row
        for row in rows
        if (is_as_left(row, record, now[row.id]) if row.id in now else row.fight_id == record.id)
    ]
    _check_took_nothing_away(
        {id: now[id] for id in now.keys() - then.keys() - {row.id for row in ours}}, changes
    )
    notes = {id: holding.sheet.notes for id, holding in now.items()}
    notes |= {row.id: row.sheet.notes for row in ours if not row.playing}
    draft.record = replace(record, fight=carry_over.with_notes(record.fight, notes))

    edits: dict[int, dict[str, str]] = {}
    for row in ours:
        its_changes = [change for change in changes if change.character == row.id]
        if its_changes and row.id not in then:
            assume_arrival(row, record, its_changes[0].after)
        if its_changes and (row.owner != draft.request.user or row.owner in record.gms):
            arrival = Arrival.of(row)
            found = arrival.sheet(row) if arrival else its_changes[0].after
            edit = _edit_to_put_back(row, found, then[row.id].sheet if row.id in then else found, its_changes)
            edits[row.owner] = {**edits.get(row.owner, {}), **edit}
    owners = sorted(owner for owner, edit in edits.items() if edit)
    key = put_back_key(record.id, record.version + 1)
    for owner in owners:
        kept = forms.Contents("put-back", {}, edits[owner])
        draft.changes += forms.saving(table.db, record.server_id, owner, key, kept, draft.now)
    return Rewound(carry_over.with_notes(fight, notes), owners)


def _check_took_nothing_away(gone: Mapping[int, Held], changes: Sequence[SheetChange]) -> None:
    """Refuse to undo the arrival of one who has since moved on with other things than it came with.

    It would keep them, or stay without them, while everyone else and the stash went back.
    """
    for id, holding in gone.items():
        came = next((change.after for change in changes if change.character == id), holding.sheet)
        if _belongings(came) != _belongings(holding.sheet):
            raise Refusal("character-touched", name=holding.sheet.name)


def _belongings(sheet: Sheet) -> set[tuple[str, int | None]]:
    return {*((item.name, item.count) for item in sheet.items), *((w.name, None) for w in sheet.carried)}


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
