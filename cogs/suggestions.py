"""Autocomplete. It reads the caller's own view of the fight, so it can suggest nothing secret."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.call import Call
from bot.language import length, shorten
from bot.render.house import rule_value
from bot.render.log import headline
from bot.render.post import OPTIONS
from bot.store import characters
from bot.table import history, library
from rules import Refusal, house
from rules.games import GAMES
from rules.keys import SIDES, On
from rules.overrides import harms_in
from rules.refusal import key_term
from rules.sheet import Sheet
from rules.text import fold, matches
from rules.view import Face, View, witnessed

Suggestion: TypeAlias = tuple[str, str | int]  # what is shown, and what is sent
Suggest: TypeAlias = Callable[[Call, str], Awaitable[Iterable[Suggestion]]]


class Suggesting(app_commands.Transformer[Any]):
    """An option that has suggestions, and still takes whatever is typed."""

    def __init__(self, suggest: Suggest, kind: str = "string") -> None:
        self._suggest = suggest
        self._type = discord.AppCommandOptionType[kind]

    @property
    def type(self) -> discord.AppCommandOptionType:
        return self._type

    async def transform(self, interaction: discord.Interaction[Any], value: Any, /) -> Any:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction[Any], value: float | str, /
    ) -> list[app_commands.Choice[Any]]:
        call = Call(interaction)
        try:
            await call.identify()
            found = [
                (label, sent)
                for label, sent in await self._suggest(call, str(value))
                if length(str(sent)) <= 100
            ]
        except Refusal:
            return []
        return [app_commands.Choice(name=shorten(label, 100), value=sent) for label, sent in found[:OPTIONS]]


def narrowed(suggestions: Iterable[Suggestion], typed: str) -> list[Suggestion]:
    return [(label, sent) for label, sent in suggestions if fold(typed) in f"{fold(label)} {fold(str(sent))}"]


def _named(names: Iterable[str], typed: str) -> list[Suggestion]:
    return narrowed(((name, name) for name in dict.fromkeys(names) if name), typed)


def _option(call: Call, name: str) -> Any:
    return getattr(call.interaction.namespace, name)


def _listed(call: Call, view: View, faces: list[Face], typed: str, *, groups: bool) -> list[Suggestion]:
    """Names, then patterns and sides. After a comma, the next name of a list."""
    before, comma, last = typed.rpartition(",")
    names = [face.name for face in faces]
    if groups:
        stems = [f"{row.stem}*" for row in view.rows() if row.stem and row.face in faces]
        sides = [call.voice(f"value-{f.side}") if f.side in SIDES else f.side for f in faces]
        names += [group for group in (*stems, *sides) if (*stems, *sides).count(group) > 1]
    prefix = f"{before}, " if comma else ""
    return [
        (prefix + name, prefix + name)
        for name, _ in _named(names, last)
        if fold(name) not in map(fold, before.split(","))
    ]


async def anyone(call: Call, typed: str) -> list[Suggestion]:
    view = call.view(await call.last_fight())
    return _listed(call, view, view.faces, typed, groups=True)


async def someone(call: Call, typed: str) -> list[Suggestion]:
    return _named((face.name for face in call.view(await call.open_fight()).faces), typed)


async def actors(call: Call, typed: str) -> list[Suggestion]:
    sitting = await call.last_fight()
    view, caller = call.view(sitting), call.request.caller(sitting)
    return _listed(
        call,
        view,
        list(dict.fromkeys((*view.own(caller), *(view.faces if caller.gm else ())))),
        typed,
        groups=True,
    )


async def _actor(call: Call) -> tuple[View, Face, Sheet]:
    """Whom the command being typed would have act."""
    sitting = await call.last_fight()
    view, caller = call.view(sitting), call.request.caller(sitting)
    found = matches(_option(call, "as") or "", view.faces, lambda face: face.name) or view.own(caller)
    if not found:
        raise Refusal("no-combatant")
    return view, found[0], view.sheet(caller, found[0].id)


async def targets(call: Call, typed: str) -> list[Suggestion]:
    """Foes first."""
    sitting = await call.open_fight()
    view = call.view(sitting)
    own = view.own(call.request.caller(sitting))
    faces = [face for face in view.faces if face.status not in ("out", "dead")]
    faces.sort(key=lambda face: bool(own) and face.side == own[0].side)
    return _listed(
        call, view, faces, typed, groups="*" in typed or bool(own and view.hits_an_area(own[0].id))
    )


async def weapons(call: Call, typed: str) -> list[Suggestion]:
    _, _, sheet = await _actor(call)
    return _named((weapon.name for weapon in (sheet.weapon, *sheet.spare)), typed)


async def skills(call: Call, typed: str) -> list[Suggestion]:
    view, _, sheet = await _actor(call)
    keys = [
        k
        for k in GAMES[view.system].keys.on(On.SHEET)
        if k.rollable and getattr(sheet, k.attribute) is not None
    ]
    return _named(
        (*(name for name, _ in sheet.skills), *(call.voice(key_term(key.name)) for key in keys)), typed
    )


async def acts(call: Call, typed: str) -> list[Suggestion]:
    """A sheet's own actions, then the game's, with the price of those that it can afford now."""
    view, actor, sheet = await _actor(call)
    prices = {offer.label or offer.action: offer.cost for offer in view.offers(actor.id)}
    labels = {t.name: t.name for t in sheet.techniques} | {
        a: call.voice(f"offer-{a}") for a in GAMES[view.system].acts
    }
    return narrowed(
        ((f"{label} · {prices[a]}" if prices.get(a) else label, a) for a, label in labels.items()), typed
    )


async def kinds(call: Call, typed: str) -> list[Suggestion]:
    choices = GAMES[(await call.open_fight()).fight.system].keys.keys["kind"].choices
    return narrowed(((call.voice(f"value-{kind}"), kind) for kind in choices), typed)


async def sides(call: Call, typed: str) -> list[Suggestion]:
    present = [face.side for face in call.view(await call.open_fight()).faces if face.side not in SIDES]
    return _named((*(call.voice(f"value-{side}") for side in SIDES), *present), typed)


async def effects(call: Call, typed: str) -> list[Suggestion]:
    return _named(call.view(await call.open_fight()).effects(), typed)


async def _saved(call: Call, typed: str, system: str | None, *, bestiary: bool) -> list[Suggestion]:
    saved = await characters.on_shelf(
        call.table.db, library.shelf_of(call.request, bestiary=bestiary), system
    )
    return _named((character.name for character in saved), typed)


async def own_characters(call: Call, typed: str) -> list[Suggestion]:
    return await _saved(call, typed, await library.open_system(call.table, call.request), bestiary=False)


async def own_creatures(call: Call, typed: str) -> list[Suggestion]:
    return await _saved(call, typed, await library.open_system(call.table, call.request), bestiary=True)


async def own_sheets(call: Call, typed: str) -> list[Suggestion]:
    return await _saved(call, typed, _option(call, "system"), bestiary=bool(_option(call, "bestiary")))


async def rule_names(call: Call, typed: str) -> list[Suggestion]:
    rules = house.describe((await call.last_fight()).fight.house)
    return narrowed(((f"{r.name} · {call.voice(f'rule-{r.name}')}", r.name) for r in rules), typed)


async def rule_values(call: Call, typed: str) -> list[Suggestion]:
    rule = house.find_rule((await call.last_fight()).fight.house, _option(call, "name") or "")
    mark = f" · {call.voice('default')}"
    return narrowed(
        ((rule_value(call.voice, v) + mark * (v == rule.default), v) for v in rule.choices), typed
    )


async def undo_steps(call: Call, typed: str) -> list[Suggestion]:
    sitting = await call.last_fight()
    gm = call.request.caller(sitting).gm
    first = int(typed) if typed.isascii() and typed.isdigit() else 1
    recent = await history.recent(
        call.table, sitting, min(sitting.depth - sitting.floor, first + OPTIONS if gm else 1)
    )
    told = (
        headline(call.voice, sitting.fight.system, s.events if gm else witnessed(s.events)) for s in recent
    )
    return [(f"{count} · {text}", count) for count, text in enumerate(told, 1) if count >= first]


async def harmful_steps(call: Call, typed: str) -> list[Suggestion]:
    sitting = await call.open_fight()
    if not call.request.caller(sitting).gm:
        return []
    recent = await history.recent(call.table, sitting, 100)
    harmful = [
        step for step in recent if harms_in(step.events) and step.version not in sitting.fight.cancelled
    ]
    return narrowed(
        (
            (f"{s.version} · {headline(call.voice, sitting.fight.system, s.events)}", s.version)
            for s in harmful
        ),
        typed,
    )
