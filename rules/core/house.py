"""House rules: the defaults that a table can change. Each game adds its own."""

import re
from dataclasses import Field, dataclass, field, fields, replace
from typing import Any, Literal, TypeAlias, TypeVar

from rules.refusal import Refusal, Term, within
from rules.sheets.keys import YES_NO, choose
from rules.sheets.statline import as_number
from rules.text import fold, pick

Value: TypeAlias = bool | int | str | None

MINUTES = {"m": 1, "h": 60, "d": 24 * 60}
LONGEST_DELAY = 30 * MINUTES["d"]
_DELAY = re.compile(r"(\d{1,5}) ?(m|min|minutes?|h|hours?|heures?|d|days?|j|jours?)?")
_DELAY_WORDS = {"off": "non,no,never,jamais,désactivé,0", "auto": ""}
_DEFAULT = {"default": "défaut,par défaut,reset"}


def number(default: int, low: int, high: int) -> Any:
    return field(default=default, metadata={"range": (low, high)})


def choice(**choices: str) -> Any:
    """A rule among words, each with its French; the first is the default."""
    return field(default=next(iter(choices)), metadata={"choices": choices})


def flag(default: bool) -> Any:
    return field(default=default, metadata={"choices": YES_NO})


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    typed_dice: bool = flag(True)
    foe_health: Literal["words", "numbers", "none"] = choice(
        words="mots", numbers="nombres,chiffres", none="rien,aucun,aucune"
    )
    # Delays, in minutes. 0 is off, and None follows the pace.
    remind: int | None = None
    deadline: int = 0

    def check(self) -> None:
        """Refuse values that cannot work together."""


H = TypeVar("H", bound=HouseRules)


@dataclass(frozen=True, slots=True)
class Rule:
    """One house rule at one table, its values written as they are typed."""

    name: str
    value: str
    default: str
    choices: tuple[str, ...]


def describe(house: HouseRules) -> list[Rule]:
    own_first = sorted(fields(house), key=lambda f: hasattr(HouseRules, f.name))
    return [
        Rule(f.name, _written(f, getattr(house, f.name)), _written(f, f.default), _offered(f))
        for f in own_first
    ]


def find_rule(house: HouseRules, name: str) -> Rule:
    return pick("_".join(name.split()), describe(house), lambda rule: rule.name, among="rule")


def with_rule(house: H, name: str, text: str) -> H:
    rule = next(f for f in fields(house) if f.name == find_rule(house, name).name)
    changes: dict[str, Any] = {rule.name: rule.default if choose(text, _DEFAULT) else _parsed(rule, text)}
    changed = replace(house, **changes)
    changed.check()
    return changed


def _parsed(rule: Field[Any], text: str) -> Value:
    if "range" in rule.metadata:
        low, high = rule.metadata["range"]
        value = as_number(text.strip().removeprefix("d").removeprefix("D"))
        return within(low - 1 if value is None else value, low, high, rule.name)
    if "choices" in rule.metadata:
        if (word := choose(text, rule.metadata["choices"])) is None:
            choices = tuple(Term(f"rule-value-{word}") for word in rule.metadata["choices"])
            raise Refusal("rule-choice", rule=rule.name, choices=choices)
        return word == "yes" if isinstance(rule.default, bool) else word
    if word := choose(text, _DELAY_WORDS):
        return None if word == "auto" and rule.default is None else 0
    if delay := _DELAY.fullmatch(fold(text)):
        minutes = int(delay[1]) * MINUTES[(delay[2] or "h")[0].replace("j", "d")]
        if minutes <= LONGEST_DELAY:
            return minutes
    raise Refusal("rule-delay", rule=rule.name, days=LONGEST_DELAY // MINUTES["d"])


def _written(rule: Field[Any], value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if rule.metadata:
        return str(value)
    if not isinstance(value, int):
        return "auto"
    unit = next(unit for unit in "hm" if value % MINUTES[unit] == 0)
    return f"{value // MINUTES[unit]} {unit.replace('m', 'min')}" if value else "off"


def _offered(rule: Field[Any]) -> tuple[str, ...]:
    if "choices" in rule.metadata:
        return tuple(rule.metadata["choices"])
    if "range" in rule.metadata:
        return tuple(map(str, dict.fromkeys((rule.default, *rule.metadata["range"]))))
    return (*(["auto"] if rule.default is None else []), "off", "10 min", "1 h", "12 h", "24 h", "72 h")
