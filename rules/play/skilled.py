"""How a good party plays: by rules of thumb and the game's odds, with no search."""

from rules.commands import Command
from rules.core.fight import Combatant
from rules.play import targets
from rules.play.plain import Choice, PlainPlayer, mean_of

_DELAY = 1.3  # how much more an aim must promise, since it lets the foes act first


class SkilledPlayer(PlainPlayer):
    def target(self) -> Combatant:
        if self.actor.sheet.tactic != "nearest":
            return super().target()
        return targets.to_finish_off(self.fight, self.actor, self.foes)

    def defence_pays(self) -> bool:
        """Weigh the harm that a defence would stop against that of one more blow of its own."""
        actor, harm = self.actor, self._feared() - self.actor.reduction
        stopped = harm * self.game.advice.stops(self.fight, actor) if harm > 0 else 0
        return stopped > 0 and stopped > self._expected(actor.sheet.weapon)

    def _feared(self) -> float:
        """Return the damage that it expects of a blow. It learns a foe's by being hurt."""
        actor, strike = self.actor, self.fight.strike
        if actor.sheet.hp == actor.max_hp:
            return mean_of(actor.sheet.weapon.damage) if strike else 0
        on_it = (foe.sheet.weapon.damage for foe in self.foes if foe.last_target == actor.id)
        return mean_of(strike.damage) if strike else max(map(mean_of, on_it), default=0)

    def command_for(self, choice: Choice) -> Command:
        advice, actor = self.game.advice, self.actor
        better = choice.means and self._aim(choice)
        if not better and choice.means and advice.boosts_left(actor) and (skill := self._skill(choice.means)):
            better = advice.boost(self.fight, actor, skill)
        return better or super().command_for(choice)

    def _aim(self, blow: Choice) -> Command | None:
        """Aim with what it has to spare, or where a second try is worth more than one more attack."""
        spare, weapon = self.actor.budget - blow.price, self.actor.sheet.weapon
        can_repeat = blow.means is weapon and spare >= (blow.offer.cost or 0)
        if spare < 1 or can_repeat or not (aim := self._offer("aim")):
            return None
        attack = self._offer("attack")
        can_attack_too = attack and (attack.cost or 0) <= spare
        forgone = self._expected(weapon) if can_attack_too else 0
        gain = blow.worth * blow.price * (1 - self._chance(blow.means or weapon))
        return aim.command() if gain > _DELAY * forgone else None
