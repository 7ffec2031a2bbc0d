"""Hunter's own events."""

from bot.render.events import Teller, lines_of
from rules.hunter.state import D100Rolled, Wounded


@lines_of.register
def _d100(event: D100Rolled, teller: Teller) -> list[str]:
    voice = teller.voice
    text = voice.name(str(event.result))
    if event.first is not None:
        text = voice(
            "rerolled", first=f"{event.first} ({voice('typed')})" if event.typed else event.first, roll=text
        )
    elif event.typed:
        text += f" ({voice('typed')})"
    if event.target is not None:
        text = voice("roll-against", roll=text, target=event.target)
        if event.terms or event.halved:
            text += f" ({event.base}{' ÷ 2' if event.halved else ''}{teller.sum(event.terms)})"
    if event.beat is not None:
        text += f", {voice('roll-under', roll=event.beat)}"
    outcome = voice(f"outcome-{event.outcome}", purpose=event.purpose)
    return [voice(f"d100-{event.purpose}", who=teller.who(event), roll=text, outcome=outcome)]


@lines_of.register
def _wounded(event: Wounded, teller: Teller) -> list[str]:
    note = event.note and f" · {teller.voice.text(event.note)}"
    return [teller.voice("wounded", who=teller.who(event)) + note]
