"""Where the store meets the renderer, neither of which knows the other."""

from bot.render.press import Stamp
from bot.store.fights import FightRecord


def stamp_of(record: FightRecord) -> Stamp:
    return Stamp(record.id, record.version, record.opened, record.number, record.public_number)
