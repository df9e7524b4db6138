"""Bringing a database to the current schema."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from bot.storage.database import Database


async def migrate(database: Database) -> None:
    if file := database.file:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)  # it holds every hidden card
    async with database.engine.begin() as connection:
        if database.file:  # Python's sqlite3 would otherwise commit each schema change alone
            await connection.exec_driver_sql("BEGIN")
        await connection.run_sync(_upgrade)


def _upgrade(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:.")
    command.upgrade(config, "head")
