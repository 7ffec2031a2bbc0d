"""The turn order, as lines narrow enough for a phone, and the sentence that says who is awaited."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.language import Translator, shorten
from bot.render.events import side_name
from bot.render.post import BENEATH
from rules.core.prompts import Prompt
from rules.view import CombatantView, Health, Row, View

PIPS = 6
BAR = 5
TAGS = 8
WINDOW = 12
_MARKS = {"escaped": "💨"}


def short_name(name: str, limit: int) -> str:
    """Shorten a name. A copy keeps its number, which is all that tells it from the others."""
    stem, _, number = name.rpartition(" ")
    return f"{shorten(stem, limit - 2)} {number}" if stem and number.isdigit() else shorten(name, limit)


def order_lines(tr: Translator, rows: Iterable[Row]) -> list[str]:
    return [row_line(tr, alike) for alike in grouped(rows)]


def grouped(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """Group the neighbouring copies that are alike, so that they share a line."""
    for _, alike in groupby(rows, _likeness):
        yield list(alike)


def _likeness(row: Row) -> Row:
    """Return the row without what tells one copy from another."""
    return row._replace(combatant=row.combatant._replace(id=0, name="")) if row.stem else row


def row_line(tr: Translator, alike: Sequence[Row]) -> str:
    row = alike[0]
    state = row.round_state
    rank, tags = state.rank, state.tags
    up = row.combatant.status == "up"
    mark = (
        "▶" if row.active else "⏳" if row.awaited else "▫" if up else _MARKS.get(row.combatant.status, "🔻")
    )
    name = _shared_name(alike)
    head = [
        mark,
        "" if rank is None or not up else f"`{rank}`",
        tr.name(name) if row.active else tr.text(name),
    ]
    remarks = [
        tr(f"tag-{t.code}", number=t.number, text=tr.text(short_name(t.text, 24))) for t in tags[:TAGS]
    ]
    remarks += [f"+{len(tags) - TAGS}"] if len(tags) > TAGS else []
    # On a phone, the means wrap as one piece, and the remarks never fit beside them.
    budget = _budget(row.budget, state.full, state.extra) if up else ""
    means = f"{budget} · {health_text(tr, row.health)}".removesuffix(" · ")
    line = " ".join(filter(None, (*head, means.strip().replace(" ", "\u00a0"))))
    return f"{line}{BENEATH}{' · '.join(remarks)}" if remarks else line


def _shared_name(alike: Sequence[Row]) -> str:
    if len(alike) == 1:
        return alike[0].combatant.name
    numbers = sorted(int(row.combatant.name.rpartition(" ")[2]) for row in alike)
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    if len(firsts) > 4:
        return f"{alike[0].stem} ×{len(alike)}"
    spans = (
        f"{first}–{last}" if last > first else str(first) for first, last in zip(firsts, lasts, strict=True)
    )
    return f"{alike[0].stem} {', '.join(spans)}"


def _budget(left: int, full: int, extra: int) -> str:
    if max(left, full) > PIPS:
        return f"●{left - extra}" + (f"+◆{extra}" if extra else "") + f"/{max(left, full)}"
    return "●" * (left - extra) + "◆" * extra + "○" * (full - left)


def health_text(tr: Translator, health: Health, *, bar: bool = True) -> str:
    status, hp, maximum, condition = health
    down = "" if status == "up" else tr(f"status-{status}")
    if hp is None or not maximum:
        return down or (tr(f"condition-{condition}") if condition else "")
    if down or not bar:
        return f"{down} {hp}/{maximum}".strip()
    filled = max(0, min(BAR, -(-BAR * hp // maximum), BAR - (hp < maximum)))
    return f"{'▰' * filled}{'▱' * (BAR - filled)}\u00a0{hp}/{maximum}"


def around_the_turn(tr: Translator, view: View) -> list[str]:
    """Write the part of the order that is near the turn, and how many are left out."""
    start = max(0, min(view.turn_index - 2, len(view) - WINDOW))
    lines = order_lines(tr, view.rows(start, start + WINDOW))
    return lines + ([tr("more-combatants", count=len(view) - WINDOW)] if len(view) > WINDOW else [])


def totals_lines(tr: Translator, view: View) -> list[str]:
    """Write each side's budget and who is outnumbered, in a game that shows them."""
    totals = sorted(view.totals, key=lambda total: total.standing)
    if not totals:
        return []
    parts = [tr("side-total", side=side_name(tr, t.side), budget=t.budget) for t in totals[::-1][:6]]
    lines = [tr("totals", sides=" · ".join(parts))]
    if len(totals) == 2 and totals[0].standing < totals[1].standing:
        few, many = totals
        lines.append(tr("outnumbered", side=side_name(tr, few.side), few=few.standing, many=many.standing))
    return lines


def awaited(view: View) -> list[CombatantView]:
    """List those who owe a defence, or else a roll, or else hold the turn."""
    return view.defenders or view.owing or view.active


def status_line(tr: Translator, view: View) -> str:
    """Say whom the fight is waiting for, and for what."""
    if view.ended:
        return tr("status-ended")
    if view.round == 0:
        return tr("status-gathering")
    if view.gm_is_playing:
        return tr("status-gm")
    if Prompt("rest") in view.prompts:
        return tr("status-resting")
    combatants = awaited(view)
    names = tr.list((tr.name(combatant.name) for combatant in combatants), most=5)
    what = "defend" if view.defenders else "roll" if view.owing else f"turn-{view.system}"
    return tr(f"status-{what}", names=names, count=len(combatants))
