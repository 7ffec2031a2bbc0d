"""The field in a few lines, grouped by position. A screen reader gets them for the picture too."""

from collections.abc import Sequence
from itertools import groupby

from bot.language import Translator, length, shorten
from bot.render.order import short_name
from rules.core.field import Stretch
from rules.view import View
from rules.view.field import FieldToken, FieldView

LINES = 12  # of positions, on the tracker
_NAME = 24


def field_lines(tr: Translator, view: View, room: int, most: int = LINES) -> list[str]:
    """Describe the field in `room` characters: first with fewer names, then with positions sharing a line."""
    field = view.field
    if field is None:
        return []
    unit = tr(f"unit-{view.system}")
    head = [tr("field-heading", unit=unit)]
    foot = [*_terrain(tr, field.stretches, room // 3), *_reach(tr, field)]
    room -= _length((*head, *foot))
    tokens = sorted(field.tokens, key=lambda token: token.position)
    spots = [list(there) for _, there in groupby(tokens, lambda token: token.position)]
    while True:
        spots = _gathered(spots, most)
        named = [
            (_where(tr, there[0].position, there[-1].position), _names(tr, view.system, there))
            for there in spots
        ]
        for kept in (len(tokens), 12, 6, 3, 1):
            lines = [f"{where} {_first_of(names, kept)}" for where, names in named]
            if _length(lines) <= room:
                return [*head, *lines, *foot]
        if len(spots) <= 1:
            return [*head, *foot]
        most = len(spots) * 2 // 3


def _gathered(spots: list[list[FieldToken]], most: int) -> list[list[FieldToken]]:
    """Join neighbouring positions into `most` groups, cutting at the widest gaps."""
    gaps = sorted(range(1, len(spots)), key=lambda at: spots[at - 1][-1].position - spots[at][0].position)
    cuts, groups = {0, *gaps[: most - 1]}, list[list[FieldToken]]()
    for at, there in enumerate(spots):
        if at in cuts:
            groups.append([])
        groups[-1] += there
    return groups


def _length(lines: Sequence[str]) -> int:
    return sum(length(line) + 1 for line in lines)


def _span(tr: Translator, low: int, high: int) -> str:
    return str(low) if low == high else tr("field-span", low=str(low), high=str(high))


def _where(tr: Translator, low: int, high: int) -> str:
    return f"{_span(tr, low, high)} ·" if tr.is_plain else f"`{_span(tr, low, high)}`"


def _names(tr: Translator, system: str, tokens: Sequence[FieldToken]) -> list[tuple[str, int]]:
    """List names, each with how many it stands for. The one who plays is first, so it is never left out."""
    alike: dict[object, list[FieldToken]] = {}
    for token in sorted(tokens, key=lambda token: (not token.active, not token.up, token.side != "party")):
        likeness = token.stem or token.id, token.side, token.hidden, token.up, token.active, token.lead
        alike.setdefault(likeness, []).append(token)
    names = []
    for copies in alike.values():
        first = copies[0]
        is_alone = len(copies) == 1
        name = short_name(first.name, _NAME) if is_alone else shorten(first.stem, _NAME) + _numbers(copies)
        text = tr.name(name) if first.active else tr.text(name)
        notes = [tr("field-hidden")] * first.hidden + [tr("field-fallen")] * (not first.up)
        if first.lead:
            notes.append(tr("field-lead", gap=tr(f"gap-{system}", count=first.lead)))
        names.append((f"{text} ({', '.join(notes)})" if notes else text, len(copies)))
    return names


def _numbers(copies: Sequence[FieldToken]) -> str:
    """Write what follows the copies' stem: their numbers if they make a run, or else their count."""
    ends = (token.name.rpartition(" ")[2] for token in copies)
    low, *_, high = sorted(int(end) if end.isdecimal() else 0 for end in ends)
    return f" {low}–{high}" if high - low + 1 == len(copies) else f" ×{len(copies)}"


def _first_of(names: Sequence[tuple[str, int]], kept: int) -> str:
    left = sum(count for _, count in names[kept:])
    return ", ".join(name for name, _ in names[:kept]) + (f" +{left}" if left else "")


def _stretch_name(tr: Translator, stretch: Stretch) -> str:
    kind = tr(f"field-{stretch.kind}")
    if not stretch.name:
        return kind
    name = tr.text(shorten(stretch.name, _NAME))
    return name if stretch.kind == "landmark" else f"{name} ({kind})"


def _terrain(tr: Translator, stretches: Sequence[Stretch], room: int) -> list[str]:
    ordered = sorted(stretches, key=lambda stretch: stretch.start)
    parts = [f"{_stretch_name(tr, each)} {_span(tr, each.start, each.end)}" for each in ordered]
    while parts and length(" · ".join(parts)) > room:
        parts.pop()
    parts += [f"+{len(ordered) - len(parts)}"] if len(parts) < len(ordered) else []
    return [tr("field-terrain", stretches=" · ".join(parts))] if parts else []


def _reach(tr: Translator, field: FieldView) -> list[str]:
    if field.move is None:
        return []
    name = tr.text(short_name(next(token.name for token in field.tokens if token.active), _NAME))
    move = _span(tr, *field.move)
    if field.charge is None or field.charge == field.move:
        return [tr("field-moves", name=name, move=move)]
    return [tr("field-charges", name=name, move=move, charge=_span(tr, *field.charge))]
