"""The GM's rulings on one combatant or member of the party, by buttons."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from discord.ext import commands

from bot.discord.context import Context
from bot.discord.slash import pressed, reopens
from bot.library import rights
from bot.render.controls import OPEN
from bot.render.forms import Form, TextBox
from bot.render.post import Button, Option, Post, Select, selects
from bot.render.press import Press
from bot.render.sheet_text import sheet_post
from bot.store.fights import FightRecord
from bot.table.request import button_ids_of
from rules import Refusal
from rules import commands as c
from rules.combat.rights import check_gm
from rules.core.fight import Combatant
from rules.text import alphabetical, as_number

_TO_THE_END = "fight-end"


class Ruling(NamedTuple):
    """A button of the panel: the boxes that it asks for, if any, and the command that it makes of them."""

    boxes: tuple[str, ...]
    command: Callable[[c.Ref, Mapping[str, str]], c.Command]


def _effect(target: c.Ref, boxes: Mapping[str, str]) -> c.Command:
    name, rounds = boxes.get("effect") or boxes.get("saved"), boxes.get("rounds")
    if not name:
        raise Refusal("name-empty")
    if rounds and as_number(rounds) is None:
        raise Refusal("rounds-number")
    until: c.Until | None = "fight-end" if boxes.get("until") == _TO_THE_END else None
    return c.AddEffect(
        target=target, name=name, stats=boxes.get("changes", ""), rounds=as_number(rounds or ""), until=until
    )


_RULINGS = {
    "damage": Ruling(("amount",), lambda target, boxes: c.Damage(target=target, amount=boxes["amount"])),
    "heal": Ruling(("amount",), lambda target, boxes: c.Heal(target=target, amount=boxes["amount"])),
    "effect": Ruling(("effect", "changes", "rounds"), _effect),
    "give": Ruling(("item",), lambda target, boxes: c.Give(target=target, stats=boxes["item"])),
    "place": Ruling(("at",), lambda target, boxes: c.Place(target=target, at=boxes["at"])),
    "hide": Ruling((), lambda target, _: c.Hide(target=target)),
    "reveal": Ruling((), lambda target, _: c.Hide(target=target, hidden=False)),
    "remove": Ruling((), lambda target, _: c.Remove(target=target)),
    "drop": Ruling((), lambda target, _: c.Drop(target=target)),
}


def _id(record: FightRecord, verb: str, argument: str) -> str:
    """Return the id of a control that is good for as long as its fight is open or, in a scene, for ever."""
    return (
        str(Press(verb, argument, record.id))
        if record.is_a_scene
        else button_ids_of(record)(OPEN, verb, argument)
    )


def _panel(ctx: Context, record: FightRecord, combatant: Combatant) -> Post:
    tr = ctx.tr

    def buttons(*names: str) -> list[Button]:
        return [
            Button(_id(record, "ruling", f"{name}:{combatant.id}"), tr(f"ruling-{name}")) for name in names
        ]

    post = sheet_post(tr, record.system, combatant.sheet, creature=combatant.owner is None)
    hiding = () if combatant.owner else ("reveal",) if combatant.hidden else ("hide",)
    others = buttons("drop") if record.is_a_scene else buttons(*hiding, "place", "remove")
    verbs = ("edit", "history") if combatant.character else ()
    others += [Button(str(Press(verb, str(combatant.character))), tr(f"button-{verb}")) for verb in verbs]
    borne = [Option(effect.name, effect.name) for effect in combatant.effects]
    post.rows = [
        buttons("damage", "heal", "effect", "give"),
        others,
        Select(_id(record, "lift", str(combatant.id)), tr("select-lift"), borne),
    ]
    return post


async def _for_a_gm(ctx: Context) -> FightRecord:
    record = await ctx.fight_or_scene()
    check_gm(ctx.request.caller(record))
    return record


def _pressed_ruling(ctx: Context) -> tuple[str, int]:
    name, id = ctx.arguments(rf"({'|'.join(_RULINGS)}):(\d{{1,19}})")
    return name, int(id)


def _combatant(record: FightRecord, id: int) -> Combatant:
    if combatant := record.fight.get(id):
        return combatant
    raise Refusal("left-the-fight")


class Panel(commands.Cog):
    @pressed("rule-on")
    async def choose(self, ctx: Context) -> None:
        record = await _for_a_gm(ctx)
        if ctx.values:
            await ctx.reply_privately(_panel(ctx, record, _combatant(record, int(ctx.values[0]))))
            return
        controls, label = ctx.controls(record), ctx.tr("select-rule-on")
        rows = selects(
            lambda page: _id(record, "rule-on", str(page)), label, controls.options(controls.view.combatants)
        )
        await ctx.reply_privately(Post(tr=ctx.tr, content=label, rows=rows))

    @pressed("member")
    async def choose_a_member(self, ctx: Context) -> None:
        """Open a member's panel from the campaign's page: in its fight, if that is here."""
        table, request, campaign = ctx.table, ctx.request, await ctx.pressed_own_campaign()
        character = await rights.reachable_character(table, request, int(ctx.values[0]))
        if character.playing and character.channel_id != request.channel_id:
            raise Refusal("member-playing", name=character.name, channel=character.channel_id or 0)
        record = await table.here(request if character.playing else request.in_scene(campaign.id))
        check_gm(request.caller(record))
        id = next((each.id for each in record.fight.combatants if each.character == character.id), 0)
        await ctx.reply_privately(_panel(ctx, record, _combatant(record, id)))

    @pressed("ruling")
    async def ruling(self, ctx: Context) -> None:
        name, id = _pressed_ruling(ctx)
        if _RULINGS[name].boxes:
            await ctx.ask(await self.form(ctx))
        else:
            await _for_a_gm(ctx)  # since players may remove their own by the rules
            await ctx.play(_RULINGS[name].command((id,), {}))

    @reopens("ruled")
    async def form(self, ctx: Context) -> Form:
        tr, record, (name, id) = ctx.tr.plain, await _for_a_gm(ctx), _pressed_ruling(ctx)
        fields: list[TextBox | Select] = [
            TextBox(box, tr(f"ruling-box-{box}"), tr(f"ruling-box-{box}-example"), required=name != "effect")
            for box in _RULINGS[name].boxes
        ]
        if name == "effect":
            saved = (await ctx.table.saved_effects(record, ctx.request.user)).values()
            names = sorted((effect.name for effect in saved), key=alphabetical)
            fields[:0] = (
                [Select("saved", tr("ruling-box-saved"), [Option(n, n) for n in names])] if names else []
            )
            fields.append(
                Select("until", tr("ruling-box-until"), [Option(_TO_THE_END, tr("choice-fight-end"))])
            )
        return Form(
            _id(record, "ruled", f"{name}:{id}"),
            f"{tr(f'ruling-{name}')} · {_combatant(record, id).name}",
            fields,
        )

    @pressed("ruled")
    async def ruled(self, ctx: Context) -> None:
        name, id = _pressed_ruling(ctx)
        await _for_a_gm(ctx)
        await ctx.play(_RULINGS[name].command((id,), ctx.fields))

    @pressed("lift")
    async def lift(self, ctx: Context) -> None:
        await _for_a_gm(ctx)
        await ctx.play(c.RemoveEffect(target=(int(*ctx.arguments(r"(\d{1,19})")),), name=ctx.values[0]))
