"""The game clock, which stands still while players cannot reach the bot, and its alarms."""

import asyncio
import math
from collections.abc import Callable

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
    """One timer a table, and a reminder to save the clock's reading as deadlines draw near."""

    def __init__(
        self, clock: Clock, ring: Callable[[int], object], save: Callable[[], object]
    ) -> None:
        self._clock = clock
        self._ring = ring
        self._save = save
        self._due: dict[int, float] = {}
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._saving: asyncio.TimerHandle | None = None
        self._save_at = math.inf

    def __len__(self) -> int:
        return len(self._due)

    def set(self, table_id: int, due: float | None) -> None:
        if timer := self._timers.pop(table_id, None):
            timer.cancel()
        if due is None:
            self._due.pop(table_id, None)
            return
        self._due[table_id] = due
        if self._clock.is_running:
            # The millisecond keeps a timer from ringing a rounding error early.
            wait = max(0, due - self._clock.now()) + 0.001
            self._timers[table_id] = asyncio.get_running_loop().call_later(
                wait, self._ring, table_id
            )
            self._save_in_time_for(due)

    def reset(self) -> None:
        """Follow the clock after it has stopped or started."""
        if self._saving:
            self._saving.cancel()
        self._save_at = math.inf
        for table_id, due in list(self._due.items()):
            self.set(table_id, due)

    def _save_in_time_for(self, due: float) -> None:
        """A crash hands back the time since the last save: at most a tenth of what was left."""
        now = self._clock.now()
        wait = max(_LEAST_SAVE_INTERVAL, (due - now) / 10)
        if now + wait < self._save_at:
            if self._saving:
                self._saving.cancel()
            self._save_at = now + wait
            self._saving = asyncio.get_running_loop().call_later(wait, self._on_save)

    def _on_save(self) -> None:
        self._save_at = math.inf
        self._save()
        if self._due:
            self._save_in_time_for(min(self._due.values()))
