"""What a combatant does, by button. Each builds the command that its slash twin would."""

from typing import NamedTuple

from discord.ext import commands

from bot.call import Call
from bot.client import Tenancier
from bot.render import panels
from bot.render.controls import Controls, offer_id
from bot.render.order import status_line
from bot.render.post import Post
from bot.slash import pressed
from rules import limits
from rules.commands import Act, Attack, Away, CarryOn, Dodge, Done, GoFirst
from rules.game import Offer
from rules.prompts import command_for
from rules.sheet import STANDING_ORDERS
from rules.statline import as_number
from rules.view import Face


class Turn(NamedTuple):
    controls: Controls
    actor: Face

    def offer(self, id: str) -> Offer:
        """The offer behind a button. One that has since lapsed still goes to the rules, which say why."""
        action, _, label = id.partition("=")
        offers = self.controls.view.offers(self.actor.id)
        return next((offer for offer in offers if offer_id(offer) == id), Offer(action, None, label=label))


async def _turn(call: Call) -> Turn:
    sitting = await call.open_fight()
    controls, caller = call.controls(sitting), call.request.caller(sitting)
    controls.view.check_control(caller, call.press.prompt.subject)
    return Turn(controls, controls.view.row(call.press.prompt.subject).face)


async def _take_up(call: Call, turn: Turn, offer: Offer, targets: tuple[int, ...] = ()) -> None:
    """Play an offer, or first ask for what it lacks."""
    view, actor = turn.controls.view, turn.actor
    if offer.needs == "words":
        await call.ask(panels.words_form(turn.controls, actor, offer))
    elif offer.needs == "weapon":
        sheet = view.sheet(call.request.caller(await call.open_fight()), actor.id)
        await call.whisper(panels.weapons(turn.controls, actor, [weapon.name for weapon in sheet.spare]))
    elif offer.needs and not targets:
        await call.whisper(panels.targets(turn.controls, actor, offer))
    elif offer.action == "attack" and len(targets) == 1 and view.approach(actor.id, targets[0]):
        await call.whisper(panels.approach(turn.controls, actor, view.row(targets[0]).face))
    else:
        await call.play(command_for(offer, actor.id, targets))


def _ids(values: list[str]) -> tuple[int, ...]:
    return tuple(int(value) for value in values if value)


def _subject(call: Call) -> tuple[int, ...]:
    return (call.press.prompt.subject,)


class Turns(commands.Cog):
    @pressed("do", "at")
    async def do(self, call: Call) -> None:
        """A button names its target after the `@`; a select sends its own."""
        turn = await _turn(call)
        offer, _, target = call.press.argument.rpartition("@")
        await _take_up(call, turn, turn.offer(offer), _ids(call.values or [target]))

    @pressed("more")
    async def more(self, call: Call) -> None:
        turn = await _turn(call)
        await call.whisper(panels.more(turn.controls, turn.actor))

    @pressed("menu")
    async def menu(self, call: Call) -> None:
        turn = await _turn(call)
        await _take_up(call, turn, turn.offer(call.values[0]))

    @pressed("equip")
    async def equip(self, call: Call) -> None:
        await call.play(Act(actor=_subject(call), action="equip", weapon=call.values[0]))

    @pressed("worded")
    async def worded(self, call: Call) -> None:
        fields = call.fields
        cost = as_number(fields.get("cost", ""))
        if cost is None and fields.get("cost"):
            cost = -1  # not a number: the rules refuse it, with the range
        act = Act(
            actor=_subject(call),
            action=call.press.argument,
            target=_ids([fields.get("target", "")]) or None,
            cost=cost,
            note=fields.get("note", ""),
            skill=fields.get("skill", ""),
            amount=fields.get("amount", ""),
        )
        await call.play(act)

    @pressed("all", "all-done")
    async def all(self, call: Call) -> None:
        """Every copy takes its whole turn."""
        turn = await _turn(call)
        copies = tuple(face.id for face in turn.controls.view.fellows(turn.actor.id)) or _subject(call)
        attack = Attack(actor=copies, target=_ids(call.values), times=limits.BUDGET)
        await call.play(attack if call.values else Done(actor=copies))

    @pressed("carry-on")
    async def carry_on(self, call: Call) -> None:
        await call.play(CarryOn())

    @pressed("done")
    async def done(self, call: Call) -> None:
        await call.play(Done(actor=_subject(call)))

    @pressed("defend", "take")
    async def defend(self, call: Call) -> None:
        await call.play(Dodge(actor=_subject(call), decline=call.press.verb == "take"))

    @pressed("standing")
    async def standing(self, call: Call) -> None:
        order = next(order for order in STANDING_ORDERS if order == call.values[0])
        await call.play(Dodge(actor=_subject(call), standing=order))

    @pressed("away", "back")
    async def away(self, call: Call) -> None:
        await call.play(Away(back=call.press.verb == "back"))

    @pressed("first")
    async def first(self, call: Call) -> None:
        await call.play(GoFirst(target=(int(call.press.argument),)))

    @pressed("play")
    async def play(self, call: Call) -> None:
        """One's own buttons, wherever the last message has scrolled to."""
        sitting = await call.open_fight()
        controls, caller = call.controls(sitting), call.request.caller(sitting)
        rows = [*controls.current()[:4], panels.aside(controls, controls.view.own(caller))]
        await call.whisper(Post(voice=call.voice, content=status_line(call.voice, controls.view), rows=rows))


async def setup(bot: Tenancier) -> None:
    await bot.add_cog(Turns())
