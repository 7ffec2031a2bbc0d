"""Entries written back as a stat line that reads in again, in either language."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from bot.language import Translator
from rules.core.game import AnyGame
from rules.refusal import key_term
from rules.sheets.keys import Entry, Takes, Vocabulary
from rules.sheets.reading.notes import WORD
from rules.sheets.reading.result import Purpose
from rules.sheets.statline import read


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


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
    """Write an entry in the most natural spelling that is read back as this very entry, or else quoted."""
    entry = _translated(tr, entry, vocabulary)
    label = entry.key if entry.skill else tr(key_term(entry.key))
    is_signed = not entry.skill and type(entry.value) is int and vocabulary.keys[entry.key].signed
    if entry.relative and is_signed:
        return f"{label}+={entry.value}".replace("+=-", "-=")
    if entry.relative or is_signed:
        return f"{label} {entry.value:+}"
    if entry.value is True:
        return label
    value = value_text(tr, entry, vocabulary)
    looks_like_a_change = value.startswith("-") and entry.maximum is None and not entry.drawn  # `hp -3`
    spelt = f"{label}={value}" if looks_like_a_change else f"{label} {value}"
    is_a_figure = not isinstance(entry.value, str) or entry.drawn
    if not entry.skill and (is_a_figure or vocabulary.keys[entry.key].takes is Takes.FORMULA):
        return spelt
    safest = f"{quoted(label)}={value}" if entry.skill else f"{label}={quoted(value)}"
    if entry.skill and (key := vocabulary.find_loosely(label)) and key.may_name_a_skill:
        return safest  # beside a weapon, it would be the key
    return next((t for t in (spelt, f"{label}={value}") if _reads_as(t, entry, vocabulary)), safest)


@lru_cache(maxsize=4096)
def _reads_as(text: str, entry: Entry, vocabulary: Vocabulary) -> bool:
    """Try a spelling both alone and before an attack, which would make a weapon of some names."""
    if any(quote in text for quote in '"«“'):
        return False
    after = "attack" if "attack" in vocabulary.keys else "cost"
    naming = next((key for key in ("action", "item") if key in vocabulary.keys), entry.key)
    named = [] if naming == entry.key else [Entry(naming, "X")]  # or the text would be taken for a name
    text = f"{naming} X, {text}" if named else text
    alone, followed = (read(line, vocabulary, Purpose.NEW_SHEET) for line in (text, f"{text}, {after} 1"))
    is_clean = not (alone.set_aside or alone.faults.found)
    return is_clean and alone.entries == [*named, entry] == followed.entries[: len(named) + 1]


def line(tr: Translator, entries: Iterable[Entry], vocabulary: Vocabulary) -> str:
    """Write entries as a stat line, in plain text that is still to be escaped for a message."""
    return ", ".join(entry_text(tr, entry, vocabulary) for entry in entries)


def notes_line(tr: Translator, notes: str, vocabulary: Vocabulary) -> str:
    """Write a sheet's notes in plain text, quoted only if they would not be read back otherwise."""
    natural = tr("notes-line", text=notes)
    reading = read(natural, vocabulary, Purpose.NEW_SHEET, takes_notes=True)
    if reading.notes == notes and not reading.hints:
        return natural
    return "\n".join(f"{WORD}={quoted(each)}" for each in notes.splitlines())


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
    if key is None or key.translate is None or not isinstance(entry.value, str):
        return entry
    notes = (key.translate(note.strip(), tr) for note in entry.value.split("|"))
    return replace(entry, value=" | ".join(notes).strip())
