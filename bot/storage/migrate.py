"""Bringing a database to the current schema."""

import logging

import sqlalchemy as sa

from bot.storage import backups
from bot.storage.all_tables import metadata
from bot.storage.database import Database
from bot.storage.revisions import LATEST, VERSION, begin, make_private, opened, revision_of, upgrade

log = logging.getLogger(__name__)


async def migrate(database: Database) -> None:
    """All or nothing, and never without a backup of what was there."""
    revision = await revision_of(database)
    if revision == LATEST:
        return
    if revision:
        backup = backups.new_file(database, f"before-{LATEST}")
        await backups.back_up(database, backup)
        log.info("Upgrading the database, after saving a backup as %s", backup)
    elif database.file:
        make_private(database.file)
    async with opened(database) as connection:
        await begin(connection)
        await connection.run_sync(upgrade if revision else _create, LATEST)
        await connection.commit()
    if database.file:
        async with database.read():
            pass  # the first connection changes it to WAL, and must have the file to itself


def _create(connection: sa.Connection, revision: str) -> None:
    """A new database needs no Alembic, which is slow to load and would stay in memory."""
    metadata.create_all(connection, checkfirst=False)
    VERSION.create(connection, checkfirst=True)
    connection.execute(VERSION.insert().values(version_num=revision))
