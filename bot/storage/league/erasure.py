"""Erasing a person, or a whole server."""

import sqlalchemy as sa

from bot.storage.database import Connection, Database
from bot.storage.league import schema
from bot.storage.league.schema import audit, leagues, matches, players, standings
from bot.storage.league.sql import purge
from bot.storage.schema import moves

_OWNERS_AT_ONCE = 50
_BY_PLAYER = (schema.rivals, schema.appearances)
_BY_GUILD = (standings, schema.entries, schema.seasons, audit)


async def forget(connection: Connection, user_id: int) -> None:
    """What remains is a seat in other people's results, under a number that leads to nobody."""
    theirs = players.c.user_id == user_id
    their_leagues = leagues.c.guild_id.in_(sa.select(players.c.guild_id).where(theirs))
    recounting = leagues.c.revision != leagues.c.generation
    for statement in (
        # A recount under way would put them back, so it must start again.
        leagues.update().where(their_leagues, recounting).values(revision=leagues.c.revision + 1),
        standings.delete().where(standings.c.player.in_(sa.select(players.c.id).where(theirs))),
        players.update().where(theirs).values(user_id=None, name=""),
        audit.update().where(audit.c.user_id == user_id).values(user_id=None),
    ):
        await connection.execute(statement)


async def erase_guild(database: Database, guild_id: int) -> None:
    """Rows go before those that lead to them, so a second call finishes an interrupted one."""
    for table in _BY_GUILD:
        await purge(database, table, table.c.guild_id == guild_id)
    for owner, owned in (
        (matches.c.table_id, [moves.c.table_id]),
        (players.c.id, [table.c.player for table in _BY_PLAYER]),
    ):
        some = sa.select(owner).where(owner.table.c.guild_id == guild_id).limit(_OWNERS_AT_ONCE)
        while ids := [row[0] for row in await database.rows(some)]:
            for column in (*owned, owner):
                await purge(database, column.table, column.in_(ids))

    async def finish(connection: Connection) -> None:
        """Take the league itself, with any result that came in meanwhile."""
        late = sa.select(players.c.id).where(players.c.guild_id == guild_id)
        for table in _BY_PLAYER:
            await connection.execute(table.delete().where(table.c.player.in_(late)))
        for table in (*_BY_GUILD, matches, players, leagues):
            await connection.execute(table.delete().where(table.c.guild_id == guild_id))

    await database.write(job=finish)
