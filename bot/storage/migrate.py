"""Bringing a database to the current schema."""

import logging

from bot.storage import backups
from bot.storage.database import Database
from bot.storage.revisions import LATEST, begin, make_private, opened, revision_of, upgrade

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
        await connection.run_sync(upgrade, LATEST)
        await connection.commit()
    async with database.read():
        pass  # SQLite changes to WAL on the first connection, which must have the file to itself
