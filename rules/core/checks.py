"""What a check asks for. It is no command, since it changes no fight and needs none."""

from typing import NamedTuple


class Challenge(NamedTuple):
    skill: str  # a skill, a characteristic or a number
    bonus: int = 0
    halved: bool = False
