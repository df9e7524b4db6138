"""Copying every row from one database to another, of the same kind or not."""

import sqlalchemy as sa

from bot.storage import schema
from bot.storage.all_tables import metadata
from bot.storage.database import Connection, Database
from bot.storage.revisions import (
    VERSION,
    UnusableDatabase,
    begin,
    make_private,
    opened,
    revision_of,
    upgrade,
)

_ROWS_AT_ONCE = 2000
# A bot that has only been started and invited leaves rows in these, which are no loss.
_NO_SIGN_OF_USE = {schema.notes.name, schema.guilds.name}


async def saved_revision(database: Database) -> str:
    if revision := await revision_of(database):
        return revision
    raise UnusableDatabase(f"There is no Crazy Eights database at {database}.")


async def copy(source: Database, target: Database) -> int:
    """Fill an unused database from one moment of another, all or nothing. Counts the rows."""
    revision = await saved_revision(source)
    has_schema = await revision_of(target)
    if target.file:
        make_private(target.file)
    async with opened(source) as reader, opened(target) as writer:
        await begin(reader)
        await begin(writer)
        if has_schema:
            await _clear(writer, target)
        await writer.run_sync(upgrade, revision)
        old, new = await _tables(reader), await _tables(writer)
        count = 0
        for name in sorted(old.keys() & new.keys() - {VERSION.name}):
            async with reader.stream(old[name].select()) as result:
                async for rows in result.mappings().partitions(_ROWS_AT_ONCE):
                    await writer.execute(new[name].insert(), [dict(row) for row in rows])
                    count += len(rows)
            if not target.file:
                await _resume_numbering(writer, new[name])
        await writer.commit()
    return count


async def _tables(connection: Connection) -> dict[str, sa.Table]:
    """As they are in the database, which may be older than the code."""
    found = sa.MetaData()
    await connection.run_sync(found.reflect)
    return dict(found.tables)


async def _clear(connection: Connection, database: Database) -> None:
    present = await _tables(connection)
    for name in present.keys() & metadata.tables.keys() - _NO_SIGN_OF_USE:
        if await connection.scalar(sa.exists(present[name]).select()):
            raise UnusableDatabase(
                f"{database} is already in use, so nothing was copied. Name an empty one."
            )
    await connection.run_sync(metadata.drop_all)
    await connection.run_sync(VERSION.drop)


async def _resume_numbering(connection: Connection, table: sa.Table) -> None:
    """PostgreSQL's sequences take no notice of rows that bring their own ids."""
    if (column := table.autoincrement_column) is not None:
        sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
        await connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(column))))
