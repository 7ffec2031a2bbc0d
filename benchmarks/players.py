"""The automatic player against simple scripts: by how much the best of them wins more often."""

from collections.abc import AsyncIterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf, sqrt

from msgspec.structs import replace

from benchmarks.matchups import MATCHUPS
from benchmarks.rig import Figure
from cogs.forecast.jobs import Series, play_on
from rules import Fight, choose
from rules.commands import Act, Command
from rules.core.fight import Combatant
from rules.play.automatic import Player, choose_carelessly
from rules.play.plain import Choice, PlainPlayer

FIGHTS = 400
NOISE = 3  # standard errors: with fewer, one of so many comparisons between equals would often pass it


class Script(PlainPlayer):
    """Strikes the foe with least HP, read off its sheet, with Habileté. It never defends."""

    def target(self) -> Combatant:
        return min(self.foes, key=lambda foe: foe.sheet.hp or 0)

    def defence_pays(self) -> bool:
        return False

    def command_for(self, choice: Choice) -> Command:
        boosts = choice.means and self.game.advice.boosts_left(self.actor)
        if boosts and not getattr(self.actor, "habilete", 0):
            return Act(actor=(self.actor.id,), action="habilete")
        return super().command_for(choice)


class FirstInLine(Script):
    def target(self) -> Combatant:
        return self.foes[0]


class AlwaysDefending(Script):
    def defence_pays(self) -> bool:
        return True


class NeverHelping(Script):
    def rescue(self) -> None:
        return None


class Aiming(Script):
    def command_for(self, choice: Choice) -> Command:
        aim = choice.means and self.actor.budget > choice.price and self._offer("aim")
        return aim.command() if aim else super().command_for(choice)


def _scripted(script: type[Script], fight: Fight, id: int) -> Command:
    return script(fight, fight[id]).choose()


SCRIPTS: dict[str, Player] = {
    "weakest": partial(_scripted, Script),
    "first in line": partial(_scripted, FirstInLine),
    "always defending": partial(_scripted, AlwaysDefending),
    "never helping": partial(_scripted, NeverHelping),
    "aiming": partial(_scripted, Aiming),
    "careless": choose_carelessly,
}


def wins(name: str, player: Player) -> float:
    series = Series(replace(MATCHUPS[name].matchup, player=player), range(FIGHTS))
    return play_on(series, inf).forecast.wins / FIGHTS


async def measure() -> AsyncIterator[Figure]:
    with ProcessPoolExecutor() as cores:
        for name in MATCHUPS:
            ours, *theirs = cores.map(partial(wins, name), [choose, *SCRIPTS.values()])
            best, script = max(zip(theirs, SCRIPTS, strict=True))
            error = sqrt(max(ours * (1 - ours) + best * (1 - best), 1 / FIGHTS) / FIGHTS)
            detail = f"{ours:.0%} against {best:.0%} ({script}); careless {theirs[-1]:.0%}"
            yield Figure(f"best script's lead / noise, {name}", (best - ours) / error, f"<= {NOISE}", detail)
