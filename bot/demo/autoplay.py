"""`tenancier demo --play`: a whole sample fight, printed as the table sees it."""

import random
import re
import secrets
from typing import Any, TypeAlias

import discord

from bot.client.manual import leaves, spoken
from bot.client.slash import option_name
from bot.demo.stage import Stage, set_stage, text_of
from rules.core.prompts import Prompt
from rules.view import CombatantView, View

Line: TypeAlias = tuple[str, dict[str, Any]]  # a command and its options

LAST_ROUND = 30
_MARKDOWN = re.compile(r"\\(.)|\*\*|`|\u200b")
_COMMAND_MENTION = re.compile(r"<(/[^:>]+):\d+>")


async def play(game: str, language: str, seed: int | None) -> None:
    seed = secrets.randbelow(10**6) if seed is None else seed
    whim = random.Random(f"choices {seed}")
    async with set_stage(language, seed) as stage:
        print(stage.tr("demo-not-discord"))
        for person, command, options in stage.opening(game):
            await _type(stage, person, (command, options))
        while not (view := await stage.view()).ended:
            combatant, line = _next_move(view, whim)
            await _type(stage, stage.player_of(combatant), line)
        print(f"\n{stage.tr('demo-seed', seed=seed)}")


def _next_move(view: View, whim: random.Random) -> tuple[CombatantView | None, Line]:
    if view.defenders:
        return view.defenders[0], ("dodge", {})
    if Prompt("end") in view.prompts or view.round > LAST_ROUND:
        return None, ("init end", {"force": True})
    if view.owing:
        return view.owing[0], ("init roll", {})
    if not view.active:
        return None, ("init next", {})
    actor = view.active[0]
    target = view.usual_target(actor.id) or whim.choice([c for c in view.foes(actor.id) if c.status == "up"])
    aimed = {"target": target.name, "approach": True}
    aims = {offer: view.aim(offer, target.id) for offer in view.offers(actor.id)}
    if any(offer.is_plain_attack and aim and aim.way == "closer" for offer, aim in aims.items()):
        return actor, ("move", {"to": target.name})
    offers = [offer for offer, aim in aims.items() if aim]
    repertoire: dict[str, tuple[int, Line]] = {
        "attack": (12, ("attack", aimed)),
        "offhand": (12, ("attack", aimed | {"offhand": True})),
        "dodge": (4, ("dodge", {})),
        "aim-bonus": (2, ("delay", {"aim": "bonus"})),
        "habilete": (2, ("act", {"action": "habilete"})),
        "reload": (1, ("act", {"action": "reload"})),
        "ready": (1, ("act", {"action": "ready"})),
    }
    offered = (repertoire.get(offer.action) for offer in offers)
    choices = [line for entry in offered if entry for line in [entry[1]] * entry[0]]
    hp, maximum = view.health(actor.id)[1:3]
    for own in (offer for offer in offers if offer.label):
        if own.needs == "foe":
            choices += [("act", {"action": own.label} | aimed)] * 12
        elif hp != maximum:
            choices += [("act", {"action": own.label})] * 12
    return actor, whim.choice(choices or [("done", {})])


async def _type(stage: Stage, person: str, line: Line) -> None:
    (name, options), tr = line, stage.tr
    command = next(command for command in leaves(stage.bot.tree) if command.qualified_name == name)
    typed = (f"{option_name(tr, name, option)}:{value}" for option, value in options.items())
    print(f"\n{stage.people[person].name} ›", spoken(tr, command), *typed)
    viewer = stage.people[person]
    seen = {message.id for message in stage.channel.history(viewer=viewer)}
    await stage.do(person, name, **options)
    for message in stage.channel.history(viewer=viewer):
        for text in [] if message.id in seen or message.is_system() else _plain(stage, message).splitlines():
            print(f"  │ {text}".rstrip())


def _plain(stage: Stage, message: discord.Message) -> str:
    text = _MARKDOWN.sub(r"\1", _COMMAND_MENTION.sub(r"\1", text_of(message)))
    for person in stage.people.values():
        text = text.replace(person.mention, f"@{person.name}")
    controls = [child for row in message.components for child in getattr(row, "children", ())]
    labels = (getattr(child, "label", None) or f"{child.placeholder} ▾" for child in controls)
    return f"{text}\n{' '.join(f'[{label}]' for label in labels)}"
