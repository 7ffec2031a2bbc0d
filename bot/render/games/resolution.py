"""Résolution's own events."""

from bot.render.events import EventWriter, faces_text, lines_of
from bot.render.story import prose_of
from rules.games.resolution.state import PoolRolled


@lines_of.register
def _pool(event: PoolRolled, writer: EventWriter) -> list[str]:
    tr = writer.tr
    if event.typed:
        dice = tr("typed")
    elif event.faces:
        dice = faces_text([tr.name(str(face)) if face >= event.needed else face for face in event.faces])
    else:
        dice = tr("no-dice")
    if event.terms and not event.typed:
        dice += f" · {tr('pool-size', count=event.base or 0)}{writer.sum(event.terms)}"
    result = f"{tr('successes', count=event.result)} ({dice})"
    id, who = f"pool-{event.purpose}", writer.who(event)
    return [tr(id, who=who, result=result, needed=event.needed, count=event.result)]


@prose_of.register
def _pool_in_prose(event: PoolRolled, writer: EventWriter) -> str:
    if event.purpose == "skill" or (event.purpose == "attack" and not event.result):
        return writer.tr(f"story-{event.purpose}", outcome="success" if event.result else "failure")
    return ""
