"""Résolution's own events."""

from bot.render.events import Teller, faces_text, lines_of
from bot.render.story import prose_of
from rules.games.resolution.state import PoolRolled


@lines_of.register
def _pool(event: PoolRolled, teller: Teller) -> list[str]:
    tr = teller.tr
    if event.typed:
        dice = tr("typed")
    elif event.faces:
        dice = faces_text([tr.name(str(face)) if face >= event.needed else face for face in event.faces])
    else:
        dice = tr("no-dice")
    if event.terms and not event.typed:
        dice += f" · {tr('pool-size', count=event.base or 0)}{teller.sum(event.terms)}"
    result = f"{tr('successes', count=event.result)} ({dice})"
    return [
        tr(
            f"pool-{event.purpose}",
            who=teller.who(event),
            result=result,
            needed=event.needed,
            count=event.result,
        )
    ]


@prose_of.register
def _pool_in_prose(event: PoolRolled, teller: Teller) -> str:
    if event.purpose == "skill" or (event.purpose == "attack" and not event.result):
        return teller.tr(f"story-{event.purpose}", outcome="success" if event.result else "failure")
    return ""
