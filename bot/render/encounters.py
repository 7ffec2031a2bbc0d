"""An encounter as its GM reads it. None of this is for a public message."""

from collections.abc import Collection

from bot.language import Translator
from bot.render.post import Post
from rules.core.encounter import Encounter, Group
from rules.sheets.keys import SIDES


def foes_text(tr: Translator, encounter: Encounter) -> str:
    """`Loup ×3 and Ogre`."""
    counts: dict[str, int] = {}
    for group in encounter.groups:
        counts[group.name] = counts.get(group.name, 0) + group.count
    return tr.list(tr.text(name) + (f" ×{count}" if count > 1 else "") for name, count in counts.items())


def entering_post(tr: Translator, name: str, encounter: Encounter) -> Post:
    """With no name, it is a list that was typed."""
    foes = foes_text(tr, encounter)
    line = (
        tr("encounter-enters", name=tr.name(name), foes=foes)
        if name
        else tr("encounter-list-enters", foes=foes)
    )
    return Post(tr=tr, lines=[line])


def encounter_lines(tr: Translator, encounter: Encounter, gone: Collection[str] = ()) -> list[str]:
    """`gone` are the creatures that have been deleted since."""
    lines = [_group_line(tr, group, is_gone=group.name in gone) for group in encounter.groups]
    for stretch in encounter.stretches:
        span = f"{stretch.start} → {stretch.end}" if stretch.start < stretch.end else str(stretch.start)
        lines.append(
            " · ".join(filter(None, (f"🗺️ {tr(f'choice-{stretch.kind}')}", tr.text(stretch.name), span)))
        )
    return lines


def _group_line(tr: Translator, group: Group, *, is_gone: bool) -> str:
    parts = [tr("encounter-group", name=tr.name(group.name), count=group.count)]
    if (sheet := group.sheet) and sheet.hp is not None:
        parts.append(tr("encounter-hp", hp=f"{sheet.hp}/{sheet.max_hp or sheet.hp}"))
    if group.side not in ("", "foes"):
        parts.append(tr(f"value-{group.side}") if group.side in SIDES else tr.text(group.side))
    if group.distance is not None:
        parts.append(tr("encounter-at", distance=group.distance))
    if group.hidden:
        parts.append(tr("encounter-hidden"))
    if is_gone:
        parts.append(tr("encounter-gone"))
    return " · ".join(parts)
