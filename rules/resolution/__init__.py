"""Résolution: one roll of a pool gives both the order and the number of actions."""

from rules import commands as c
from rules.game import Game
from rules.resolution import actions, attacks, contact, costs, hand, moves, odds, scores, sheets, tracker
from rules.resolution.state import (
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
    keys=sheets.KEYS,
    override_keys=sheets.ALL_KEYS,
    player_kind="human",
    form_key="dice",
    status_of=sheets.status_of,
    check_sheet=sheets.check_sheet,
    at_rest=sheets.at_rest,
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
    footing=tracker.footing,
    shows_totals=True,
    odds=odds.odds,
)
