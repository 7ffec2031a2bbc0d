"""One person's plans, and the choices for a new one. Nobody else sees this."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.language import Translator
from bot.render.controls import OPEN, Controls
from bot.render.post import OPTIONS, Button, ControlRow, Option, Post, selects
from rules.core.prompts import Prompt
from rules.play.plans import Plan, orders_of
from rules.view import CombatantView, View


class Subject(NamedTuple):
    """Whom a plan can be left for: one combatant, or a set of copies."""

    key: str  # in buttons' ids
    name: str
    ids: tuple[int, ...]


def subjects(view: View, own: Sequence[CombatantView]) -> list[Subject]:
    """List whom a plan can be left for, among these combatants: sets of copies first."""
    standing = [view.row(combatant.id) for combatant in own if combatant.status == "up"]
    copies: dict[tuple[str, str], list[int]] = {}
    for row in standing:
        copies.setdefault((row.stem, row.combatant.side), []).append(row.combatant.id)
    sets = [
        Subject(f"{min(ids)}*", f"{stem} ×{len(ids)}", tuple(ids))
        for (stem, _), ids in copies.items()
        if stem and len(ids) > 1
    ]
    return [*sets, *(Subject(str(r.combatant.id), r.combatant.name, (r.combatant.id,)) for r in standing)]


def plan_lines(tr: Translator, view: View, plans: Sequence[Plan]) -> list[str]:
    names = {combatant.id: tr.name(combatant.name) for combatant in view.combatants}
    alike: dict[str, list[str]] = {}
    for plan in plans:
        # A target that was hidden since reads like one that left.
        target = names.get(plan.target or 0) or tr("plan-target-gone")
        order = tr(f"plan-{plan.order}", target=target, system=view.system)
        order = tr("plan-held", order=order) if plan.held_in else order
        alike.setdefault(order, []).append(names[plan.actor])
    return [tr("plan-line", names=tr.list(actors), order=order) for order, actors in alike.items()]


def _button(controls: Controls, order: str, chosen: Subject) -> Button:
    # Waiting starts in the hand that one holds, so its button goes stale with that turn's.
    turns = (Prompt("turn", id) for id in chosen.ids if order == "wait")
    prompt = next((turn for turn in turns if turn in controls.view.prompts), OPEN)
    return controls.button(prompt, f"plan-{order}", chosen.key, system=controls.view.system)


def _menu(id: str, heading: str, options: Sequence[Option], page: int) -> ControlRow:
    parts = selects(lambda _: id, heading, options)
    return parts[page % len(parts)]


def panel(
    tr: Translator,
    controls: Controls,
    plans: Sequence[Plan],
    choices: Sequence[Subject],
    chosen: Subject,
    page: int = 0,
) -> Post:
    """Return someone's plans, with the controls that leave one for `chosen`."""
    view, button_id, label = controls.view, controls.button_id, controls.tr
    foes = [foe for foe in view.foes(chosen.ids[0]) if foe.status == "up"]
    buttons = [_button(controls, order, chosen) for order in orders_of(view.system) if order != "attack"]
    if any(plan.actor in chosen.ids for plan in plans):
        buttons.append(controls.button(OPEN, "plan-withdraw", chosen.key, "danger"))
    others = [Option(subject.key, subject.name) for subject in choices if subject != chosen]
    attack = button_id(OPEN, "plan-attack", chosen.key)
    rows: list[ControlRow] = [
        _menu(button_id(OPEN, "plan-for"), label("select-plan-for"), others, page),
        _menu(attack, label("select-plan-attack"), controls.options(foes), page),
        buttons,
    ]
    if (pages := ceil(max(len(foes), len(others)) / OPTIONS)) > 1:
        following = (page + 1) % pages
        turn = button_id(OPEN, "plan-page", f"{chosen.key}@{following}")
        rows.append([Button(turn, label("button-plan-page", page=following + 1, pages=pages))])
    tail = [tr("plan-ask", name=tr.name(chosen.name))]
    lines = plan_lines(tr, view, plans) or [tr("plan-none")]
    return Post(tr=tr, lines=lines, tail=tail, rows=rows, footer=tr("plan-footer"))
