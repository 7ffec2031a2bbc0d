"""The slash commands that are nothing but one command of the rules, and how to build it with no cog."""

import shlex

from msgspec.structs import fields

from rules import Caller
from rules import commands as c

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
    "gm give": c.Give,
    "gm place": c.Place,
    "gm terrain": c.SetTerrain,
    "gm set": c.SetStats,
    "gm order": c.Reorder,
    "gm turn": c.GiveTurn,
    "gm hide": c.Hide,
    "gm contact": c.Contact,
    "gm wound": c.Wound,
    "gm rules": c.SetRule,
    "effect add": c.AddEffect,
    "effect remove": c.RemoveEffect,
}
_FIELDS = {"as": "actor", "with": "other", "from": "start"}
_READERS = {bool: "true".__eq__, int: int, int | None: int}


def caller(who):
    return Caller(PEOPLE[who], who, gm=who == "gm")


def split(text):
    """`/gm heal target:Aude amount:2` as its name, and the text of each option."""
    words = shlex.split(text.removeprefix("/"))
    name = " ".join(word for word in words if ":" not in word)
    return name, dict(word.split(":", 1) for word in words if ":" in word)


def _field(name, option):
    return "end" if (name, option) == ("gm terrain", "to") else _FIELDS.get(option, option)


def command_of(name, options):
    """Options that the command lacks are left out, as Discord would not offer them."""
    known = {field.name for field in fields(COMMANDS[name])}
    renamed = {_field(name, option): value for option, value in options.items()}
    return COMMANDS[name](**{option: value for option, value in renamed.items() if option in known})


def typed_command(name, options):
    """From options that are still text."""
    readers = {field.name: _READERS.get(field.type, str) for field in fields(COMMANDS[name])}
    return command_of(name, {o: readers[_field(name, o)](text) for o, text in options.items()})
