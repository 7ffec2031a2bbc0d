"""Named conditions, whose numbers are changes and whose rounds run out."""

from dataclasses import replace

from rules import limits
from rules.combat import health, targeting
from rules.combat.rights import is_trusted
from rules.commands import AddEffect, RemoveEffect
from rules.core.fight import Effect
from rules.core.generics import C, F
from rules.core.step import Step
from rules.dice.formula import Rolled
from rules.events import Changed
from rules.refusal import Refusal, Term, key_term, within
from rules.sheets.keys import Entry, On, Takes
from rules.sheets.reading.result import Purpose
from rules.sheets.statline import parse_line
from rules.text import as_number, clean_name, fold, pick

_BEYOND_THE_SHEET = ("attack", "damage", "budget", "hp")


def add_effect(step: Step[F, C], command: AddEffect) -> None:
    if not is_trusted(step):
        raise Refusal("strict-effect")
    name, targets = clean_name(command.name), targeting.own(step, command.target)
    if command.rounds is not None:
        within(command.rounds, 1, limits.NUMBER, Term("option-rounds"))
    typed = parse_line(command.stats, step.game.sheets.keys, Purpose.CHANGES, targets[0].sheet)
    entries = [_as_change(step, entry, targets) for entry in typed]
    changes = {(fold(e.key) if e.skill else e.key): int(e.value or 0) for e in entries}
    for target in targets:
        _check_may_lift(step, target, name)
        others = tuple(effect for effect in target.effects if fold(effect.name) != fold(name))
        if len(others) >= limits.EFFECTS:
            raise Refusal("too-many", what="effects", limit=limits.EFFECTS)
        counting = step.fight.round > 0 and step.game.turns.still_to_play(step.fight, target)
        effect = Effect(
            name=name,
            changes=tuple(changes.items()),
            rounds=command.rounds,
            counting=counting,
            ruled=step.caller.gm,
        )
        # An effect that is renewed has already bitten this round.
        bitten = sum(e.amounts.get("budget", 0) for e in target.effects if e.counting and e not in others)
        bite = changes.get("budget", 0) - bitten if counting else 0
        step.set(target, effects=(*others, effect), budget=max(0, target.budget + bite))
        rounds = command.rounds or 0
        step.emit(
            Changed(code="effect", who=step.who(target), label=name, rounds=rounds, entries=tuple(entries))
        )
    step.sign(command, *targets)


def lay(step: Step[F, C], target: C, name: str, rounds: int | None) -> None:
    """The condition that a weapon, an ability or an item names. Dice were rolled, so it never refuses."""
    target = step[target.id]
    others = tuple(effect for effect in target.effects if fold(effect.name) != fold(name))
    counting = step.fight.round > 0 and step.game.turns.still_to_play(step.fight, target)
    if len(others) < limits.EFFECTS:
        step.set(target, effects=(*others, Effect(name=name, rounds=rounds, counting=counting, ruled=True)))
        step.emit(Changed(code="effect", who=step.who(target), label=name, rounds=rounds or 0))


def remove_effect(step: Step[F, C], command: RemoveEffect) -> None:
    targets = targeting.own(step, command.target)
    known = {fold(effect.name): effect for target in targets for effect in target.effects}
    name = pick(command.name, known.values(), lambda effect: effect.name, among="effect").name
    for target in targets:
        _check_may_lift(step, target, name)
        for effect in target.effects:
            if fold(effect.name) == fold(name):
                step.set(target, effects=tuple(e for e in target.effects if e is not effect))
                step.notice("effect-ends", target, text=effect.name)
    step.sign(command, *targets)


def _check_may_lift(step: Step[F, C], target: C, name: str) -> None:
    """Replacing an effect with one of the same name lifts it too."""
    for effect in target.effects:
        if effect.ruled and not step.caller.gm and fold(effect.name) == fold(name):
            raise Refusal("gms-effect", effect=effect.name, name=target.name)


def run_out(step: Step[F, C]) -> None:
    """At a round's end, the effects that counted it change HP and lose a round."""
    for combatant in [c for c in step.fight.combatants if c.effects]:
        kept = []
        for effect in combatant.effects:
            change = effect.amounts.get("hp", 0) if effect.counting else 0
            if change < 0 and not step[combatant.id].gone:
                health.harm(step, combatant, -change, cause="effect", label=effect.name)
            elif change > 0 and not step[combatant.id].gone:
                health.heal(step, combatant, Rolled(change, str(change)), label=effect.name)
            rounds = effect.rounds - effect.counting if effect.rounds else None
            if rounds == 0:
                step.notice("effect-ends", combatant, text=effect.name)
            else:
                kept.append(replace(effect, rounds=rounds))
        step.set(combatant, effects=tuple(kept))


def start_counting(step: Step[F, C]) -> None:
    """As a round opens, every effect counts it."""
    for combatant in step.fight.combatants:
        if combatant.effects:
            step.set(combatant, effects=tuple(replace(effect, counting=True) for effect in combatant.effects))


def _as_change(step: Step[F, C], entry: Entry, targets: list[C]) -> Entry:
    on_sheet = [
        k.name for k in step.game.sheets.keys.on(On.SHEET) if k.takes is Takes.NUMBER and "max" not in k.name
    ]
    keys = (*_BEYOND_THE_SHEET, *on_sheet)
    known = any(t.sheet.skill(entry.key) is not None for t in targets) if entry.skill else entry.key in keys
    amount = None if isinstance(entry.value, bool) else as_number(str(entry.value))
    what = entry.key if entry.skill else key_term(entry.key)
    if not known or amount is None or entry.maximum is not None:
        raise Refusal("effect-key", key=what, keys=tuple(map(key_term, keys)))
    highest = limits.NUMBER if entry.skill else step.game.sheets.keys.keys[entry.key].largest_change
    return Entry(entry.key, within(amount, -highest, highest, what), relative=True, skill=entry.skill)
