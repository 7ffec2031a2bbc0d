"""Every command that a combatant could be given now, with nothing to type."""

from collections.abc import Iterator

from rules.commands import Act, Caller, Command, Dodge, Done, Move, Roll
from rules.core.actions import Offer
from rules.core.fight import Combatant, Fight
from rules.engine import apply
from rules.games import GAMES
from rules.play.targets import caught_with, foes_of
from rules.refusal import Refusal
from rules.view import View


class _Accepted(Exception):
    """A die was asked for, and every refusal comes before that."""


def player_of(combatant: Combatant) -> Caller:
    """Return a caller who may play it."""
    return Caller(0, gm=True) if combatant.owner is None else Caller(combatant.owner)


def awaited(fight: Fight) -> list[Combatant]:
    """List those who owe a defence, or else a roll, or else hold the turn."""
    turns = GAMES[fight.system].turns
    return fight.defenders or turns.owing(fight) or turns.active(fight)


def legal_commands(fight: Fight, combatant_id: int) -> list[Command]:
    """List what `apply` accepts from its player, as its buttons would: nothing if it is not awaited."""
    actor = fight[combatant_id]
    if actor not in awaited(fight):
        return []
    candidates = dict.fromkeys(_candidates(fight, actor))
    return [command for command in candidates if is_accepted(fight, actor, command)]


def is_accepted(fight: Fight, actor: Combatant, command: Command) -> bool:
    """Tell whether `apply` would accept a command, without rolling a die."""

    def no_die(_: int) -> int:
        raise _Accepted

    try:
        apply(fight, player_of(actor), command, no_die)
    except Refusal:
        return False
    except _Accepted:
        pass
    return True


def _candidates(fight: Fight, actor: Combatant) -> Iterator[Command]:
    own, view = (actor.id,), View(fight, gm=actor.hidden)
    if fight.strike is not None:
        yield from (Dodge(actor=own), Dodge(actor=own, decline=True))
    elif view.owing:
        yield Roll(actor=own)
    else:
        yield Done(actor=own)
        for offer in view.offers(actor.id):
            yield from _taken_up(fight, view, actor, offer)


def _taken_up(fight: Fight, view: View, actor: Combatant, offer: Offer) -> Iterator[Command]:
    own, everyone = (actor.id,), [combatant.id for combatant in view.combatants]
    if offer.needs == "course":
        for heading in view.headings(actor.id):
            to = (heading.to,) if isinstance(heading.to, int) else heading.to
            yield Move(actor=own, to=to, away=heading.away)
    elif offer.needs == "weapon":
        yield from (Act(actor=own, action=offer.action, weapon=weapon.name) for weapon in actor.sheet.spare)
    elif offer.items:
        for holder, item in offer.items:
            chosen = view.offer(actor.id, offer.action, item)
            targets = [holder] if holder != actor.id else everyone if chosen.needs else []
            yield from [chosen.command((id,)) for id in targets] or [chosen.command()]
    elif offer.needs == "anyone":
        yield from (offer.command((id,)) for id in everyone)
    elif offer.needs == "foe":
        yield from _against_foes(fight, view, actor, offer)
    elif not offer.needs:
        yield offer.command()


def _against_foes(fight: Fight, view: View, actor: Combatant, offer: Offer) -> Iterator[Command]:
    own = actor.sheet.own_actions
    means = next((each for each in own if each.name == offer.label), actor.sheet.weapon)
    standing = foes_of(fight, actor)
    for foe in view.foes(actor.id):
        caught = caught_with(fight, actor, fight[foe.id], means, standing)
        for targets in ((foe.id,), caught):
            yield offer.command(targets, advance=offer.is_plain_attack)
