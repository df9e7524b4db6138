"""What a database holds, to compare with another."""

import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.revisions import opened


async def contents(url):
    """Each table's rows."""
    found = sa.MetaData()
    async with opened(Database(url)) as connection:
        await connection.run_sync(found.reflect)
        return {
            name: {tuple(row) for row in await connection.execute(table.select())}
            for name, table in found.tables.items()
        }
