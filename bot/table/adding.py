"""The GM brings someone into a fight by name."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from bot.store import characters
from bot.store.characters import Character
from bot.table import library, party
from bot.table.request import Played, Request
from bot.table.table import Table
from rules import Refusal, limits
from rules.combat.rights import check_gm
from rules.commands import Add
from rules.text import begins_a_word, fold


async def add(table: Table, request: Request, command: Add, *, as_typed: bool = False) -> Played:
    async with table.drafting(request) as draft:
        check_gm(request.caller(draft.record))
        saved = await characters.on_shelf(
            table.db, library.shelf_of(request, bestiary=True), draft.record.fight.system
        )
        # Only the exact name loads a creature: a new `Garde` must not become `Garde royal`.
        found = library.exactly(saved, command.name)
        if not found and await party.seat_one(table, draft, command):
            return await table.commit(draft)
        is_empty = not (found or command.stats.strip() or command.kind)
        if (
            is_empty
            and not as_typed
            and not draft.record.fight.ended
            and (near := _near(saved, command.name))
        ):
            raise Refusal("near-creature", names=near)
        sheet = replace(found[0].sheet, origin=found[0].id) if found else None
        await table.apply(draft, replace(command, saved=sheet))
        return await table.commit(draft)


def _near(saved: Sequence[Character], name: str) -> tuple[str, ...]:
    """The saved names that this one begins, or is a slip for."""
    names = {fold(character.name): character.name for character in saved}
    begun = [key for key in names if len(fold(name)) >= 3 and begins_a_word(name, key)]
    close = get_close_matches(fold(name)[: limits.NAME], names, cutoff=0.75)
    return tuple(names[key] for key in dict.fromkeys(close + begun))[:3]
