"""The one message for a step: what happened, what is left, who is next, and their buttons."""

from collections.abc import Sequence

from bot.language import Translator
from bot.render import order
from bot.render.controls import Controls
from bot.render.events import tell
from bot.render.post import Post
from bot.render.press import Stamp
from rules.events import Changed, Entered, Event, Notice
from rules.view import CombatantView, View

_REORDERING = ("undone", "redone", "reordered", "goes-first", "plays-after", "revealed", "left")


def awaited_state(view: View) -> object:
    """Differs between two views when the fight has come to wait for someone else."""
    waiting = "defence" if view.defenders else "rolls" if view.owing else "turn"
    return (
        view.round,
        view.ended,
        view.gm_is_playing,
        waiting,
        [combatant.id for combatant in order.awaited(view)],
    )


def step_post(
    tr: Translator, before: View, view: View, events: Sequence[Event], stamp: Stamp, gm: int
) -> Post:
    post = _turn_post(tr, before, view, events, stamp, gm)
    undone = {e.who.id for e in events if isinstance(e, Changed) and e.code == "undone" and e.who}
    if owners := undone and before.owners(undone):
        post.content = "\n".join(
            filter(None, (post.content, tr("edit-taken-back", people=_mentions(owners))))
        )
        post.notify = list(dict.fromkeys((*post.notify, *owners)))
    return post


def _turn_post(
    tr: Translator, before: View, view: View, events: Sequence[Event], stamp: Stamp, gm: int
) -> Post:
    post = Post(tr=tr, lines=tell(tr, view.system, events), footer=footer(tr, view, stamp.version))
    post.lines += _questions(tr, view, stamp)
    post.rows = Controls(tr.plain, view, stamp).after_a_step()
    if view.ended:
        return post
    reordered = any(
        isinstance(e, Entered) or (isinstance(e, Notice) and e.code in _REORDERING) for e in events
    )
    moved = (before.round, before.active, bool(before.owing)) != (view.round, view.active, bool(view.owing))
    if reordered or moved or view.round == 0:
        post.tail = order.around_the_turn(tr, view)
    elif view.active and not view.defenders:
        post.tail = order.order_lines(
            tr, (view.row(combatant.id) for combatant in view.active[: order.WINDOW])
        )
    if view.round == 0:
        return post
    newcomers = _newly_awaited(before, view)
    if newcomers or (view.gm_is_playing and not before.gm_is_playing):
        post.notify = list(dict.fromkeys(combatant.player or gm for combatant in newcomers)) or [gm]
        post.content = call_out(tr, view, post.notify)
    elif view.defenders or not view.active:
        post.tail.append(order.status_line(tr, view))
    return post


def call_out(tr: Translator, view: View, people: Sequence[int]) -> str:
    return f"{_mentions(people)} · {order.status_line(tr, view)}"


def _mentions(people: Sequence[int]) -> str:
    return " ".join(f"<@{id}>" for id in people[:25])


def footer(tr: Translator, view: View, version: int) -> str:
    return tr("footer-round" if view.round else "footer", round=view.round, step=version)


def _newly_awaited(before: View, view: View) -> list[CombatantView]:
    """One mention for a turn: coming back to it after a defence is not a new one."""
    if view.defenders:
        known = before.defenders
    elif view.round != before.round:
        known = []
    else:
        known = before.owing if view.owing else before.active
    told = {(combatant.id, combatant.player) for combatant in known}
    return [combatant for combatant in order.awaited(view) if (combatant.id, combatant.player) not in told]


def _questions(tr: Translator, view: View, stamp: Stamp) -> list[str]:
    return [
        tr(
            f"question-{question.prompt.kind}",
            names=tr.list(tr.name(combatant.name) for combatant in about),
            note=question.text and f" ({tr.text(question.text)})",
        )
        for question, about in view.questions
        if stamp.is_new(question.prompt)
    ][:2]
