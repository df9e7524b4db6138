"""How far chat has pushed a message up its channel. Only the ids of messages are looked at."""

from cachetools import LRUCache

BURIED_UNDER = 10  # messages, which is about a phone's screen


class Chat:
    def __init__(self) -> None:
        self._latest: LRUCache[int, tuple[int, ...]] = LRUCache(10_000)

    def note(self, channel_id: int, message_id: int) -> None:
        self._latest[channel_id] = (*self._latest.get(channel_id, ()), message_id)[-BURIED_UNDER:]

    def has_buried(self, channel_id: int, message_id: int) -> bool:
        latest = self._latest.get(channel_id, ())
        return len(latest) == BURIED_UNDER and latest[0] > message_id
