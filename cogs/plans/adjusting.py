"""The form that adds to a plan what one choice in its panel cannot say."""

from collections.abc import Mapping
from typing import get_args

from bot.render.controls import OPEN, Controls
from bot.render.forms import Form, Input, Menu, TextBox
from bot.render.post import Option
from cogs.plans.panel import Subject, standing_foes
from rules.play.planning import PlanOptions
from rules.play.plans import GONE, Order, Otherwise, Plan
from rules.text import as_number


def form(controls: Controls, chosen: Subject, plan: Plan) -> Form:
    """Make the form. In its menus a foe is its id, and those of the plan come first, so as to be listed."""
    tr, view = controls.tr, controls.view
    foes = sorted(standing_foes(view, plan.actor), key=lambda foe: foe.id not in (plan.target, plan.instead))
    fields: list[Input] = []
    if plan.use:
        orders = [Option(order, tr(f"choice-{order}")) for order in ("end", "defend")]
        attacks = [Option(str(foe.id), tr("plan-then-attack", name=foe.name)) for foe in foes]
        fields += [
            TextBox("times", tr("form-plan-times")),
            Menu("then", tr("form-plan-then"), orders + attacks),
        ]
    fields.append(TextBox("keep", tr("form-plan-keep", system=view.system)))
    ways = [Option(way, tr(f"choice-{way}")) for way in get_args(Otherwise)]
    others = [Option(str(foe.id), tr("plan-instead", name=foe.name)) for foe in foes]
    fields.append(Menu("otherwise", tr("form-plan-otherwise"), ways + others))
    title = tr("form-plan", name=chosen.name)
    return Form(controls.button_id(OPEN, "plan-adjusted", chosen.key), title, fields)


def boxes(plan: Plan) -> dict[str, str]:
    return {
        "times": str(plan.use.times if plan.use else ""),
        "then": str(plan.target or plan.order),
        "keep": str(plan.keep or ""),
        "otherwise": str(plan.otherwise if plan.instead is None else plan.instead),
    }


def adjusted(plan: Plan, fields: Mapping[str, str]) -> PlanOptions:
    """Return a plan's options, as its form has changed them."""
    otherwise = fields.get("otherwise", "")
    options = PlanOptions(
        keep=_number(fields.get("keep", "")) or 0,
        otherwise=next((way for way in get_args(Otherwise) if way == otherwise), None),
        instead=_foe(otherwise),
    )
    if plan.use is None:
        return options._replace(target=(plan.target or GONE,))
    then = fields.get("then", "")
    order: Order = "attack" if _foe(then) else "defend" if then == "defend" else "end"
    return options._replace(
        action=plan.use.label or plan.use.action,
        on=plan.use.targets or None,
        times=_number(fields.get("times", "")),
        order=order,
        target=_foe(then),
    )


def _foe(value: str) -> tuple[int, ...] | None:
    return (int(value),) if value.isdecimal() else None


def _number(text: str) -> int | None:
    """Read a box. What is no number becomes -1, which the rules refuse with the range."""
    number = as_number(text)
    return -1 if text and number is None else number
