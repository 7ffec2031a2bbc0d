"""House rules: the defaults that a table can change. Each game adds its own."""

import re
from dataclasses import Field, dataclass, field, fields, replace
from difflib import get_close_matches
from typing import Any, Literal, TypeAlias, TypeVar

from rules.refusal import Refusal, Term, within
from rules.sheets.keys import YES_NO, choose, word_key
from rules.text import as_number, begins_a_word, fold

Value: TypeAlias = bool | int | str | None

MINUTES = {"m": 1, "h": 60, "d": 24 * 60}
LONGEST_DELAY = 30 * MINUTES["d"]
SHORTEST_PART = 4  # of a rule's name: `pa` must not set `partial_dodge`
_DELAY = re.compile(r"(\d{1,5}) ?(m|min|minutes?|h|hours?|heures?|d|days?|j|jours?)?")
_DELAY_WORDS = {"off": "non,no,never,jamais,désactivé,0", "auto": ""}
_DEFAULT = {"default": "défaut,par défaut,reset"}


def number(default: int, low: int, high: int, *, french: str) -> Any:
    return field(default=default, metadata={"range": (low, high), "french": french})


def choice(*, french: str, **choices: str) -> Any:
    """A rule among words, each with its French; the first is the default."""
    return field(default=next(iter(choices)), metadata={"choices": choices, "french": french})


def flag(default: bool, *, french: str) -> Any:
    return field(default=default, metadata={"choices": YES_NO, "french": french})


def delay(default: int | None, *, french: str) -> Any:
    """In minutes. 0 is off, and None follows the pace."""
    return field(default=default, metadata={"french": french})


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    typed_dice: bool = flag(True, french="dés saisis")
    foe_health: Literal["words", "numbers", "none"] = choice(
        words="mots", numbers="nombres,chiffres", none="rien,aucun,aucune", french="santé des adversaires"
    )
    trust: Literal["open", "strict"] = choice(
        open="libre,ouverte,ouvert", strict="stricte", french="confiance"
    )
    remind: int | None = delay(None, french="rappel")
    deadline: int = delay(0, french="délai")

    def check(self) -> None:
        """Refuse values that cannot work together."""


H = TypeVar("H", bound=HouseRules)


@dataclass(frozen=True, slots=True)
class Rule:
    """One house rule at one table, its values written as they are typed."""

    name: str
    french: str
    value: str
    default: str
    choices: tuple[str, ...]


def rule_term(name: str) -> Term:
    return Term(f"rule-name-{name}")


def describe(house: HouseRules) -> list[Rule]:
    own_first = sorted(fields(house), key=lambda f: hasattr(HouseRules, f.name))
    return [
        Rule(
            f.name,
            f.metadata["french"],
            _written(f, getattr(house, f.name)),
            _written(f, f.default),
            _offered(f),
        )
        for f in own_first
    ]


def find_rule(house: HouseRules, typed: str) -> Rule:
    """By its English or French name, or by enough of one."""
    rules, wanted = describe(house), word_key(typed)
    names = {word_key(name): rule for rule in rules for name in (rule.french, rule.name)}
    if wanted in names:
        return names[wanted]
    begun = {rule.name: rule for key, rule in names.items() if begins_a_word(wanted, key)}
    if len(begun) == 1 and len(wanted) >= SHORTEST_PART:
        return next(iter(begun.values()))
    if len(begun) > 1 and len(wanted) >= SHORTEST_PART:
        raise Refusal("ambiguous", names=tuple(map(rule_term, begun)))
    close = begun or {names[key].name: names[key] for key in get_close_matches(wanted[:40], names)}
    likely = tuple(rule_term(rule.name) for rule in close.values() or rules)
    raise Refusal("unknown", among="rule", names=likely, count=len(likely))


def with_rule(house: H, name: str, text: str) -> H:
    rule = next(f for f in fields(house) if f.name == find_rule(house, name).name)
    changes: dict[str, Any] = {rule.name: rule.default if choose(text, _DEFAULT) else _parsed(rule, text)}
    changed = replace(house, **changes)
    changed.check()
    return changed


def _parsed(rule: Field[Any], text: str) -> Value:
    if "range" in rule.metadata:
        low, high = rule.metadata["range"]
        value = as_number(text.strip().removeprefix("d").removeprefix("D").removesuffix("+"))
        return within(low - 1 if value is None else value, low, high, rule_term(rule.name))
    if "choices" in rule.metadata:
        if (word := choose(text, rule.metadata["choices"])) is None:
            choices = tuple(Term(f"rule-value-{word}") for word in rule.metadata["choices"])
            raise Refusal("rule-choice", rule=rule_term(rule.name), choices=choices)
        return word == "yes" if isinstance(rule.default, bool) else word
    if word := choose(text, _DELAY_WORDS):
        return None if word == "auto" and rule.default is None else 0
    if delay := _DELAY.fullmatch(fold(text)):
        minutes = int(delay[1]) * MINUTES[(delay[2] or "h")[0].replace("j", "d")]
        if minutes <= LONGEST_DELAY:
            return minutes
    raise Refusal("rule-delay", rule=rule_term(rule.name), days=LONGEST_DELAY // MINUTES["d"])


def _written(rule: Field[Any], value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if "range" in rule.metadata or "choices" in rule.metadata:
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
