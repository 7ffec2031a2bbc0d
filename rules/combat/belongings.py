"""Things moving between combatants and the party's stash: gifts, loot and shares."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.combat import targeting, workload
from rules.commands import STASH, Command, Contract, Give, Loot, Ref, ShareOut
from rules.core.fight import Combatant, Fight
from rules.core.generics import C, F
from rules.core.step import Step
from rules.events import Changed, Ruled
from rules.refusal import Refusal
from rules.sheets import gifts, things
from rules.sheets.equipment import take_in_hand
from rules.sheets.keys import any_of, word_key
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.things import Stash, Thing
from rules.text import as_number, fold, pick, ungrouped

# Wherever a holder is `None`, it is the stash.

_STASH_WORDS = any_of("stash,the stash,party stash,réserve,la réserve,réserve du groupe")
_COUNTED = re.compile(r"(\d+) (.+)")  # `30 couronnes`, as an `item`
_ALL = any_of("all,tout,tous,toutes")


def names_the_stash(typed: str) -> bool:
    """Tell whether a list of names may hold the stash's."""
    return any(word in word_key(typed) for word in _STASH_WORDS)


def may_use_the_stash(command: Command) -> bool:
    """Tell whether a command needs to be told what the stash holds."""
    target = command.references.get("target")
    is_named = isinstance(target, str) and names_the_stash(target)
    return is_named or target == STASH or isinstance(command, Loot | ShareOut | Contract)


def holders(step: Step[F, C], ref: Ref) -> list[C | None]:
    """List those named, the stash included. A combatant who bears one of its names is meant instead."""
    if not isinstance(ref, str):
        return [None] if ref == STASH else [*targeting.many(step, ref)]
    reachable = targeting.reachable(step)
    words, parts = _STASH_WORDS - {word_key(c.name) for c in reachable}, targeting.parts_of(reachable, ref)
    others = [part for part in parts if word_key(part) not in words]
    if others == parts:
        return [*targeting.many(step, ref)]
    return [*(targeting.many(step, ",".join(others)) if others else ()), None]


def held_by(step: Step[F, C], holder: C | None) -> Sequence[Thing]:
    return step.stash if holder is None else things.on(step.game.sheets, step[holder.id].sheet)


def chosen(step: Step[F, C], holder: C | None, name: str, amount: str) -> Thing:
    """Return so many of a holder's thing of that name, or refuse more than it has."""
    held = held_by(step, holder)
    if not held:
        raise Refusal("no-items", name=holder.name) if holder else Refusal("stash-empty")
    if not (amount or things.find(held, name)) and (counted := _COUNTED.fullmatch(ungrouped(name))):
        amount, name = counted.groups()
    thing = things.find(held, name) or pick(name, held, lambda each: each.name, among="item")
    wanted = thing.count if word_key(amount) in _ALL else as_number(ungrouped(amount or "1"))
    _check_has(holder, thing, 1)
    if not wanted or wanted < 0:
        raise Refusal("how-many", text=amount)
    _check_has(holder, thing, wanted)
    return thing.times(wanted)


def _check_has(holder: Combatant | None, thing: Thing, wanted: int) -> None:
    if holder and not thing.count:
        raise Refusal("none-left", name=holder.name, item=thing.name)
    if wanted > thing.count and holder:
        raise Refusal("too-few", name=holder.name, item=thing.name, count=thing.count)
    if wanted > thing.count:
        raise Refusal("stash-too-few", item=thing.name, count=thing.count)


def receive(step: Step[F, C], holder: C | None, thing: Thing, *, renamed: bool = False) -> Thing:
    """Add a thing to a holder's, and return it under the name that it has there."""
    if holder:
        step.set(holder, sheet=things.added_to(step.game.sheets, step[holder.id].sheet, thing))
        return thing
    thing = things.as_stashed(step.game.sheets, step.stash, thing, renamed=renamed or thing.part == "weapon")
    step.update(stashed=things.summed((*step.fight.stashed, thing)))
    return thing


def part_with(step: Step[F, C], holder: C | None, thing: Thing) -> None:
    """Take away so many of a thing that it has. Between fights, an emptied hand takes the next weapon."""
    if holder is None:
        step.update(stashed=things.summed((*step.fight.stashed, thing.times(-thing.count))))
        return
    sheet = things.taken_from(step[holder.id].sheet, thing)
    draws = step.fight.ended and sheet.weapon.is_blank and sheet.spare
    step.set(holder, sheet=take_in_hand(sheet, 1) if draws else sheet)


