"""Named effects, whose numbers are changes: laying them, lifting them, and their running out."""

from difflib import get_close_matches

from msgspec.structs import replace

from rules import limits
from rules.combat import health, targeting
from rules.combat.rights import is_trusted
from rules.commands import AddEffect, RemoveEffect
from rules.core.fight import Combatant
from rules.core.generics import C, F
from rules.core.step import Step
from rules.dice.formula import Formula, parse_formula
from rules.events import Acted, Changed
from rules.refusal import Refusal
from rules.sheets import named_changes
from rules.sheets.effect import Effect, SavedEffect, fixed_changes, lasting
from rules.sheets.effect_lines import read_effect
from rules.sheets.keys import Entry
from rules.text import fold, pick


def add_effect(step: Step[F, C], command: AddEffect) -> None:
    if not is_trusted(step):
        raise Refusal("strict-effect")
    targets = targeting.own(step, command.target)
    keys, sheets = step.game.sheets.keys, [target.sheet for target in targets]
    wanted = _completed(
        step, read_effect(keys, command.name, command.stats, command.rounds, command.until, sheets)
    )
    for target in targets:
        _check_may_lift(step, target, wanted.name)
        if not _has_room(target, wanted.name):
            raise Refusal("too-many", what="effects", limit=limits.EFFECTS)
        _put_on(step, target, wanted, ruled=step.caller.gm)
    if step.fight.ended and (wanted.rounds or wanted.until_turn or wanted.until_end):
        step.notice("effect-waits")
    if step.caller.gm and not wanted.entries and fold(wanted.name) not in step.saved_effects:
        for near in get_close_matches(fold(wanted.name), step.saved_effects, n=1, cutoff=0.8):
            step.notice("effect-unsaved", *targets, text=step.saved_effects[near].name)
    step.sign(command, *targets)


def take_up(step: Step[F, C], newcomer: C, brought: tuple[Effect, ...]) -> None:
    """Put on a newcomer the effects that it brings with it, and does not bear yet."""
    for effect in brought:
        bearer = step[newcomer.id]
        if not _named(bearer, effect.name) and _has_room(bearer, effect.name):
            _put_on(step, bearer, _as_typed(step, effect), ruled=effect.ruled, inflicted=effect.inflicted)


def lay(step: Step[F, C], target: C, written: str, rounds: int | None) -> None:
    """Lay the effect that a weapon, an ability or an item names. Dice were rolled, so it never refuses."""
    target, own = step[target.id], named_changes.read(written)
    name = own.name
    if target.gone:
        return
    old, inflicted = _named(target, name), not _is_self_laid(step, target)
    if old and old.ruled and not inflicted:
        # Or a sip of one's own would cut short what a foe laid.
        step.notice("effect-stays", target, text=old.name)
    elif not _has_room(target, name):
        step.notice("effect-no-room", target, text=name, number=limits.EFFECTS)
    else:
        wanted = _completed(step, replace(own, rounds=rounds))
        if old and not wanted.entries:  # or a mere label would cure what it renews
            wanted = replace(wanted, entries=_as_typed(step, old).entries)
        _put_on(step, target, wanted, ruled=inflicted, inflicted=inflicted)


def remove_effect(step: Step[F, C], command: RemoveEffect) -> None:
    targets = targeting.own(step, command.target)
    known = {fold(effect.name): effect for target in targets for effect in target.effects}
    name = pick(command.name, known.values(), lambda effect: effect.name, among="effect").name
    for target in targets:
        _check_may_lift(step, target, name)
        if effect := _named(target, name):
            lift(step, target, [effect])
    step.sign(command, *targets)


def _completed(step: Step[F, C], typed: SavedEffect) -> SavedEffect:
    """Fill in the changes and the duration that were not typed, from the saved effect of that name."""
    saved = step.saved_effects.get(fold(typed.name))
    if saved is None:
        return typed
    timed = typed if typed.rounds or typed.until_turn or typed.until_end else saved
    return replace(timed, name=saved.name, entries=typed.entries or saved.entries)


