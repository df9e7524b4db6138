"""Something to get done on Discord: one request at a time, within the budget, with patience."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.background import Background
from bot.storage.database import Unavailable
from bot.ui.publishing.budget import Budget, Lane
from bot.ui.rest import FAILURES, Code, Rest, code_of, describe

log = logging.getLogger(__name__)

_RETRY_AFTER = (2, 6, 15, 30, 60, 120, 300, 600, 900)  # seconds; then only a change tries again


@dataclass(frozen=True)
class Outbox:
    rest: Rest
    budget: Budget
    background: Background
    wall: Callable[[], float]


class _OverBudget(Exception):
    pass


class Errand(ABC):
    """`work` starts again from the top after any wait, so it always acts on the current state."""

    __slots__ = (
        "_has_permit",
        "_queued",
        "_retry",
        "_task",
        "_wanted",
        "busy",
        "failures",
        "outbox",
    )

    lane: Lane

    def __init__(self, outbox: Outbox) -> None:
        self.outbox = outbox
        self.busy = False
        self.failures = 0
        self._wanted = self._queued = self._has_permit = False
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
        if self._has_permit:
            self._has_permit = False
        elif self._queued or not self.outbox.budget.take(self.lane, self._permit):
            self._queued = True
            raise _OverBudget

    def _permit(self) -> None:
        self._queued, self._has_permit = False, True
        self.start()

    async def _run(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
        try:
            while self._wanted and not self._retry:
                self._wanted = False
                await self._attempt()
        except _OverBudget:
            self._wanted = True
        finally:
            self.busy = self._has_permit = False
            self._task = None
        if self.is_idle:
            self.rested()

    async def _attempt(self) -> None:
        try:
            await self.work()
        except (*FAILURES, Unavailable) as error:
            self.failures += 1
            if await self.recover(error) and self.failures <= 3:
                self._wanted = True
            elif _is_passing(error) and self.failures <= len(_RETRY_AFTER):
                wait = max(_RETRY_AFTER[self.failures - 1], getattr(error, "retry_after", 0))
                self._retry = asyncio.get_running_loop().call_later(wait, self.start)
                log.info("%s will try again after %s", type(self).__name__, describe(error))
            else:
                log.warning("%s failed: %s", type(self).__name__, describe(error))
        else:
            self.failures = 0


def _is_passing(error: Exception) -> bool:
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status == 429 or error.status >= 500 or code_of(error) == Code.TOO_MANY_DMS
