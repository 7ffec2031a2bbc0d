"""A change to a saved sheet, as a line."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.language import Translator, shorten
from bot.render import statlines
from rules.games import GAMES
from rules.sheets.entries import changed_entries
from rules.sheets.sheet import Sheet

IN_A_FIGHT = -1  # as an author
_LENGTH = 300


class PastChange(NamedTuple):
    number: int
    before: Sheet
    after: Sheet
    authors: Sequence[int]
    at: int
    kind: str
    lifted: Sequence[str]  # the names of effects
    laid: Sequence[str]


def difference(tr: Translator, system: str, before: Sheet, after: Sheet) -> str:
    """Write what a sheet has lost and gained. Of what is private, only that it has changed."""
    game = GAMES[system]
    old, new = (
        statlines.any_line(tr, changed_entries(game.sheets, *pair), game)
        for pair in ((after, before), (before, after))
    )
    values = f"{old} → {new or tr('change-gone')}" if old else new
    notes = tr("import-new-notes") if before.notes != after.notes else ""
    lines = tr("change-unsorted", count=len(after.unsorted)) if before.unsorted != after.unsorted else ""
    waits = tr("change-held-over") if before.held_over != after.held_over and not values else ""
    return " · ".join(filter(None, (values, notes, lines, waits)))


def what_it_did(tr: Translator, system: str, change: PastChange) -> str:
    parts = (
        shorten(difference(tr, system, change.before, change.after), _LENGTH),
        tr("change-laid", names=tr.list(map(tr.text, change.laid))) if change.laid else "",
        tr("change-lifted", names=tr.list(map(tr.text, change.lifted))) if change.lifted else "",
    )
    return " · ".join(filter(None, parts))


def change_line(tr: Translator, system: str, change: PastChange) -> str:
    """Write who changed what, and when."""
    nameless = {IN_A_FIGHT: tr("change-in-a-fight"), 0: tr("anonymous")}
    who = ", ".join(nameless.get(author, f"<@{author}>") for author in change.authors)
    return " · ".join(filter(None, (f"<t:{change.at}:R>", who, what_it_did(tr, system, change))))
