"""Résolution: one roll of a pool gives both the order and the number of actions."""

from rules import commands as c
from rules.core.game import Game
from rules.games.resolution import actions, attacks, contact, costs, hand, moves, odds, scores, stats, tracker
from rules.games.resolution.state import (
    PoolRolled,
    ResolutionCombatant,
    ResolutionFight,
    ResolutionRules,
    ResolutionSheet,
)

RESOLUTION: Game[ResolutionFight, ResolutionCombatant] = Game(
    name="resolution",
    fight=ResolutionFight,
    combatant=ResolutionCombatant,
    sheet=ResolutionSheet,
    house=ResolutionRules,
    events=(PoolRolled,),
    keys=stats.KEYS,
    override_keys=stats.ALL_KEYS,
    player_kind="human",
    form_key="dice",
    status_of=stats.status_of,
    check_sheet=stats.check_sheet,
    at_rest=stats.at_rest,
    order=scores.order,
    active=hand.active,
    owing=scores.owing,
    still_to_play=hand.still_to_play,
    enter=hand.enter,
    overridden=hand.overridden,
    advance=hand.advance,
    settle=hand.settle,
    actions={
        c.Attack: attacks.attack,
        c.Charge: attacks.charge,
        c.Move: moves.move,
        c.Delay: moves.delay,
        c.Done: moves.done,
        c.Act: actions.act,
    },
    commands={
        c.Roll: scores.roll_for_round,
        c.Ambush: scores.ambush,
        c.Reorder: hand.reorder,
        c.GiveTurn: hand.give_turn,
        c.Contact: contact.set_contact,
    },
    acts=actions.ACTS,
    foreign_options=((c.Action, "roll"), (c.Delay, "aim"), (c.Delay, "amount"), (c.Act, "halved")),
    can_defend=attacks.can_defend,
    defend=attacks.defend,
    land=attacks.land,
    fall=attacks.fall,
    offers=costs.offers,
    defence=costs.defence,
    approach=costs.approach,
    round_state=tracker.round_state,
    shows_totals=True,
    odds=odds.odds,
)
