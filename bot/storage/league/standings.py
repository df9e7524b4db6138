"""Each player's tally on each leaderboard, with an index for every order it can be shown in."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, Database
from bot.storage.league.schema import head_to_head, leagues, order_by, players, standings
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
    user_id: int | None
    name: str
    key: int  # the figure that the board is ranked by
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
    for table in (standings, head_to_head):
        # Two ranges, because "not equal" would walk through the rows that stay.
        for other in (table.c.generation < generation, table.c.generation > generation):
            await purge(database, table, (table.c.guild_id == guild_id) & other)


def generation_in_use(guild_id: int) -> sa.ScalarSelect[int]:
    """Each query looks it up, so that none reads a generation that is being deleted."""
    return sa.select(leagues.c.generation).where(leagues.c.guild_id == guild_id).scalar_subquery()


class Ranking:
    """One leaderboard in one order."""

    def __init__(self, connection: Connection, guild_id: int, board: int, by: str) -> None:
        self._connection = connection
        self._key = standings.c[by]
        self._order = [standings.c[name] for name in order_by(by)]
        self._descending = [column.desc() for column in self._order]
        in_use = standings.c.generation == generation_in_use(guild_id)
        self._current = in_use & (standings.c.board == board)
        self._on_board = (standings.c.guild_id == guild_id) & self._current

    async def size(self) -> int:
        return await self._count(sa.true())

    async def places(self, keys: Iterable[int]) -> dict[int, int]:
        """The place that each figure would have. The index is walked once for all of them."""
        places: dict[int, int] = {}
        place, uncounted = 1, sa.and_(sa.true())
        for key in sorted(set(keys), reverse=True):
            place = places[key] = place + await self._count(uncounted & (self._key > key))
            uncounted = self._key <= key
        return places

    async def position(self, player: int) -> int:
        """How many rows are listed before this player's."""
        theirs = sa.select(*self._order).where(self._current, standings.c.player == player)
        row = (await self._connection.execute(theirs)).first()
        return await self._count(sa.tuple_(*self._order) > tuple(row)) if row else 0

    async def rows(self, skip: int, limit: int | None) -> list[Listed]:
        # Skipping is done in the index alone, and only the rows that are wanted are read.
        wanted = sa.select(standings.c.player).where(self._on_board).correlate(None)
        return await self.rows_of(wanted.order_by(*self._descending).offset(skip).limit(limit))

    async def rows_of(self, ids: Collection[int] | sa.Select[tuple[int]]) -> list[Listed]:
        query = (
            sa.select(*players.c["id", "user_id", "name"], self._key, standings.c.tally)
            .join(players, players.c.id == standings.c.player)
            .where(self._current, standings.c.player.in_(ids))
            .order_by(*self._descending)
        )
        return list(map(Listed._make, await self._connection.execute(query)))

    async def _count(self, wanted: sa.ColumnElement[bool]) -> int:
        query = sa.select(sa.func.count()).select_from(standings).where(self._on_board, wanted)
        return (await self._connection.execute(query)).scalar_one()
