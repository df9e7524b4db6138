"""What is particular to PostgreSQL: connections that die or go silent, and its advisory lock.

The lock is held by the writer's own connection, so nothing can be committed without it.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.storage.errors import LockLost, UnusableDatabase, plain_errors

# The writer and two readers. With a worker and a standby, that fits a plan which allows five.
_CONNECTIONS = 3
CONNECTIONS_NEEDED = _CONNECTIONS + 2
_CONNECT_SECONDS = 4
_APPLICATION = "crazy-eights-bot"

POOLER = (
    "DATABASE_URL names a pooler in transaction mode, which cannot hold the bot's lock.\n"
    "Use the host's direct address, or its pooler in session mode."
)

_KEY = "8888, hashtext(coalesce(current_schema(), ''))"
_TRY_LOCK = sa.text(f"SELECT pg_try_advisory_lock({_KEY})")
_LOCK = sa.text(f"SELECT pg_advisory_lock({_KEY})")
_LOCK_TIMED_OUT = "55P03"
_SESSION = sa.text("SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()")
_END_SESSION = sa.text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
    " WHERE pid = :pid AND backend_start = :backend_start"
)
# Connections that died silently count against the plan's limit for hours. Any of these that is
# still alive is replaced when it is next used.
_END_IDLE_SESSIONS = sa.text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
    " WHERE usename = session_user AND datname = current_database() AND state = 'idle'"
    f" AND application_name = '{_APPLICATION}' AND state_change < now() - interval '1s'"
    " AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')"
)
# The server frees the lock of a host that has vanished. Before version 14 the first is unknown.
_EXPIRE = sa.text(
    "SELECT set_config(name, '20s', false) FROM pg_settings"
    " WHERE name IN ('idle_session_timeout', 'idle_in_transaction_session_timeout')"
)
CONNECTION_LIMIT = sa.text(
    "SELECT min(least(nullif(rolconnlimit, -1), nullif(datconnlimit, -1)))"
    " FROM pg_roles, pg_database"
    " WHERE rolname = session_user AND datname = current_database() AND NOT rolsuper"
)


class Postgres:
    def __init__(self, url: sa.URL, timeout: float) -> None:
        # Parameters hold hidden cards, so errors must not quote them.
        self.engine = create_async_engine(
            url,
            hide_parameters=True,
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_timeout=timeout,
            pool_recycle=240,  # firewalls forget idle connections after about five minutes
            connect_args={
                "timeout": max(timeout, _CONNECT_SECONDS),
                "command_timeout": timeout,
                "server_settings": {"application_name": _APPLICATION},
            },
        )
        self._locked: AsyncConnection | None = None  # until the writer takes it over
        self._session: dict[str, Any] | None = None  # the last to hold the lock
        close_without_waiting(self.engine.sync_engine)
        sa.event.listen(self.engine.sync_engine, "checkout", _replace_if_closed)
        sa.event.listen(self.engine.sync_engine, "handle_error", _reconnect_if_stuck)

    def verify(self) -> None:
        """A connection reports its own failures."""

    async def try_lock(self) -> bool:
        with plain_errors():
            async with self._closed_on_error() as connection:
                if is_free := bool(await connection.scalar(_TRY_LOCK)):
                    await self._note_session(connection)
            if is_free:
                self._locked = connection
            else:
                await connection.close()
        return is_free

    async def refuse_pooler(self) -> None:
        """Only such a pooler gives two clients one session, or one client two."""
        async with self.engine.connect() as one, self.engine.connect() as other:
            pids = []
            for connection in (one, other, one):
                pids.append(await connection.scalar(sa.select(sa.func.pg_backend_pid())))
                await connection.commit()
            await other.invalidate()  # a standby keeps to one connection
        if pids[0] == pids[1] or pids[0] != pids[2]:
            raise UnusableDatabase(POOLER)

    async def connect_writer(self) -> AsyncConnection:
        if connection := self._locked:
            self._locked = None
            return connection
        async with self._closed_on_error() as connection:
            if self._session:
                await self._lock_again(connection, self._session)
        return connection

    async def execute(
        self, connection: AsyncConnection, statement: sa.Executable, rows: list[dict[str, Any]]
    ) -> None:
        await connection.execute(statement, rows)

    async def close(self) -> None:
        if self._locked:
            await self._locked.close()
        self._locked = self._session = None
        await self.engine.dispose()

    async def _lock_again(self, connection: AsyncConnection, before: dict[str, Any]) -> None:
        # The server may not know that the old connection is dead, and so keep its lock.
        await connection.execute(_END_SESSION, before)
        await self._note_session(connection)
        await connection.execute(sa.text("SET LOCAL lock_timeout = '1s'"))
        try:
            await connection.execute(_LOCK)
        except sa.exc.DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == _LOCK_TIMED_OUT:
                raise LockLost("another process has taken over") from None
            raise

    async def _note_session(self, connection: AsyncConnection) -> None:
        self._session = dict((await connection.execute(_SESSION)).mappings().one())
        await connection.execute(_EXPIRE)
        await connection.execute(_END_IDLE_SESSIONS)

    @asynccontextmanager
    async def _closed_on_error(self) -> AsyncIterator[AsyncConnection]:
        """One that may hold the lock must not go back to the pool."""
        connection = await self.engine.connect()
        try:
            yield connection
            await connection.commit()
        except BaseException:
            await connection.invalidate()
            await connection.close()
            raise


def close_without_waiting(engine: sa.Engine) -> None:
    """The driver's usual close waits for the server's reply, which a silent one never sends."""
    sa.event.listen(engine, "close", lambda connection, _: connection.driver_connection.terminate())


def _replace_if_closed(connection: Any, *_: object) -> None:
    if connection.driver_connection.is_closed():
        raise sa.exc.DisconnectionError


def _reconnect_if_stuck(context: Any) -> None:
    """After a failover, the old connections are all silent or read-only, and new ones work."""
    error = context.original_exception
    if isinstance(error, OSError) or getattr(error, "sqlstate", None) == "25006":
        context.is_disconnect = context.invalidate_pool_on_disconnect = True
