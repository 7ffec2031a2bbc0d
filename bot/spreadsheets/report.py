"""What came of an import: where the sheets went, what was set aside, and every fault."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

from msgspec import Struct, field

from bot.language import Translator, shorten
from bot.render.history import difference
from bot.render.post import File, Post
from bot.render.refusals import MARK, explain
from bot.spreadsheets.formats.cells import ROWS
from rules import Refusal, limits
from rules.games import GAMES
from rules.sheets.sheet import Sheet

_FAULTS_SHOWN = 12
_FAULTS_FILED = 5000
_COLUMNS_SHOWN = 6
_CHANGES_SHOWN = 6  # more, or a longer one, and a file has them all
_CHANGE_LENGTH = 300
_QUOTED_LENGTH = 40
_LOW_ATTACK = 20  # under it, an attack is more likely a number of dice than a chance


class Fault(NamedTuple):
    tab: str  # where the file has several
    row: int
    column: str
    cause: Refusal


class ImportNotes(Struct):
    """How a file was read. Each dict to None is a set that keeps its order."""

    read_as: dict[str, str] = field(default_factory=dict)  # headings that are not their key's own name
    skills: dict[str, None] = field(default_factory=dict)
    hints: dict[str, None] = field(default_factory=dict)
    game_is_assumed: bool = False  # neither its user nor the file named it
    # What the sheets keep to sort.
    to_sort: dict[str, None] = field(default_factory=dict)  # the headings of which nothing was read
    cells: dict[str, dict[str, None]] = field(default_factory=dict)  # by column, among the others
    unknown_kinds: dict[str, dict[str, None]] = field(default_factory=dict)  # by game
    # What is no character's.
    tabs: dict[str, None] = field(default_factory=dict)
    columns: dict[str, None] = field(default_factory=dict)
    rows: dict[str, None] = field(default_factory=dict)
    long_tabs: Sequence[str] = ()  # of characters, but past the limit on rows


class SheetChange(NamedTuple):
    system: str
    before: Sheet | None  # None for a new one
    after: Sheet
    no_room: Sequence[str]  # the headings of what could not be kept to sort


def list_word(bestiary: bool) -> str:
    return "bestiary" if bestiary else "characters"


def import_post(
    tr: Translator,
    rows: Sequence[SheetChange],
    notes: ImportNotes,
    faults: int,
    *,
    bestiary: bool,
    asks: bool,
) -> Post:
    """Report what an import saved or, with `asks`, would save once its user agrees."""
    games = [tr(f"game-{system}") for system in dict.fromkeys(row.system for row in rows)]
    id, sheet_list = "import-asks" if asks else "import-done", list_word(bestiary)
    post = Post(tr=tr, content=tr(id, count=len(rows), sheet_list=sheet_list, games=tr.list(games)))
    changed = [row for row in rows if row.before not in (None, row.after)]
    parts: dict[str, Iterable[str]] = {
        "added": [row.after.name for row in rows if row.before is None],
        "replaced": [row.after.name for row in changed],
        "unchanged": [row.after.name for row in rows if row.before == row.after],
        "skills": notes.skills,
        "to-sort": notes.to_sort,
        "ignored": notes.columns,
        "skipped": notes.rows,
        "tabs": notes.tabs,
    }
    for part, names in parts.items():
        if shown := [_brief(tr, name) for name in names]:
            post.lines.append(tr(f"import-{part}", count=len(shown), names=tr.list(shown, most=15)))
    post.lines += [shorten(_changes(tr, row), _CHANGE_LENGTH) for row in changed[:_CHANGES_SHOWN]]
    if len(changed) > _CHANGES_SHOWN or any(len(_changes(tr, row)) > _CHANGE_LENGTH for row in changed):
        text = "\n".join(_changes(tr.plain, row) for row in changed)
        post.files = [File(tr("import-changes-file"), text.encode("utf-8-sig"))]
    if notes.read_as:
        pairs = (f"{tr.text(heading)} → {tr(key)}" for heading, key in notes.read_as.items())
        post.lines.append(tr("import-read-as", names=tr.list(pairs)))
    for column, pieces in list(notes.cells.items())[:_COLUMNS_SHOWN]:
        quoted = (tr("quoted", text=_brief(tr, piece)) for piece in pieces)
        post.lines.append(tr("import-cells", column=_brief(tr, column), pieces=tr.list(quoted, most=4)))
    if others := list(notes.cells)[_COLUMNS_SHOWN:]:
        post.lines.append(tr("import-more-cells", names=tr.list(_brief(tr, c) for c in others)))
    post.tail = [
        *([tr("import-without-faults", count=faults)] if faults else []),
        *_past_the_limits(tr, rows, notes),
        *(_kinds_text(tr, *each, bestiary) for each in notes.unknown_kinds.items()),
        *map(tr, _warnings([(row.system, row.after) for row in rows])),
        *(tr(f"hint-{hint}") for hint in notes.hints),
        *([tr("import-other-game")] if notes.game_is_assumed and not asks else []),
    ]
    return post


def _brief(tr: Translator, text: str) -> str:
    return tr.text(shorten(text, _QUOTED_LENGTH))


def _changes(tr: Translator, row: SheetChange) -> str:
    what = difference(tr, row.system, row.before or row.after, row.after)
    return " · ".join(filter(None, (f"▫ {tr.name(row.after.name)}", what)))


def _past_the_limits(tr: Translator, rows: Sequence[SheetChange], notes: ImportNotes) -> Iterator[str]:
    if notes.long_tabs:
        names = tr.list((_brief(tr, title) for title in notes.long_tabs), most=4)
        yield tr("import-long-tabs", names=names, count=len(notes.long_tabs), limit=ROWS)
    if full := [row for row in rows if row.no_room]:
        headings = dict.fromkeys(heading for row in full for heading in row.no_room)
        yield tr(
            "import-no-room",
            names=tr.list((tr.name(row.after.name) for row in full), most=4),
            headings=tr.list((tr("quoted", text=_brief(tr, each)) for each in headings), most=4),
            lines=limits.UNSORTED_LINES,
            characters=limits.UNSORTED,
        )


def _kinds_text(tr: Translator, system: str, unknown: Iterable[str], bestiary: bool) -> str:
    rules = GAMES[system].sheets
    return tr(
        "import-unknown-kinds",
        names=tr.list((tr("quoted", text=tr.text(shorten(kind, 24))) for kind in unknown), most=4),
        usual=tr(f"value-{rules.creature_kind if bestiary else rules.player_kind}"),
        kinds=tr.list((tr(f"value-{kind}") for kind in rules.keys.keys["kind"].choices), last="or", most=30),
    )


def _warnings(sheets: Sequence[tuple[str, Sheet]]) -> list[str]:
    weapons = [(system, weapon) for system, sheet in sheets for weapon in sheet.weapons]
    warnings = {
        "import-no-hp": all(sheet.hp is None for _, sheet in sheets),
        "import-no-attack": all(weapon.attack is None for _, weapon in weapons),
    }
    for name, game in GAMES.items():
        # Another game's numbers are kept as they are, and may mean something else here.
        if attacks := [w.attack for system, w in weapons if system == name and isinstance(w.attack, int)]:
            are_low, pools = median(attacks) < _LOW_ATTACK, game.sheets.keys.pools
            if are_low != pools:
                warnings["import-high-attacks" if pools else "import-low-attacks"] = True
    return [id for id, applies in warnings.items() if applies]


def faults_post(tr: Translator, faults: Sequence[Fault]) -> Post:
    """Report the first faults, with a file of them all if there are more."""
    post = Post(tr=tr, content=f"{MARK} {tr('import-refused', count=len(faults))}")
    post.lines = [f"- {_fault_text(tr, fault)}" for fault in faults[:_FAULTS_SHOWN]]
    if len(faults) > _FAULTS_SHOWN:
        post.lines.append(tr("more-faults", count=len(faults) - _FAULTS_SHOWN))
        lines = [_fault_text(tr.plain, fault).replace("**", "") for fault in faults[:_FAULTS_FILED]]
        if len(faults) > _FAULTS_FILED:
            lines.append(tr("more-faults", count=len(faults) - _FAULTS_FILED))
        post.files = [File(tr("import-faults-file"), "\n".join(lines).encode("utf-8-sig"))]
    if has_drawn_numbers(faults):
        post.tail.append(tr("import-drawn-numbers"))
    return post


def has_drawn_numbers(faults: Iterable[Fault]) -> bool:
    return any(fault.cause.code == "range-fixed" for fault in faults)


def _fault_text(tr: Translator, fault: Fault) -> str:
    return tr(
        "import-fault-in-tab" if fault.tab else "import-fault",
        tab=_brief(tr, fault.tab),
        row=fault.row,
        column=_brief(tr, fault.column),
        cause=explain(tr, fault.cause),
    )
