"""Every command, with any options, from anyone: an answer within Discord's limits, and never a bug."""

import random

import discord
import pytest

from bot.discord.slash import runnable_commands
from cogs.forecast import playing as forecasts
from rules.games import GAMES
from tests.support.pictures import RED, picture
from tests.support.reading import controls

SEEDS = range(2)
LINES = [
    *(
        "hp=5",
        "hp=none",
        "hp-=99",
        "max hp=3",
        "status=dead",
        "status=stable",
        "status=up",
        "kind=hunter",
        "init=none",
    ),
    *(
        "name=Garde 9",
        "side=3",
        "round=3",
        "away",
        "budget=99",
        "pa=0",
        "attack=Tir",
        "Tir=4",
        "Tir=none",
        "dex=none",
    ),
    *(
        "weapon=arc attack=3 damage=1d4-9 area",
        "action=Cri cost=0 harm=1 skill=Tir",
        "wounds=3",
        "adrenaline=0/2",
    ),
    *(
        "score=none",
        "dice=100",
        "rolled=none",
        "defence=none",
        "fled=none",
        "fleeing",
        "dual",
        "played=no",
        "ammo=3",
    ),
]
NAMES = [
    "Aude",
    "Aude",
    "Bran",
    "Garde 1",
    "Garde 2",
    "Garde*",
    "foes",
    "party",
    "*",
    "Aude, Garde 1",
    "Garde",
]
WORDS = {
    "stats": LINES,
    "action": [act for game in GAMES.values() for act in game.actions.acts] + ["Cri"],
    "name": [*NAMES, "Cyr", "critical", "die", "deadline", "remind", "foe_health"],
    **dict.fromkeys(("target", "as", "to", "with", "before", "after", "against", "at"), NAMES),
    **dict.fromkeys(
        ("amount", "heal", "harm", "formula", "value", "skill"), ("1", "2d6", "-3", "99", "none", "Tir")
    ),
}
ODD = [" ", ",", "\u202e", "🐀" * 41, "x" * 3000, "-1", "²", "[", "\\", "%s{}", "9" * 30, "a:b@c=d", "\n"]


def some_text(luck, option):
    return luck.choice(ODD if luck.random() < 0.08 else WORDS.get(option, ["arc", "Sort", "hunter"]))


def some_value(club, luck, option):
    if option.choices:
        return luck.choice(option.choices).value
    match option.type.name:
        case "integer":
            return luck.choice([0, 1, 1, 2, 2, 3, 50, -1, 2**53 - 1])
        case "boolean":
            return luck.random() < 0.6
        case "attachment":
            return luck.choice([("me.png", picture(RED)), ("me.png", b"no picture")])
        case "user":
            return club.member(luck.choice(["gm", "gm", "alice"]))
    return some_text(luck, option.display_name)


@pytest.fixture(autouse=True)
def short_forecasts(monkeypatch):
    """Enough fights for every line of the answer. More would only make its figures finer."""
    monkeypatch.setattr(forecasts, "FIGHTS", 60)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", GAMES)
async def test_any_input_is_answered(club, system, seed):
    luck, accepted = random.Random(f"{system} {seed}"), set()
    club.any_dice(seed)
    club.french = {luck.choice(["gm", "alice"])}
    sheet = (
        "hp=9 attack=3 damage=1d6 "
        + {"hunter": "init=9 dex=60 medicine=60", "resolution": "dice=4 defence=2"}[system]
    )
    await club.do(f"gm: /init start system:{system}", f'gm: /init add name:Garde count:2 stats:"{sheet}"')
    await club.do(
        f'alice: /init join name:Aude stats:"{sheet}"', f'bob: /init join name:Bran stats:"{sheet}"'
    )
    commands = [
        c for c in runnable_commands(club.bot.tree) if c.qualified_name not in ("sheet import", "server role")
    ]
    for _ in range(250):
        who, command = luck.choice(["gm", "gm", "gm", "alice"]), luck.choice(commands)
        options = {
            option.display_name: some_value(club, luck, option)
            for option in command.parameters
            if option.required
            or luck.random() < (0.7 if option.name in ("stats", "target", "value") else 0.2)
        }
        reply = await club.attempt(f"{who}: /{command.qualified_name}", **options)
        accepted |= set() if reply.refused else {command.qualified_name}
        for option in command.parameters:
            if option.autocomplete and luck.random() < 0.2:
                await club.suggestions(
                    who, command.qualified_name, option.display_name, luck.choice(["", "1", *ODD])
                )
        if reply.messages and reply.messages[-1].components and luck.random() < 0.5:
            control = luck.choice(controls(reply.messages[-1]))
            values = [luck.choice(control["options"])["value"]] if "options" in control else ()
            reply = await club.press(who, reply.messages[-1], control, values)
        if reply.result.modal:
            boxes = [
                id for id, box in reply.form.items() if box["type"] == discord.ComponentType.text_input.value
            ]
            await club.fill(
                who,
                **{
                    id: some_text(luck, id)
                    for id in boxes
                    if id == "name" or reply.form[id].get("required") or luck.random() < 0.4
                },
            )
        if not await club.state() and luck.random() < 0.3:
            await club.attempt("gm: /undo")
    assert len(accepted) > 15
