"""The most recently used fights, by channel, bounded by their size rather than their number."""

import msgspec
from cachetools import LRUCache

from bot.store.fights import FightRecord

CAPACITY = 12_000_000  # bytes, as `_weight` counts them
_FIGHT, _COMBATANT = 1600, 200  # what each costs however little it holds
_HEAVY = 150_000  # about three times a fight of 100 with ordinary sheets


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


def is_heavy(record: FightRecord) -> bool:
    """Whether one command on it could hold up other tables."""
    return _weight(record) > _HEAVY


def _weight(record: FightRecord) -> int:
    everyone = (*record.fight.combatants, *record.fight.out_of_play)
    return _FIGHT + _COMBATANT * len(everyone) + len(msgspec.json.encode(everyone))
