"""Meeting deadlines. A timer runs only while its player could see the turn and answer it."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.background import Background
from bot.refusal import Refused
from bot.storage.database import Unavailable
from bot.storage.games import Pending
from bot.storage.preferences import Notes
from bot.tables import deadlines, outages
from bot.tables.alarms import Alarms
from bot.tables.change import Change, TableRefusal
from bot.tables.outages import Outage
from bot.tables.service import Tables
from bot.tables.table import TIMERS, Stage, Table

log = logging.getLogger(__name__)

_RETRY_DEADLINE = 30
_NOTICEABLE_SHIFT = 15  # seconds by which a countdown on show may be wrong
_NOT_ITS_FAULT = (TableRefusal.STALE, TableRefusal.NO_TABLE, TableRefusal.UNREADABLE)


class Timers:
    def __init__(
        self,
        tables: Tables,
        notes: Notes,
        background: Background,
        *,
        discord_answers: Callable[[], Awaitable[bool]],
        outages_of: Callable[[Table], Awaitable[list[Outage]]],
        redraw: Callable[[list[Pending]], object],
    ) -> None:
        self._tables, self._clock, self._notes = tables, tables.clock, notes
        self._background = background
        self._discord_answers, self._outages_of, self._redraw = discord_answers, outages_of, redraw
        self._refused: set[int] = set()  # tables whose last change the database refused
        self._refunded_until: dict[int, float] = {}
        self._saved_at = 0.0
        self.alarms = Alarms(
            self._clock,
            background,
            self._is_working,
            ring=lambda table_id: background.spawn(self._meet_deadline(table_id)),
            on_shift=self._on_shift,
        )
        tables.listeners.append(self._on_change)
        tables.on_failure = self._on_failure

    async def restore(self) -> None:
        """Pick up where the last run stopped."""
        pending = await self._tables.store.pending()
        saved = await self._notes.get("clock")
        reading, wall = map(float, saved.split()) if saved else (0, 0)
        if latest := max([reading, *(table.touched for table in pending)]):
            self._clock.restore(latest, wall - reading)
        for table in pending:
            self.alarms.set(table.id, table.due)
        unpublished = [table for table in pending if table.unpublished]
        self._redraw(
            sorted(unpublished, key=lambda t: (t.due is not None, t.touched), reverse=True)
        )

    async def save_clock(self) -> None:
        await self._notes.set(
            "clock", f"{self._clock.now()} {self._clock.to_wall(self._clock.now())}"
        )

    async def _is_working(self) -> bool:
        if not await self._discord_answers():
            return False
        if not self._clock.is_running or abs(time.monotonic() - self._saved_at) > 1:
            try:
                await self.save_clock()
            except Unavailable:
                return False
            self._saved_at = time.monotonic()
        return True

    def _on_change(self, before: Table, after: Table) -> None:
        self._clock.confirm()
        self._refused.discard(after.id)
        if after.stage is Stage.CLOSED:
            self._refunded_until.pop(after.id, None)
        self.alarms.set(after.id, deadlines.due(after))

    def _on_failure(self, table_id: int) -> None:
        """A commit that got no answer may have been made, so look at the table again later."""
        self._refused.add(table_id)
        self.alarms.suspend()
        self.alarms.set(table_id, self._clock.now())

    def _on_shift(self, seconds: float) -> None:
        async def redraw_countdowns() -> None:
            with suppress(Unavailable):  # a countdown that ends too soon costs nobody a turn
                pending, soon = await self._tables.store.pending(), self._clock.now() + TIMERS[-1]
                counting = [
                    t._replace(unpublished=False) for t in pending if t.due and t.due <= soon
                ]
                self._redraw(sorted(counting, key=lambda table: table.touched, reverse=True))

        if seconds > _NOTICEABLE_SHIFT:
            self._background.spawn(redraw_countdowns())

    async def _meet_deadline(self, table_id: int) -> None:
        due: float | None = self._clock.now() + _RETRY_DEADLINE
        try:
            due = deadlines.due(await self._act_on_deadline(table_id))
        except Refused as refusal:
            if refusal.reason is not TableRefusal.STALE:
                due = None
                self._refused.discard(table_id)
        except Unavailable as error:
            self.alarms.suspend()
            log.warning("The deadline of table %d must wait for the database: %s", table_id, error)
        finally:
            self.alarms.set(table_id, due)

    async def _act_on_deadline(self, table_id: int) -> Table:
        def meet(change: Change) -> None:
            before = change.table
            if table_id in self._refused and before.turn is not None:
                change.set(since=change.now)  # its player's move was refused, so start afresh
            outages.refund(change, lost, self._refunded_until.get(table_id, 0))
            if change.table is not before:
                self._refunded_until[table_id] = change.now
            deadlines.meet(change)

        try:
            table = await self._tables.get(table_id)
            lost = await self._outages_of(table)
            if table_id in self._refused:
                self._redraw([Pending(table_id, None, 0, unpublished=True)])
            return await self._tables.change(table_id, meet)
        except Exception as error:
            if isinstance(error, Unavailable) or getattr(error, "reason", None) in _NOT_ITS_FAULT:
                raise
            log.exception("The deadline of table %d failed", table_id)
            return await self._tables.change(table_id, deadlines.give_up)
