"""Discord's global limit on requests, spent first on what players are waiting for.

discord.py slows down only after a 429, and too many of those get the bot's address banned.
"""

import asyncio
import time
from collections.abc import Callable
from enum import Enum, auto
from itertools import cycle

Callback = Callable[[], None]


class Priority(Enum):
    URGENT = auto()  # somebody cannot move until it arrives
    HIGH = auto()
    NORMAL = auto()
    LOW = auto()


# When every queue is busy they are served in these proportions, so that none starves.
_URGENT = (Priority.URGENT,) * 3
_ROTATION = (*(*_URGENT, Priority.HIGH, *_URGENT, Priority.NORMAL) * 2, Priority.LOW)
_BURST, _STEADY = 0.08, 0.9  # shares of the limit; together they stay under it in any second


class RateLimiter:
    """A token bucket with a queue for each priority."""

    def __init__(self, per_second: int) -> None:
        self._rate = per_second * _STEADY
        self._capacity = self._available = max(1, per_second * _BURST)
        self._refilled_at: float | None = None
        # Dictionaries keep their order, and let a caller leave from the middle.
        self._queues: dict[Priority, dict[Callback, None]] = {each: {} for each in Priority}
        self._rotation = cycle(_ROTATION)
        self._timer: asyncio.TimerHandle | None = None

    def __len__(self) -> int:
        return sum(map(len, self._queues.values()))

    @property
    def is_busy(self) -> bool:
        """Whether a request would have to queue."""
        self._refill()
        return self._timer is not None or self._available < 1

    def acquire(self, priority: Priority, later: Callback) -> bool:
        """Spend one request now, or else queue up and be called when one has been set aside."""
        if self._timer is None and self._spend():
            return True
        if later not in self._queues[priority]:
            self.cancel(later)
            self._queues[priority][later] = None
        self._timer = self._timer or self._wait()
        return False

    def cancel(self, later: Callback) -> None:
        for queue in self._queues.values():
            queue.pop(later, None)

    def pause(self, seconds: float) -> None:
        """Discord has said that it takes no request for this long."""
        self._refill()
        self._available = min(self._available, -seconds * self._rate)

    def _refill(self) -> None:
        now = time.monotonic()
        elapsed = 0 if self._refilled_at is None else max(0, now - self._refilled_at)
        self._available = min(self._capacity, self._available + elapsed * self._rate)
        self._refilled_at = now

    def _spend(self) -> bool:
        self._refill()
        if self._available < 1:
            return False
        self._available -= 1
        return True

    def _wait(self) -> asyncio.TimerHandle:
        seconds = (1 - self._available) / self._rate + 0.001
        return asyncio.get_running_loop().call_later(seconds, self._serve)

    def _serve(self) -> None:
        while len(self) and self._spend():
            queue = self._queues[next(self._rotation)] or next(filter(None, self._queues.values()))
            callback = next(iter(queue))
            del queue[callback]
            callback()
        self._timer = self._wait() if len(self) else None
