"""Hunter's own events."""

from bot.render.events import Teller, lines_of
from rules.games.hunter.state import D100Rolled, Wounded


@lines_of.register
def _d100(event: D100Rolled, teller: Teller) -> list[str]:
    tr = teller.tr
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
            text += f" ({event.base}{' ÷ 2' if event.halved else ''}{teller.sum(event.terms)})"
    if event.beat is not None:
        text += f", {tr('roll-under', roll=event.beat)}"
    outcome = tr(f"outcome-{event.outcome}", purpose=event.purpose)
    return [tr(f"d100-{event.purpose}", who=teller.who(event), roll=text, outcome=outcome)]


@lines_of.register
def _wounded(event: Wounded, teller: Teller) -> list[str]:
    note = event.note and f" · {teller.tr.text(event.note)}"
    return [teller.tr("wounded", who=teller.who(event)) + note]
