"""How the rules say no."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias


class Term(str):
    """The id of a word that the reader gets in their own language. A plain `str` is a user's text."""

    __slots__ = ()


Fact: TypeAlias = "int | str | Refusal | tuple[str | Refusal, ...]"


class Refusal(Exception):
    """A command that cannot be carried out: a stable code, and the facts that explain it."""

    def __init__(self, code: str, /, **facts: Fact) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Refusal, self.code, **self.facts), ()


class Faults:
    """Gathers refusals, so that one answer names them all."""

    def __init__(self) -> None:
        self.found: list[Refusal] = []

    @contextmanager
    def gathered(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            several = refusal.facts.get("faults")
            self.found += (
                [f for f in several if isinstance(f, Refusal)] if isinstance(several, tuple) else [refusal]
            )

    def check(self) -> None:
        if len(self.found) > 1:
            raise Refusal("faults", count=len(self.found), faults=tuple(self.found))
        if self.found:
            raise self.found[0]


def key_term(key: str) -> Term:
    return Term(f"key-{key.replace(' ', '-')}")


def missing(name: str, key: str, example: str) -> Refusal:
    """Make the refusal of an action that lacks a value, with the line that would supply it."""
    return Refusal("missing", name=name, key=key_term(key), example=example)


def within(value: int, low: int, high: int, what: str) -> int:
    """Return the value, or refuse it if it is out of bounds."""
    if not low <= value <= high:
        raise Refusal("out-of-range", what=what, low=low, high=high)
    return value
