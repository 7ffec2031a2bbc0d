"""The one way to change a fight."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rules import commands as c
from rules.combat import batches, defence, effects, roster, rulings
from rules.combat.actions import check_options
from rules.core.fight import Fight
from rules.core.game import Prompt
from rules.core.step import AnyStep, Step
from rules.dice.formula import RollDie
from rules.events import Event, Notice
from rules.games import GAMES
from rules.refusal import Refusal, Term
from rules.text import clean_note


@dataclass(frozen=True, slots=True)
class Outcome:
    fight: Fight
    events: tuple[Event, ...]
    used: frozenset[Prompt] = frozenset()  # the turns and questions that this step answered
    harmless: bool = False  # no die was rolled and nothing revealed, so its author may take it back


def apply(fight: Fight, caller: c.Caller, command: c.Command, roll_die: RollDie) -> Outcome:
    """Return the new fight and what happened, or raise a `Refusal` before any die is rolled."""
    step = Step(GAMES[fight.system], fight, caller, roll_die)
    if fight.ended and not command.between_fights:
        raise Refusal("no-fight")
    if command.gm_only:
        rulings.check_gm(caller)
    clean_note(command.reason)
    if isinstance(command, c.Action):
        check_options(step, command)
    _handler(step, command)(step, command)
    if not step.fight.ended:
        defence.settle(step)
        _announce_fallen_sides(step, fight)
    revealed = any(isinstance(event, Notice) and event.code == "revealed" for event in step.events)
    # A real die is a die too: taking the step back would be rolling again.
    typed = any(getattr(command, option, None) is not None for option in ("roll", "successes", "damage"))
    return Outcome(
        step.fight, tuple(step.events), frozenset(step.used), not (step.rolled or typed or revealed)
    )


def _handler(step: AnyStep, command: c.Command) -> Callable[[AnyStep, Any], None]:
    kind = type(command)
    if step.fight.ended and isinstance(command, c.Act):
        if c.Act not in step.game.commands:
            raise Refusal("no-fight")
        return step.game.commands[c.Act]
    if isinstance(command, c.Dodge):
        return _dodge
    if kind in step.game.actions:
        return batches.act
    handler = step.game.commands.get(kind) or _SHARED.get(kind)
    if handler is None:
        raise Refusal("other-game", hint=Term(f"instead-{kind.__name__.lower()}"))
    return handler


def _dodge(step: AnyStep, dodge: c.Dodge) -> None:
    if dodge.standing is not None:
        defence.set_standing(step, dodge)
    elif step.fight.strike is not None:
        defence.respond(step, dodge)
    elif dodge.decline or dodge.roll is not None or c.Dodge not in step.game.actions:
        raise Refusal("no-attack")
    else:
        batches.act(step, dodge)


def _next(step: AnyStep, command: c.Next) -> None:
    if not step.fight.combatants:
        raise Refusal("nobody-here")
    if command.overdue:
        step.notice("overdue")
    if step.fight.strike is not None:
        for defender in step.fight.defenders:
            defence.answer(step, defender, c.Dodge())
    else:
        step.used.update(Prompt("turn", holder.id) for holder in step.game.active(step.fight))
        step.game.advance(step)


def _announce_fallen_sides(step: AnyStep, before: Fight) -> None:
    """Only what players can see counts, or silence would give a hidden combatant away."""
    stood = {one.id: one.side for one in before.combatants if one.up and not one.hidden}
    stand = {one.side for one in step.fight.combatants if one.up and (not one.hidden or one.id in stood)}
    for side in dict.fromkeys(stood.values()):
        if side not in stand and step.fight.round > 0:
            step.notice("side-down", word=side)


_SHARED: Mapping[type[c.Command], Callable[[AnyStep, Any], None]] = {
    c.Join: roster.join,
    c.Add: roster.add,
    c.Remove: roster.remove,
    c.Away: roster.away,
    c.Edit: roster.edit,
    c.Hide: roster.hide,
    c.End: roster.end,
    c.Next: _next,
    c.CarryOn: batches.carry_on,
    c.SetStats: rulings.set_stats,
    c.Damage: rulings.damage,
    c.Heal: rulings.heal,
    c.SetRule: rulings.set_rule,
    c.Cancel: rulings.cancel,
    c.AddEffect: effects.add_effect,
    c.RemoveEffect: effects.remove_effect,
}
