"""The effects that a server keeps: who may, and for which game."""

from bot.store import saved_effects
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal, limits
from rules.core.saved_effects import SavedEffect
from rules.text import alphabetical, fold, pick


async def check_keeper(table: Table, request: Request) -> None:
    """Anyone can start a fight, so being its GM is enough only in a server that has named no GM role."""
    if request.steward:
        return
    if (await table.settings(request.server_id)).gm_role is not None:
        raise Refusal("saved-effects-role")
    record = await table.look(request.channel_id)
    if record is None or not request.caller(record).gm:
        raise Refusal("saved-effects-gm")


async def game_meant(table: Table, request: Request, system: str | None) -> str:
    if system:
        return system
    if record := await table.look(request.channel_id):
        return record.fight.system
    raise Refusal("which-system")


async def listed(table: Table, request: Request, system: str) -> list[SavedEffect]:
    saved = (await table.settings(request.server_id)).effects(system)
    return [saved[key] for key in sorted(saved, key=alphabetical)]


async def save(table: Table, request: Request, system: str, effect: SavedEffect) -> SavedEffect | None:
    """Returns the one that it replaces."""
    async with table.holding_settings(request) as settings:
        saved = settings.effects(system)
        old = saved.get(fold(effect.name))
        if old is None and len(saved) >= limits.SAVED_EFFECTS:
            raise Refusal("too-many-saved-effects", limit=limits.SAVED_EFFECTS)
        changes = saved_effects.save(table.db, request.server_id, system, effect)
        await table.write_settings(request.server_id, changes, request.deadline)
        return old


async def drop(table: Table, request: Request, system: str, name: str) -> SavedEffect:
    async with table.holding_settings(request) as settings:
        effect = pick(name, settings.effects(system).values(), lambda each: each.name, among="effect")
        changes = saved_effects.delete(request.server_id, system, effect)
        await table.write_settings(request.server_id, changes, request.deadline)
        return effect
