"""The one way to change a fight."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from rules import commands as c
from rules.combat import belongings, cancelling, effects, rulings, turn
from rules.combat.actions import act, batches, defence, describing
from rules.combat.actions.options import TYPED_DICE, check_options
from rules.combat.field import placing
from rules.combat.rights import check_gm
from rules.combat.roster import holding_over, joining, sheet_edits
from rules.combat.secrecy import discretion, hiding
from rules.core.fight import NONE_SAVED, Combatant, Fight, SavedEffects
from rules.core.prompts import Prompt
from rules.core.step import AnyStep, Rehearsal, Step
from rules.dice.formula import RollDie
from rules.events import Event, Notice
from rules.games import GAMES
from rules.refusal import Refusal, Term
from rules.sheets.building import SheetDraft
from rules.sheets.things import Stash
from rules.text import clean_note

_COMINGS_AND_GOINGS = (c.Join, c.Remove, c.End)


class Outcome(Struct, frozen=True):
    fight: Fight
    events: tuple[Event, ...]
    used: frozenset[Prompt] = frozenset()  # the turns and questions that this step answered
    harmless: bool = False  # no die was rolled and nothing revealed, so its author may take it back
    # How a typed sheet was read, for its author alone. It is not stored.
    written: SheetDraft | None = None

    def then(self, later: "Outcome") -> "Outcome":
        """Join this outcome and a later one, as one step."""
        return Outcome(later.fight, self.events + later.events, self.used | later.used)


def apply(
    fight: Fight,
    caller: c.Caller,
    command: c.Command,
    roll_die: RollDie,
    *,
    saved_effects: SavedEffects = NONE_SAVED,
    stash: Stash = (),
) -> Outcome:
    """Return the new fight and what happened, or raise a `Refusal` before any die is rolled."""
    if fight.ended and not command.between_fights:
        raise Refusal("no-fight")
    if command.gm_only:
        check_gm(caller)
    if command.reason:
        clean_note(command.reason)
    step: AnyStep = Step(GAMES[fight.system], fight, caller, roll_die, saved_effects, stash)
    if isinstance(command, c.Action):
        check_options(step, command)
        words = command.note and describing.clean_words(command.note)
        _handler(step, command)(step, command)
        if words:
            describing.quote(step, fight, command, words)
    else:
        _handler(step, command)(step, command)
    if isinstance(command, _COMINGS_AND_GOINGS):
        effects.follow_roster(step)
    if not step.fight.ended:
        defence.settle(step)
        _announce_fallen_sides(step, fight)
    discretion.mark_hidden_names(step, fight, command)
    return Outcome(
        step.fight, tuple(step.events), frozenset(step.used), _harmless(step, command), step.written
    )


def rehearse(step: Rehearsal, actor: Combatant | None, command: c.Command) -> None:
    """Play the awaited actor's move as `apply` would, without checking who asks or telling anyone."""
    step.begin()
    if actor and step.fight.strike is None and isinstance(command, c.Action):
        batches.carry_out(step, actor, command)
    else:
        _handler(step, command)(step, command)
    defence.settle(step)


def _harmless(step: AnyStep, command: c.Command) -> bool:
    # A real die is a die too: taking the step back would be rolling again.
    if step.rolled or any(getattr(command, option, None) is not None for option in TYPED_DICE):
        return False
    return not any(isinstance(event, Notice) and event.kind.reveals for event in step.events)


def _handler(step: AnyStep, command: c.Command) -> Callable[[AnyStep, Any], None]:
    kind, actions = type(command), step.game.actions
    if isinstance(command, c.Act):
        return act.act_between_fights if step.fight.ended else batches.play
    if isinstance(command, c.Dodge):
        return _dodge
    if kind in actions.handlers:
        return batches.play
    handler = actions.commands.get(kind) or _SHARED.get(kind)
    if handler is None:
        raise Refusal("other-game", hint=Term(f"instead-{step.game.name}-{kind.__name__.lower()}"))
    return handler


def _dodge(step: AnyStep, dodge: c.Dodge) -> None:
    if dodge.bonus and (dodge.decline or dodge.standing):
        raise Refusal("option-unused", option=Term("option-bonus"))
    if dodge.standing is not None:
        defence.set_standing(step, dodge)
    elif step.fight.strike is not None:
        defence.respond(step, dodge)
    elif dodge.decline or dodge.roll is not None or c.Dodge not in step.game.actions.handlers:
        raise Refusal("no-attack")
    else:
        batches.play(step, dodge)


def _next(step: AnyStep, command: c.Next) -> None:
    if not step.fight.combatants:
        raise Refusal("nobody-here")
    if command.overdue:
        step.notice("overdue")
    if step.fight.strike is not None:
        defence.answer(step, step.fight.defenders, defence.DEFEND)
    else:
        step.used.update(Prompt("turn", holder.id) for holder in step.game.turns.active(step.fight))
        step.game.turns.advance(step)


def _announce_fallen_sides(step: AnyStep, before: Fight) -> None:
    """Tell which sides fell, as players see them, or silence would give a hidden combatant away."""
    if not step.sides_may_have_changed():
        return
    stood = {one.id: one.side for one in before.combatants if one.up and not one.hidden}
    stand = {one.side for one in step.fight.combatants if one.up and (not one.hidden or one.id in stood)}
    for side in dict.fromkeys(stood.values()):
        if side not in stand and step.fight.round > 0:
            step.notice("side-down", word=side)


_SHARED: Mapping[type[c.Command], Callable[[AnyStep, Any], None]] = {
    c.Join: joining.join,
    c.Add: joining.add,
    c.Remove: joining.remove,
    c.Drop: joining.drop,
    c.Away: joining.away,
    c.Edit: sheet_edits.edit,
    c.Rename: sheet_edits.rename,
    c.Hide: hiding.hide,
    c.End: joining.end,
    c.Next: _next,
    c.GiveTurn: turn.give_turn,
    c.Describe: describing.describe,
    c.CarryOn: batches.carry_on,
    c.SetStats: rulings.set_stats,
    c.Damage: rulings.damage,
    c.Heal: rulings.heal,
    c.Rest: rulings.rest,
    c.Give: belongings.give,
    c.Loot: belongings.loot,
    c.ShareOut: belongings.share_out,
    c.SpendBonus: holding_over.spend_bonus,
    c.Place: placing.place,
    c.SetTerrain: placing.set_terrain,
    c.DropField: placing.drop_field,
    c.SetAutomatic: rulings.set_automatic,
    c.SetRule: rulings.set_rule,
    c.Cancel: cancelling.cancel,
    c.AddEffect: effects.add_effect,
    c.RemoveEffect: effects.remove_effect,
}