def _named(bearer: Combatant, name: str) -> Effect | None:
    return next((effect for effect in bearer.effects if fold(effect.name) == fold(name)), None)


def _has_room(bearer: Combatant, name: str) -> bool:
    return len(bearer.effects) < limits.EFFECTS or _named(bearer, name) is not None


def _is_self_laid(step: Step[F, C], target: C) -> bool:
    """Tell whether the action was its own player's. The caller may only be answering an attack."""
    actions = (event for event in reversed(step.events) if isinstance(event, Acted))
    aimers = (act.who.id for act in actions if act.who and any(who.id == target.id for who in act.others))
    answered = step.before.strike
    layer = step.get(next(aimers, answered.attacker if answered else target.id))
    return layer is not None and target.owner is not None and layer.owner == target.owner


def _check_may_lift(step: Step[F, C], target: C, name: str) -> None:
    """Refuse a player who would lift, or replace, an effect that a GM or someone else laid."""
    effect = _named(target, name)
    if effect is None or not effect.ruled or step.caller.gm:
        return
    if effect.inflicted:
        raise Refusal("inflicted-effect", effect=effect.name, name=target.name)
    raise Refusal("gms-effect", effect=effect.name, name=target.name)


def _put_on(
    step: Step[F, C], target: C, wanted: SavedEffect, *, ruled: bool, inflicted: bool = False
) -> None:
    old, rounds = _named(target, wanted.name), wanted.rounds
    is_under_way = step.fight.round > 0 and not step.fight.ended
    counting = is_under_way and step.game.turns.still_to_play(step.fight, target)
    if old and old.counting and not counting:
        # It also finishes the old one's round, or a poison renewed in every round would never bite.
        counting, rounds = True, rounds and rounds + 1
    effect = Effect(
        name=wanted.name,
        changes=fixed_changes(wanted),
        hp_dice=next((str(e.value) for e in wanted.entries if e.drawn), None),
        rounds=rounds,
        until_turn=wanted.until_turn,
        until_end=wanted.until_end,
        counting=counting,
        ruled=ruled,
        inflicted=inflicted,
    )
    _tell(step, target, wanted, replaced=False)
    if old:
        _tell(step, target, _as_typed(step, old), replaced=True)
    _bear(step, target, (*(other for other in target.effects if other is not old), effect))


def _as_typed(step: Step[F, C], effect: Effect) -> SavedEffect:
    keys = step.game.sheets.keys.keys
    entries = [Entry(key, amount, relative=True, skill=key not in keys) for key, amount in effect.changes]
    entries += [Entry("hp", effect.hp_dice, drawn=True)] if effect.hp_dice else []
    return SavedEffect(
        name=effect.name,
        entries=tuple(entries),
        rounds=effect.rounds,
        until_turn=effect.until_turn,
        until_end=effect.until_end,
    )


def _tell(step: Step[F, C], bearer: C, effect: SavedEffect, *, replaced: bool) -> None:
    step.emit(
        Changed(
            code="replaced" if replaced else "effect",
            who=step.who(bearer),
            label=effect.name,
            entries=effect.entries,
            rounds=effect.rounds or 0,
            until_turn=effect.until_turn,
            until_end=effect.until_end,
        )
    )


def lift(step: Step[F, C], bearer: C, lifted: list[Effect]) -> None:
    for effect in lifted:
        step.notice("effect-ends", bearer, text=effect.name)
    _bear(step, bearer, tuple(effect for effect in bearer.effects if effect not in lifted))


