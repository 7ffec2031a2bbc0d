"""Résolution: one roll of a pool gives both the order and the number of actions."""

from rules import commands as c
from rules.core.game import Actions, Checks, Classes, Display, Game, Harm, Moving, Turns
from rules.games.resolution import (
    actions,
    advice,
    ambush,
    attacks,
    contact,
    damage,
    display,
    hand,
    moves,
    pools,
    prices,
    scores,
)
from rules.games.resolution.state import (
    PoolRolled,
    ResolutionCombatant,
    ResolutionFight,
    ResolutionRules,
    ResolutionStep,
)
from rules.games.resolution.stats import SHEETS

RESOLUTION: Game[ResolutionStep, ResolutionFight, ResolutionCombatant] = Game(
    name="resolution",
    classes=Classes(
        fight=ResolutionFight,
        combatant=ResolutionCombatant,
        house=ResolutionRules,
        events=(PoolRolled,),
    ),
    sheets=SHEETS,
    turns=Turns(
        order=scores.order,
        active=hand.active,
        owing=scores.owing,
        still_to_play=hand.still_to_play,
        enter=hand.enter,
        resume=hand.resume,
        overridden=hand.overridden,
        advance=hand.advance,
        give=hand.give_turn,
        settle=hand.settle,
    ),
    actions=Actions(
        rules=actions.ACTIONS,
        technique=actions.technique_rule,
        options=frozenset({"successes", "offhand", "after"}),
        commands={
            c.Roll: scores.roll_for_round,
            c.Ambush: ambush.lay,
            c.Reorder: hand.reorder,
            c.Contact: contact.set_contact,
        },
        check_act=actions.check_act,
        roll_act=actions.roll_act,
    ),
    moving=Moving(
        units=("metres", "metre", "meters", "meter", "m"),
        move_price=prices.move_price,
        charge_price=prices.move_price,
        charge_length=1,
        need=attacks.need,
        way=moves.way,
        go=moves.go,
        has_speed=lambda combatant: combatant.speed is not None,
    ),
    harm=Harm(
        can_defend=lambda _, defender: damage.defends(defender),
        defend=damage.defend,
        land=damage.land,
        fall=damage.fall,
        drain=damage.drain,
    ),
    advice=advice.ADVICE,
    display=Display(
        round_state=display.round_state,
        shows_totals=True,
        defence=damage.defence_offer,
        contact=lambda combatant: combatant.contact,
        flees=lambda combatant: combatant.fleeing,
        approach=attacks.approach,
        odds=display.odds,
    ),
    checks=Checks(
        roll=pools.roll_check, resist=pools.resist, chance_to_resist=pools.chance_to_resist, example=3
    ),
)
