"""The eleven kinds, which fill in what a stat line leaves out."""

from enum import IntEnum

from msgspec import Struct


class Tie(IntEnum):
    """Who goes first at equal initiative."""

    WINS = 0
    HUNTER = 1
    LOSES = 2


class KindRules(Struct, frozen=True):
    aliases: str
    initiative: tuple[int, int]
    pa: int
    move: int
    tie: Tie
    dodges: bool = False
    lycan: bool = False
    tie_is_the_gms: bool = False  # `tie` only holds until the GM says otherwise


# A transformed Lycan, or a Siren in water.
SWIFT_MOVE = 12

KINDS = {
    "hunter": KindRules("chasseur,chasseuse", (12, 17), 3, 9, Tie.HUNTER, dodges=True),
    "human": KindRules("humain,humaine", (5, 8), 2, 7, Tie.LOSES),
    "elite": KindRules("humain d'élite", (8, 12), 2, 7, Tie.LOSES),
    "vampire": KindRules("", (8, 19), 3, 9, Tie.WINS, dodges=True),
    "doppler": KindRules("", (8, 19), 3, 9, Tie.WINS),
    "arachnid": KindRules("arachnide", (8, 19), 2, 12, Tie.WINS, dodges=True),
    "siren": KindRules("sirène", (8, 19), 2, 9, Tie.LOSES),
    "dunpeal": KindRules("", (8, 19), 3, 9, Tie.LOSES, dodges=True),
    "lycan": KindRules("", (8, 19), 3, 9, Tie.LOSES, lycan=True),
    "alpha": KindRules("lycan alpha", (8, 19), 3, 9, Tie.WINS, lycan=True),
    "monster": KindRules("monstre", (8, 19), 2, 9, Tie.LOSES, tie_is_the_gms=True),
}
