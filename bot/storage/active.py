"""Becoming and staying the one process that uses a database."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.storage import backups
from bot.storage.database import Database
from bot.storage.errors import Deleted, LockLost, Unavailable, UnusableDatabase, plain_errors
from bot.storage.postgres import CONNECTION_LIMIT, CONNECTIONS_NEEDED, Postgres
from bot.storage.revisions import revision_of

log = logging.getLogger(__name__)

_PING_SECONDS = 2
_TOO_MANY_CONNECTIONS, _TRIES = "53300", 8


async def inspect_server(database: Database) -> str | None:
    """Refuse a PostgreSQL server that cannot serve. Returns a warning for one that barely can."""
    if not isinstance(database.backend, Postgres):
        return None
    for tries_left in reversed(range(_TRIES)):
        try:
            await revision_of(database)  # it waits longer for a server that has to wake up
            with plain_errors():
                await database.backend.refuse_pooler()
            break
        except Unavailable as error:
            if error.sqlstate != _TOO_MANY_CONNECTIONS or not tries_left:
                raise
            await database.close()
            await asyncio.sleep(0.3)  # a closed connection is counted for a moment longer
    [(limit,)] = await database.rows(CONNECTION_LIMIT)
    if limit is None or limit >= CONNECTIONS_NEEDED:
        return None
    return (
        f"The database allows {limit} connections, and the bot uses up to {CONNECTIONS_NEEDED}. "
        "Raise its CONNECTION LIMIT, or some presses, exports and restarts will be refused."
    )


@asynccontextmanager
async def exclusively(database: Database) -> AsyncIterator[None]:
    """Keep any bot waiting as a standby while the database's contents are replaced."""
    try:
        await inspect_server(database)
        if not await database.try_lock():
            raise UnusableDatabase(f"{database} is in use. Stop the bot, and any standby, first.")
        async with lock_kept_alive(database):
            yield
    finally:
        await database.close()


@asynccontextmanager
async def lock_kept_alive(database: Database) -> AsyncIterator[None]:
    """For long work on other connections. A file's lock does not expire."""
    watching = None if database.file else asyncio.create_task(watch(database))
    try:
        yield
    finally:
        if watching:
            watching.cancel()
            await asyncio.gather(watching, return_exceptions=True)


async def watch(database: Database) -> None:
    """Keep the lock, and log each outage once. This ends only by raising LockLost."""
    reported: type[Unavailable] | None = None
    while True:
        await asyncio.sleep(_PING_SECONDS)
        await database.ping()
        failure = database.failure
        if isinstance(failure, LockLost):
            raise failure
        if failure is None and reported:
            log.info("The database works again")
        elif failure and type(failure) is not reported:
            log.error("Moves are refused, as the database cannot be written to: %s", failure)
            if isinstance(failure, Deleted):
                await _rescue(database)
        reported = type(failure) if failure else None


async def _rescue(database: Database) -> None:
    try:
        file = await backups.rescue(database)
    except (Unavailable, OSError) as error:
        log.error("Could not save what was open (%s). Stop the bot, and restore a backup", error)
    else:
        log.error('Nothing is lost. Stop the bot, and run: eights restore "%s"', file)
