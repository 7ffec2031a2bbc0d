"""The most recently used fights, by channel, bounded by their size rather than their number."""

from cachetools import LRUCache

from bot.store.fights import FightRecord

CAPACITY = 12_000_000  # bytes, as `_weight` counts them
_FIGHT, _COMBATANT = 1600, 200  # what each costs however little it holds


class Cache(LRUCache[int, FightRecord]):
    def __init__(self, capacity: int = CAPACITY) -> None:
        super().__init__(capacity, getsizeof=lambda record: min(capacity, _weight(record)))

    def put(self, record: FightRecord) -> None:
        self[record.channel_id] = record

    def evict(self, channel_id: int) -> None:
        self.pop(channel_id, None)

    def evict_server(self, server_id: int) -> None:
        for record in list(self.values()):
            if record.server_id == server_id:
                self.evict(record.channel_id)


def _weight(record: FightRecord) -> int:
    return _FIGHT + _COMBATANT * (len(record.fight.combatants) + len(record.fight.out_of_play)) + record.size
