"""Copying frozen values quickly. `dataclasses.replace` took over half of a step's time."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


def copy_with(original: T, changes: Mapping[str, object]) -> T:
    """`replace`, for a dataclass with slots. mypy cannot check `changes`, so only `Step` calls this."""
    kind: type = type(original)
    writable, copy_fields = _tools(kind)
    copy: T = writable.__new__(writable)
    copy_fields(original, copy)
    for name, value in changes.items():
        setattr(copy, name, value)
    copy.__class__ = kind  # frozen from here on
    return copy


@cache
def _tools(kind: Any) -> tuple[Any, Callable[[object, object], None]]:
    """A subclass whose fields can be written, and a function that assigns each of them in a line of its own.

    That function is generated, as a dataclass's `__init__` is: a loop takes four times as long.
    """
    unfrozen = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    lines = "".join(f"\n    copy.{field.name} = original.{field.name}" for field in fields(kind))
    made: dict[str, Any] = {}
    exec(f"def copy_fields(original, copy):{lines}", made)
    return type(kind.__name__, (kind,), unfrozen), made["copy_fields"]
