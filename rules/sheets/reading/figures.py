"""An entry that begins with its figure."""

from msgspec.structs import replace

from rules.refusal import Refusal
from rules.sheets.reading import values
from rules.sheets.reading.sheet_scanner import SheetScanner
from rules.sheets.reading.slips import check_spelling
from rules.sheets.reading.words import Section
from rules.text import clean_name


def read(scanner: SheetScanner) -> None:
    """Read `12 PV`, `45 % Discrétion`, or a number that belongs to nothing."""
    ahead, start = scanner.ahead, scanner.at
    found, end = ahead.number_comes_first(start), ahead.label_end(start + 1)
    if scanner.section is Section.STORY:
        scanner.skip_prose()
    elif found:
        scanner.at = found.end
        entry = values.from_figure(found.key, ahead[start].text)
        if (
            ahead[start].text[0] in "+-–"
            and type(entry.value) is int
            and scanner.can_change(found.key, entry)
        ):
            entry = replace(entry, relative=True)
        scanner.add([entry], start)
    elif _bare_value(scanner):
        return
    elif values.counts_dice(ahead[start].text) and "dice" in ahead.vocabulary.keys:
        scanner.add(scanner.figure(ahead.vocabulary.keys["dice"]), start)
    elif not ahead.word(start + 1) or ahead.plain_entry_at(start + 1) or ahead.has_figure(end):
        if scanner.section is not Section.BELONGINGS:
            raise Refusal("entry", text=ahead[start].text)
        scanner.set_aside(start, start + 1)
    elif "%" in ahead[start].text and ahead.is_a_name(start + 1, end) and ahead.ends_an_entry(end):
        scanner.at, name = end, ahead.text(start + 1, end)
        check_spelling(name, ahead.vocabulary)
        entry = values.from_figure(values.skill_key(clean_name(name), ahead.vocabulary), ahead[start].text)
        scanner.add([replace(entry, skill=True)], start)
    else:
        scanner.skip_prose()


def _bare_value(scanner: SheetScanner) -> bool:
    """In an action or an item, `70%` is its skill, and dice may be its harm."""
    ahead, start, keys = scanner.ahead, scanner.at, scanner.ahead.vocabulary.keys
    stands_alone = not ahead.word(start + 1) or ahead.ends_an_entry(start + 1) or ahead.key_at(start + 1)
    if "harm" not in keys or not stands_alone or ahead[start].text[0] in "+-–":
        return False
    if values.is_a_chance(ahead[start].text):
        scanner.add(scanner.figure(keys["skill"]), start)
    elif values.has_dice(ahead[start].text):
        scanner.add(scanner.figure(keys["harm"]), start)
        scanner.bare_dice.append(len(scanner.found) - 1)
    return scanner.at > start
