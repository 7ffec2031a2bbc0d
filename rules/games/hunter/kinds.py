"""The eleven kinds, which fill in what a stat line leaves out."""

from enum import IntEnum

from msgspec import Struct


class Tie(IntEnum):
    """Who goes first at equal initiative."""

    WINS = 0
    HUNTER = 1
    LOSES = 2


class Kind(Struct, frozen=True):
    aliases: str
    initiative: tuple[int, int]
    pa: int
    move: int
    tie: Tie
    dodges: bool = False
    lycan: bool = False


# A transformed Lycan, or a Siren in water.
SWIFT_MOVE = 12

KINDS = {
    "hunter": Kind("chasseur,chasseuse", (12, 17), 3, 9, Tie.HUNTER, dodges=True),
    "human": Kind("humain,humaine", (5, 8), 2, 7, Tie.LOSES),
    "elite": Kind("humain d'élite", (8, 12), 2, 7, Tie.LOSES),
    "vampire": Kind("", (8, 19), 3, 9, Tie.WINS, dodges=True),
    "doppler": Kind("", (8, 19), 3, 9, Tie.WINS),
    "arachnid": Kind("arachnide", (8, 19), 2, 12, Tie.WINS, dodges=True),
    "siren": Kind("sirène", (8, 19), 2, 9, Tie.LOSES),
    "dunpeal": Kind("", (8, 19), 3, 9, Tie.LOSES, dodges=True),
    "lycan": Kind("", (8, 19), 3, 9, Tie.LOSES, lycan=True),
    "alpha": Kind("lycan alpha", (8, 19), 3, 9, Tie.WINS, lycan=True),
    "monster": Kind("monstre", (8, 19), 2, 9, Tie.LOSES),
}
