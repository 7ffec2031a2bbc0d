"""Entries written back as a stat line that reads in again, in either language."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.language import Translator
from rules.core.game import AnyGame
from rules.refusal import key_term
from rules.sheets import named_changes, statline
from rules.sheets.keys import Entry, Takes, Vocabulary


def value_text(tr: Translator, entry: Entry, vocabulary: Vocabulary) -> str:
    if entry.value is None:
        return tr("value-none")
    if isinstance(entry.value, bool):
        return tr("rule-value-yes" if entry.value else "rule-value-no")
    if entry.maximum is not None:
        return f"{entry.value}/{entry.maximum}"
    key = None if entry.skill else vocabulary.keys.get(entry.key)
    if key and key.takes is Takes.CHOICE:
        return tr(f"value-{entry.value}")
    return str(_translated(tr, entry, vocabulary).value)


def entry_text(tr: Translator, entry: Entry, vocabulary: Vocabulary) -> str:
    """Write an entry in the reader's language."""
    label = entry.key if entry.skill else tr(key_term(entry.key))
    return statline.spell(entry, label, value_text(tr, entry, vocabulary), vocabulary)


def line(tr: Translator, entries: Iterable[Entry], vocabulary: Vocabulary) -> str:
    """Write entries as a stat line, in plain text that is still to be escaped for a message."""
    return ", ".join(entry_text(tr, entry, vocabulary) for entry in entries)


def any_line(tr: Translator, entries: Iterable[Entry], game: AnyGame) -> str:
    """Write the entries of a sheet, a ruling or an action, escaped for a message."""
    known = game.sheets.override_keys, game.sheets.technique_keys, game.sheets.item_keys
    texts = (entry_text(tr, e, next(v for v in known if e.skill or e.key in v.keys)) for e in entries)
    return tr.text(", ".join(texts))


def reading_notes(tr: Translator, entries: Iterable[Entry], hints: Iterable[str]) -> list[str]:
    """Say what was taken as a skill, and what the sheet may be missing."""
    skills = [tr.text(entry.key) for entry in entries if entry.skill and entry.value is not None]
    notes = [tr("taken-as-skills", names=tr.list(skills, most=30), count=len(skills))] if skills else []
    return notes + [tr(f"hint-{hint}") for hint in hints]


def _translated(tr: Translator, entry: Entry, vocabulary: Vocabulary) -> Entry:
    """Put the game's own words among an entry's notes in the reader's language."""
    key = None if entry.skill else vocabulary.keys.get(entry.key)
    if key and key.holds == "changes" and isinstance(entry.value, str):
        return replace(entry, value=named_changes.translated(entry.value, tr))
    if key is None or key.translate is None or not isinstance(entry.value, str):
        return entry
    notes = (key.translate(note.strip(), tr) for note in entry.value.split("|"))
    return replace(entry, value=" | ".join(notes).strip())
