"""House rules: the defaults that a table can change. Each game adds its own."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import fields, replace

from rules.refusal import Refusal, Term, within
from rules.sheets.keys import YES_NO, choose, word_key
from rules.text import as_number, begins_a_word, fold

RuleValue: TypeAlias = bool | int | str | None

MINUTES = {"m": 1, "h": 60, "d": 24 * 60}
LONGEST_DELAY = 30 * MINUTES["d"]
SHORTEST_PART = 4  # of a rule's name: `pa` must not set `partial_dodge`
_DELAY = re.compile(r"(\d{1,5}) ?(m|min|minutes?|h|hours?|heures?|d|days?|j|jours?)?")
_DELAY_WORDS = {"off": "non,no,never,jamais,désactivé,0", "auto": ""}
_DEFAULT = {"default": "défaut,par défaut,reset"}


class Spec(Struct, frozen=True):
    """What a house rule takes: a number within bounds, one of some words, or else a delay in minutes."""

    french: str  # the rule's name
    bounds: tuple[int, int] | None = None
    choices: Mapping[str, str] = {}  # each word, and its French


def number(low: int, high: int, *, french: str) -> Spec:
    return Spec(french, bounds=(low, high))


def choice(*, french: str, **choices: str) -> Spec:
    return Spec(french, choices=choices)


def flag(*, french: str) -> Spec:
    return Spec(french, choices=YES_NO)


def delay(*, french: str) -> Spec:
    """Declare a rule in minutes. 0 is off, and None follows the pace."""
    return Spec(french)


class HouseRules(Struct, frozen=True, kw_only=True, omit_defaults=True):
    typed_dice: Annotated[bool, flag(french="dés saisis")] = True
    foe_health: Annotated[
        str,
        choice(
            words="mots", numbers="nombres,chiffres", none="rien,aucun,aucune", french="santé des adversaires"
        ),
    ] = "words"
    trust: Annotated[str, choice(open="libre,ouverte,ouvert", strict="stricte", french="confiance")] = "open"
    remind: Annotated[int | None, delay(french="rappel")] = None
    deadline: Annotated[int, delay(french="délai")] = 0

    def check(self) -> None:
        """Refuse values that cannot work together."""


H = TypeVar("H", bound=HouseRules)


class Rule(Struct, frozen=True):
    """One house rule at one table, its values written as they are typed."""

    name: str
    french: str
    value: str
    default: str
    choices: tuple[str, ...]


def rule_term(name: str) -> Term:
    return Term(f"rule-name-{name}")


@cache
def _specs(kind: type[HouseRules]) -> dict[str, tuple[Spec, RuleValue]]:
    """Return each rule's spec and default, the game's own first."""
    own_first = sorted(fields(kind), key=lambda each: hasattr(HouseRules, each.name))
    return {each.name: (each.type.__metadata__[0], each.default) for each in own_first}


def describe(house: HouseRules) -> list[Rule]:
    """List a table's house rules."""
    return [
        Rule(
            name,
            spec.french,
            _written(spec, getattr(house, name)),
            _written(spec, default),
            _offered(spec, default),
        )
        for name, (spec, default) in _specs(type(house)).items()
    ]


def find_rule(house: HouseRules, typed: str) -> Rule:
    """Find a rule by its English or French name, or by enough of one."""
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
    """Return the house rules with one of them set to what was typed."""
    name = find_rule(house, name).name
    spec, default = _specs(type(house))[name]
    changed = replace(
        house, **{name: default if choose(text, _DEFAULT) else _parsed(name, spec, default, text)}
    )
    changed.check()
    return changed


def _parsed(name: str, spec: Spec, default: RuleValue, text: str) -> RuleValue:
    if spec.bounds:
        low, high = spec.bounds
        value = as_number(text.strip().removeprefix("d").removeprefix("D").removesuffix("+"))
        value = 0 if choose(text, _DELAY_WORDS) == "off" else value
        return within(low - 1 if value is None else value, low, high, rule_term(name))
    if spec.choices:
        if (word := choose(text, spec.choices)) is None:
            choices = tuple(Term(f"rule-value-{word}") for word in spec.choices)
            raise Refusal("rule-choice", rule=rule_term(name), choices=choices)
        return word == "yes" if isinstance(default, bool) else word
    if word := choose(text, _DELAY_WORDS):
        return None if word == "auto" and default is None else 0
    if delay := _DELAY.fullmatch(fold(text)):
        minutes = int(delay[1]) * MINUTES[(delay[2] or "h")[0].replace("j", "d")]
        if minutes <= LONGEST_DELAY:
            return minutes
    raise Refusal("rule-delay", rule=rule_term(name), days=LONGEST_DELAY // MINUTES["d"])


def _written(spec: Spec, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if spec.bounds or spec.choices:
        return str(value)
    if not isinstance(value, int):
        return "auto"
    unit = next(unit for unit in "hm" if value % MINUTES[unit] == 0)
    return f"{value // MINUTES[unit]} {unit.replace('m', 'min')}" if value else "off"


def _offered(spec: Spec, default: RuleValue) -> tuple[str, ...]:
    if spec.choices:
        return tuple(spec.choices)
    if spec.bounds:
        return tuple(map(str, dict.fromkeys((default, *spec.bounds))))
    return (*(["auto"] if default is None else []), "off", "10 min", "1 h", "12 h", "24 h", "72 h")
