"""Discord's global limit on requests, spent on what players wait for first.

discord.py only slows down after a 429, and too many of those get the bot's address banned.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from itertools import cycle


class Lane(Enum):
    HANDS = auto()
    NEWS = auto()  # a new table or the end of a round, which play may be waiting for
    TABLES = auto()
    TIDYING = auto()


# When every lane has a queue they are served in these proportions, so none starves.
_HANDS = (Lane.HANDS,) * 3
_ROTA = (*(*_HANDS, Lane.NEWS, *_HANDS, Lane.TABLES) * 2, Lane.TIDYING)
_BURST, _STEADY = 0.08, 0.88  # shares of the limit; together they stay under it in any second


class Budget:
    def __init__(self, per_second: int, now: Callable[[], float]) -> None:
        self._now = now
        self._rate = per_second * _STEADY
        self._most = self._saved = max(1, per_second * _BURST)
        self._counted_at = now()
        self._queues: dict[Lane, deque[Callable[[], None]]] = {lane: deque() for lane in Lane}
        self._rota = cycle(_ROTA)
        self._timer: asyncio.TimerHandle | None = None

    def __len__(self) -> int:
        return sum(map(len, self._queues.values()))

    def take(self, lane: Lane, later: Callable[[], None]) -> bool:
        """Spend one request now, or else queue up and be called when one has been set aside."""
        if self._timer is None and self._spend():
            return True
        self._queues[lane].append(later)
        self._timer = self._timer or self._wait()
        return False

    def _spend(self) -> bool:
        now = self._now()
        self._saved = min(self._most, self._saved + max(0, now - self._counted_at) * self._rate)
        self._counted_at = now
        if self._saved < 1:
            return False
        self._saved -= 1
        return True

    def _wait(self) -> asyncio.TimerHandle:
        seconds = (1 - self._saved) / self._rate + 0.001
        return asyncio.get_running_loop().call_later(seconds, self._serve)

    def _serve(self) -> None:
        while len(self) and self._spend():
            queue = self._queues[next(self._rota)] or next(filter(None, self._queues.values()))
            queue.popleft()()
        self._timer = self._wait() if len(self) else None
