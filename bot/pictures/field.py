"""The field's picture for a reader: drawn once, by a worker.

No answer waits for it or uploads it: it follows by an edit.
"""

import logging
from functools import partial

from cachetools import LRUCache

from bot.language import Translator
from bot.library import portraits
from bot.pictures.field_job import drawn
from bot.pictures.field_scene import FieldScene, scene_of
from bot.render.field_text import field_lines
from bot.render.post import File
from bot.store.fights import FightRecord
from bot.table.locks import Locks
from bot.table.table import Table
from bot.worker.background import Background
from rules import Refusal
from rules.view import View

log = logging.getLogger(__name__)

ALT_TEXT = 1000  # Discord allows 1,024
_KEPT = 200


class FieldPictures:
    def __init__(self, table: Table, background: Background) -> None:
        self._table = table
        self._background = background
        self._drawn: LRUCache[FieldScene, bytes] = LRUCache(_KEPT)
        self._servers = Locks()

    async def of(self, tr: Translator, record: FightRecord, *, gm: bool = False) -> File | None:
        """Return the picture, or None if this reader has no field or it cannot be drawn."""
        view = View(record.fight, gm=gm)
        if view.field is None:
            return None
        faces = {c.id: await portraits.of_combatant(self._table, record, c.id) for c in view.combatants}
        try:
            scene = scene_of(tr.plain, view, faces)
            image = self._drawn.get(scene) or await self._draw(record.server_id, scene)
        except Refusal as refusal:
            log.warning("No picture for channel %d: %s", record.channel_id, refusal.code)
            return None
        except Exception:
            log.exception("The field could not be drawn")
            return None
        return File("field.png", image, "\n".join(field_lines(tr.plain, view, ALT_TEXT)))

    async def _draw(self, server_id: int, scene: FieldScene) -> bytes:
        # The tracker and the turn's message ask for the same scene at once.
        async with self._servers.hold(server_id, None):
            if scene not in self._drawn:
                self._drawn[scene] = await self._background.workers.run(server_id, partial(drawn, scene))
            return self._drawn[scene]