def take_back(step: Step[F, C], laid: Changed, replaced: Changed | None) -> bool:
    """Lift what a cancelled step laid, and give back what is left of the effect that it replaced."""
    bearer = step.get(laid.who.id) if laid.who else None
    effect = _named(bearer, laid.label) if bearer else None
    if bearer is None or effect is None:
        return False
    lift(step, bearer, [effect])
    elapsed = max(0, laid.rounds - (effect.rounds or 0))
    if replaced and (not replaced.rounds or replaced.rounds > elapsed):
        rounds = replaced.rounds - elapsed if replaced.rounds else None
        old = SavedEffect(
            name=replaced.label,
            entries=replaced.entries,
            rounds=rounds,
            until_turn=replaced.until_turn,
            until_end=replaced.until_end,
        )
        _put_on(step, step[bearer.id], old, ruled=True, inflicted=effect.inflicted)
    return True


def _bear(step: Step[F, C], bearer: C, effects: tuple[Effect, ...]) -> None:
    """Change a combatant's effects. Its budget and its HP follow."""
    before = step[bearer.id]
    step.set(before, effects=effects)
    step.game.turns.overridden(step, before)
    health.follow_maximum(step, before)


def shift_budget(step: Step[F, C], combatant: C, change: int) -> None:
    """Change a budget. What cannot be taken is owed and repaid first, so no cycle creates budget."""
    repaid = min(combatant.owed, max(0, change))
    budget = combatant.budget + change - repaid
    step.set(combatant, budget=max(0, budget), owed=combatant.owed - repaid + max(0, -budget))


# As time passes


def start_counting(step: Step[F, C]) -> None:
    """Make every effect count the round that opens."""
    for combatant in step.fight.combatants:
        if combatant.effects:
            counted = (replace(e, counting=True, due=e.until_turn) for e in combatant.effects)
            step.set(combatant, effects=tuple(counted))


def turn_comes(step: Step[F, C], combatant: C) -> None:
    """End what lasted until this turn, be it played or skipped."""
    bearer = step[combatant.id]
    if due := [effect for effect in bearer.effects if effect.due]:
        lift(step, bearer, due)


def run_out(step: Step[F, C]) -> None:
    """End a round: the effects that counted it change HP and lose a round, and regeneration heals."""
    for combatant in [c for c in step.fight.combatants if c.effects or c.sheet.regeneration]:
        for effect in combatant.effects:
            if effect.counting and not step[combatant.id].gone:
                _change_hp(step, combatant, effect)
        health.regenerate(step, combatant)
        before, kept = step[combatant.id], []
        for effect in before.effects:
            rounds = effect.rounds - effect.counting if effect.rounds else None
            # One that is still due is on someone who had no place in this round's order.
            if rounds == 0 or effect.due:
                step.notice("effect-ends", combatant, text=effect.name)
            else:
                kept.append(replace(effect, rounds=rounds))
        step.set(combatant, effects=tuple(kept))
        health.follow_maximum(step, before)


def _change_hp(step: Step[F, C], bearer: C, effect: Effect) -> None:
    change = parse_formula(effect.hp_dice) if effect.hp_dice else Formula((), effect.amount("hp"))
    if change.minimum < 0:
        loss = Formula(tuple(replace(dice, sign=-dice.sign) for dice in change.dice), -change.constant)
        rolled = loss.roll(step.roll_die)
        health.harm(step, bearer, rolled.total, cause="effect", label=effect.name, rolled=rolled)
    elif change.maximum > 0:
        health.heal(step, bearer, change.roll(step.roll_die), label=effect.name)


def follow_roster(step: Step[F, C]) -> None:
    """Keep a raised maximum of HP, and the effects that do not last, only on those who are in play."""
    step.set_out_of_play(
        replace(c, sheet=c.lasting_sheet) if c.is_changed else c for c in step.fight.out_of_play
    )
    has_ended = step.fight.ended and not step.before.ended
    for combatant in [c for c in step.fight.combatants if c.is_changed]:
        if has_ended:
            step.set(combatant, sheet=combatant.lasting_sheet, effects=lasting(combatant.effects))
        elif combatant.change("max hp"):
            health.record_edit(step, combatant)
