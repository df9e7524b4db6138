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

from bot.refusal import Refused
from bot.storage.database import Conflict, Job, Unavailable
from bot.storage.games import Commit, GameStore, Placement
from bot.storage.preferences import Notes
from bot.tables import deadlines, play
from bot.tables.change import Change, TableRefusal
from bot.tables.clock import Clock
from bot.tables.results import results_of
from bot.tables.table import Stage, Table
from engine.players import cast

log = logging.getLogger(__name__)

P = ParamSpec("P")

TABLES_IN_MEMORY = 1200
KEPT_CLOSED = 7 * 24 * 3600  # how long Rematch works
_KEPT_UNREADABLE = 37 * 24 * 3600  # as long as a game that is put aside and then closed
_DECODER = msgspec.json.Decoder(Table)


class Tables:
    def __init__(self, store: GameStore, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.listeners: list[
            Callable[[Table, Table], object]
        ] = []  # get the table before and after
        self.recorders: list[Callable[[Table, Table], Job | None]] = []  # join its transaction
        self.on_failure: Callable[[int], object] = lambda table_id: None
        self._secret = b""
        self._has_june = False
        self._cache: LRUCache[int, Table] = LRUCache(TABLES_IN_MEMORY)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load_secret(self, notes: Notes) -> None:
        if (secret := await notes.get("secret")) is None:
            await notes.set("secret", secret := secrets.token_hex(32))
        self._secret = bytes.fromhex(secret)

    async def load_june(self) -> None:
        """Call before her first move or hint. Importing numpy would hold up every table."""
        if not self._has_june:
            await asyncio.to_thread(cast.load_june)
            self._has_june = True

    def fingerprint(self, subject: int | str) -> str:
        """A keyed hash, which recognises a user's id without storing it."""
        return hmac.digest(self._secret, str(subject).encode(), "sha256")[:16].hex()

    async def get(self, table_id: int) -> Table:
        if table := self._cache.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def in_channel(self, channel_id: int) -> Table | None:
        table_id = await self.store.in_channel(channel_id)
        return await self.get(table_id) if table_id else None

    async def of_person(self, user_id: int) -> list[Table]:
        """The open tables that someone sits at, the one played most recently first."""
        tables = await self._readable(await self.store.naming(user_id))
        return [table for table in tables if table.seat_of(user_id) is not None]

    async def require_readable(self, user_id: int) -> None:
        """Call before telling someone that they have no game."""
        for table_id in await self.store.naming(user_id):
            await self.get(table_id)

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
        now = self.clock.now()
        while old := await self.store.outdated(now - KEPT_CLOSED, now - _KEPT_UNREADABLE, limit=50):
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
        if any(seat.computer is cast.Character.JUNE for seat in change.table.seats):
            await self.load_june()
        while play.computer_move(change):  # noqa: ASYNC110
            await asyncio.sleep(0)  # a long run of computer turns must not hold up other tables
        change.set(version=before.version + 1)
        table = change.table
        placement = _placement(table)
        commit = Commit(
            table.id,
            table.version,
            table.match.number if table.match else 0,
            change.events,
            msgspec.json.encode(table),
            change.now,
            deadlines.due(table),
            placement if before.version == 0 or placement != _placement(before) else None,
            results_of(before, change, self.clock.wall()),
            [job for record in self.recorders if (job := record(before, table))],
        )
        try:
            await self.store.commit(commit)
        except BaseException as error:
            self.unload(table.id)  # only the database knows what stands now
            if isinstance(error, Unavailable):
                self.on_failure(table.id)
            if not isinstance(error, Conflict):
                raise
            claimed = table.holds_channel and not (before.version and before.holds_channel)
            raise Refused(TableRefusal.CHANNEL_BUSY if claimed else TableRefusal.STALE) from None
        self._cache[table.id] = table
        for listener in self.listeners:
            listener(before, table)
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
            log.error("The saved table %d cannot be read. It is kept as it is", table_id)
            await self.store.quarantine(table_id)
            raise Refused(TableRefusal.UNREADABLE) from None
        return table

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


def _placement(table: Table) -> Placement:
    return Placement(
        table.guild_id,
        table.channel_id if table.holds_channel else None,
        table.stage is not Stage.CLOSED,
        frozenset(seat.user_id for seat in table.everyone if seat.user_id),
    )
