"""Values that every step makes by the dozen."""

from dataclasses import dataclass, field
from typing import TypeVar

from typing_extensions import dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(kind: type[T]) -> type[T]:
    """A dataclass that mypy alone keeps frozen: a really frozen one takes three times as long to make."""
    return dataclass(slots=True, unsafe_hash=True)(kind)


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def keyword_record(kind: type[T]) -> type[T]:
    return dataclass(slots=True, unsafe_hash=True, kw_only=True)(kind)
