"""Hunter: d100 rolls, a fixed initiative and action points (PA)."""

from rules import commands as c
from rules.core.game import Actions, Checks, Classes, Display, Game, Harm, Moving, Turns
from rules.games.hunter import (
    actions,
    advice,
    ambush,
    attacks,
    contract,
    display,
    dodging,
    moves,
    rolls,
    turns,
    wounds,
)
from rules.games.hunter.state import (
    D100Rolled,
    HunterCombatant,
    HunterFight,
    HunterRules,
    HunterStep,
    Reckoned,
    Summed,
    Wounded,
)
from rules.games.hunter.stats import SHEETS

HUNTER: Game[HunterStep, HunterFight, HunterCombatant] = Game(
    name="hunter",
    classes=Classes(
        fight=HunterFight,
        combatant=HunterCombatant,
        house=HunterRules,
        events=(D100Rolled, Wounded, Summed, Reckoned),
    ),
    sheets=SHEETS,
    turns=Turns(
        order=turns.order,
        active=turns.active,
        still_to_play=turns.still_to_play,
        admit=turns.admit,
        enter=turns.enter,
        resume=turns.resume,
        overridden=turns.overridden,
        advance=turns.advance,
        give=turns.give_turn,
        settle=turns.settle,
        end_of_share=turns.end_turn,
    ),
    actions=Actions(
        rules=actions.ACTIONS,
        technique=actions.technique_rule,
        options=frozenset({"roll", "aim", "amount", "halved"}),
        commands={
            c.Ambush: ambush.lay,
            c.GoFirst: turns.go_first,
            c.Reorder: turns.reorder,
            c.Wound: wounds.wound,
            c.Contract: contract.end_contract,
        },
        check_act=actions.check_act,
        roll_act=actions.roll_act,
    ),
    moving=Moving(
        units=("feet", "foot", "ft", "pieds", "pied", "pi"),
        move_price=lambda *_: moves.MOVE_PRICE,
        charge_price=lambda *_: moves.CHARGE_PRICE,
        charge_length=moves.CHARGE_LENGTH,
        need=attacks.need,
        way=moves.way,
        go=moves.go,
        after_a_charge=moves.after_a_charge,
    ),
    harm=Harm(
        can_defend=dodging.can_defend,
        defend=dodging.defend,
        land=attacks.land,
        fall=wounds.fall,
        reverse=wounds.reverse,
    ),
    advice=advice.ADVICE,
    display=Display(
        round_state=display.round_state,
        defence=dodging.defence_offer,
        questions=display.questions,
        odds=display.odds,
    ),
    checks=Checks(
        roll=rolls.roll_check, resist=rolls.resist, chance_to_resist=rolls.chance_to_resist, example=40
    ),
)
