"""How the rules say no."""

from typing import TypeAlias


class Term(str):
    """The id of a word that the reader gets in their own language. A plain `str` is a user's text."""

    __slots__ = ()


Fact: TypeAlias = "int | str | tuple[str, ...] | Refusal"


class Refusal(Exception):
    """A command that cannot be carried out: a stable code, and the facts that explain it."""

    def __init__(self, code: str, /, **facts: Fact) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts


def key_term(key: str) -> Term:
    return Term(f"key-{key.replace(' ', '-')}")


def missing(name: str, key: str, example: str) -> Refusal:
    """An action lacks a value: give the line that would supply it."""
    return Refusal("missing", name=name, key=key_term(key), example=example)


def within(value: int, low: int, high: int, what: str) -> int:
    if not low <= value <= high:
        raise Refusal("out-of-range", what=what, low=low, high=high)
    return value
