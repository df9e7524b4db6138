"""Connections, and the one writer that lets changes arriving together share a commit."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

Connection = AsyncConnection
Statement = tuple[sa.Executable, dict[str, Any]]
Job = Callable[[Connection], Awaitable[object]]

# Short enough that a refusal still beats Discord's three seconds.
_BUSY_SECONDS = 1.5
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
        # Parameters hold hidden cards, so errors must not quote them.
        self.engine = create_async_engine(self.url, hide_parameters=True)
        if self.file:
            sa.event.listen(self.engine.sync_engine, "connect", _configure_sqlite)
        self._waiting: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None
        self._connection: Connection | None = None

    @property
    def file(self) -> Path | None:
        return Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None

    def __str__(self) -> str:
        return str(self.file.absolute()) if self.file else self.url.render_as_string()

    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that offers ON CONFLICT."""
        return sqlite.insert(table) if self.file else postgresql.insert(table)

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

    async def upsert(self, table: sa.Table, **values: object) -> None:
        """Set some columns of a row, creating it if need be."""
        insert = self.insert(table).values(values)
        await self.write(
            (insert.on_conflict_do_update(index_elements=table.primary_key, set_=values), {})
        )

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
                await connection.execute(key[1], groups[key])
            for write in batch:
                if write.job:
                    await write.job(connection)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except sa.exc.IntegrityError as error:
        raise Conflict from error
    except (sa.exc.OperationalError, sa.exc.InterfaceError, OSError) as error:
        raise Unavailable(str(getattr(error, "orig", error))) from error


def _configure_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000:.0f}")
    cursor.execute("PRAGMA journal_mode = WAL")
    cursor.execute("PRAGMA synchronous = FULL")
    cursor.close()
