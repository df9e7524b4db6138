"""Erasing a person, or a whole server."""

import sqlalchemy as sa

from bot.storage.database import Connection, Database
from bot.storage.league import schema
from bot.storage.league.schema import audit, leagues, matches, players
from bot.storage.league.sql import purge
from bot.storage.schema import moves

_OWNERS_AT_ONCE = 50
_BY_GUILD = (
    schema.standings,
    schema.head_to_head,
    schema.participants,
    schema.results,
    schema.seasons,
    schema.exclusions,
    schema.nights_won,
    schema.live_boards,
    schema.roles,
    schema.role_holders,
    schema.solo_matches,
    audit,
)
# Tables without a guild_id, by the column that their rows belong to.
_OWNED = {
    matches.c.table_id: (moves.c.table_id, schema.movements.c.table_id),
    players.c.id: (schema.appearances.c.player,),
}


async def forget(connection: Connection, user_id: int) -> None:
    """Their results and places stay, under a player id that no longer leads to anyone."""
    nameless = players.update().values(user_id=None, name="", given_name=None)
    await connection.execute(nameless.where(players.c.user_id == user_id))
    await connection.execute(audit.update().where(audit.c.user_id == user_id).values(user_id=None))
    for table in (schema.role_holders, schema.solo_matches, schema.solo_records):
        await connection.execute(table.delete().where(table.c.user_id == user_id))


async def erase_guild(database: Database, guild_id: int) -> None:
    """Owners are deleted last, so that a second call can finish an interrupted one."""
    for table in _BY_GUILD:
        await purge(database, table, table.c.guild_id == guild_id)
    for owner, owned in _OWNED.items():
        some = sa.select(owner).where(owner.table.c.guild_id == guild_id).limit(_OWNERS_AT_ONCE)
        while ids := [row[0] for row in await database.rows(some)]:
            for column in (*owned, owner):
                await purge(database, column.table, column.in_(ids))

    async def finish(connection: Connection) -> None:
        """Delete the league itself, with any result that came in meanwhile."""
        for owner, owned in _OWNED.items():
            late = sa.select(owner).where(owner.table.c.guild_id == guild_id)
            for column in owned:
                await connection.execute(column.table.delete().where(column.in_(late)))
        for table in (*_BY_GUILD, matches, players, leagues):
            await connection.execute(table.delete().where(table.c.guild_id == guild_id))

    await database.write(job=finish)
