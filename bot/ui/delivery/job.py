"""Something to get done on Discord: one request at a time, within the limit, until it is done.

IDLE ── start ──▶ RUNNING ── start ──▶ RERUN
 ▲                 │  ▲  ▲───────────────┘
 └──── done ───────┤  └── its turn, its timer, or start ──┐
                   └──▶ QUEUED or BACKING_OFF ────────────┘
"""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto

from bot.refusal import Refused
from bot.storage.database import Unavailable
from bot.ui.delivery.errors import FAILURES, describe, is_rate_limit, is_temporary
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.transport import Transport

log = logging.getLogger(__name__)

_SHORTEST_WAIT, _LONGEST_WAIT = 2, 15 * 60  # seconds between tries
_MOST_RECOVERIES = 3  # in a row; after that, only `start` tries again


class State(Enum):
    IDLE = auto()
    RUNNING = auto()
    RERUN = auto()  # running, and started again meanwhile
    QUEUED = auto()  # for the rate limit
    BACKING_OFF = auto()


class _Postponed(Exception):
    def __init__(self, state: State) -> None:
        self.state = state


class Job(ABC):
    """`work` starts again from the top after any wait, so it always acts on the current state."""

    __slots__ = (
        "_failing_since",
        "_has_permit",
        "_limited_until",
        "_state",
        "_task",
        "_timer",
        "transport",
    )

    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        self._state = State.IDLE
        self._failing_since: float | None = None
        self._limited_until = 0.0
        self._has_permit = False
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[object] | None = None

    @abstractmethod
    async def work(self) -> None: ...

    async def recover(self, error: Exception) -> bool:
        """Deal with an error that has a known meaning. True means try again at once."""
        return False

    def on_idle(self) -> None:  # noqa: B027
        """Called whenever there is nothing left to do."""

    @property
    def is_idle(self) -> bool:
        return self._state is State.IDLE

    @property
    def is_running(self) -> bool:
        return self._state in (State.RUNNING, State.RERUN)

    @property
    def is_retrying(self) -> bool:
        return self._failing_since is not None

    def start(self) -> None:
        """Do the work soon. However often this is called meanwhile, once is enough."""
        if self.is_running:
            self._state = State.RERUN
        else:
            self._enter(State.RUNNING)
            self._task = self.transport.background.spawn(self._run())

    async def settled(self) -> None:
        """Wait a moment for the work under way."""
        await asyncio.sleep(0)
        if self._task:
            await asyncio.wait([self._task], timeout=2)

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        """Keep `work` from starting while the caller makes a request in its place."""
        assert not self.is_running
        self._enter(State.RUNNING if self.is_idle else State.RERUN)
        try:
            yield
        finally:
            if self._state is State.RERUN:
                self._state = State.IDLE
                self.start()
            else:
                self._enter(State.IDLE)

    def acquire(self, priority: Priority) -> None:
        """Call just before each request that counts against the global limit."""
        self.wait_until(self._limited_until)
        has_permit, self._has_permit = self._has_permit, False
        if not (has_permit or self.transport.limiter.acquire(priority, self._on_permit)):
            raise _Postponed(State.QUEUED)

    def wait_until(self, monotonic: float) -> None:
        if monotonic and (wait := monotonic - time.monotonic()) > 0:
            raise _Postponed(self._retry_in(wait + 0.001))

    def _on_permit(self) -> None:
        self._has_permit = True
        self.start()

    def _enter(self, state: State) -> None:
        self._state = state
        if self._timer and state is not State.BACKING_OFF:
            self._timer.cancel()
            self._timer = None
        if state is State.IDLE:
            self._has_permit = False
            self.transport.limiter.cancel(self._on_permit)
            self.on_idle()

    async def _run(self) -> None:
        outcome = State.IDLE
        try:
            while True:
                self._state = State.RUNNING
                outcome = await self._attempt()
                if outcome is State.BACKING_OFF or self._state is State.RUNNING:
                    break
        finally:
            self._task = None
            self._enter(outcome)

    async def _attempt(self) -> State:
        try:
            for recoveries_left in reversed(range(_MOST_RECOVERIES + 1)):
                try:
                    await self.work()
                except (*FAILURES, Unavailable) as error:
                    self._failing_since = self._failing_since or time.monotonic()
                    if not (await self.recover(error) and recoveries_left):
                        raise
                else:
                    self._failing_since = None
                    break
        except _Postponed as postponed:
            return postponed.state
        except Refused:  # what it was about has been erased, or cannot be read
            pass
        except (*FAILURES, Unavailable) as error:
            if is_temporary(error):
                return self._back_off(error)
            log.warning("%s failed: %s", type(self).__name__, describe(error))
            self._failing_since = None
        return State.IDLE

    def _back_off(self, error: Exception) -> State:
        """Wait as long again as the failures have lasted, however many tries there were."""
        now = time.monotonic()
        wait = min(max(_SHORTEST_WAIT, now - (self._failing_since or now)), _LONGEST_WAIT)
        if is_rate_limit(error):
            wait = getattr(error, "retry_after", wait)
            self._limited_until = now + wait
        log.info("%s will try again after %s", type(self).__name__, describe(error))
        return self._retry_in(wait)

    def _retry_in(self, seconds: float) -> State:
        self._timer = asyncio.get_running_loop().call_later(seconds, self.start)
        return State.BACKING_OFF


class FunctionJob(Job):
    __slots__ = ("_function",)

    def __init__(self, transport: Transport, function: Callable[[], Awaitable[None]]) -> None:
        super().__init__(transport)
        self._function = function

    async def work(self) -> None:
        await self._function()
