"""The pasted lines that a sheet still has to sort, and those of them that are a question."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.refusal import Refusal
from rules.sheets.building import SheetDraft
from rules.sheets.entries import changed_entries
from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet
from rules.sheets.sheet_rules import SheetRules


class TwoValues(NamedTuple):
    """A question: a line gives another value than the sheet has."""

    line: str
    present: list[Entry]  # what the line would replace
    if_it_holds: Sheet


def question_in(rules: SheetRules, sheet: Sheet, line: str, *, creature: bool) -> TwoValues | None:
    """Return what a line asks, if it reads whole by itself and would change a value of the sheet."""
    rest = without(sheet, [line])
    draft = SheetDraft(rules, rest, is_a_creature=creature, bare_number="maximum")
    try:
        draft.write(line)
        changed = draft.finish()
    except Refusal:
        return None
    replaced = changed_entries(rules, changed, rest)
    # No weapon's value is given twice, so `Derringer — 20` is an aside, whatever it would be by itself.
    is_a_question = replaced and not draft.set_aside and changed.weapons == rest.weapons
    return TwoValues(line, replaced, changed) if is_a_question else None


def without(sheet: Sheet, lines: Sequence[str]) -> Sheet:
    """Return the sheet with these lines no longer to sort."""
    return replace(sheet, unsorted=less(sheet.unsorted, lines))


def less(lines: Sequence[str], taken: Sequence[str]) -> tuple[str, ...]:
    """Return the lines in their order, with one copy fewer for each that is taken."""
    owed, kept = Counter(taken), []
    for line in lines:
        owed[line] -= 1
        if owed[line] < 0:
            kept.append(line)
    return tuple(kept)
