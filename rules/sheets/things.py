"""Things, which are items and weapons as they change hands, on a sheet and in the party's stash."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules import limits
from rules.refusal import Refusal, key_term, within
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.entries import entries_of, weapon_entries
from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet, Technique, Weapon
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.weapon_types import is_of_the_body
from rules.text import fold, free_name, namesake

S = TypeVar("S", bound=Sheet)


class Thing(Struct, frozen=True, omit_defaults=True):
    """So many of an item or of a weapon. It is the same record in every game."""

    name: str
    count: int = 1  # below 0, so many fewer
    part: Literal["item", "weapon"] = "item"
    values: tuple[Entry, ...] = ()  # all else that its line says

    @property
    def line(self) -> list[Entry]:
        """The entries that describe it, without its count."""
        return [Entry(self.part, self.name), *self.values]

    def times(self, count: int) -> Self:
        return replace(self, count=count)


Stash: TypeAlias = tuple[Thing, ...]


def of_a_line(entries: Sequence[Entry]) -> Thing:
    """Return the thing that one item's or one weapon's entries describe, its name first."""
    (named, *others), part = entries, entries[0].key
    count = next((entry.value for entry in others if entry.key == "count"), 1)
    assert isinstance(count, int)
    values = tuple(entry for entry in others if entry.key != "count")
    return Thing(str(named.value), count, "weapon" if part == "weapon" else "item", values)


def of_lines(entries: Iterable[Entry]) -> list[Thing]:
    """Return the things of several lines in a row, as `as_entries` writes them."""
    lines: list[list[Entry]] = []
    for entry in entries:
        if entry.key in ("item", "weapon"):
            lines.append([])
        elif not lines:
            raise Refusal("line-unnamed", what="item")
        lines[-1].append(entry)
    return list(map(of_a_line, lines))


def as_entries(things: Iterable[Thing]) -> tuple[Entry, ...]:
    """Write things one after the other, as an event holds them."""
    return tuple(entry for thing in things for entry in (*thing.line, Entry("count", thing.count)))


def find(things: Iterable[Thing], name: str) -> Thing | None:
    """Return the thing of that name, whether either is in the singular or the plural."""
    return namesake(name, things, lambda thing: thing.name)


def summed(things: Iterable[Thing]) -> Stash:
    """Add up the counts of things that are alike, and leave out those that come to nothing."""
    counts: Counter[Thing] = Counter()
    for thing in things:
        counts[thing.times(1)] += thing.count
    return tuple(thing.times(count) for thing, count in counts.items() if count)


# On a sheet


def weapons_of(sheet: Sheet) -> list[Weapon]:
    """List the weapons that can change hands: those with a name, which are no part of a body."""
    return [weapon for weapon in sheet.weapons if weapon.name and not is_of_the_body(weapon.name)]


def names_on(sheet: Sheet) -> list[str]:
    return [*(item.name for item in sheet.items if item.count), *(each.name for each in weapons_of(sheet))]


def on(rules: SheetRules, sheet: Sheet) -> list[Thing]:
    """List a sheet's things, those that are used up included. An item hides a weapon of its name."""
    items = [_of_an_item(rules, item) for item in sheet.items]
    taken = {fold(item.name) for item in items if item.count}
    weapons = [of_a_line(weapon_entries(rules, w)) for w in weapons_of(sheet) if fold(w.name) not in taken]
    taken = {fold(weapon.name) for weapon in weapons}
    return [*(item for item in items if fold(item.name) not in taken), *weapons]


def _of_an_item(rules: SheetRules, item: Technique) -> Thing:
    return of_a_line(entries_of(item, rules.item_keys.keys.values()))


def _alone_on_a_sheet(rules: SheetRules, thing: Thing) -> Sheet:
    draft = SheetDraft(rules, blank_sheet(rules, "?", creature=False))
    draft.apply(thing.line, thing.part)
    draft.faults.check()
    return draft.sheet


def checked(rules: SheetRules, thing: Thing) -> Thing:
    """Return a thing as a sheet would hold it, with what its game fills in, or refuse its values."""
    sheet = _alone_on_a_sheet(rules, thing)
    if thing.part == "weapon":
        return of_a_line(weapon_entries(rules, sheet.weapon)).times(thing.count)
    return _of_an_item(rules, sheet.items[0]).times(thing.count)


