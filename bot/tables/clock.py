"""The game clock. Deadlines are its readings, so time that it leaves out is charged to nobody."""

import math
import time
from collections.abc import Callable


class Clock:
    """It is monotonic, and it runs on a lease, so it stops by itself if the process does.

    Time counts for good once it is confirmed. Stopping gives back the rest.
    """

    def __init__(self, wall: Callable[[], float]) -> None:
        self.wall = wall
        self.lease = math.inf  # the monotonic time that it may run until
        self._confirmed = self.first_reading = wall()
        self._origin: float | None = None  # the monotonic time of reading zero, while it runs
        self._behind_wall = 0.0

    @property
    def is_running(self) -> bool:
        return self._origin is not None

    @property
    def is_overdue(self) -> bool:
        return self.is_running and time.monotonic() > self.lease

    def now(self) -> float:
        if self._origin is None:
            return self._confirmed
        return min(time.monotonic(), self.lease) - self._origin

    def to_wall(self, reading: float) -> float:
        return reading + (self._behind_wall if self.is_running else self.wall() - self.now())

    def restore(self, reading: float, behind_wall: float) -> None:
        self._confirmed = self.first_reading = reading
        self._behind_wall = behind_wall

    def confirm(self, *, ago: float = 0) -> None:
        if not self.is_overdue:
            self._confirmed = max(self._confirmed, self.now() - ago)

    def stop(self) -> None:
        self._origin = None

    def start(self) -> None:
        if self._origin is None:
            self._origin, self.lease = time.monotonic() - self._confirmed, math.inf

    def follow_wall(self) -> float:
        """Catch up with an outage, or a step of the wall clock. Returns how far that was."""
        shift = self.wall() - self.now() - self._behind_wall
        if abs(shift) >= 1:  # any less is noise, which would make countdowns flicker
            self._behind_wall += shift
        return abs(shift)
