"""Connections, and the one writer that lets changes arriving together share a commit."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.errors import Conflict as Conflict
from bot.storage.errors import LockLost, plain_errors
from bot.storage.errors import Unavailable as Unavailable
from bot.storage.postgres import Postgres
from bot.storage.schema import notes
from bot.storage.sqlite import Sqlite

Connection = AsyncConnection
Statement = tuple[sa.Executable, dict[str, Any]]
Job = Callable[[Connection], Awaitable[object]]

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_CHECK_NOTE = "last-check"
_LAST_CHECK = sa.select(notes.c.value).where(notes.c.name == _CHECK_NOTE)


class _Write(NamedTuple):
    statements: Sequence[Statement]
    job: Job | None
    done: asyncio.Future[None]


class Database:
    """`timeout` is how many seconds PostgreSQL is given to answer each statement."""

    def __init__(self, url: str, timeout: float = 4) -> None:
        parsed = sa.make_url(url)
        self.url = parsed.set(drivername=_DRIVERS.get(parsed.drivername, parsed.drivername))
        is_sqlite = self.url.get_backend_name() == "sqlite"
        self.file = Path(self.url.database or "") if is_sqlite else None
        self.backend = Sqlite(self.url, self.file) if self.file else Postgres(self.url, timeout)
        self.engine = self.backend.engine
        self.failure: Unavailable | None = None  # of the last write
        self.is_stopping = False  # then a failure is final, as there is no time to try again
        self._waiting: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None
        self._connection: Connection | None = None
        self._name = secrets.token_hex(8)
        self._is_locked = self._has_checked = False

    def __str__(self) -> str:
        return str(self.file.absolute()) if self.file else self.url.render_as_string()

    @property
    def is_writable(self) -> bool:
        """False from a failed write until one succeeds."""
        return self.failure is None

    async def check(self) -> bool:
        """Try a trivial write, and say whether it worked."""
        # A full disk may have room for a few bytes, so a recovery is proved with more.
        value = f"{self._name} {secrets.token_hex(4 if self.is_writable else 16_000)}"
        try:
            await self.upsert(notes, name=_CHECK_NOTE, value=value)
        except Unavailable:
            return False
        self._has_checked = True
        return True

    async def ping(self) -> None:
        """Keep the writer's connection and its lock alive, and bring `failure` up to date."""
        if self.failure and self._has_checked:
            await self.check()
        else:
            with suppress(Unavailable):
                await self.write((sa.select(1), {}))

    async def try_lock(self) -> bool:
        """Become the one active process, unless there is another. Call it before any write.

        The lock lasts until `close`, or until the process dies. Whoever holds it must `ping`.
        """
        self._is_locked = await self.backend.try_lock()
        return self._is_locked

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Connection]:
        with plain_errors():
            self.backend.verify()
            async with self.engine.connect() as connection:
                yield connection

    async def rows(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        async with self.read() as connection:
            try:
                return (await connection.execute(query, values)).all()
            except Exception:
                if not connection.invalidated:
                    raise
        async with self.read() as connection:  # the first was dead, and a new one may work
            return (await connection.execute(query, values)).all()

    async def write(self, *statements: Statement, job: Job | None = None) -> None:
        """Commit the statements and then the job, all or nothing.

        Every move waits behind a job, so it must be brief. It is run again if a neighbour in
        its transaction fails, so it must have no effect outside the database.
        """
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(statements, job, done))
        if self._writer is None:
            self._writer = asyncio.create_task(self._drain())
        await done

    async def upsert(self, table: sa.Table, job: Job | None = None, /, **values: object) -> None:
        """Set some columns of a row, creating it if need be. The job shares the commit."""
        upsert = _upsert(self.engine.dialect.name, table, tuple(values))
        await self.write((upsert, values), job=job)

    async def rescue(self, file: Path) -> None:
        """Copy a SQLite database that has been deleted, which the writer still has open."""
        assert self._connection  # the writer is idle, since it refuses everything
        with plain_errors():
            async with self._connection.begin():
                await self._connection.exec_driver_sql("VACUUM INTO ?", (str(file),))

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._disconnect()
        await self.backend.close()
        self._is_locked = False

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._settle(batch)
        finally:
            self._writer = None

    async def _settle(self, batch: list[_Write]) -> None:
        failure: Exception | None = None
        try:
            with plain_errors():
                await self._commit(batch)
            self.failure = None
        except Unavailable as error:
            failure = self.failure = error
            batch, self._waiting = batch + self._waiting, []  # they would wait to hear the same
        except Exception as error:
            if len(batch) > 1:
                for write in batch:  # find the bad one without failing its neighbours
                    await self._settle([write])
                return
            failure = error
        for write in batch:
            if write.done.cancelled():
                continue
            if failure:
                write.done.set_exception(failure)
            else:
                write.done.set_result(None)

    async def _commit(self, batch: list[_Write], *, may_retry: bool = True) -> None:
        # Grouped by position as well, so that each write's statements keep their order.
        groups: dict[tuple[int, sa.Executable], list[dict[str, Any]]] = defaultdict(list)
        for write in batch:
            for position, (statement, values) in enumerate(write.statements):
                groups[position, statement].append(values)
        connection = await self._connect()
        try:
            async with connection.begin():
                for key in sorted(groups, key=lambda key: key[0]):
                    await self.backend.execute(connection, key[1], groups[key])
                for write in batch:
                    if write.job:
                        await write.job(connection)
                may_retry = False  # a commit that is not answered may still have been made
        except Exception:
            if self.is_stopping or not (may_retry and connection.invalidated):
                raise
            await self._commit(batch, may_retry=False)

    async def _connect(self) -> Connection:
        if isinstance(self.failure, LockLost):  # for good, as what is in memory is out of date
            raise LockLost(str(self.failure))
        if self.failure and self.is_stopping:
            raise Unavailable(str(self.failure))
        self.backend.verify()
        if self._connection and not self._connection.invalidated:
            return self._connection
        await self._disconnect()  # SQLAlchemy would reconnect by itself, without the lock
        connection = self._connection = await self.backend.connect_writer()
        if self._is_locked and self._has_checked:
            try:
                async with connection.begin():
                    if not str(await connection.scalar(_LAST_CHECK)).startswith(self._name):
                        raise LockLost("another process has been active meanwhile")
            except BaseException:
                await connection.invalidate()
                raise
        return connection

    async def _disconnect(self) -> None:
        if connection := self._connection:
            self._connection = None
            await connection.close()


def conflict_insert(dialect: str, table: sa.Table) -> Any:
    """An INSERT that offers ON CONFLICT. Only the dialect in use is loaded."""
    return import_module(f"sqlalchemy.dialects.{dialect}").insert(table)


@cache
def _upsert(dialect: str, table: sa.Table, columns: tuple[str, ...]) -> Any:
    insert = conflict_insert(dialect, table)
    changes = {name: insert.excluded[name] for name in columns}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


def direct(statement: sa.Insert | sa.Update) -> sa.Executable:
    """Mark a frequent statement, whose values need no converting, to go straight to SQLite.

    That is one trip to the driver's thread, where SQLAlchemy's cursor makes three.
    """
    return statement.execution_options(direct=True)
