"""What is particular to SQLite: its settings, its files, and the lock that is kept beside them."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.storage.errors import Deleted, LockLost

if TYPE_CHECKING:
    from filelock import BaseFileLock

# Short enough that a refusal still beats Discord's three seconds.
_BUSY_SECONDS = 1.5
# All are kept open: each has a thread and a cache of its own.
_CONNECTIONS = 4


class Sqlite:
    def __init__(self, url: sa.URL, file: Path) -> None:
        # Parameters hold hidden cards, so errors must not quote them.
        self.engine = create_async_engine(
            url, hide_parameters=True, pool_size=_CONNECTIONS, max_overflow=0
        )
        self._file = file.resolve()
        self._lock_file = f"{self._file}.lock"
        self._lock: BaseFileLock | None = None
        self._lock_inode: int | None = None
        self._inodes: dict[str, int | None] = {}
        self._connections = 0
        events = self.engine.sync_engine
        sa.event.listen(events, "do_connect", self._before_connect)
        sa.event.listen(events, "connect", self._on_connect)
        sa.event.listen(events, "close", self._on_close)

    def verify(self) -> None:
        """SQLite goes on writing to a file that has been deleted, and reports nothing."""
        for path, inode in self._inodes.items():
            if _inode(path) != inode:
                raise Deleted(f"{path} has been deleted or replaced")
        if self._lock and _inode(self._lock_file) != self._lock_inode:
            raise LockLost(f"{self._lock_file} has been deleted")

    async def try_lock(self) -> bool:
        from filelock import FileLock, Timeout  # worker processes take no lock

        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = FileLock(self._lock_file, mode=0o600, blocking=False)
        try:
            lock.acquire()
        except Timeout:
            return False
        self._lock, self._lock_inode = lock, _inode(self._lock_file)
        return True

    async def connect_writer(self) -> AsyncConnection:
        return await self.engine.connect()

    async def execute(
        self, connection: AsyncConnection, statement: sa.Executable, rows: list[dict[str, Any]]
    ) -> None:
        if statement.get_execution_options().get("direct"):
            cursor = await _lasting_cursor(connection)
            await cursor.executemany(_text(statement, tuple(rows[0])), rows)
        else:
            await connection.execute(statement, rows)

    async def close(self) -> None:
        await self.engine.dispose()
        self._inodes.clear()
        if self._lock:
            self._lock.release()
            self._lock = None

    def _before_connect(self, *_: object) -> None:
        """Connecting would create an empty file in a deleted one's place."""
        self.verify()
        if not self._file.exists():
            raise Deleted(f"{self._file} does not exist")

    def _on_connect(self, connection: Any, _record: object) -> None:
        cursor = connection.cursor()
        cursor.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000:.0f}")
        cursor.execute("PRAGMA journal_mode = WAL")
        cursor.execute("PRAGMA synchronous = FULL")
        cursor.execute("PRAGMA cache_size = -500")  # kB; the system caches the file as well
        cursor.execute("PRAGMA schema_version")  # the first read creates the log
        cursor.close()
        self._connections += 1
        for suffix in ("", "-wal", "-shm"):
            self._inodes.setdefault(path := f"{self._file}{suffix}", _inode(path))

    def _on_close(self, *_: object) -> None:
        self._connections = max(self._connections - 1, 0)
        if not self._connections:  # the last to close deletes the log, as it should
            for suffix in ("-wal", "-shm"):
                self._inodes.pop(f"{self._file}{suffix}", None)


def interrupt_when_cancelled(engine: sa.Engine) -> None:
    """Otherwise a stop would wait for the whole of a long backup."""

    def interrupt(connection: Any, *_: object) -> None:
        connection.run_async(lambda driver: driver.interrupt())

    sa.event.listen(engine, "invalidate", interrupt)


def _inode(path: str) -> int | None:
    try:
        return os.stat(path).st_ino  # noqa: PTH116, as it runs before every commit
    except FileNotFoundError:
        return None


async def _lasting_cursor(connection: AsyncConnection) -> Any:
    """Freeing a cursor resets its statement, even while the driver's thread runs it again."""
    if "cursor" not in connection.info:
        driver: Any = (await connection.get_raw_connection()).driver_connection
        connection.info["cursor"] = await driver.cursor()
    return connection.info["cursor"]


@cache
def _text(statement: sa.Insert | sa.Update, columns: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=columns))
