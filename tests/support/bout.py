"""A fight played straight against the rules, for the properties that need thousands of steps."""

import random

from rules import Refusal, apply, new_fight
from rules import commands as c
from rules.events import Notice
from rules.view import View, witnessed
from tests.support.commands import BY_ID, caller, command_of


def notices(outcome, code):
    """Those of a step's notices with that code that the table hears."""
    return [event for event in witnessed(outcome.events) if isinstance(event, Notice) and event.code == code]


class Bout:
    def __init__(self, system, seed=0, **house):
        self.fight, self.random, self.rolled = new_fight(system), random.Random(seed), 0
        for name, value in house.items():
            self.do("gm", c.SetRule(name=name, value=str(value)))

    def roll_die(self, sides):
        self.rolled += 1
        return self.random.randint(1, sides)

    @property
    def view(self):
        return View(self.fight, gm=True)

    def named(self, name):
        return next(combatant for combatant in self.fight.combatants if combatant.name == name)

    def row(self, name):
        return self.view.row(self.named(name).id)

    def do(self, who, command):
        outcome = apply(self.fight, caller(who), command, self.roll_die)
        self.fight = outcome.fight
        return outcome

    def steps(self, chaos, count):
        """Each accepted command: who gave it, the command, the fight before it, and its outcome."""
        for who, name, options in chaos.opening():
            self.do(who, command_of(name, options))
        for _ in range(count):
            who, name, options = chaos.move(self.view, BY_ID)
            before, command, self.rolled = self.fight, command_of(name, options), 0
            try:
                outcome = self.do(who, command)
            except Refusal as refusal:
                assert not self.rolled, (command, refusal)
                self.refused(refusal)
            else:
                yield who, command, before, outcome

    def refused(self, refusal):
        pass
