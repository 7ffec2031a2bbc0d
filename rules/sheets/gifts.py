"""Reading what a GM hands out or takes back: `30 couronnes, Sabre 60% 1d8, 2 Trousses (soin 1d6)`."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from rules import limits
from rules.refusal import Faults, Refusal, key_term, within
from rules.sheets import paste, statline, things
from rules.sheets.building import blank_sheet
from rules.sheets.editing import cannot_be_drawn
from rules.sheets.keys import Entry, On, Takes, Vocabulary
from rules.sheets.paste import Purpose, Subject
from rules.sheets.sheet import Part
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.things import Thing
from rules.text import check_length, ungrouped

_AND = re.compile(r" (?:et|and|&) (?=[-+]?\d)", re.IGNORECASE)  # `30 couronnes et 2 trousses`


def read(rules: SheetRules, text: str, held: Iterable[str]) -> list[Thing]:
    """Return the things of a list, with only the values that it gives. A number counts a `held` name."""
    check_length(text)
    known = dict.fromkeys(held)
    items = tuple(rules.technique(name=name, count=1) for name in known)
    sheet = replace(blank_sheet(rules, "?", creature=False), items=items)
    text = _AND.sub(", ", "\n".join(map(ungrouped, text.splitlines())))
    lists: dict[Part, Vocabulary] = {"item": rules.item_keys}

    def about(part: Part) -> Subject:
        return Subject(keys=rules.keys_of(part), purpose=Purpose.GIFT, sheet=sheet, part=part, lists=lists)

    try:
        found = _things(rules, text, about("sheet"))
    except Refusal:  # an item may bear a key's name, or have a weapon's figures and a cost
        found = _things(rules, text, about("item"))
    for thing in found:
        within(thing.count, -limits.COUNT, limits.COUNT, key_term("count"))
        key = rules.keys.find(thing.name.rstrip("+-= 0123456789"))
        if key and (key.tally or key.takes is Takes.GAUGE) and thing.name not in known:
            raise Refusal("gift-is-a-value", key=key.label)
    return found


def _things(rules: SheetRules, text: str, subject: Subject) -> list[Thing]:
    entries: list[Entry] = []
    faults, reading = Faults(), paste.read(text, subject)
    for passage in reading.passages:
        faults.found += [Refusal("entry", text=aside) for aside in passage.asides]
        if passage.source and not passage.lines:
            faults.found.append(passage.fault or Refusal("entry", text=passage.source))
        for part, line in passage.lines:
            its_own = statline.read(line, rules.keys_of(part))
            faults.found += [cannot_be_drawn(entry) for entry in its_own if entry.drawn]
            if not all(_is_of_a_thing(rules, part, entry) for entry in its_own):
                faults.found.append(Refusal("entry", text=passage.source))
            entries += its_own
    faults.check()
    if not entries or reading.notes is not None:
        raise Refusal("line-unnamed", what="item")
    return things.of_lines(entries)


def _is_of_a_thing(rules: SheetRules, part: Part, entry: Entry) -> bool:
    if entry.skill or (entry.key == "count" and entry.value is None):
        return False
    return part == "item" or rules.keys.keys[entry.key].on is On.WEAPON
