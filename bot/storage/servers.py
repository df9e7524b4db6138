"""The servers that anything is stored about, and erasing one that the bot has left."""

import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.league.schema import audit, leagues, matches
from bot.storage.league.sql import purge
from bot.storage.schema import guilds, moves, tables

_KNOWN = sa.union(
    sa.select(guilds.c.id),
    sa.select(leagues.c.guild_id),
    sa.select(audit.c.guild_id),
    sa.select(tables.c.guild_id).where(tables.c.guild_id.is_not(None)),
).subquery()


async def removal_times(database: Database) -> dict[int, float | None]:
    """Every server, with when the bot was removed from it, as far as is known."""
    query = sa.select(_KNOWN.c.id, guilds.c.removed_at).outerjoin(
        guilds, guilds.c.id == _KNOWN.c.id
    )
    return {row.id: row.removed_at for row in await database.rows(query)}


async def table_ids(database: Database, guild_id: int) -> list[int]:
    query = sa.select(tables.c.id).where(tables.c.guild_id == guild_id)
    return [row.id for row in await database.rows(query)]


async def erase_stray_moves(database: Database) -> None:
    """Erase the logs that neither a table nor a league match leads to."""
    logged = sa.select(moves.c.table_id).where(moves.c.round > 0)
    query = sa.except_(logged, sa.select(tables.c.id), sa.select(matches.c.table_id))
    for row in await database.rows(query):
        await purge(database, moves, moves.c.table_id == row.table_id)


async def erase_settings(database: Database, guild_id: int) -> None:
    await database.write((guilds.delete().where(guilds.c.id == guild_id), {}))
