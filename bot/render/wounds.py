"""Wounds, with their locations in the reader's language."""

from msgspec.structs import replace

from bot.language import Translator
from rules.sheets.keys import Entry
from rules.sheets.locations import Injury


def wound_text(tr: Translator, wound: str) -> str:
    """Plain text, still to be escaped for a message."""
    injury = Injury.read(wound)
    return injury.spelt(tr(f"choice-{injury.location}")) if injury.location else wound


def located(tr: Translator, entry: Entry) -> Entry:
    """Any other entry is left as it is."""
    if entry.skill or entry.key not in ("wounds", "mutilations") or not isinstance(entry.value, str):
        return entry
    return replace(entry, value=" | ".join(wound_text(tr, w.strip()) for w in entry.value.split("|")).strip())
