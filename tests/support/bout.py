"""A fight played straight against the rules, for the properties that need thousands of steps."""

import random
from dataclasses import fields

from rules import Caller, Refusal, apply, new_fight
from rules import commands as c
from rules.view import View

PEOPLE = {"gm": 1, "alice": 2, "bob": 3, "carol": 4}
BY_ID = {id: name for name, id in PEOPLE.items()}
COMMANDS = {
    "init join": c.Join,
    "init add": c.Add,
    "init next": c.Next,
    "init roll": c.Roll,
    "init remove": c.Remove,
    "init away": c.Away,
    "attack": c.Attack,
    "charge": c.Charge,
    "dodge": c.Dodge,
    "move": c.Move,
    "delay": c.Delay,
    "act": c.Act,
    "ambush": c.Ambush,
    "done": c.Done,
    "gm damage": c.Damage,
    "gm heal": c.Heal,
    "gm set": c.SetStats,
    "gm order": c.Reorder,
    "gm turn": c.GiveTurn,
    "gm contact": c.Contact,
    "gm wound": c.Wound,
    "gm rules": c.SetRule,
    "effect add": c.AddEffect,
    "effect remove": c.RemoveEffect,
}


def caller(who):
    return Caller(PEOPLE[who], who, gm=who == "gm")


def command_of(name, options):
    known = {field.name for field in fields(COMMANDS[name])}
    renamed = {
        {"as": "actor", "with": "other"}.get(option, option): value for option, value in options.items()
    }
    return COMMANDS[name](**{option: value for option, value in renamed.items() if option in known})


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
