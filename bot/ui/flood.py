"""Limiting how fast one person can make the bot work."""

import time

from cachetools import TTLCache

SECONDS = 10


def _now() -> float:
    return time.monotonic()  # looked up at each call, so that a simulator can replace it


class FloodGate:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        # Each count is in a list, as replacing it would start its time afresh.
        self._counts: TTLCache[int, list[int]] = TTLCache(100_000, SECONDS, timer=_now)

    def admits(self, user_id: int) -> bool:
        count = self._counts.setdefault(user_id, [0])
        count[0] += 1
        return count[0] <= self.limit

    def forgive(self, user_id: int) -> None:
        self._counts.pop(user_id, None)
