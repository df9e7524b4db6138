"""Titles and nights won. Titles are read off the standings, so they follow every recount."""

from collections.abc import Mapping

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.league import players, schema
from bot.storage.league.schema import nights_won, seasons, standings
from bot.storage.league.sql import put
from bot.storage.league.standings import generation_in_use

_DECIDERS = ("points", "rate", "rating")


async def record_night(
    connection: Connection, guild_id: int, night_id: int, at: float, winners: Mapping[int, str]
) -> None:
    """`winners` has each one's name by user id. Recording a night twice changes nothing."""
    ids = await players.enrol(connection, guild_id, winners)
    night = {"guild_id": guild_id, "night": night_id, "at": at}
    await put(connection, nights_won, *(night | {"player": player} for player in ids.values()))


async def count_nights(connection: Connection, guild_id: int, player: int) -> int:
    theirs = (nights_won.c.guild_id == guild_id) & (nights_won.c.player == player)
    return (await connection.execute(sa.select(sa.func.count()).where(theirs))).scalar_one()


async def night_winners(
    connection: Connection, guild_id: int
) -> list[tuple[float, str, int | None]]:
    """When, with each winner's name and user id."""
    query = (
        sa.select(nights_won.c.at, *schema.players.c["name", "user_id"])
        .join(schema.players, schema.players.c.id == nights_won.c.player)
        .where(nights_won.c.guild_id == guild_id)
    )
    rows = await connection.execute(query.order_by(nights_won.c.at))
    return [(at, name, user_id) for at, name, user_id in rows]


async def titles(connection: Connection, guild_id: int, player: int) -> list[int]:
    """The past seasons that this player won."""
    own, other = standings.c, standings.alias().c

    def leads(by: str) -> sa.ColumnElement[bool]:
        same_board = (other[name] == own[name] for name in ("guild_id", "generation", "board"))
        is_beaten = sa.exists().where(*same_board, other[by] > own[by])
        return (seasons.c.decided_by == by) & (own[by] > 0) & ~is_beaten

    query = (
        sa.select(own.board)
        .join(seasons, (seasons.c.guild_id == own.guild_id) & (seasons.c.number == own.board))
        .where(own.player == player, own.generation == generation_in_use(guild_id))
        .where(sa.or_(*map(leads, _DECIDERS)))
    )
    return list(await connection.scalars(query.order_by(own.board)))
