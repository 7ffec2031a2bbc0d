"""A sheet as a message, and as the lines of a form."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.language import Translator, shorten
from bot.render import statlines
from bot.render.post import BENEATH, Post
from bot.render.refusals import explain
from bot.render.things import with_count
from rules.events import Changed, Entered, Event
from rules.games import GAMES
from rules.sheets.building import SheetDraft, lacks
from rules.sheets.effect import Effect
from rules.sheets.entries import item_entries, own_entries, skill_entries, technique_entries, weapon_entries
from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet, Technique

_MOST_CAUSES = 5


class Lines(NamedTuple):
    """Plain stat lines that rebuild a sheet."""

    own: str
    skills: str
    weapons: list[str]  # the one in hand first, even if it is blank
    actions: list[str]


def lines_of(tr: Translator, system: str, sheet: Sheet, *, creature: bool = False) -> Lines:
    """Write a sheet as stat lines. A creature's default kind is left out, as it says nothing of it."""
    rules = GAMES[system].sheets
    unsaid = Entry("kind", rules.creature_kind) if creature else None
    return Lines(
        statlines.line(tr, (e for e in own_entries(rules, sheet) if e != unsaid), rules.keys),
        statlines.line(tr, skill_entries(sheet), rules.keys),
        [statlines.line(tr, weapon_entries(rules, w), rules.keys) for w in sheet.weapons],
        [statlines.line(tr, entries, rules.technique_keys) for entries in technique_entries(rules, sheet)],
    )


def item_lines(tr: Translator, system: str, sheet: Sheet) -> list[str]:
    rules = GAMES[system].sheets
    return [statlines.line(tr, entries, rules.item_keys) for entries in item_entries(rules, sheet)]


def items_left(tr: Translator, items: Iterable[Technique]) -> str:
    """List the items that are not used up, if any: `Trousse ×2 and Corde`."""
    counts = ((item, item.to_draw[0].value if item.to_draw else item.count) for item in items)
    names = [with_count(tr.text(item.name), count) for item, count in counts if count]
    return tr("sheet-item", line=tr.list(names, most=8)) if names else ""


def effects_borne(tr: Translator, effects: Sequence[Effect]) -> list[str]:
    """Name the effects that last on a character, then those that wait for its next fight."""
    lasting, waiting = ([tr.text(e.name) for e in effects if e.lasts == lasts] for lasts in (True, False))
    return [
        *([tr("effects-lasting", names=tr.list(lasting, most=8))] if lasting else ()),
        *([tr("effects-waiting", names=tr.list(waiting, most=8))] if waiting else ()),
    ]


def sheet_post(tr: Translator, system: str, sheet: Sheet, *, creature: bool = False) -> Post:
    """Show a whole sheet. It has its notes, so it is never for a public message."""
    own, skills, (in_hand, *spare), actions = lines_of(tr, system, sheet, creature=creature)
    rules = GAMES[system].sheets
    places = (
        "offhand" if Entry("offhand", True) in weapon_entries(rules, w) else "spare" for w in sheet.spare
    )
    # A ranged weapon's line says so itself.
    in_hand, *spare = (
        line if weapon.ranged or not line else f"{line} ({tr('weapon-melee')})"
        for line, weapon in zip((in_hand, *spare), sheet.weapons, strict=True)
    )
    parts = [
        ("skills", skills),
        ("in-hand", in_hand),
        *zip(places, spare, strict=True),
        *(("action", a) for a in actions),
        *(("item", line) for line in item_lines(tr, system, sheet)),
        ("notes", sheet.notes),
    ]
    lines = [tr("sheet-title", name=tr.name(sheet.name), game=tr(f"game-{system}"))]
    lines += [tr.text(own)] if own else []
    for part, text in parts:
        if text:
            lines.append(tr(f"sheet-{part}", line=BENEATH.join(map(tr.text, text.splitlines()))))
    return Post(tr=tr, lines=lines, tail=[tr(f"hint-{hint}") for hint in rules.filling.filled(sheet)])


def understood_post(tr: Translator, system: str, draft: SheetDraft) -> Post:
    """Show the sheet as it was read, what was set aside, and what it cannot do yet."""
    post = sheet_post(tr, system, draft.sheet, creature=draft.is_a_creature)
    if draft.set_aside:
        pieces = (tr("quoted", text=tr.text(shorten(piece, 60))) for piece in draft.set_aside)
        post.tail.append(tr("set-aside", pieces=tr.list(pieces, most=20)))
        post.tail += [f"ℹ️ {explain(tr, cause)}" for cause in draft.causes[:_MOST_CAUSES]]
    post.tail = list(dict.fromkeys([*post.tail, *(tr(f"hint-{hint}") for hint in draft.hints)]))
    post.tail += [tr(f"lacks-{name}") for name in lacks(draft.rules, draft.sheet)]
    return post


def with_reading_notes(tr: Translator, private: Post | None, events: Iterable[Event]) -> Post | None:
    """Add to a writer's private answer how the lines behind these events were read."""
    notes = []
    for event in events:
        if isinstance(event, Entered):
            notes += statlines.reading_notes(tr, event.entries, event.hints)
        elif isinstance(event, Changed) and event.code not in ("effect", "replaced", "undone"):
            notes += statlines.reading_notes(tr, (*event.entries, *event.private), event.hints)
    if not notes:
        return private
    private = private or Post(tr=tr)
    return replace(private, tail=list(dict.fromkeys((*notes, *private.tail))))


def needs_fixing(draft: SheetDraft) -> bool:
    return bool(draft.set_aside or lacks(draft.rules, draft.sheet))


def summary(tr: Translator, system: str, sheet: Sheet, *, items: bool = True) -> str:
    """Write all of a sheet on one line, for its owner or the GM."""
    own, skills, weapons, _ = lines_of(tr, system, sheet, creature=True)
    line = tr.text(", ".join(filter(None, (own, skills, *weapons))))
    notes = sheet.notes and tr("sheet-notes", line=tr.text(sheet.notes))
    return " · ".join(filter(None, (line, items_left(tr, sheet.items if items else ()), notes)))
