"""One person's plans, and the choices for a new one. Nobody else sees this."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from bot.language import Translator
from bot.render.controls import OPEN, Controls
from bot.render.post import OPTIONS, Button, ControlRow, Option, Post, selects
from rules.core.actions import Offer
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


def action_name(tr: Translator, action: str, label: str) -> str:
    return tr.name(label or tr.plain(f"offer-{action}"))


def _words(tr: Translator, view: View, plan: Plan) -> str:
    """Word a plan. A target that was hidden since reads like one that left."""

    def names(*ids: int | None) -> str:
        return tr.list(tr.name(c.name) for c in view.combatants if c.id in ids) or tr("plan-target-gone")

    words = tr(f"plan-{plan.order}", target=names(plan.target), system=view.system)
    if use := plan.use:
        what = action_name(tr, use.action, use.label)
        what = tr("plan-use-on", action=what, targets=names(*use.targets)) if use.targets else what
        words = tr("plan-use", what=what, count=use.times, order=words)
    parts = [words]
    if plan.keep:
        parts.append(tr("plan-keep", budget=tr(f"cost-{view.system}", count=plan.keep)))
    if plan.otherwise != "ask":
        named = "" if plan.instead is None else tr("plan-instead", name=names(plan.instead))
        parts.append(tr("plan-otherwise", order=named or tr(f"choice-{plan.otherwise}")))
    words = " · ".join(parts)
    return tr("plan-held", order=words) if plan.held_in else words


def plan_lines(tr: Translator, view: View, plans: Sequence[Plan]) -> list[str]:
    alike: dict[str, list[str]] = {}
    for plan in plans:
        alike.setdefault(_words(tr, view, plan), []).append(tr.name(view.row(plan.actor).combatant.name))
    return [tr("plan-line", names=tr.list(actors), order=order) for order, actors in alike.items()]


def adjustable(plans: Sequence[Plan], ids: Sequence[int]) -> Plan | None:
    """Return the plan that these combatants all have, if it does something that can be adjusted."""
    theirs = [replace(plan, actor=ids[0], held_in=None, begun_in=None) for plan in plans if plan.actor in ids]
    is_shared = len(theirs) == len(ids) and len(set(theirs)) == 1
    return theirs[0] if is_shared and (theirs[0].use or theirs[0].order == "attack") else None


def standing_foes(view: View, id: int) -> list[CombatantView]:
    return [foe for foe in view.foes(id) if foe.status == "up"]


def _offer_option(controls: Controls, offer: Offer) -> Option:
    left = "" if offer.left is None else controls.tr("offer-left", count=offer.left)
    return Option(offer.label or offer.action, controls.priced(offer), left)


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
    offers: Sequence[Offer],
    page: int = 0,
) -> Post:
    """Return someone's plans, with the controls that leave one for `chosen`."""
    view, button_id, label = controls.view, controls.button_id, controls.tr
    foes = standing_foes(view, chosen.ids[0])
    buttons = [_button(controls, order, chosen) for order in orders_of(view.system) if order != "attack"]
    if adjustable(plans, chosen.ids):
        buttons.append(controls.button(OPEN, "plan-adjust", chosen.key, "primary"))
    if any(plan.actor in chosen.ids for plan in plans):
        buttons.append(controls.button(OPEN, "plan-withdraw", chosen.key, "danger"))
    others = [Option(subject.key, subject.name) for subject in choices if subject != chosen]
    attack = button_id(OPEN, "plan-attack", chosen.key)
    uses = [_offer_option(controls, offer) for offer in offers]
    rows: list[ControlRow] = [
        _menu(button_id(OPEN, "plan-for"), label("select-plan-for"), others, page),
        _menu(attack, label("select-plan-attack"), controls.options(foes), page),
        _menu(button_id(OPEN, "plan-use", chosen.key), label("select-plan-use"), uses, page),
        buttons,
    ]
    if (pages := ceil(max(len(foes), len(others), len(uses)) / OPTIONS)) > 1:
        following = (page + 1) % pages
        turn = button_id(OPEN, "plan-page", f"{chosen.key}@{following}")
        rows.append([Button(turn, label("button-plan-page", page=following + 1, pages=pages))])
    tail = [tr("plan-ask", name=tr.name(chosen.name))]
    lines = plan_lines(tr, view, plans) or [tr("plan-none")]
    return Post(tr=tr, lines=lines, tail=tail, rows=rows, footer=tr("plan-footer"))


def targets_panel(tr: Translator, controls: Controls, chosen: Subject, offer: Offer) -> Post:
    """Ask whom an action is for."""
    view, name = controls.view, offer.label or offer.action
    living = [c for c in view.combatants if not c.gone]
    targets = standing_foes(view, offer.actor) if offer.needs == "foe" else living
    rows = selects(
        lambda page: controls.button_id(OPEN, "plan-on", f"{chosen.key}@{page}@{name}"),
        controls.tr("select-plan-on"),
        controls.options(targets),
        OPTIONS if offer.area else 1,
    )
    back = Button(controls.button_id(OPEN, "plan-page", f"{chosen.key}@0"), controls.tr("button-plan-back"))
    ask = tr("plan-ask-on", name=tr.name(chosen.name), action=action_name(tr, offer.action, offer.label))
    return Post(tr=tr, tail=[ask], rows=[*rows, [back]], footer=tr("plan-footer"))
