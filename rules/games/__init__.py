"""The one place that names the games."""

from collections.abc import Mapping

from rules.core.fight import Fight, Pace
from rules.core.game import AnyGame
from rules.core.house import HouseRules
from rules.games.hunter import HUNTER
from rules.games.resolution import RESOLUTION

_ALL: tuple[AnyGame, ...] = (HUNTER, RESOLUTION)
GAMES: Mapping[str, AnyGame] = {game.name: game for game in _ALL}
DEFAULT_GAME = HUNTER.name


def new_fight(system: str, pace: Pace = "live", house: HouseRules | None = None) -> Fight:
    game = GAMES[system]
    fight: Fight = game.classes.fight(system=system, pace=pace, house=house or game.classes.house())
    return fight
