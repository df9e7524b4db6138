"""Ways of using the database that the league's tables share."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.storage.database import Connection, Database, conflict_insert

T = TypeVar("T")

ROWS_AT_ONCE = 100  # moves wait behind every write, so bulk work goes in pieces of this size


def address_of(database: Database) -> str:
    """What another process needs in order to open it, password and all."""
    return database.url.render_as_string(hide_password=False)


async def transact(database: Database, job: Callable[[Connection], Awaitable[T]]) -> T:
    """Run a job on the writer, and return what it returned in the run that was committed."""
    returned: list[T] = []

    async def run(connection: Connection) -> None:
        returned.append(await job(connection))

    await database.write(job=run)
    return returned[-1]


async def put(connection: Connection, table: sa.Table, *rows: Mapping[str, Any]) -> None:
    """Insert rows, replacing any that have the same key."""
    if rows:
        await connection.execute(_upsert(connection.dialect.name, table, adding=False), rows)


async def add(connection: Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert rows, adding their numbers to any that have the same key."""
    if rows:
        await connection.execute(_upsert(connection.dialect.name, table, adding=True), rows)


async def purge(database: Database, table: sa.Table, unwanted: sa.ColumnElement[bool]) -> None:
    """Delete any number of rows without keeping the writer for long."""
    key = sa.tuple_(*table.primary_key)
    some = sa.select(*table.primary_key).where(unwanted).limit(ROWS_AT_ONCE).correlate(None)
    delete = table.delete().where(key.in_(some))

    async def delete_some(connection: Connection) -> int:
        return (await connection.execute(delete)).rowcount

    while await transact(database, delete_some) == ROWS_AT_ONCE:
        pass


@cache
def _upsert(dialect: str, table: sa.Table, *, adding: bool) -> sa.Executable:
    insert = conflict_insert(dialect, table)
    values = {
        column.name: column + insert.excluded[column.name]
        if adding
        else insert.excluded[column.name]
        for column in table.columns
        if not column.primary_key
    }
    upsert: sa.Executable = insert.on_conflict_do_update(
        index_elements=table.primary_key, set_=values
    )
    return upsert
