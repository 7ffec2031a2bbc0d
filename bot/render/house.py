"""House rules: what each does, its value at this table, and its default."""

from bot.language import Translator
from bot.render.post import Post
from rules.core.house import HouseRules, Rule, describe, rule_term


def rule_value(tr: Translator, value: str) -> str:
    return tr(f"rule-value-{value}") if value.isalpha() else value


def spoken_name(tr: Translator, rule: Rule) -> str:
    return tr(rule_term(rule.name))


def rule_name(tr: Translator, rule: Rule) -> str:
    return f"`{spoken_name(tr, rule)}`"


def rule_line(tr: Translator, rule: Rule) -> str:
    return tr(
        "rule-line" if rule.value == rule.default else "rule-line-changed",
        name=rule_name(tr, rule),
        value=rule_value(tr, rule.value),
        default=rule_value(tr, rule.default),
        meaning=tr(f"rule-{rule.name}"),
    )


def house_post(tr: Translator, system: str, house: HouseRules) -> Post:
    title = tr("house-title", game=tr(f"game-{system}"))
    lines = [rule_line(tr, rule) for rule in describe(house)]
    return Post(tr=tr, title=title, lines=lines, tail=[tr("house-how")])


def inherited_lines(tr: Translator, house: HouseRules) -> list[str]:
    """List, for a new fight's GM, the rules that are not at their default."""
    changed = [rule_line(tr, rule) for rule in describe(house) if rule.value != rule.default]
    return [tr("house-inherited"), *changed] if changed else []


def house_values(tr: Translator, house: HouseRules) -> dict[str, str]:
    """Return each rule's value, as variables for the help pages."""
    return {rule.name: rule_value(tr, rule.value) for rule in describe(house)}
