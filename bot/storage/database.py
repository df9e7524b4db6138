"""Connections, and the one writer that lets changes arriving together share a commit."""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

Connection = AsyncConnection
Statement = tuple[sa.Executable, dict[str, Any]]
Job = Callable[[Connection], Awaitable[object]]

# Short enough that a refusal still beats Discord's three seconds.
_BUSY_SECONDS = 1.5
# All are kept: the pool would open and close any overflow for each read, a thread each time.
# SQLite's reads wait for no network, and each of its connections has a cache of its own.
_CONNECTIONS, _SQLITE_CONNECTIONS = 15, 4
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}


class Conflict(Exception):
    """Somebody else wrote the same key first."""


class Unavailable(Exception):
    """The database is locked, full or out of reach. Nothing was written."""


class _Write(NamedTuple):
    statements: Sequence[Statement]
    job: Job | None
    done: asyncio.Future[None]


class Database:
    def __init__(self, url: str) -> None:
        parsed = sa.make_url(url)
        self.url = parsed.set(drivername=_DRIVERS.get(parsed.drivername, parsed.drivername))
        is_sqlite = self.url.get_backend_name() == "sqlite"
        self.file = Path(self.url.database or "") if is_sqlite else None
        size = _SQLITE_CONNECTIONS if self.file else _CONNECTIONS
        # Parameters hold hidden cards, so errors must not quote them.
        self.engine = create_async_engine(
            self.url, hide_parameters=True, pool_size=size, max_overflow=0
        )
        if self.file:
            sa.event.listen(self.engine.sync_engine, "connect", _configure_sqlite)
        self._waiting: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None
        self._connection: Connection | None = None

    def __str__(self) -> str:
        return str(self.file.absolute()) if self.file else self.url.render_as_string()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Connection]:
        with _plain_errors():
            async with self.engine.connect() as connection:
                yield connection

    async def rows(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        async with self.read() as connection:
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
        insert = conflict_insert(self.engine.dialect.name, table).values(values)
        upsert = insert.on_conflict_do_update(index_elements=table.primary_key, set_=values)
        await self.write((upsert, {}), job=job)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        if self._connection:
            await self._connection.close()
            self._connection = None
        await self.engine.dispose()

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
            with _plain_errors():
                await self._commit(batch)
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Unavailable):
                for write in batch:  # find the bad one without failing its neighbours
                    await self._settle([write])
                return
            failure = error
            if isinstance(error, Unavailable):  # those behind would only wait to hear the same
                batch, self._waiting = batch + self._waiting, []
        for write in batch:
            if write.done.cancelled():
                continue
            if failure:
                write.done.set_exception(failure)
            else:
                write.done.set_result(None)

    async def _commit(self, batch: list[_Write]) -> None:
        # Grouped by position as well, so that each write's statements keep their order.
        groups: dict[tuple[int, sa.Executable], list[dict[str, Any]]] = defaultdict(list)
        for write in batch:
            for position, (statement, values) in enumerate(write.statements):
                groups[position, statement].append(values)
        connection = self._connection = self._connection or await self.engine.connect()
        async with connection.begin():
            for key in sorted(groups, key=lambda key: key[0]):
                await self._execute(connection, key[1], groups[key])
            for write in batch:
                if write.job:
                    await write.job(connection)

    async def _execute(
        self, connection: Connection, statement: sa.Executable, rows: list[dict[str, Any]]
    ) -> None:
        if self.file and statement.get_execution_options().get("direct"):
            cursor = await _lasting_cursor(connection)
            await cursor.executemany(_sqlite_text(statement, tuple(rows[0])), rows)
        else:
            await connection.execute(statement, rows)


def conflict_insert(dialect: str, table: sa.Table) -> Any:
    """An INSERT that offers ON CONFLICT. Only the dialect in use is loaded."""
    return import_module(f"sqlalchemy.dialects.{dialect}").insert(table)


def direct(statement: sa.Insert | sa.Update) -> sa.Executable:
    """Mark a frequent statement, whose values need no converting, to go straight to SQLite.

    That is one trip to the driver's thread, where SQLAlchemy's cursor makes three.
    """
    return statement.execution_options(direct=True)


async def _lasting_cursor(connection: Connection) -> Any:
    """Freeing a cursor resets its statement, even while the driver's thread runs it again."""
    if "cursor" not in connection.info:
        driver: Any = (await connection.get_raw_connection()).driver_connection
        connection.info["cursor"] = await driver.cursor()
    return connection.info["cursor"]


@cache
def _sqlite_text(statement: sa.Insert | sa.Update, columns: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=columns))


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (sa.exc.IntegrityError, sqlite3.IntegrityError) as error:
        raise Conflict from error
    except (
        sa.exc.OperationalError,
        sa.exc.InterfaceError,
        sqlite3.OperationalError,
        OSError,
    ) as error:
        cause = getattr(error, "orig", error)
        if getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
            raise  # a fault in one statement, which must not fail the writes around it
        raise Unavailable(str(cause)) from error


def _configure_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000:.0f}")
    cursor.execute("PRAGMA journal_mode = WAL")
    cursor.execute("PRAGMA synchronous = FULL")
    cursor.execute("PRAGMA cache_size = -500")  # kB; the system caches the file as well
    cursor.close()
