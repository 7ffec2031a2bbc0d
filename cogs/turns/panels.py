"""Private follow-ups to a button: the rest of a turn's actions, and what an action must still be told."""

from collections.abc import Sequence

from bot.language import Translator
from bot.render.controls import OPEN, STEP, Controls, offer_id
from bot.render.forms import Form, TextBox, form_field
from bot.render.post import OPTIONS, ROWS, Button, ControlRow, Option, Post, Select, selects
from rules.core.actions import Offer
from rules.core.prompts import FormField, Prompt
from rules.refusal import Refusal, Term
from rules.sheets.sheet import STANDING_ORDERS
from rules.view import CombatantView
from rules.view.ways import Heading


def _panel(controls: Controls, id: str, rows: list[ControlRow], **names: str) -> Post:
    tr = Translator(controls.tr.language)
    return Post(tr=tr, content=tr(id, **{key: tr.name(name) for key, name in names.items()}), rows=rows)


def more(controls: Controls, actor: CombatantView) -> Post:
    """Offer every action, the standing order, and the buttons that are no action."""
    view, tr, button_id, turn = controls.view, controls.tr, controls.button_id, Prompt("turn", actor.id)
    offers = sorted(view.offers(actor.id), key=lambda offer: (offer.main, not offer.label))
    options = []
    for offer in offers:
        left = "" if offer.left is None else tr("offer-left", count=offer.left)
        options.append(Option(offer_id(offer), controls.priced(offer), left))
    rows = selects(lambda page: button_id(turn, "menu", page), tr("select-action"), options)
    if any(offer.is_plain_attack for offer in offers):
        rows += controls.all_attack(actor)
    order = tr("select-standing", order=tr(f"choice-{view.standing_order(actor.id)}"))
    rows.append(
        Select(button_id(turn, "standing"), order, [Option(o, tr(f"standing-{o}")) for o in STANDING_ORDERS])
    )
    del rows[ROWS - 1 :]  # a full inventory leaves no room for the shortcuts
    copies = len(view.fellows(actor.id))
    all_done = [controls.button(turn, "all-done", count=copies)] if copies > 1 else []
    rows.append([*all_done, *aside(controls, [actor])])
    return _panel(controls, "panel-more", rows, name=actor.name)


def aside(controls: Controls, own: Sequence[CombatantView]) -> list[Button]:
    """Return the buttons that are no action: the GM's, or a player's Plan and Away."""
    if controls.view.gm:
        return [
            *controls.automatic(),
            controls.button(STEP, "next"),
            controls.button(STEP, "undo"),
            controls.button(STEP, "end", style="danger"),
        ]
    away = any(
        tag.code == "away" for combatant in own for tag in controls.view.row(combatant.id).round_state.tags
    )
    return [controls.button(OPEN, "plan"), controls.button(OPEN, "back" if away else "away")] if own else []


def targets(controls: Controls, actor: CombatantView, offer: Offer) -> Post:
    view = controls.view
    combatants = (
        view.foes(actor.id) if offer.needs == "foe" else [c for c in view.combatants if c.status != "dead"]
    )
    combatants = [combatant for combatant in combatants if controls.may_choose(offer, combatant)]
    if not combatants:
        raise Refusal("nobody-in-reach" if view.is_on_a_field(actor.id) else "no-foe", name=actor.name)
    rows = controls.target_selects(actor, offer, combatants)
    return _panel(controls, "panel-target", rows, name=actor.name)


def courses(controls: Controls, actor: CombatantView, offer: Offer) -> Post:
    """Ask where to move on the field."""
    turn = Prompt("turn", actor.id)
    options = [_course(controls, heading) for heading in controls.view.headings(actor.id)]
    rows = selects(lambda page: controls.button_id(turn, "go", page), controls.priced(offer), options)
    return _panel(controls, "panel-course", rows, name=actor.name)


def _course(controls: Controls, heading: Heading) -> Option:
    tr, gap = controls.tr, f"gap-{controls.view.system}"
    if heading.away:
        value, label = "away", "heading-away" if heading.name else "heading-back"
    elif heading.to is None:
        value, label = "forwards", "heading-forwards"
    else:
        value, label = f"{'place' if isinstance(heading.to, str) else 'id'}:{heading.to}", "heading-towards"
    outcome = (
        "heading-length" if heading.left is None else "heading-leaves" if heading.left else "heading-arrives"
    )
    covered = tr(outcome, length=tr(gap, count=heading.length), left=tr(gap, count=heading.left or 0))
    return Option(value, tr(label, name=heading.name), covered)


def all_attack(controls: Controls, actor: CombatantView) -> Post:
    return _panel(controls, "panel-target", controls.all_attack(actor, every_page=True), name=actor.name)


def springs(controls: Controls) -> Post:
    """Ask which hidden combatant is to play."""
    options = controls.options(controls.view.lying_in_wait)
    rows = selects(
        lambda page: controls.button_id(OPEN, "spring", page), controls.tr("select-spring"), options
    )
    return _panel(controls, "panel-spring", rows)


def approach(controls: Controls, actor: CombatantView, target: CombatantView) -> Post:
    """Ask how to reach a target, where the game has several ways."""
    offers = controls.view.approach(actor.id, target.id)
    buttons = [controls.offer_button(actor, offer, target, named=False) for offer in offers]
    return _panel(controls, "panel-approach", [buttons], name=actor.name, target=target.name)


def weapons(controls: Controls, actor: CombatantView, names: Sequence[str]) -> Post:
    id = controls.button_id(Prompt("turn", actor.id), "equip")
    select = Select(id, controls.tr("offer-equip"), [Option(name, name) for name in dict.fromkeys(names)])
    return _panel(controls, "panel-weapon", [select], name=actor.name)


def items(controls: Controls, actor: CombatantView, offer: Offer) -> Post:
    view, turn = controls.view, Prompt("turn", actor.id)
    options = []
    for id, name in offer.items:
        holder, aim = view.row(id).combatant, None if id == actor.id else view.aim(offer, id)
        if id == actor.id or controls.may_choose(offer, holder):
            where = f"{holder.name} · {controls.way(offer, aim)}" if aim else holder.name
            options.append(Option(f"{id}:{name}", name, where))
    label = controls.priced(offer)
    rows = selects(lambda page: controls.button_id(turn, "item", f"{offer.action}@{page}"), label, options)
    return _panel(controls, "panel-item", rows[:ROWS], name=actor.name)


def words_form(controls: Controls, actor: CombatantView, offer: Offer, skills: Sequence[str]) -> Form:
    """Make the form of an action that needs something typed."""
    tr, price = controls.tr, str(offer.cost or "")
    fields: list[TextBox | Select] = []
    for field in offer.form:
        if field.option == "skill" and skills:
            names = [tr(skill) if isinstance(skill, Term) else skill for skill in skills]
            fields.append(
                Select("listed-skill", tr(field.label), [Option(name, name) for name in dict.fromkeys(names)])
            )
            field = FormField("skill", "form-unlisted-skill" if len(names) > OPTIONS else "form-other-skill")
        fields.append(form_field(tr, field, price if field.option == "cost" else ""))
    combatants = controls.options(controls.view.combatants)
    target = Select(
        "target", tr("form-target-cut" if len(combatants) > OPTIONS else "form-target"), combatants
    )
    id = controls.button_id(Prompt("turn", actor.id), "worded", offer.action)
    return Form(id, tr(f"offer-{offer.action}"), [*fields, target])
