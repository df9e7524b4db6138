"""The ways that the database fails, whichever driver reported it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import sqlalchemy as sa

# By PostgreSQL's error code, or its two-character class. These concern the server and not one
# statement: connections, read-only, log-in, no database or schema, privileges, resources,
# locks, shutdown and disk.
_SERVER_FAULTS = ("08", "25006", "25P03", "28", "3D", "3F", "42501", "53", "55", "57", "58", "XX")
# A prepared statement is missing or already there, because a pooler has switched sessions.
POOLER_FAULTS = ("26000", "42P05")
_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Conflict(Exception):
    """Somebody else wrote the same key first."""


class Unavailable(Exception):
    """The database is locked, read-only, full, gone or out of reach.

    Nothing was written, unless the connection was lost while the commit itself was under way.
    """

    def __init__(self, reason: str = "", sqlstate: str = "") -> None:
        super().__init__(reason)
        self.sqlstate = sqlstate
        self.database: object = None

    def of(self, database: object) -> Self:
        """Name the database, for a command that uses more than one."""
        self.database = self.database or database
        return self


class Damaged(Unavailable):
    """Part of the SQLite file cannot be read."""


class Deleted(Unavailable):
    """The SQLite files that are open are no longer the ones on the disk."""


class LockLost(Unavailable):
    """Another process has been active since this one took the lock."""


class UnusableDatabase(Exception):
    """Trying again will not help. The message says what will."""


@contextmanager
def plain_errors() -> Iterator[None]:
    """A fault in one statement passes unchanged, so that it fails no write but its own."""
    try:
        yield
    except (sa.exc.IntegrityError, sqlite3.IntegrityError) as error:
        raise Conflict from error
    except (TimeoutError, sa.exc.TimeoutError) as error:
        raise Unavailable("it does not answer") from error
    except Unavailable:
        raise
    except Exception as error:  # asyncpg's refusals to connect have no common class
        cause = getattr(error, "orig", None) or error
        reason = str(cause).partition("\n")[0] or type(cause).__name__
        sqlstate = getattr(cause, "sqlstate", None) or ""
        code = getattr(cause, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code in _SQLITE_DAMAGE:
            raise Damaged(reason) from error
        if (
            (isinstance(cause, sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR)
            or sqlstate.startswith(_SERVER_FAULTS + POOLER_FAULTS)
            or isinstance(error, OSError)
            or getattr(error, "connection_invalidated", False)
        ):
            raise Unavailable(reason, sqlstate) from error
        raise
