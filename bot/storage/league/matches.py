"""A server's matches, numbered from 1, and who appeared in each."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import asdict

from bot.storage.database import Connection
from bot.storage.league.entries import Entry, decode
from bot.storage.league.schema import appearances, entries, matches
from bot.storage.league.sql import add, put

_AT_TABLE = matches.select().where(matches.c.table_id == sa.bindparam("table"))


class Match(Struct):
    guild_id: int
    number: int
    table_id: int
    preset: str | None  # None for house rules
    rounds: int = 0
    last_entry: int = 0
    void: bool = False


async def at_table(connection: Connection, table_id: int) -> Match | None:
    row = (await connection.execute(_AT_TABLE, {"table": table_id})).first()
    return Match(*row) if row else None


async def numbered(connection: Connection, guild_id: int, number: int) -> Match | None:
    query = matches.select().where(matches.c.guild_id == guild_id, matches.c.number == number)
    row = (await connection.execute(query)).first()
    return Match(*row) if row else None


async def save(connection: Connection, match: Match) -> None:
    await put(connection, matches, asdict(match))


async def with_last_entries(
    connection: Connection, guild_id: int, numbers: Collection[int]
) -> list[tuple[Match, Entry]]:
    """The newest first."""
    last = (entries.c.guild_id == matches.c.guild_id) & (entries.c.number == matches.c.last_entry)
    query = (
        sa.select(matches, entries.c.entry)
        .join(entries, last)
        .where(matches.c.guild_id == guild_id, matches.c.number.in_(numbers))
        .order_by(matches.c.number.desc())
    )
    return [(Match(*match), decode(entry)) for *match, entry in await connection.execute(query)]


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
