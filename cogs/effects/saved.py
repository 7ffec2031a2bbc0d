"""Each person's saved effects, and the server's own, which anyone may use and Manage Server may change."""

from bot.store import servers
from bot.store.servers import EVERYONE, ServerSettings
from bot.table.request import Request
from bot.table.table import Table
from rules import Refusal, limits
from rules.core.fight import SavedEffect
from rules.text import alphabetical, fold, pick_whole


async def game_meant(table: Table, request: Request, system: str | None) -> str:
    if system:
        return system
    if record := await table.look(request.channel_id):
        return record.fight.system
    raise Refusal("which-system")


async def listed(table: Table, request: Request, owner: int, system: str) -> list[SavedEffect]:
    saved = (await table.settings(request.server_id)).effects(owner, system)
    return [saved[key] for key in sorted(saved, key=alphabetical)]


def _owner_meant(settings: ServerSettings, request: Request, system: str, name: str) -> int:
    """The server, if it has an effect of that name and the caller has none. Otherwise the caller."""
    is_the_servers = fold(name) in settings.effects(EVERYONE, system)
    return (
        EVERYONE
        if is_the_servers and fold(name) not in settings.effects(request.user, system)
        else request.user
    )


async def save(
    table: Table, request: Request, system: str, effect: SavedEffect, *, manages_server: bool
) -> SavedEffect | None:
    """Save an effect, and return the one that it replaces."""
    async with table.holding_settings(request) as settings:
        owner = _owner_meant(settings, request, system, effect.name) if manages_server else request.user
        saved = settings.effects(owner, system)
        old = saved.get(fold(effect.name))
        if old is None and len(saved) >= limits.SAVED_EFFECTS:
            raise Refusal("too-many-saved-effects", limit=limits.SAVED_EFFECTS)
        changes = servers.save_effect(table.db, request.server_id, owner, system, effect)
        await table.write_settings(request.server_id, changes, request.deadline)
        return old


async def drop(
    table: Table, request: Request, system: str, name: str, *, manages_server: bool
) -> SavedEffect:
    async with table.holding_settings(request) as settings:
        owner = _owner_meant(settings, request, system, name)
        if owner == EVERYONE and not manages_server:
            raise Refusal("servers-effect")
        effect = pick_whole(
            name, settings.effects(owner, system).values(), lambda each: each.name, among="effect"
        )
        changes = [servers.remove_effect(request.server_id, owner, system, effect.name)]
        await table.write_settings(request.server_id, changes, request.deadline)
        return effect
