"""The automatic player: sensible and plain. It rolls nothing, and knows only what its side could."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from rules.combat.actions import abilities
from rules.combat.actions.means import skill_value
from rules.combat.field import moving, reach
from rules.commands import Act, Attack, Command, Dodge, Done, Move, Roll
from rules.core.actions import Offer
from rules.core.fight import Combatant, Fight
from rules.dice.formula import parse_formula
from rules.games import GAMES
from rules.play import targets
from rules.play.legal import is_accepted
from rules.refusal import Refusal
from rules.sheets.sheet import Technique, Weapon
from rules.text import fold
from rules.view.ways import Ways

_EFFECT_WORTH = 3  # in HP: an effect's own numbers may be the GM's secret
_FREE = 0.5  # what a free action is taken to cost, so that it comes first


class _Choice(NamedTuple):
    worth: float  # HP for each point of the budget
    command: Command


def choose(fight: Fight, combatant_id: int) -> Command:
    """One of the legal commands of a combatant that the fight is waiting for."""
    actor, own = fight[combatant_id], (combatant_id,)
    turn = _Turn(fight, actor)
    if fight.strike is not None:
        return _defence(actor.id, decline=not turn.is_worth_defending())
    if turn.game.turns.owing(fight):
        return Roll(actor=own)
    if flight := turn.flight():
        return flight
    return turn.rescue() or turn.guard() or turn.best_action() or turn.preparation() or Done(actor=own)


def _in_danger(combatant: Combatant) -> bool:
    hp, most = combatant.sheet.hp, combatant.max_hp
    return hp is not None and most is not None and 2 * hp <= most


@lru_cache(maxsize=1024)
def _aimed(template: Attack | Act, actor: int, target: tuple[int, ...]) -> Attack | Act:
    """A forecast asks for the same few commands thousands of times."""
    if isinstance(template, Attack) and not template.offhand:
        template = replace(template, advance=True)
    return replace(template, actor=(actor,), target=target)


@lru_cache(maxsize=1024)
def _defence(actor: int, *, decline: bool) -> Dodge:
    return Dodge(actor=(actor,), decline=decline)


class _Turn:
    def __init__(self, fight: Fight, actor: Combatant) -> None:
        self.fight, self.actor, self.game = fight, actor, GAMES[fight.system]
        self.foes = [] if actor.sheet.tactic == "passive" else targets.foes_of(fight, actor)
        field = fight.field_of(actor)
        self._ways = field and Ways(self.game, fight, field, actor, ())

    def _offer(self, name: str) -> Offer | None:
        rule = self.game.actions.named.get(name)
        if rule is None or not rule.is_offered(self.fight, self.actor):
            return None
        offer = rule.offer(self.fight, self.actor)
        return offer if (offer.cost or 0) <= self.actor.budget else None

    def _own(self) -> Iterator[tuple[Technique, Offer]]:
        """The abilities and items that it can use now."""
        for technique in self.actor.sheet.own_actions:
            rule = self.game.actions.rule_for(technique)
            if rule.is_offered(self.fight, self.actor) and self._chance(technique) > 0:
                offer = rule.offer(self.fight, self.actor)
                if (offer.cost or 0) <= self.actor.budget:
                    yield technique, offer

    def _price(self, offer: Offer, target: Combatant) -> float | None:
        """With the way there. None if it cannot be done now."""
        aim = self._ways.aim(offer, target) if self._ways else None
        if self._ways and (aim is None or aim.way == "closer"):
            return None
        return (aim.cost if aim else offer.cost) or _FREE

    def _chance(self, means: Weapon | Technique) -> float:
        skill, bonus = (means.attack, 0) if isinstance(means, Weapon) else (means.skill, means.bonus)
        if skill is None:
            return float(isinstance(means, Technique))
        try:
            value = skill_value(self.game.sheets.keys, self.actor, skill)[1] + bonus
        except Refusal:
            return 0
        strikes = isinstance(means, Weapon) or means.harm
        return self.game.harm.chance(self.fight, value + (self.actor.change("attack") if strikes else 0))

    def flight(self) -> Command | None:
        """One who has fled keeps running, or else stays where it is."""
        rule = self.game.actions.named.get("flee")
        if rule is None or not rule.is_main(self.fight, self.actor):
            return None
        running = rule.offer(self.fight, self.actor).command()
        return running if is_accepted(self.fight, self.actor, running) else Done(actor=(self.actor.id,))

    # Defending

    def is_worth_defending(self) -> bool:
        is_free = not self.game.display.defence(self.fight, self.actor).cost
        return is_free or _in_danger(self.actor) or not self.game.turns.still_to_play(self.fight, self.actor)

    def guard(self) -> Command | None:
        """With its life at stake, the last of its budget goes to a defence, once it has done something."""
        actor, game = self.actor, self.game
        if actor.budget != 1 or not _in_danger(actor) or not targets.foes_of(self.fight, actor):
            return None
        if actor.sheet.defend == "never" or game.display.round_state(self.fight, actor, ()).full < 2:
            return None
        if declaring := self._offer("dodge") or self._offer("declare-parry"):
            return declaring.command()
        return Done(actor=(actor.id,)) if game.harm.keeps_to_defend(self.fight, actor) else None

    # Helping

    def rescue(self) -> Command | None:
        actor = self.actor
        dying = [
            c
            for c in self.fight.combatants
            if c.sheet.status == "dying" and c.side == actor.side and not c.hidden
        ]
        if not dying:
            return None
        cures = [offer for own, offer in self._own() if own.heal and not own.harm]
        cures += filter(None, [self._offer("medicine")])
        ally = min(dying, key=lambda each: moving.gap(actor, each))
        if cure := next((offer for offer in cures if self._price(offer, ally)), None):
            return cure.command((ally.id,))
        return self._move_to(ally) if cures else None

    def _healing(self, technique: Technique, offer: Offer) -> Iterator[_Choice]:
        for ally in self.fight.combatants if technique.heal else ():
            is_known = ally.id == self.actor.id or not ally.hidden
            if (
                ally.side == self.actor.side
                and ally.up
                and is_known
                and _in_danger(ally)
                and (price := self._price(offer, ally))
            ):
                missing = (ally.max_hp or 0) - (ally.sheet.hp or 0)
                healed = min(missing, parse_formula(str(technique.heal)).middle)
                yield _Choice(self._chance(technique) * healed / price, offer.command((ally.id,)))

    # Attacking

    def best_action(self) -> Command | None:
        sheet, attack = self.actor.sheet, self._offer("attack") if self.foes else None
        target = targets.preferred(self.fight, self.actor, self.foes) if self.foes else None
        options: list[_Choice] = []
        cures: list[_Choice] = []
        if target and (second := self._offer("offhand")):
            options += self._striking(second, sheet.weapon, sheet.weapon.damage, target, alone=True)
        if target and attack:
            options += self._striking(attack, sheet.weapon, sheet.weapon.damage, target)
        for technique, offer in self._own():
            if abilities.is_aimed(technique):
                # One that costs nothing and never runs out would be used for ever.
                if target and (offer.cost or offer.left is not None):
                    options += self._striking(offer, technique, technique.harm, target)
            elif offer.left is None:
                cures += self._healing(technique, offer)
            else:
                options += self._healing(technique, offer)
        # A cure that never runs out is for want of better, or two healers would never end their fight.
        best = max(options or cures, key=attrgetter("worth"), default=None)
        if best and best.worth > 0:
            return best.command
        return (self._drawing(target) or self._closing_in(attack, target)) if target else None

    def _striking(
        self,
        offer: Offer,
        means: Weapon | Technique,
        damage: str | None,
        target: Combatant,
        *,
        alone: bool = False,
    ) -> list[_Choice]:
        """Against its target or, if that one is out of reach for this turn, the nearest foe."""
        fight, actor, can_strike = self.fight, self.actor, self.game.harm.can_strike
        price = self._price(offer, target) if can_strike(fight, actor, target, means) else None
        if price is None:
            others = [foe for foe in self.foes if can_strike(fight, actor, foe, means)]
            target = min(others, key=lambda foe: moving.gap(actor, foe), default=target)
            price = self._price(offer, target) if others else None
        if price is None:
            return []
        caught: tuple[int, ...] = (target.id,)
        if means.area and not alone:
            struck = [foe for foe in self.foes if can_strike(fight, actor, foe, means)]
            caught = targets.caught_with(fight, actor, target, means, struck)
        harm = max(0.1, parse_formula(damage).middle) if damage else float(isinstance(means, Weapon))
        if means.effect and all(fold(effect.name) != fold(means.effect) for effect in target.effects):
            harm += _EFFECT_WORTH
        assert isinstance(offer.template, Attack | Act)
        worth = self._chance(means) * harm * len(caught) / price
        return [_Choice(worth, _aimed(offer.template, actor.id, caught))]

    def _drawing(self, target: Combatant) -> Command | None:
        """A spare weapon that reaches, where the one in hand does not."""
        actor, gap = self.actor, moving.gap(self.actor, target)

        def reaches(weapon: Weapon) -> bool:
            widest = reach.of_an_attack(weapon)
            return (widest is None or gap <= widest) and bool(weapon.damage) and self._chance(weapon) > 0

        spare = None if reaches(actor.sheet.weapon) else next(filter(reaches, actor.sheet.spare), None)
        equip = spare and Act(actor=(actor.id,), action="equip", weapon=spare.name)
        return equip if equip and is_accepted(self.fight, actor, equip) else None

    def _closing_in(self, attack: Offer | None, target: Combatant) -> Command | None:
        weapon = self.actor.sheet.weapon
        if self._ways and attack and self._chance(weapon) > 0:
            aim = self._ways.aim(attack, target)
            assert isinstance(attack.template, Attack)
            return (
                _aimed(attack.template, self.actor.id, (target.id,)) if aim and aim.way == "closer" else None
            )
        if self._ways:
            out_of_reach = any(own.harm and not self._price(offer, target) for own, offer in self._own())
            return self._move_to(target) if out_of_reach else None
        chase = self._offer("move-to") if attack else None
        runs = chase and not self.game.harm.can_strike(self.fight, self.actor, target, weapon)
        return chase.command((target.id,)) if chase and runs else None

    def _move_to(self, other: Combatant) -> Command | None:
        if not self._ways or not self._offer("move"):
            return None
        goes = moving.course(self.fight, self.actor, other).end != self.actor.position
        return Move(actor=(self.actor.id,), to=(other.id,)) if goes else None

    def preparation(self) -> Command | None:
        """With nothing to strike: stand up, reload, or ready a slow weapon."""
        if not self.foes:
            return None
        for name in ("stand", "reload", "ready"):
            if (offer := self._offer(name)) and offer.main:
                return offer.command()
        return None
