"""House rules: what each does, its value at this table, and its default."""

from bot.language import Voice
from bot.render.post import Post
from rules.house import HouseRules, Rule, describe


def rule_value(voice: Voice, value: str) -> str:
    return voice(f"rule-value-{value}") if value.isalpha() else value


def rule_line(voice: Voice, rule: Rule) -> str:
    return voice(
        "rule-line" if rule.value == rule.default else "rule-line-changed",
        name=rule.name,
        value=rule_value(voice, rule.value),
        default=rule_value(voice, rule.default),
        meaning=voice(f"rule-{rule.name}"),
    )


def house_post(voice: Voice, system: str, house: HouseRules) -> Post:
    title = voice("house-title", game=voice(f"game-{system}"))
    lines = [rule_line(voice, rule) for rule in describe(house)]
    return Post(voice=voice, title=title, lines=lines, tail=[voice("house-how")])


def house_values(voice: Voice, house: HouseRules) -> dict[str, str]:
    """Each rule's value, as variables for the help pages."""
    return {rule.name: rule_value(voice, rule.value) for rule in describe(house)}
