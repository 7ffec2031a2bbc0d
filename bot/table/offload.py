"""How a table is lent a place for slow work."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Offload(Protocol):
    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...
