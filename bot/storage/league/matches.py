"""A server's matches, numbered from 1: who appeared in each, and how it moved them."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.league.schema import appearances, matches, movements, players
from bot.storage.league.sql import add, put

_AT_TABLE = matches.select().where(matches.c.table_id == sa.bindparam("table"))


class MatchRow(NamedTuple):
    guild_id: int
    number: int
    table_id: int
    preset: str | None  # None for house rules
    void: bool = False
    scoring: str | None = None
    wild_rank: int = 8
    demoted: bool = False
    voided_with: int | None = None


class Movement(NamedTuple):
    """Where a player stood when a match ended. Matches from 1.0.0 have only the change."""

    player: int
    user_id: int | None
    name: str
    rating_change: int
    rating: int | None
    provisional: bool | None
    place: int | None  # in the season
    place_before: int | None  # None for someone new to the season


_MOVEMENTS = (
    sa.select(movements.c.player, *players.c["user_id", "name"], *movements.c[Movement._fields[3:]])
    .join(players, players.c.id == movements.c.player)
    .where(movements.c.table_id == sa.bindparam("table"))
    .order_by(movements.c.place, movements.c.rating_change.desc(), movements.c.player)
)


async def at_table(connection: Connection, table_id: int) -> MatchRow | None:
    row = (await connection.execute(_AT_TABLE, {"table": table_id})).first()
    return MatchRow(*row) if row else None


async def numbered(connection: Connection, guild_id: int, number: int) -> MatchRow | None:
    query = matches.select().where(matches.c.guild_id == guild_id, matches.c.number == number)
    row = (await connection.execute(query)).first()
    return MatchRow(*row) if row else None


async def save(connection: Connection, match: MatchRow) -> None:
    await put(connection, matches, match._asdict())


async def count_to_change(connection: Connection, guild_id: int, player: int, void: bool) -> int:
    query = sa.select(sa.func.count()).where(_to_change(guild_id, player, void))
    return (await connection.execute(query)).scalar_one()


async def set_all_void(connection: Connection, guild_id: int, player: int, void: bool) -> int:
    """Void a player's matches, or restore those that were voided so. Returns how many."""
    change = matches.update().values(void=void, voided_with=player if void else None)
    return (await connection.execute(change.where(_to_change(guild_id, player, void)))).rowcount


def _to_change(guild_id: int, player: int, void: bool) -> sa.ColumnElement[bool]:
    theirs = sa.select(appearances.c.match).where(appearances.c.player == player)
    wanted = ~matches.c.void if void else matches.c.voided_with == player
    return (matches.c.guild_id == guild_id) & matches.c.number.in_(theirs) & wanted


async def played_by(connection: Connection, player: int, skip: int, limit: int) -> list[int]:
    """The newest first."""
    query = sa.select(appearances.c.match).where(appearances.c.player == player)
    query = query.order_by(appearances.c.match.desc()).offset(skip).limit(limit)
    return list(await connection.scalars(query))


async def add_rating_changes(
    connection: Connection, match: int, changes: Mapping[int, int]
) -> None:
    rows = [{"player": p, "match": match, "rating_change": n} for p, n in changes.items()]
    await add(connection, appearances, rows)


async def rating_changes(
    connection: Connection, match: int, players: Collection[int]
) -> dict[int, int]:
    query = sa.select(appearances.c.player, appearances.c.rating_change).where(
        appearances.c.player.in_(players), appearances.c.match == match
    )
    return {row.player: row.rating_change for row in await connection.execute(query)}


async def save_movements(connection: Connection, table_id: int, moved: list[Movement]) -> None:
    rows = [each._asdict() | {"table_id": table_id} for each in moved]
    await put(connection, movements, *({c.name: row[c.name] for c in movements.c} for row in rows))


async def movements_at(connection: Connection, table_id: int) -> list[Movement]:
    """The best placed first."""
    return [Movement(*row) for row in await connection.execute(_MOVEMENTS, {"table": table_id})]
