"""Each person's saved effects, and the server's own, which anyone may use and Manage Server may change."""

from bot.library.sheets import system_here
from bot.store import servers
from bot.store.servers import EVERYONE, ServerSettings
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal, limits
from rules.sheets.effect import SavedEffect
from rules.text import alphabetical, fold, pick_whole


async def game_meant(table: Table, request: Request, system: str | None) -> str:
    """Return the game that was named, or else that of the campaign here."""
    if game := system or await system_here(table, request):
        return game
    raise Refusal("which-system")


async def listed(table: Table, request: Request, owner: int, system: str) -> list[SavedEffect]:
    """List an owner's saved effects for a game, alphabetically."""
    saved = (await table.settings(request.server_id)).effects(owner, system)
    return [saved[key] for key in sorted(saved, key=alphabetical)]


def _owner_meant(settings: ServerSettings, request: Request, system: str, name: str) -> int:
    """Return the server if it has an effect of that name and the caller has none, or else the caller."""
    if fold(name) in settings.effects(request.user, system):
        return request.user
    return EVERYONE if fold(name) in settings.effects(EVERYONE, system) else request.user


async def save(
    table: Table, request: Request, system: str, effect: SavedEffect, *, manages_server: bool
) -> SavedEffect | None:
    """Save an effect, and return the one that it replaces."""
    async with table.servers.locked(request) as settings:
        owner = _owner_meant(settings, request, system, effect.name) if manages_server else request.user
        saved = settings.effects(owner, system)
        old = saved.get(fold(effect.name))
        if old is None and len(saved) >= limits.SAVED_EFFECTS:
            raise Refusal("too-many-saved-effects", limit=limits.SAVED_EFFECTS)
        changes = servers.save_effect(table.db, request.server_id, owner, system, effect)
        await table.servers.write(request.server_id, *changes, deadline=request.deadline)
        return old


async def drop(
    table: Table, request: Request, system: str, name: str, *, manages_server: bool
) -> SavedEffect:
    """Delete a saved effect, and return it."""
    async with table.servers.locked(request) as settings:
        owner = _owner_meant(settings, request, system, name)
        if owner == EVERYONE and not manages_server:
            raise Refusal("servers-effect")
        effect = pick_whole(
            name, settings.effects(owner, system).values(), lambda each: each.name, among="effect"
        )
        change = servers.remove_effect(request.server_id, owner, system, effect.name)
        await table.servers.write(request.server_id, change, deadline=request.deadline)
        return effect
