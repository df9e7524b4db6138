"""Something to get done on Discord: one request at a time, within the budget, with patience."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from bot.background import Background
from bot.refusal import Refused
from bot.storage.database import Unavailable
from bot.ui.publishing.budget import Budget, Lane
from bot.ui.rest import FAILURES, Code, Rest, code_of, describe

log = logging.getLogger(__name__)

_LEAST_WAIT, _MOST_WAIT = 2, 15 * 60  # seconds between tries
_MOST_RECOVERIES = 3  # in a row; then only a change tries again


@dataclass(frozen=True)
class Outbox:
    rest: Rest
    budget: Budget
    background: Background
    wall: Callable[[], float]


class _NotYet(Exception):
    """A request must wait, and something will start the errand again when it may go."""


class Errand(ABC):
    """`work` starts again from the top after any wait, so it always acts on the current state."""

    __slots__ = (
        "_failing_since",
        "_has_permit",
        "_limited_until",
        "_queued",
        "_recoveries",
        "_retry",
        "_task",
        "_wanted",
        "busy",
        "outbox",
    )

    lane: Lane

    def __init__(self, outbox: Outbox) -> None:
        self.outbox = outbox
        self.busy = False
        self._failing_since: float | None = None
        self._limited_until = 0.0
        self._recoveries = 0
        self._wanted = self._has_permit = False
        self._queued: Lane | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[object] | None = None

    @abstractmethod
    async def work(self) -> None: ...

    async def recover(self, error: Exception) -> bool:
        """Deal with an error that has a known meaning. True if there is no need to back off."""
        return False

    def rested(self) -> None:  # noqa: B027
        """Called whenever there is nothing left to do."""

    @property
    def is_idle(self) -> bool:
        return not (self.busy or self._wanted or self._retry)

    @property
    def is_retrying(self) -> bool:
        return self._failing_since is not None

    def start(self) -> None:
        """Do the work soon. However often this is called meanwhile, once is enough."""
        self._wanted = True
        if not self.busy:
            self.busy = True
            self._task = self.outbox.background.spawn(self._run())

    async def settled(self) -> None:
        """Wait a moment for the work under way."""
        await asyncio.sleep(0)
        if self._task:
            await asyncio.wait([self._task], timeout=2)

    def release(self) -> None:
        """End a spell of being `busy` that was not the errand's own."""
        self.busy = False
        if self._wanted:
            self.start()
        else:
            self.rested()

    def spend(self) -> None:
        """Call just before each request that counts against the global limit."""
        if self._limited_until and (wait := self._limited_until - self.outbox.wall()) > 0:
            self._retry_in(wait + 0.001)
            raise _NotYet
        if self._has_permit:
            self._has_permit = False
        elif self._queued is self.lane or not self.outbox.budget.take(self.lane, self._permit):
            self._queued = self.lane
            raise _NotYet

    def _permit(self) -> None:
        self._queued, self._has_permit = None, True
        self.start()

    async def _run(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
        try:
            while self._wanted and not self._retry:
                self._wanted = False
                await self._attempt()
        except _NotYet:
            self._wanted = True
        except Refused:  # its table has been erased, or cannot be read
            self._wanted = False
        finally:
            self.busy = self._has_permit = False
            self._task = None
        if self.is_idle:
            self.rested()

    async def _attempt(self) -> None:
        try:
            await self.work()
        except (*FAILURES, Unavailable) as error:
            self._failing_since = self._failing_since or self.outbox.wall()
            try:
                await self._deal_with(error)
            except Unavailable as other:
                self._back_off(other)
        else:
            self._failing_since, self._recoveries = None, 0

    async def _deal_with(self, error: Exception) -> None:
        if await self.recover(error) and self._recoveries < _MOST_RECOVERIES:
            self._recoveries += 1
            self._wanted = True
        elif is_passing(error):
            self._back_off(error)
        else:
            self._recoveries = 0
            log.warning("%s failed: %s", type(self).__name__, describe(error))

    def _back_off(self, error: Exception) -> None:
        """Wait as long again as the trouble has lasted, however many moves were made in it."""
        assert self._failing_since
        now = self.outbox.wall()
        wait = min(max(_LEAST_WAIT, now - self._failing_since), _MOST_WAIT)
        if isinstance(error, discord.RateLimited) or getattr(error, "status", None) == 429:
            wait = getattr(error, "retry_after", wait)
            self._limited_until = now + wait
        self._retry_in(wait)
        log.info("%s will try again after %s", type(self).__name__, describe(error))

    def _retry_in(self, seconds: float) -> None:
        self._retry = asyncio.get_running_loop().call_later(seconds, self.start)


class Chore(Errand):
    """Work for one table: it outlasts a database's outage, and its failure harms no other."""

    __slots__ = ("_work",)

    def __init__(self, outbox: Outbox, work: Callable[[], Awaitable[None]]) -> None:
        super().__init__(outbox)
        self._work = work

    async def work(self) -> None:
        await self._work()


def is_passing(error: Exception) -> bool:
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status == 429 or error.status >= 500 or code_of(error) == Code.TOO_MANY_DMS
