"""From what was typed to the combatants meant. Players cannot name a hidden one."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import TypeVar

from rules import limits
from rules.commands import Ref
from rules.core.fight import Combatant
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal, Term
from rules.sheets.keys import SIDES, spellings, word_key
from rules.sheets.sheet import Technique, Weapon
from rules.text import check_length, clean_name, fold, matches, pick

T = TypeVar("T", bound=Combatant)

_AND = re.compile(r" (?:et|and|&) ", re.IGNORECASE)
_QUOTED = re.compile(r'["«“](.+)["»”]')
_SIDES = {spelling: side for side, aliases in SIDES.items() for spelling in spellings(side, aliases)}


def side_named(text: str, fight_sides: Sequence[str] = ()) -> str:
    """Return the side that was typed: one of ours, one of the fight's, or a new one."""
    known = next((side for side in fight_sides if fold(side) == fold(text)), None)
    return _SIDES.get(word_key(text)) or known or clean_name(text)


def select(candidates: Sequence[T], ref: Ref) -> tuple[list[T], bool]:
    """Return those named, and whether by a list, a pattern or a side."""
    if not isinstance(ref, str):
        found = [c for c in candidates if c.id in ref]
        if not found:
            raise Refusal("left-the-fight")
        return found, len(ref) > 1
    chosen: dict[int, T] = {}
    parts = parts_of(candidates, ref)
    several = len(parts) > 1
    for part in parts:
        found, is_a_group = _named(candidates, part)
        chosen |= {combatant.id: combatant for combatant in found}
        several |= is_a_group
    return list(chosen.values()), several


def _named(candidates: Sequence[T], part: str) -> tuple[list[T], bool]:
    """Find whom one name means. A side or a pattern is always that, unless it is in quotes."""
    wanted = fold(part)
    namesakes = [c for c in candidates if fold(c.sheet.name) == wanted]
    if quoted := not namesakes and _QUOTED.fullmatch(part):
        return [pick(quoted[1], candidates, lambda c: c.name, among="combatant")], False
    # A leader may bear the name of its own side.
    leads = any(fold(c.side) == wanted and c.side not in SIDES for c in namesakes)
    if not leads and (members := group(candidates, part)):
        return members, True
    if namesakes and is_a_group_word(part):
        raise Refusal("name-is-a-group", name=namesakes[0].name)
    return namesakes[:1] or [pick(part, candidates, lambda c: c.name, among="combatant")], False


def is_a_group_word(name: str) -> bool:
    return "*" in name or word_key(name) in _SIDES


def parts_of(candidates: Sequence[T], typed: str) -> list[str]:
    """Split a list of names, also at `et` or `and` unless someone's name has that word."""
    parts: list[str] = []
    for part in _names_in(typed):
        is_a_list = _AND.search(part) and not matches(part, candidates, lambda c: c.name)
        parts += _AND.split(part) if is_a_list else [part]
    if len(parts) > limits.COMBATANTS:
        raise Refusal("too-many-names", limit=limits.COMBATANTS)
    return parts


def _names_in(typed: str) -> list[str]:
    """Split a list at its commas, keeping each name once."""
    if "," not in typed and len(typed) <= limits.NOTE:
        return [typed.strip()]
    check_length(typed)
    names = dict.fromkeys(filter(None, map(str.strip, typed.split(","))))
    if len(names) > limits.COMBATANTS:
        raise Refusal("too-many-names", limit=limits.COMBATANTS)
    if any(len(name) > limits.NOTE for name in names):
        raise Refusal("name-long", limit=limits.NAME)
    return list(names) or [""]


def group(candidates: Sequence[T], part: str) -> list[T]:
    """List those whom a pattern or a side covers."""
    if "*" in part:
        pattern = fold(part).replace("[", "[[]").replace("?", "[?]")
        return [c for c in candidates if fnmatchcase(fold(c.name), pattern)]
    side = _SIDES.get(word_key(part)) or fold(part)
    return [c for c in candidates if fold(c.side) == side]


def reachable(step: Step[F, C]) -> list[C]:
    """List those whom the caller can name: between fights, only saved characters."""
    seen: list[C] = step.fight.seen_by(step.caller)
    return [combatant for combatant in seen if combatant.character] if step.fight.ended else seen


def many(step: Step[F, C], ref: Ref) -> list[C]:
    return select(reachable(step), ref)[0]


def one(step: Step[F, C], ref: Ref) -> C:
    return single(many(step, ref))


def single(named: Sequence[T]) -> T:
    if len(named) > 1:
        raise Refusal("only-one", names=tuple(c.name for c in named))
    return named[0]


def own(step: Step[F, C], ref: Ref) -> list[C]:
    """List those named, who must all be the caller's unless it is a GM."""
    found = many(step, ref)
    for combatant in found:
        check_control(step, combatant)
    return found


def check_control(step: Step[F, C], combatant: C) -> None:
    if not (step.caller.gm or combatant.belongs_to(step.caller)):
        raise Refusal("not-yours", name=combatant.name)


def mine(step: Step[F, C]) -> list[C]:
    """List the caller's combatants, and refuse if there is none."""
    found = [c for c in reachable(step) if c.belongs_to(step.caller)]
    if not found:
        raise Refusal("no-combatant")
    return found


def only_mine(step: Step[F, C]) -> C:
    found = mine(step)
    if len(found) > 1:
        raise Refusal("which-one", names=tuple(c.name for c in found))
    return found[0]


def one_of_mine(step: Step[F, C], ref: Ref | None) -> C:
    """Return the one named, which the caller must control, or else the caller's only one."""
    actor = only_mine(step) if ref is None else one(step, ref)
    check_control(step, actor)
    return actor


def check_up(combatant: Combatant) -> None:
    if not combatant.up:
        raise Refusal("is-down", name=combatant.name, status=Term(f"status-{combatant.sheet.status}"))


def attack_targets(step: Step[F, C], actor: C, ref: Ref, means: Weapon | Technique) -> list[C]:
    """List those named who can be attacked, and refuse several unless it strikes an area."""
    named, several = select(reachable(step), ref)
    targets = [c for c in named if not c.gone and c.id != actor.id]
    if not targets:
        check_up(named[0])
        raise Refusal("self-target")
    if several and len(targets) > 1 and not means.area:
        raise Refusal("one-target" if isinstance(means, Weapon) else "one-target-ability", name=actor.name)
    return targets


def visible_names(step: Step[F, C], combatants: Sequence[C]) -> tuple[str, ...] | Term:
    """Return, for a refusal, their names or, if the caller can see none of them, the GM."""
    return tuple(c.name for c in combatants if step.caller.gm or not c.hidden) or Term("the-gm")
