"""The pinned tracker, and its pages for a large fight."""

from collections.abc import Callable
from itertools import accumulate

from bot.language import Translator, length
from bot.render import order
from bot.render.controls import OPEN, Controls
from bot.render.field_text import field_lines
from bot.render.post import BENEATH, CONTENT, DESCRIPTION, Post, paged
from bot.render.press import ButtonIds
from rules.view import View

_MARGIN = 300  # for the title, the footer and the count of those left out


def tracker_post(
    tr: Translator,
    view: View,
    button_id: ButtonIds,
    *,
    page: int | None = None,
    embeds: bool = True,
    detail: Callable[[int], str] | None = None,
) -> Post:
    """Make a page of the tracker, by default the turn's. `detail` gives a further line for a combatant."""
    groups = list(order.grouped(view.rows()))
    whole = DESCRIPTION if embeds else CONTENT
    tail = [*field_lines(tr, view, whole // 4), *order.totals_lines(tr, view), order.status_line(tr, view)]
    tail += [tr("tracker-automatic")] if view.automatic and not view.ended else []
    room = whole - _MARGIN - sum(map(length, tail))
    lines = [order.row_line(tr, g) + (BENEATH + detail(g[0].combatant.id) if detail else "") for g in groups]
    pages = paged(lines, max(room, _MARGIN))
    starts = [0, *accumulate(map(len, pages))]
    controls = Controls(tr.plain, view, button_id)
    rows = controls.on_the_tracker() if page is None else []
    if page is None:
        turn = next((index for index, alike in enumerate(groups) if alike[0].active), 0)
        page = max(number for number, start in enumerate(starts[:-1]) if start <= turn)
    page %= len(pages)
    lines = pages[page] or [tr("tracker-empty")]
    if len(pages) > 1:
        shown = sum(map(len, groups[starts[page] : starts[page + 1]]))
        lines.append(tr("more-combatants", count=len(view) - shown))
    if len(pages) > 1 and not view.ended:
        others = sorted((page + ahead) % len(pages) for ahead in range(1, min(len(pages), 6)))
        audience = "gm" if view.gm else "table"
        rows.append([controls.button(OPEN, "page", f"{audience}@{n}", page=n + 1) for n in others])
    rows += [*controls.spring(), *controls.rule_on()]
    title = tr("tracker-title", game=tr(f"game-{view.system}"), round=view.round, pace=view.pace)
    return Post(tr=tr, title=title, lines=lines, tail=tail, rows=rows, footer=tr(f"legend-{view.system}"))
