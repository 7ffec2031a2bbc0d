"""How foes and a careless party play: each for itself, with the blow that promises most just now."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from rules.combat import health
from rules.combat.actions import abilities
from rules.combat.actions.means import skill_value
from rules.combat.field import moving, reach
from rules.commands import Act, Command, Dodge, Done, Move, Roll
from rules.core.actions import ActionRule, Offer, Role
from rules.core.fight import Combatant, Fight
from rules.dice.formula import parse_formula
from rules.games import GAMES
from rules.play import targets
from rules.play.legal import is_accepted
from rules.refusal import Refusal
from rules.sheets import named_changes, natures
from rules.sheets.sheet import Technique, Weapon
from rules.text import fold
from rules.view.ways import Ways

_EFFECT_WORTH = 3  # in HP: an effect's own numbers may be the GM's secret
_DRAIN_WORTH = 2  # for each point of the budget
_UNRESISTED = 0.5  # how often a roll to resist is taken to fail: the target's skill may be a secret too
_FREE = 0.5  # what a free action is taken to cost, so that it comes first


class Choice(NamedTuple):
    worth: float  # HP for each point of the budget
    offer: Offer
    targets: tuple[int, ...]
    price: float
    means: Weapon | Technique | None = None  # of a blow


def mean_of(damage: str | None) -> float:
    return parse_formula(damage).middle if damage else 0


def _in_danger(combatant: Combatant) -> bool:
    hp, most = combatant.sheet.hp, combatant.max_hp
    return hp is not None and most is not None and 2 * hp <= most


class PlainPlayer:
    """One decision of one combatant."""

    def __init__(self, fight: Fight, actor: Combatant) -> None:
        self.fight, self.actor, self.game = fight, actor, GAMES[fight.system]
        self.foes = [] if actor.sheet.tactic == "passive" else targets.foes_of(fight, actor)
        field = fight.field_of(actor)
        self._ways = field and Ways(self.game, fight, field, actor, ())

    def choose(self) -> Command:
        own = (self.actor.id,)
        if self.fight.strike is not None:
            return Dodge(actor=own, decline=not self.defends())
        if self.game.turns.owing(self.fight):
            return Roll(actor=own)
        urgent = self.flight() or self.rescue() or self.guard() or self.transformation()
        return urgent or self.best_action() or self.preparation() or Done(actor=own)

    # What a better player does otherwise

    def target(self) -> Combatant:
        return targets.by_tactic(self.fight, self.actor, self.foes)

    def defence_pays(self) -> bool:
        """Tell whether a point of its budget is better spent on a defence than on a blow."""
        return _in_danger(self.actor)

    def command_for(self, choice: Choice) -> Command:
        is_a_first_blow = choice.means is not None and choice.offer.role != "second-attack"
        return choice.offer.command(choice.targets, advance=is_a_first_blow)

    # What it can do

    def _possible(self, rule: ActionRule[Any, Any]) -> Offer | None:
        offer = rule.offer(self.fight, self.actor) if rule.is_offered(self.fight, self.actor) else None
        return offer if offer and (offer.cost or 0) <= self.actor.budget else None

    def _offer(self, role: Role) -> Offer | None:
        """Return the first of the game's actions with that role that it can take now."""
        for rule in self.game.actions.by_role[role]:
            if offer := self._possible(rule):
                return offer
        return None

    def _own(self) -> Iterator[tuple[Technique, Offer]]:
        """Yield the abilities and items that it can use now."""
        for technique in self.actor.sheet.own_actions:
            if self._chance(technique) > 0 and (
                offer := self._possible(self.game.actions.rule_for(technique))
            ):
                yield technique, offer

    def _price(self, offer: Offer, target: Combatant) -> float | None:
        """Return an offer's cost with the way there, or None if it cannot be done now."""
        aim = self._ways.aim(offer, target) if self._ways else None
        if self._ways and (aim is None or aim.way == "closer"):
            return None
        return (aim.cost if aim else offer.cost) or _FREE

    def _skill(self, means: Weapon | Technique) -> int | None:
        """Return the value that it would roll, or None if there is none."""
        skill, bonus = (means.attack, 0) if isinstance(means, Weapon) else (means.skill, means.bonus)
        if skill is None:
            return None
        try:
            value = skill_value(self.game.sheets.keys, self.actor, skill)[1] + bonus
        except Refusal:
            return None
        return value + (self.actor.change("attack") if isinstance(means, Weapon) or means.harm else 0)

    def _chance(self, means: Weapon | Technique) -> float:
        if isinstance(means, Technique) and means.skill is None:
            return 1
        skill = self._skill(means)
        return 0 if skill is None else self.game.advice.chance(self.fight, skill)

    def _expected(self, weapon: Weapon) -> float:
        """Return the damage of one blow with it, misses counted."""
        return self._chance(weapon) * mean_of(weapon.damage)

    def flight(self) -> Command | None:
        """Keep running if it has fled, or else stay where it is."""
        for rule in self.game.actions.by_role["flight"]:
            if rule.is_main(self.fight, self.actor):
                running = rule.offer(self.fight, self.actor).command()
                return (
                    running if is_accepted(self.fight, self.actor, running) else Done(actor=(self.actor.id,))
                )
        return None

    def transformation(self) -> Command | None:
        """Take a form that does it good, unless that is its second phase, which damage brings on."""
        actor, sheet = self.actor, self.actor.sheet
        if not (sheet.form and self.foes) or actor.shifted or sheet.below:
            return None
        offer = (
            self._offer("shift") if sum(n for _, n in named_changes.borne(sheet.form).changes) > 0 else None
        )
        return offer and offer.command()

    # Defending

    def defends(self) -> bool:
        is_free = not self.game.display.defence(self.fight, self.actor).cost
        return is_free or not self.game.turns.still_to_play(self.fight, self.actor) or self.defence_pays()

    def guard(self) -> Command | None:
        """Keep the last of its budget for a defence, if that pays and it has done something."""
        actor, game = self.actor, self.game
        if actor.budget != 1 or not self.defence_pays() or not targets.foes_of(self.fight, actor):
            return None
        if actor.sheet.defend == "never" or game.display.round_state(self.fight, actor, ()).full < 2:
            return None
        if declaring := self._offer("guard"):
            return declaring.command()
        return Done(actor=(actor.id,)) if game.advice.keeps_to_defend(self.fight, actor) else None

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
        cures += filter(None, [self._offer("first-aid")])
        ally = min(dying, key=lambda each: moving.gap(actor, each))
        if cure := next((offer for offer in cures if self._price(offer, ally)), None):
            return cure.command((ally.id,))
        return self._move_to(ally) if cures else None

    def _healing(self, technique: Technique, offer: Offer) -> Iterator[Choice]:
        for ally in self.fight.combatants if technique.heal else ():
            is_known = ally.id == self.actor.id or (ally.side == self.actor.side and not ally.hidden)
            if is_known and ally.up and _in_danger(ally) and (price := self._price(offer, ally)):
                missing = (ally.max_hp or 0) - (ally.sheet.hp or 0)
                healed = min(missing, mean_of(technique.heal))
                yield Choice(self._chance(technique) * healed / price, offer, (ally.id,), price)

    # Attacking

    def best_action(self) -> Command | None:
        sheet, attack = self.actor.sheet, self._offer("attack") if self.foes else None
        target = self.target() if self.foes else None
        if target and (drawing := self._exploiting(target)):
            return drawing
        options: list[Choice] = []
        cures: list[Choice] = []
        if target and (second := self._offer("second-attack")):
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
            return self.command_for(best)
        return (self._drawing(target) or self._closing_in(attack, target)) if target else None

    def _striking(
        self,
        offer: Offer,
        means: Weapon | Technique,
        damage: str | None,
        target: Combatant,
        *,
        alone: bool = False,
    ) -> list[Choice]:
        """Weigh a blow at its target or, if that one is out of reach for this turn, at the nearest foe."""
        fight, actor, can_strike = self.fight, self.actor, self.game.advice.can_strike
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
        harm = max(0.1, mean_of(damage)) if damage else float(isinstance(means, Weapon))
        worth = self._chance(means) * self._worth(means, harm, target) * len(caught) / price
        return [Choice(worth, offer, caught, price, means)]

    def _worth(self, means: Weapon | Technique, harm: float, target: Combatant) -> float:
        """Weigh, in HP, all that a blow that lands does."""
        harm *= self._share(means, target)
        name = means.effect and fold(named_changes.read(means.effect).name)
        more = _EFFECT_WORTH * bool(name and all(fold(effect.name) != name for effect in target.effects))
        if isinstance(means, Weapon):
            return harm + more
        more += _DRAIN_WORTH * min(means.drain, target.budget)
        if not means.save:
            return harm + more
        return (harm + more) * _UNRESISTED if means.skill is None else harm + more * _UNRESISTED

    def _share(self, means: Weapon | Technique, target: Combatant) -> float:
        """Return by how much a target is known to multiply the damage of this nature."""
        if means.nature is None:
            return 1
        return natures.applied(health.known_reaction(self.fight, target, means.nature), 2) / 2

    def _exploiting(self, target: Combatant) -> Command | None:
        """Draw a spare weapon that the target is known to fear more than the one in hand."""
        sheet = self.actor.sheet
        if not sheet.spare or not any(weapon.nature for weapon in sheet.weapons):
            return None

        def worth(weapon: Weapon) -> float:
            return self._expected(weapon) * self._share(weapon, target)

        feared = (w for w in sheet.spare if self._share(w, target) > self._share(sheet.weapon, target))
        best = max((w for w in feared if self._reaches(w, target)), key=worth, default=None)
        return self._draw(best) if best and worth(best) > worth(sheet.weapon) else None

    def _reaches(self, weapon: Weapon, target: Combatant) -> bool:
        widest = reach.of_an_attack(weapon)
        is_near = widest is None or moving.gap(self.actor, target) <= widest
        return is_near and bool(weapon.damage) and self._chance(weapon) > 0

    def _drawing(self, target: Combatant) -> Command | None:
        """Draw a spare weapon that reaches, where the one in hand does not."""
        sheet = self.actor.sheet
        spare = next((weapon for weapon in sheet.spare if self._reaches(weapon, target)), None)
        return self._draw(spare) if spare and not self._reaches(sheet.weapon, target) else None

    def _draw(self, spare: Weapon) -> Command | None:
        if (draw := self._offer("draw")) is None:
            return None
        command = Act(actor=(self.actor.id,), action=draw.action, weapon=spare.name)
        return command if is_accepted(self.fight, self.actor, command) else None

    def _closing_in(self, attack: Offer | None, target: Combatant) -> Command | None:
        weapon = self.actor.sheet.weapon
        if self._ways and attack and self._chance(weapon) > 0:
            aim = self._ways.aim(attack, target)
            return attack.command((target.id,), advance=True) if aim and aim.way == "closer" else None
        if self._ways:
            out_of_reach = any(own.harm and not self._price(offer, target) for own, offer in self._own())
            return self._move_to(target) if out_of_reach else None
        chase = self._offer("chase") if attack else None
        runs = chase and not self.game.advice.can_strike(self.fight, self.actor, target, weapon)
        return chase.command((target.id,)) if chase and runs else None

    def _move_to(self, other: Combatant) -> Command | None:
        if not self._ways or not self._offer("move"):
            return None
        goes = moving.course(self.fight, self.actor, other).end != self.actor.position
        return Move(actor=(self.actor.id,), to=(other.id,)) if goes else None

    def preparation(self) -> Command | None:
        """Stand up, reload, or ready a slow weapon, when there is nothing to strike."""
        offers = (self._offer("stand-up"), self._offer("reload")) if self.foes else ()
        return next((offer.command() for offer in offers if offer and offer.main), None)