def check_room(step: Step[F, C], holder: C | None, thing: Thing) -> None:
    """Refuse a thing that the holder could not receive."""
    if holder:
        things.added_to(step.game.sheets, holder.sheet, thing)
    else:
        things.as_stashed(step.game.sheets, step.stash, thing, renamed=thing.part == "weapon")


def _tell(step: Step[F, C], code: str, holder: C | None, moved: Iterable[Thing]) -> None:
    if entries := things.as_entries(moved):
        who = step.who(holder) if holder else None
        step.emit(Changed(code=code, who=who, private=entries))


# The GM's gifts


def give(step: Step[F, C], command: Give) -> None:
    receivers = holders(step, command.target)
    hand_out(step, receivers, command.stats)
    step.sign(command, *filter(None, receivers))


def hand_out(step: Step[F, C], receivers: Sequence[C | None], text: str) -> list[Thing]:
    """Add a list's counts to what each receiver has, and return that list. A count below 0 takes away."""
    rules = step.game.sheets
    listed = gifts.read(rules, text, (thing.name for each in receivers for thing in held_by(step, each)))
    workload.check_settings(len(things.as_entries(listed)), len(receivers))
    for receiver in receivers:
        given, taken = [], []
        for thing in listed:
            own = things.find(held_by(step, receiver), thing.name)
            if thing.count >= 0:
                given.append(receive(step, receiver, _like(rules, thing, own)))
                continue
            own = own or thing.times(0)
            _check_has(receiver, own, -thing.count)
            part_with(step, receiver, own.times(-thing.count))
            taken.append(Thing(own.name, -thing.count))
        _tell(step, "given" if receiver else "stash-given", receiver, given)
        _tell(step, "taken" if receiver else "stash-taken", receiver, taken)
    return listed


def _like(rules: SheetRules, thing: Thing, own: Thing | None) -> Thing:
    """Complete a gift from the thing of that name that its receiver has, so that `Trousse` still heals."""
    if own and (not thing.values or own.part == thing.part == "item"):
        thing = replace(own, count=thing.count, values=(*own.values, *thing.values))
    return things.checked(rules, thing)


# Loot and shares


def _fallen_foes(fight: Fight[C]) -> list[C]:
    return [
        c for c in fight.combatants if c.owner is None and c.side != "party" and c.is_a_body and not c.hidden
    ]


def has_loot(fight: Fight[C]) -> bool:
    return fight.ended and any(things.names_on(foe.sheet) for foe in _fallen_foes(fight))


def loot_of(rules: SheetRules, fight: Fight[C]) -> Stash:
    """List all that the fallen foes of a fight still have."""
    return things.summed(thing for foe in _fallen_foes(fight) for thing in things.on(rules, foe.sheet))


def loot(step: Step[F, C], command: Loot) -> None:
    """Move to the stash what the party finds."""
    listed = loot_of(step.game.sheets, step.fight)
    found = {thing.times(1) for at, thing in enumerate(listed) if at in command.found}
    if not found:
        raise Refusal("nothing-found")
    moved = []
    for foe in _fallen_foes(step.fight):
        for thing in held_by(step, foe):
            if thing.count and thing.times(1) in found:
                part_with(step, foe, thing)
                moved.append(receive(step, None, thing, renamed=True))
    _tell(step, "stash-looted", None, things.summed(moved))
    step.sign(command)


def share_out(step: Step[F, C], command: ShareOut) -> None:
    """Divide a thing of the stash evenly among the living members. The remainder stays."""
    if not step.fight.ended:
        raise Refusal("share-in-a-fight")
    thing = chosen(step, None, command.item, command.amount or "all")
    living = [c for c in targeting.reachable(step) if c.sheet.status != "dead"]
    if not living or thing.count < len(living):
        raise Refusal("too-few-to-share", item=thing.name, count=thing.count, members=len(living))
    share = thing.times(thing.count // len(living))
    for member in living:
        part_with(step, None, share)
        receive(step, member, share)
    left = next((each.count for each in step.stash if fold(each.name) == fold(thing.name)), 0)
    step.notice("shared-out", *living, text=thing.name, number=share.count)
    step.notice("left-in-stash", text=thing.name, number=left)
    step.emit(Ruled(by=step.caller.name, code="shares"))
