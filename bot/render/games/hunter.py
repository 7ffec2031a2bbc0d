"""Hunter's own events."""

from msgspec.structs import replace

from bot.render.events import OWN_LINES, EventWriter, change_line, lines_of, loud, notice_line
from bot.render.story import CHANGES_IN_PROSE, prose_of
from rules.events import Changed, Notice
from rules.games.hunter.state import D100Rolled, Wounded
from rules.games.hunter.stats import wound_text

_MARKS = {"critical": "🌟", "fumble": "💢"}


@lines_of.register
def _d100(event: D100Rolled, writer: EventWriter) -> list[str]:
    tr = writer.tr
    text = tr.name(str(event.result))
    if event.first is not None:
        text = tr(
            "rerolled", first=f"{event.first} ({tr('typed')})" if event.typed else event.first, roll=text
        )
    elif event.typed:
        text += f" ({tr('typed')})"
    if event.target is not None:
        text = tr("roll-against", roll=text, target=event.target)
        if event.terms or event.halved:
            text += f" ({event.base}{' ÷ 2' if event.halved else ''}{writer.sum(event.terms)})"
    if event.beat is not None:
        text += f", {tr('roll-under', roll=event.beat)}"
    outcome = tr(f"outcome-{event.outcome}", purpose=event.purpose)
    if event.outcome in _MARKS:
        outcome = f"{loud(tr, outcome)} {_MARKS[event.outcome]}"
    return [tr(f"d100-{event.purpose}", who=writer.who(event), roll=text, outcome=outcome)]


@lines_of.register
def _wounded(event: Wounded, writer: EventWriter) -> list[str]:
    tr = writer.tr
    wound = tr.text(wound_text(event.note, tr))
    wound = tr("location-drawn", location=wound) if event.drawn else wound
    return [tr("wounded", who=writer.who(event)) + (wound and f" · {wound}")]


@prose_of.register
def _d100_in_prose(event: D100Rolled, writer: EventWriter) -> str:
    # An ordinary hit is told by the harm that it does.
    if event.purpose in ("stealth", "watch") or (event.purpose, event.outcome) == ("attack", "success"):
        return ""
    return writer.tr(f"story-{event.purpose}", who=writer.who(event), outcome=event.outcome)


@prose_of.register
def _wounded_in_prose(event: Wounded, writer: EventWriter) -> str:
    label = event.note and f" ({wound_text(event.note, writer.tr)})"
    return writer.tr("story-wounded", who=writer.who(event), label=label)


def _wounds_notice(event: Notice, writer: EventWriter) -> str:
    tr = writer.tr
    wounds = ", ".join(tr.text(wound_text(wound, tr)) for wound in event.text.split("|"))
    line = notice_line(event, writer, text=wounds)
    return f"{line} · {wounds}" if event.code == "untreated" and wounds else line


def _mutilation(event: Changed, writer: EventWriter) -> str:
    return change_line(replace(event, label=wound_text(event.label, writer.tr)), writer)


def _mutilation_in_prose(event: Changed, writer: EventWriter) -> str:
    label = event.label and f" ({wound_text(event.label, writer.tr)})"
    return writer.tr("story-mutilation", who=writer.who(event), label=label)


OWN_LINES["notice-untreated"] = OWN_LINES["notice-wound-moved"] = _wounds_notice
OWN_LINES["changed-mutilation"] = _mutilation
CHANGES_IN_PROSE["mutilation"] = _mutilation_in_prose
