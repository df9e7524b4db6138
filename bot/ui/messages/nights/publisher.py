"""Setting a night's jobs going whenever it changes, one of its tables does, or a deadline comes."""

import asyncio

from bot.nights import deadlines
from bot.nights.change import NightRefusal
from bot.nights.director import Director
from bot.nights.service import Nights
from bot.refusal import Refused
from bot.tables.alarms import Alarms
from bot.tables.service import Tables
from bot.tables.table import Stage, Table
from bot.ui.delivery.job import FunctionJob, Job
from bot.ui.delivery.transport import Transport
from bot.ui.messages.nights.board import Board
from bot.ui.messages.nights.threads import Threads

_RETRY = 30
_WALL_CLOCK_CHECK = 60  # seconds; a timer would miss a step of the wall clock, or a machine's sleep


class NightPublisher:
    def __init__(
        self,
        transport: Transport,
        nights: Nights,
        director: Director,
        tables: Tables,
        alarms: Alarms,
    ) -> None:
        self._transport, self._nights, self._director = transport, nights, director
        self._alarms = alarms
        self._jobs: dict[int, tuple[Job, ...]] = {}
        self._sheet_timers: dict[int, asyncio.TimerHandle] = {}
        nights.listeners.append(self._wake)
        tables.listeners.append(self._on_table_change)

    async def restore(self) -> None:
        """Pick up where the last run stopped."""
        for night_id in await self._nights.store.unsettled():
            self._wake(night_id)

    def _wake(self, night_id: int) -> None:
        if night_id not in self._jobs:
            self._jobs[night_id] = (
                FunctionJob(self._transport, lambda: self._direct(night_id)),
                Threads(self._transport, self._nights, night_id),
                Board(self._transport, self._nights, self._director, night_id),
            )
        for job in self._jobs[night_id]:
            job.start()

    def _on_table_change(self, before: Table, after: Table) -> None:
        if after.night and (after.stage is Stage.CLOSED or len(after.people) != len(before.people)):
            self._wake(after.night)

    async def _direct(self, night_id: int) -> None:
        clock = self._nights.clock
        due: float | None = clock.now() + _RETRY
        try:
            night = await self._director.direct(night_id)
            due = deadlines.due(night)
            self._watch_sheet(night_id, deadlines.sheet_due(night, clock.wall()))
            if night.is_settled:
                self._jobs.pop(night_id, None)
        except Refused as refusal:
            if refusal.reason is NightRefusal.NO_NIGHT:
                due = None
                self._jobs.pop(night_id, None)
        finally:
            self._alarms.set(night_id, due, lambda: self._wake(night_id))

    def _watch_sheet(self, night_id: int, due: float | None) -> None:
        if timer := self._sheet_timers.pop(night_id, None):
            timer.cancel()
        if due is not None:
            wait = min(due - self._nights.clock.wall() + 0.001, _WALL_CLOCK_CHECK)
            loop = asyncio.get_running_loop()
            self._sheet_timers[night_id] = loop.call_later(wait, self._wake, night_id)
