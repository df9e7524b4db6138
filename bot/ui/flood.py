"""Limiting how fast one person can make the bot work."""

from collections.abc import Callable

SECONDS = 10


class FloodGate:
    def __init__(self, limit: int, now: Callable[[], float]) -> None:
        self.limit = limit
        self._now = now
        self._spell = 0.0
        self._counts: dict[int, int] = {}

    def admits(self, user_id: int) -> bool:
        if (spell := self._now() // SECONDS) != self._spell:
            self._spell, self._counts = spell, {}
        count = self._counts[user_id] = self._counts.get(user_id, 0) + 1
        return count <= self.limit

    def forgive(self, user_id: int) -> None:
        self._counts.pop(user_id, None)
