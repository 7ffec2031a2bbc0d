"""Résolution's own events."""

from bot.render.events import Teller, faces_text, lines_of
from rules.resolution.state import PoolRolled


@lines_of.register
def _pool(event: PoolRolled, teller: Teller) -> list[str]:
    voice = teller.voice
    if event.typed:
        dice = voice("typed")
    elif event.faces:
        dice = faces_text([voice.name(str(face)) if face >= event.needed else face for face in event.faces])
    else:
        dice = voice("no-dice")
    if event.terms and not event.typed:
        dice += f" · {voice('pool-size', count=event.base or 0)}{teller.sum(event.terms)}"
    result = f"{voice('successes', count=event.result)} ({dice})"
    return [voice(f"pool-{event.purpose}", who=teller.who(event), result=result)]
