"""Reading what a GM hands out or takes back: `30 couronnes, Sabre 60% 1d8, 2 Trousses (soin 1d6)`."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from rules import limits
from rules.refusal import Faults, Refusal, key_term, within
from rules.sheets import paste, statline, things
from rules.sheets.building import blank_sheet
from rules.sheets.editing import cannot_be_drawn
from rules.sheets.foe_lists import NUMBERS
from rules.sheets.keys import Entry, On, Takes, Vocabulary
from rules.sheets.paste import Purpose, Subject
from rules.sheets.paste.words import OF_A_BLAST
from rules.sheets.sheet import Part
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.things import Thing
from rules.text import check_length, fold, ungrouped

_DECLARED = re.compile(r'\b(?:item|objet|weapon|arme|note)\b|["«“]', re.IGNORECASE)
_START = r"(^|[,;] ?)"  # of a thing
# How a list is said, and how the reader takes it.
_REWORDINGS = [
    (re.compile(said, re.IGNORECASE | re.MULTILINE), taken)
    for said, taken in (
        (r"(?: (?:et|and|&|plus) |(?<![\d%]) \+ (?=\d+ ))(?![^()]*\))", ", "),
        (r" (?:chacune?|each|par personne|par tête)(?=$|[,;])", ""),
        (rf"{_START}(?:moins|minus) (?=\d)", r"\1-"),
        (rf"{_START}[-–](?=[^\W\d])", r"\1-1 "),
        (r"(?<=[^\W\d])([+-])= ?(?=\d)", r" \1"),
    )
]
_COUNTS = [word for word in NUMBERS if word not in ("le", "la", "the", "l'")]  # `La Veuve` is a name
_IN_WORDS = re.compile(rf"{_START}({'|'.join(_COUNTS)}) (?=[^\W\d])", re.IGNORECASE | re.MULTILINE)
_DASH = re.compile(rf"{_START}[-–] \d")  # a minus, or a bullet?
# A name that still holds some of its count.
_HALF_READ = re.compile(
    r"=|^\d+k\b|^(?:vingt|trente|quarante|cinquante|soixante|cents?|mille|quinze|douzaine|dizaine"
    r"|twenty|thirty|forty|fifty|sixty|hundred|thousand|fifteen|dozen)\b",
    re.IGNORECASE,
)


def read(rules: SheetRules, text: str, held: Iterable[str]) -> list[Thing]:
    """Return the things of a list, with only the values that it gives. A number counts a `held` name."""
    check_length(text)
    known = dict.fromkeys(held)
    items = tuple(rules.technique(name=name, count=1) for name in known)
    sheet = replace(blank_sheet(rules, "?", creature=False), items=items)
    text = "\n".join(map(ungrouped, text.splitlines()))
    is_a_list = not (_DECLARED.search(text) or fold(text) in map(fold, known))
    text = _reworded(text) if is_a_list else text
    lists: dict[Part, Vocabulary] = {"item": rules.item_keys}

    def about(part: Part) -> Subject:
        return Subject(keys=rules.keys_of(part), purpose=Purpose.GIFT, sheet=sheet, part=part, lists=lists)

    try:
        found = _things(rules, text, about("sheet"))
    except Refusal:  # an item may bear a key's name, or have a weapon's figures and a cost
        found = _things(rules, text, about("item"))
    for thing in found:
        within(thing.count, -limits.COUNT, limits.COUNT, key_term("count"))
        if is_a_list and _HALF_READ.search(thing.name):
            raise Refusal("gift-unread", text=thing.name)
        key = rules.keys.find(thing.name.rstrip("+-= 0123456789"))
        if key and (key.tally or key.takes is Takes.GAUGE) and thing.name not in known:
            raise Refusal("gift-is-a-value", key=key.label)
    return [_as_weapons(thing) for thing in found] if is_a_list else found


def _reworded(text: str) -> str:
    if "\n" not in text and _DASH.search(text):
        raise Refusal("gift-dash")
    for said, taken in _REWORDINGS:
        text = said.sub(taken, text)
    return _IN_WORDS.sub(lambda found: f"{found[1]}{NUMBERS[found[2].lower()]} ", text)


def _as_weapons(thing: Thing) -> Thing:
    """Take `2 Dagues 50% 1d4`, which a sheet reads as things to throw, for two weapons."""
    values = {entry.key: entry.value for entry in thing.values}
    if values.keys() != {"skill", "harm"} or OF_A_BLAST.search(fold(thing.name)):
        return thing
    name = re.sub(r"^(\w{3,})[sx]\b", r"\1", thing.name) if thing.count > 1 else thing.name
    return Thing(
        name, thing.count, "weapon", (Entry("attack", values["skill"]), Entry("damage", values["harm"]))
    )


def _things(rules: SheetRules, text: str, subject: Subject) -> list[Thing]:
    entries: list[Entry] = []
    faults, reading = Faults(), paste.read(text, subject)
    for passage in reading.passages:
        faults.found += [Refusal("gift-unread", text=aside) for aside in passage.asides]
        if passage.source and not passage.lines:
            fault, unread = passage.fault, Refusal("gift-unread", text=passage.source)
            faults.found.append(fault if fault and fault.code != "entry" else unread)
        for part, line in passage.lines:
            its_own = statline.read(line, rules.keys_of(part))
            faults.found += [cannot_be_drawn(entry) for entry in its_own if entry.drawn]
            if not all(_is_of_a_thing(rules, part, entry) for entry in its_own):
                faults.found.append(Refusal("gift-unread", text=passage.source))
            entries += its_own
    faults.check()
    if not entries or reading.notes is not None:
        raise Refusal("line-unnamed", what="item")
    return things.of_lines(entries)


def _is_of_a_thing(rules: SheetRules, part: Part, entry: Entry) -> bool:
    if entry.skill or (entry.key == "count" and entry.value is None):
        return False
    return part == "item" or rules.keys.keys[entry.key].on is On.WEAPON
