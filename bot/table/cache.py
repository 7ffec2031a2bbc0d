"""The most recently used fights, by channel, bounded by their combatants rather than their number."""

from cachetools import LRUCache

from bot.store.fights import FightRecord

CACHED_COMBATANTS = 30_000


class Cache(LRUCache[int, FightRecord]):
    def __init__(self, capacity: int = CACHED_COMBATANTS) -> None:
        super().__init__(capacity, getsizeof=_weight)

    def put(self, record: FightRecord) -> None:
        self[record.channel_id] = record

    def evict(self, channel_id: int) -> None:
        self.pop(channel_id, None)

    def evict_server(self, server_id: int) -> None:
        for record in list(self.values()):
            if record.server_id == server_id:
                self.evict(record.channel_id)


def _weight(record: FightRecord) -> int:
    return 4 + len(record.fight.combatants) + len(record.fight.bench)
