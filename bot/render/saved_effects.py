"""Saved effects, for their owner."""

from collections.abc import Sequence

from bot.language import Translator
from bot.render import statlines
from bot.render.events import duration
from bot.render.post import DESCRIPTION, Post, paged
from rules.core.saved_effects import SavedEffect
from rules.games import GAMES


def effect_line(tr: Translator, system: str, effect: SavedEffect) -> str:
    changes = statlines.any_line(tr, effect.entries, GAMES[system])
    parts = (tr.name(effect.name), changes, *duration(tr, effect.rounds, effect.until_turn))
    return " · ".join(filter(None, parts))


def saved_post(tr: Translator, system: str, effect: SavedEffect, old: SavedEffect | None) -> Post:
    lines = [tr("effect-saved", game=tr(f"choice-{system}"), effect=effect_line(tr, system, effect))]
    lines += [tr("effect-saved-over", effect=effect_line(tr, system, old))] if old else []
    return Post(tr=tr, lines=lines + statlines.reading_notes(tr, effect.entries, ()))


def list_posts(
    tr: Translator, system: str, own: Sequence[SavedEffect], servers: Sequence[SavedEffect]
) -> list[Post]:
    title = tr("effects-saved", game=tr(f"choice-{system}"), count=len(own) + len(servers))
    lines = [effect_line(tr, system, effect) for effect in own] or [tr("effects-none-saved")]
    if servers:
        lines += [tr("effects-of-the-server"), *(effect_line(tr, system, effect) for effect in servers)]
    return [Post(tr=tr, title=title, lines=page) for page in paged(lines, DESCRIPTION)]
