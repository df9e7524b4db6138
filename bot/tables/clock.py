"""The game clock, which stands still while players cannot reach the bot, and its alarms."""

import asyncio
import math
from collections.abc import Callable

from sortedcontainers import SortedList

_LEAST_SAVE_INTERVAL = 10


class Clock:
    """Deadlines are readings of this clock, so downtime is charged to nobody."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self.wall = wall
        self._behind = 0.0
        self._stopped_at: float | None = wall()

    @property
    def is_running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        return self.wall() - self._behind if self._stopped_at is None else self._stopped_at

    def to_wall(self, reading: float) -> float:
        return reading + (self._behind if self.is_running else self.wall() - self.now())

    def stop(self, at: float | None = None) -> None:
        self._stopped_at = self.now() if at is None else at

    def start(self) -> None:
        self._behind = self.wall() - self.now()
        self._stopped_at = None


class Alarms:
    """Every table's deadline, and a reminder to save the clock's reading as they draw near."""

    def __init__(
        self, clock: Clock, ring: Callable[[int], object], save: Callable[[], object]
    ) -> None:
        self._clock = clock
        self._ring = ring
        self._save = save
        self._due: dict[int, float] = {}
        self._queue: SortedList[tuple[float, int]] = SortedList()
        self._bell = _Timer(self._on_bell)
        self._reminder = _Timer(self._on_reminder)

    def __len__(self) -> int:
        return len(self._due)

    def set(self, table_id: int, due: float | None) -> None:
        first = self._first()
        if (old := self._due.pop(table_id, None)) is not None:
            self._queue.discard((old, table_id))
        if due is not None:
            self._due[table_id] = due
            self._queue.add((due, table_id))
        if self._first() != first:
            self.wind()

    def wind(self) -> None:
        """Follow a change in the first deadline, or the clock's stopping or starting."""
        first = self._first()
        if first is None or not self._clock.is_running:
            self._bell.set(math.inf)
            self._reminder.set(math.inf)
            return
        left = max(0, first - self._clock.now())
        self._bell.set(left + 0.001)  # or it may ring a rounding error early
        # A crash hands back the time since the last save: about a tenth of what was left.
        if (interval := max(_LEAST_SAVE_INTERVAL, left / 10)) < self._reminder.seconds:
            self._reminder.set(interval)

    def _first(self) -> float | None:
        return self._queue[0][0] if self._queue else None

    def _on_bell(self) -> None:
        now = self._clock.now()
        while self._queue and self._queue[0][0] <= now:
            self._ring(self._queue.pop(0)[1])
        self.wind()

    def _on_reminder(self) -> None:
        self._save()
        self._reminder.set(math.inf)
        self.wind()


class _Timer:
    def __init__(self, callback: Callable[[], None]) -> None:
        self.seconds = math.inf
        self._callback = callback
        self._handle: asyncio.TimerHandle | None = None

    def set(self, seconds: float) -> None:
        if self._handle:
            self._handle.cancel()
        self.seconds, self._handle = seconds, None
        if seconds < math.inf:
            self._handle = asyncio.get_running_loop().call_later(seconds, self._callback)