def _are_alike(rules: SheetRules, one: Thing, other: Thing) -> bool:
    if "weapon" in (one.part, other.part):
        return (one.part, one.values) == (other.part, other.values)
    first, second = (_alone_on_a_sheet(rules, replace(each, name=one.name)).items[0] for each in (one, other))
    return first.unit() == second.unit()


def added_to(rules: SheetRules, sheet: S, thing: Thing) -> S:
    """Return a sheet with a thing more. A weapon goes in an empty hand, and else among the spare ones."""
    if thing.part == "weapon":
        return _armed(sheet, _alone_on_a_sheet(rules, thing).weapon, thing.count)
    own = namesake(thing.name, sheet.items, lambda item: item.name)
    if own is None and len(sheet.items) >= limits.ITEMS:
        raise Refusal("too-many", what="items", limit=limits.ITEMS)
    if own and own.count and not _are_alike(rules, _of_an_item(rules, own), thing):
        raise Refusal("item-differs", name=sheet.name, item=own.name)
    held = own if own and own.count else replace(_alone_on_a_sheet(rules, thing).items[0], count=0)
    within((held.count or 0) + thing.count, 0, limits.COUNT, key_term("count"))
    new = held.plus(thing.count)
    items = [new if item is own else item for item in sheet.items] if own else [*sheet.items, new]
    return replace(sheet, items=tuple(items))


def _armed(sheet: S, weapon: Weapon, count: int) -> S:
    if len(sheet.carried) + count > limits.WEAPONS:
        raise Refusal("too-many", what="weapons", limit=limits.WEAPONS)
    for _ in range(count):
        named = replace(weapon, name=free_name(weapon.name, {fold(each.name) for each in sheet.weapons}))
        sheet = (
            replace(sheet, weapon=named)
            if sheet.weapon.is_blank
            else replace(sheet, spare=(*sheet.spare, named))
        )
    return sheet


def taken_from(sheet: S, thing: Thing) -> S:
    """Return a sheet without so many of one of its things. A hand that held that weapon is left empty."""
    if thing.part == "weapon" and sheet.weapon.name == thing.name:
        return replace(sheet, weapon=type(sheet.weapon)())
    if thing.part == "weapon":
        gone = next(at for at, weapon in enumerate(sheet.spare) if weapon.name == thing.name)
        return replace(sheet, spare=(*sheet.spare[:gone], *sheet.spare[gone + 1 :]))
    own = next(item for item in sheet.items if item.name == thing.name)
    left = (own.plus(-thing.count) if item is own else item for item in sheet.items)
    return replace(sheet, items=tuple(item for item in left if item.count or item.name != own.name))


# In the stash


def as_stashed(rules: SheetRules, stash: Stash, thing: Thing, *, renamed: bool) -> Thing:
    """Return a thing under the name by which it goes in the stash, where those that are alike stack.

    Beside an unlike one of its name, it is numbered if it may be `renamed`, and else refused.
    """
    name, tried = thing.name, set()
    while (own := find(stash, thing.name)) and not _are_alike(rules, own, thing):
        if not renamed:
            raise Refusal("stash-differs", item=own.name)
        tried.add(fold(thing.name))
        thing = replace(thing, name=free_name(name, tried))
    if own is None and len(stash) >= limits.STASH:
        raise Refusal("stash-full", limit=limits.STASH)
    within((own.count if own else 0) + thing.count, 0, limits.COUNT, key_term("count"))
    return (own or thing).times(thing.count)


def rebalanced(stash: Stash, was: Stash, now: Stash) -> Stash:
    """Return the stash once what a fight has put in it, all told, has gone from `was` to `now`.

    Others may have used it since, so this is refused if it no longer holds what is to come out.
    """
    after = summed((*stash, *now, *(thing.times(-thing.count) for thing in was)))
    names = {fold(thing.name) for thing in after}
    fits = len(names) == len(after) <= limits.STASH
    if not (fits and all(0 < thing.count <= limits.COUNT for thing in after)):
        raise Refusal("stash-changed")
    return after
