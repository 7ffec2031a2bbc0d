"""Hunter's own events."""

from bot.render.events import EventWriter, lines_of, loud
from bot.render.statlines import wound_text
from bot.render.story import prose_of
from rules.events import Wounded
from rules.games.hunter.state import D100Rolled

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
    wound = tr.text(wound_text(tr, event.note))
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
    label = event.note and f" ({wound_text(writer.tr, event.note)})"
    return writer.tr("story-wounded", who=writer.who(event), label=label)
