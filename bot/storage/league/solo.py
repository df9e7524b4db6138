"""Each person's record against computers, and their matches, numbered from 1."""

from typing import NamedTuple

from bot.storage.database import Connection, Database
from bot.storage.league.schema import solo_matches, solo_records
from bot.storage.league.sql import purge, put


class RecordRow(NamedTuple):
    user_id: int
    at: float
    matches: int
    record: bytes


class MatchRow(NamedTuple):
    user_id: int
    number: int
    table_id: int
    guild_id: int | None
    at: float
    results: bytes | None  # None in a server, whose league has them


async def record_of(connection: Connection, user_id: int) -> RecordRow | None:
    row = (await connection.execute(solo_records.select().filter_by(user_id=user_id))).first()
    return RecordRow(*row) if row else None


async def match_of(connection: Connection, user_id: int, **wanted: int) -> MatchRow | None:
    """By its `number` or its `table_id`."""
    query = solo_matches.select().filter_by(user_id=user_id, **wanted)
    row = (await connection.execute(query)).first()
    return MatchRow(*row) if row else None


async def matches_of(connection: Connection, user_id: int, skip: int, limit: int) -> list[MatchRow]:
    """The newest first."""
    query = solo_matches.select().filter_by(user_id=user_id).order_by(solo_matches.c.number.desc())
    return [MatchRow(*row) for row in await connection.execute(query.offset(skip).limit(limit))]


async def save(connection: Connection, record: RecordRow, match: MatchRow) -> None:
    await put(connection, solo_records, record._asdict())
    await put(connection, solo_matches, match._asdict())


async def discard(database: Database, matches_before: float, records_before: float) -> None:
    await purge(database, solo_matches, solo_matches.c.at < matches_before)
    await purge(database, solo_records, solo_records.c.at < records_before)
