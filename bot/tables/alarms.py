"""Every table's deadline, and the checks that keep the game clock running towards them.

The time between two checks counts only if the second is punctual and finds the bot working. So a
deadline rings only straight after such a check, whatever went wrong before it.
"""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from sortedcontainers import SortedList

from bot.background import Background
from bot.tables.clock import Clock

# Checks are a tenth of the time to the next deadline apart, within these bounds in seconds.
_SHORTEST_INTERVAL, _LONGEST_INTERVAL = 5, 3600
_LONGEST_RETRY = 60
_CHECK_TIMEOUT = 5
_PUNCTUAL = 2


class Alarms:
    def __init__(
        self,
        clock: Clock,
        background: Background,
        is_working: Callable[[], Awaitable[bool]],
        ring: Callable[[int], object],
        on_shift: Callable[[float], object],
    ) -> None:
        """`on_shift` is told how far the deadlines have moved on the wall clock."""
        self._clock, self._background = clock, background
        self._is_working, self._ring, self._on_shift = is_working, ring, on_shift
        self._due: dict[int, float] = {}
        self._queue: SortedList[tuple[float, int]] = SortedList()
        self._own_rings: dict[int, Callable[[], object]] = {}
        self._is_on = self._is_checking = False
        self._timer: asyncio.TimerHandle | None = None
        self._check_at = math.inf
        self._failing_since = 0.0

    def __len__(self) -> int:
        return len(self._due) - len(self._own_rings)

    def set(
        self, table_id: int, due: float | None, ring: Callable[[], object] | None = None
    ) -> None:
        """Anything else with a Discord id, such as a card night, can give a `ring` of its own."""
        self._own_rings.pop(table_id, None)
        if ring and due is not None:
            self._own_rings[table_id] = ring
        if (old := self._due.pop(table_id, None)) is not None:
            self._queue.discard((old, table_id))
        if due is not None:
            self._due[table_id] = due
            self._queue.add((due, table_id))
            self._schedule()

    def start(self) -> None:
        self._is_on = True
        self._run_clock()
        self._schedule(afresh=True)

    def stop(self, *, ago: float = 0) -> None:
        """Stop the clock as of some seconds ago, until `start`."""
        self._clock.confirm(ago=ago)
        self._is_on = False
        self.suspend()

    def suspend(self) -> None:
        """Something has failed. Stop the clock until a check finds the bot working."""
        if self._clock.is_running:
            self._clock.stop()
            self._failing_since = time.monotonic()
            self._schedule(afresh=True)

    def _run_clock(self) -> None:
        self._clock.start()
        self._clock.confirm()
        self._on_shift(self._clock.follow_wall())

    def _schedule(self, *, afresh: bool = False) -> None:
        if self._is_checking:
            return
        now, wait = time.monotonic(), self._seconds_to_next_check()
        if afresh or now + wait < self._check_at:
            if self._timer:
                self._timer.cancel()
            self._timer, self._check_at = None, now + wait
            self._clock.lease = self._check_at + _PUNCTUAL
            if wait < math.inf:
                self._timer = asyncio.get_running_loop().call_later(wait, self._begin_check)

    def _seconds_to_next_check(self) -> float:
        if self._is_on and not self._clock.is_running:
            return min(max(1, (time.monotonic() - self._failing_since) / 4), _LONGEST_RETRY)
        if not (self._is_on and self._queue):
            return math.inf
        left = max(0, self._queue[0][0] - self._clock.now())
        # Without the last term it may ring a rounding error early.
        return min(left, max(_SHORTEST_INTERVAL, left / 10), _LONGEST_INTERVAL) + 0.001

    def _begin_check(self) -> None:
        if self._clock.is_overdue:
            self._clock.stop()
        if self._queue or not self._clock.is_running:
            self._is_checking = True
            self._clock.lease = time.monotonic() + _CHECK_TIMEOUT + _PUNCTUAL
            self._background.spawn(self._check())
        else:
            self._schedule(afresh=True)

    async def _check(self) -> None:
        is_working = False
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_CHECK_TIMEOUT):
                    is_working = await self._is_working()
            if self._clock.is_overdue or not is_working:
                self.suspend()
            if is_working and self._is_on:
                self._run_clock()
                while self._queue and self._queue[0][0] <= self._clock.now():
                    table_id = self._queue.pop(0)[1]
                    self._own_rings.get(table_id, partial(self._ring, table_id))()
        finally:
            self._is_checking = False
            self._schedule(afresh=True)
