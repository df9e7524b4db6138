"""Each player's tally on each leaderboard, with an index for every order it can be shown in."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, Database
from bot.storage.league.schema import leagues, players, standings
from bot.storage.league.sql import purge, put

_LOAD = sa.select(standings.c.player, standings.c.board, standings.c.tally).where(
    standings.c.player.in_(sa.bindparam("players", expanding=True)),
    standings.c.generation == sa.bindparam("generation"),
    standings.c.board.in_(sa.bindparam("boards", expanding=True)),
)


class Standing(NamedTuple):
    """A tally, and the numbers that it is ranked by: the greatest comes first."""

    player: int
    board: int
    tally: bytes
    points: int
    rounds: int
    matches: int
    rate: int
    rating: int


class Listed(NamedTuple):
    player: int
    name: str
    key: int
    tally: bytes


async def load(
    connection: Connection, generation: int, ids: Collection[int], boards: Collection[int]
) -> dict[tuple[int, int], bytes]:
    values = {"generation": generation, "players": list(ids), "boards": list(boards)}
    rows = await connection.execute(_LOAD, values)
    return {(player, board): tally for player, board, tally in rows}


async def save(
    connection: Connection, guild_id: int, generation: int, rows: Iterable[Standing]
) -> None:
    where = {"guild_id": guild_id, "generation": generation}
    await put(connection, standings, *(row._asdict() | where for row in rows))


async def keep_only(database: Database, guild_id: int, generation: int) -> None:
    # Two ranges, because "not equal" would walk through the rows that stay.
    for other in (standings.c.generation < generation, standings.c.generation > generation):
        await purge(database, standings, (standings.c.guild_id == guild_id) & other)


class Ranking:
    """One leaderboard in one order."""

    def __init__(self, connection: Connection, guild_id: int, board: int, by: str) -> None:
        self._connection = connection
        self._key = standings.c[by]
        # Looked up by each query, so that none reads a generation that is being deleted.
        in_use = sa.select(leagues.c.generation).where(leagues.c.guild_id == guild_id)
        self._current = (standings.c.generation == in_use.scalar_subquery()) & (
            standings.c.board == board
        )
        self._on_board = (standings.c.guild_id == guild_id) & self._current
        self._listed = (
            sa.select(standings.c.player, players.c.name, self._key, standings.c.tally)
            .join(players, players.c.id == standings.c.player)
            .where(self._current)
        )

    async def size(self) -> int:
        return await self._count(sa.true())

    async def above(self, key: int) -> int:
        return await self._count(self._key > key)

    async def position(self, row: Listed) -> int:
        """How many rows are listed before this one."""
        level = (self._key == row.key) & (standings.c.player > row.player)
        return await self.above(row.key) + await self._count(level)

    async def rows(self, skip: int, limit: int | None) -> list[Listed]:
        # Skipping is done in the index alone, and only the rows that are wanted are read.
        wanted = sa.select(standings.c.player).where(self._on_board).correlate(None)
        wanted = wanted.order_by(self._key.desc(), standings.c.player.desc())
        return await self._list(standings.c.player.in_(wanted.offset(skip).limit(limit)))

    async def rows_of(self, ids: Collection[int]) -> list[Listed]:
        return await self._list(standings.c.player.in_(ids))

    async def _list(self, wanted: sa.ColumnElement[bool]) -> list[Listed]:
        rows = [Listed(*row) for row in await self._connection.execute(self._listed.where(wanted))]
        return sorted(rows, key=lambda row: (row.key, row.player), reverse=True)

    async def _count(self, wanted: sa.ColumnElement[bool]) -> int:
        query = sa.select(sa.func.count()).select_from(standings).where(self._on_board, wanted)
        return (await self._connection.execute(query)).scalar_one()
