"""The one path that every change takes: lock, change, let computers move, commit, announce."""

import asyncio
import hmac
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache

from bot.background import Background
from bot.refusal import Refused
from bot.storage.database import Conflict, Unavailable
from bot.storage.games import Commit, GameStore, Pending, Placement
from bot.storage.preferences import Notes
from bot.tables import deadlines, play
from bot.tables.change import Change, TableRefusal
from bot.tables.clock import Alarms, Clock
from bot.tables.results import results_of
from bot.tables.table import TIMERS, Stage, Table

log = logging.getLogger(__name__)

P = ParamSpec("P")

TABLES_IN_MEMORY = 1200
KEPT_CLOSED = 7 * 24 * 3600  # how long Rematch works
_RETRY_DEADLINE = 30
_NOTICEABLE_DOWNTIME = 60
_NOT_ITS_FAULT = (TableRefusal.STALE, TableRefusal.NO_TABLE, TableRefusal.UNREADABLE)
_DECODER = msgspec.json.Decoder(Table)


class Tables:
    def __init__(
        self, store: GameStore, notes: Notes, clock: Clock, background: Background
    ) -> None:
        self.store = store
        self.clock = clock
        self.on_change: Callable[[Table, Table], object] = lambda before, after: None
        self._notes = notes
        self._secret = b""
        self._cache: LRUCache[int, Table] = LRUCache(TABLES_IN_MEMORY)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._late: set[int] = set()  # tables whose deadline the database refused
        self.alarms = Alarms(
            clock,
            ring=lambda table_id: background.spawn(self._meet_deadline(table_id)),
            save=lambda: background.spawn(self.save_clock()),
        )

    async def restore(self) -> list[Pending]:
        """Pick up where the last run stopped. Returns the tables whose messages may be behind."""
        if (secret := await self._notes.get("secret")) is None:
            await self._notes.set("secret", secret := secrets.token_hex(32))
        self._secret = bytes.fromhex(secret)
        pending = await self.store.pending()
        saved = await self._notes.get("clock")
        reading, wall = map(float, saved.split()) if saved else (0, 0)
        self.clock.stop(at=max([reading, *(table.touched for table in pending)]) or None)
        downtime = self.clock.wall() - self.clock.now() - (wall - reading)
        for table in pending:
            self.alarms.set(table.id, table.due)
        # Deadlines have moved by the downtime, so the countdowns on show are wrong.
        moved = self.clock.now() + TIMERS[-1] if downtime > _NOTICEABLE_DOWNTIME else 0
        behind = [t for t in pending if t.unpublished or (t.due and t.due <= moved)]
        return sorted(behind, key=_urgency, reverse=True)

    def fingerprint(self, subject: int | str) -> str:
        """A keyed hash, which recognises a user's id without storing it."""
        return hmac.digest(self._secret, str(subject).encode(), "sha256")[:16].hex()

    def set_running(self, running: bool) -> None:
        """Start or stop the clock, as the bot gains or loses its connection."""
        if running != self.clock.is_running:
            (self.clock.start if running else self.clock.stop)()
            self.alarms.wind()

    async def save_clock(self) -> None:
        with suppress(Unavailable):  # a reading that is lost only gives players more time
            await self._notes.set("clock", f"{self.clock.now()} {self.clock.wall()}")

    async def get(self, table_id: int) -> Table:
        if table := self._cache.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def in_channel(self, channel_id: int) -> Table | None:
        if table_id := await self.store.in_channel(channel_id):
            with suppress(Refused):  # it was unreadable, and has just given up the channel
                return await self.get(table_id)
        return None

    async def of_person(self, user_id: int) -> list[Table]:
        """The open tables that someone sits at, the one played most recently first."""
        tables = await self._readable(await self.store.naming(user_id))
        return [table for table in tables if table.seat_of(user_id) is not None]

    async def in_guild(self, guild_id: int) -> list[Table]:
        return await self._readable(await self.store.open_in_guild(guild_id))

    async def open(self, table: Table, prepare: Callable[[Change], None]) -> Table:
        change = Change(table, self.clock.now())
        change.set(active=change.now)
        prepare(change)
        async with self._lock(table.id):
            return await self._commit(table, change)

    async def change(
        self,
        table_id: int,
        transition: Callable[Concatenate[Change, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Apply a transition and commit it. If it raises, the table stays as it was."""
        async with self._lock(table_id):
            before = await self._load(table_id)
            change = Change(before, self.clock.now())
            transition(change, *args, **kwargs)
            return before if change.table is before else await self._commit(before, change)

    def unload(self, table_id: int) -> None:
        self._cache.pop(table_id, None)

    async def discard_old(self) -> None:
        while old := await self.store.closed_before(self.clock.now() - KEPT_CLOSED, limit=50):
            await self.store.discard(old)
            for table_id in old:
                self.unload(table_id)

    async def _readable(self, table_ids: list[int]) -> list[Table]:
        tables = []
        for table_id in table_ids:
            with suppress(Refused):
                tables.append(await self.get(table_id))
        return tables

    async def _commit(self, before: Table, change: Change) -> Table:
        while play.computer_move(change):  # noqa: ASYNC110
            await asyncio.sleep(0)  # a long run of computer turns must not hold up other tables
        change.set(version=before.version + 1)
        table = change.table
        deadline = deadlines.next_deadline(table)
        due = deadline.at if deadline else None
        placement = _placement(table)
        commit = Commit(
            table.id,
            table.version,
            table.match.number if table.match else 0,
            change.events,
            msgspec.json.encode(table),
            change.now,
            due,
            placement if before.version == 0 or placement != _placement(before) else None,
            results_of(before, change, self.clock.wall()),
        )
        try:
            await self.store.commit(commit)
        except BaseException as error:
            self.unload(table.id)  # only the database knows what stands now
            if not isinstance(error, Conflict):
                raise
            claimed = table.holds_channel and not (before.version and before.holds_channel)
            raise Refused(TableRefusal.CHANNEL_BUSY if claimed else TableRefusal.STALE) from None
        self._cache[table.id] = table
        self._late.discard(table.id)
        self.alarms.set(table.id, due)
        self.on_change(before, table)
        return table

    async def _load(self, table_id: int) -> Table:
        if table := self._cache.get(table_id):
            return table
        snapshot = await self.store.snapshot(table_id)
        if snapshot is None:
            raise Refused(TableRefusal.NO_TABLE)
        try:
            table = self._cache[table_id] = _DECODER.decode(snapshot)
        except (msgspec.MsgspecError, UnicodeError, TypeError):
            log.error("The saved table %d cannot be read, so it has been closed", table_id)
            await self.store.quarantine(table_id)
            raise Refused(TableRefusal.UNREADABLE) from None
        return table

    async def _meet_deadline(self, table_id: int) -> None:
        due: float | None = self.clock.now() + _RETRY_DEADLINE
        try:
            deadline = deadlines.next_deadline(await self._act_on_deadline(table_id))
            due = deadline.at if deadline else None
        except Refused as refusal:
            due = due if refusal.reason is TableRefusal.STALE else None
        except Unavailable as error:
            self._late.add(table_id)
            log.warning("The deadline of table %d must wait for the database: %s", table_id, error)
        finally:
            self.alarms.set(table_id, due)

    async def _act_on_deadline(self, table_id: int) -> Table:
        def meet(change: Change) -> None:
            (deadlines.meet_late if table_id in self._late else deadlines.meet)(change)

        try:
            return await self.change(table_id, meet)
        except Exception as error:
            if isinstance(error, Unavailable) or getattr(error, "reason", None) in _NOT_ITS_FAULT:
                raise
            log.exception("The deadline of table %d failed", table_id)
            return await self.change(table_id, deadlines.give_up)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


def _urgency(table: Pending) -> tuple[bool, bool, float]:
    is_open = table.due is not None
    return table.unpublished, is_open, table.touched


def _placement(table: Table) -> Placement:
    return Placement(
        table.guild_id,
        table.channel_id if table.holds_channel else None,
        table.stage is not Stage.CLOSED,
        frozenset(seat.user_id for seat in table.everyone if seat.user_id),
    )
