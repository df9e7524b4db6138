"""The servers that anything is stored about, and erasing one that the bot has left."""

import sqlalchemy as sa

from bot.storage import rule_sets
from bot.storage.database import Database
from bot.storage.league.schema import audit, leagues, matches
from bot.storage.league.sql import purge
from bot.storage.nights.schema import nights
from bot.storage.rule_sets.schema import rule_sets as saved_rules
from bot.storage.schema import guilds, moves, tables
from bot.storage.solo.schema import board_members

_LOGS_AT_ONCE = 500
_KNOWN = sa.union(
    sa.select(guilds.c.id),
    sa.select(leagues.c.guild_id),
    sa.select(audit.c.guild_id),
    sa.select(saved_rules.c.guild_id),
    sa.select(nights.c.guild_id),
    sa.select(board_members.c.guild_id),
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
    """Erase the logs of tables that are gone and left no league match."""
    after = -1
    while True:
        logged = sa.select(moves.c.table_id).distinct().where(moves.c.table_id > after)
        some = logged.order_by(moves.c.table_id).limit(_LOGS_AT_ONCE).subquery()
        is_kept = sa.exists().where(tables.c.id == some.c.table_id) | sa.exists().where(
            matches.c.table_id == some.c.table_id
        )
        rows = await database.rows(sa.select(some.c.table_id, is_kept))
        if not rows:
            return
        for table_id, kept in rows:
            after = max(after, table_id)
            if not kept:
                await purge(database, moves, moves.c.table_id == table_id)


async def erase_settings(database: Database, guild_id: int) -> None:
    await rule_sets.erase_guild(database, guild_id)
    await database.write((guilds.delete().where(guilds.c.id == guild_id), {}))
