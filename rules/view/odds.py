"""Odds that use no secret."""

from dataclasses import replace
from typing import NamedTuple

from rules.combat import targeting
from rules.combat.options import check_options
from rules.commands import Attack, Caller
from rules.core.display import Odds
from rules.core.fight import Fight
from rules.games import GAMES
from rules.sheets.building import blank_sheet


class AttackOdds(NamedTuple):
    actor: str
    target: str
    odds: Odds
    complete: bool  # False where the target's defence and reduction are a secret, and were left out


def attack_odds(fight: Fight, caller: Caller, attack: Attack) -> AttackOdds:
    """An attack's odds, from what the caller may know."""
    game = GAMES[fight.system]
    step = game.classes.step(game, fight, caller, _no_dice)
    check_options(step, attack)
    if attack.actor is not None:
        actor = targeting.one(step, attack.actor)
        targeting.check_control(step, actor)
    else:
        playing = [c for c in game.turns.active(fight) if c.belongs_to(caller)]
        actor = playing[0] if playing else targeting.only_mine(step)
    target = targeting.one(step, attack.target)
    complete = caller.gm or target.owner is not None
    if not complete:
        target = replace(target, sheet=blank_sheet(game.sheets, target.name, creature=True), effects=())
    return AttackOdds(actor.name, target.name, game.display.odds(fight, actor, target, attack), complete)


def _no_dice(sides: int) -> int:
    raise AssertionError("odds roll nothing")
