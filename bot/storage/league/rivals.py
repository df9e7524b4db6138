"""Head-to-head: how often each of two opponents has placed above the other."""

from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.league.schema import head_to_head, players
from bot.storage.league.sql import add
from bot.storage.league.standings import generation_in_use


class Meetings(NamedTuple):
    player: int
    rival: int
    ahead: int  # rounds in which the player placed above the rival
    behind: int


class Rivalry(NamedTuple):
    rival: int
    name: str
    ahead: int
    behind: int


async def add_meetings(
    connection: Connection, guild_id: int, generation: int, rows: Iterable[Meetings]
) -> None:
    where = {"guild_id": guild_id, "generation": generation}
    await add(connection, head_to_head, [row._asdict() | where for row in rows])


async def of_player(
    connection: Connection, guild_id: int, player: int, limit: int, first: int | None
) -> list[Rivalry]:
    """The most played, but starting with the rival `first` if the two have met."""
    pair = head_to_head.c
    query = (
        sa.select(pair.rival, players.c.name, pair.ahead, pair.behind)
        .join(players, players.c.id == pair.rival)
        .where(pair.guild_id == guild_id, pair.generation == generation_in_use(guild_id))
        .where(pair.player == player)
        .order_by((pair.rival == first).desc(), (pair.ahead + pair.behind).desc(), pair.rival)
    )
    return [Rivalry(*row) for row in await connection.execute(query.limit(limit))]
