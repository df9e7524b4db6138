"""Where each server's league stands, its past seasons, and what its admins have done."""

from typing import NamedTuple

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import asdict

from bot.storage.database import Connection
from bot.storage.league.schema import audit, leagues, seasons
from bot.storage.league.sql import put

_LOAD = leagues.select().where(leagues.c.guild_id == sa.bindparam("guild"))


class LeagueState(Struct):
    guild_id: int
    started: float  # when the present season did
    season: int = 1
    results: int = 0  # how many are stored
    matches: int = 0
    revision: int = 0  # counts the changes to the past, such as voiding a match
    generation: int = 0  # the revision that the standings in use were counted at
    closes: float | None = None  # set while seasons are monthly, as are the next two
    channel_id: int | None = None
    language: str | None = None

    @property
    def is_stale(self) -> bool:
        return self.revision != self.generation


class Season(NamedTuple):
    guild_id: int
    number: int
    started: float
    ended: float
    unannounced: bool


class LogEntry(NamedTuple):
    guild_id: int
    user_id: int | None  # None once they are erased
    at: float
    action: str
    subject: str


async def load(connection: Connection, guild_id: int, now: float = 0) -> LeagueState:
    """A server that has no league yet gets one whose first season starts now."""
    row = (await connection.execute(_LOAD, {"guild": guild_id})).first()
    return LeagueState(**row._mapping) if row else LeagueState(guild_id, now)


async def save(connection: Connection, state: LeagueState) -> None:
    await put(connection, leagues, asdict(state))


async def stale(connection: Connection) -> list[int]:
    query = sa.select(leagues.c.guild_id).where(leagues.c.revision != leagues.c.generation)
    return list(await connection.scalars(query))


async def due(connection: Connection, now: float) -> list[int]:
    query = sa.select(leagues.c.guild_id).where(leagues.c.closes <= now)
    return list(await connection.scalars(query))


async def save_season(connection: Connection, season: Season) -> None:
    await put(connection, seasons, season._asdict())


async def past_season(connection: Connection, guild_id: int, number: int) -> Season | None:
    query = seasons.select().where(seasons.c.guild_id == guild_id, seasons.c.number == number)
    row = (await connection.execute(query)).first()
    return Season(*row) if row else None


async def unannounced(connection: Connection, ended_after: float) -> list[Season]:
    query = seasons.select().where(seasons.c.unannounced, seasons.c.ended > ended_after)
    return [Season(*row) for row in await connection.execute(query.order_by(seasons.c.ended))]


async def add_to_log(connection: Connection, entry: LogEntry) -> None:
    await connection.execute(audit.insert(), entry._asdict())


async def read_log(connection: Connection, guild_id: int, skip: int, limit: int) -> list[LogEntry]:
    """The newest first."""
    query = sa.select(*audit.c[LogEntry._fields]).where(audit.c.guild_id == guild_id)
    rows = await connection.execute(query.order_by(audit.c.id.desc()).offset(skip).limit(limit))
    return [LogEntry(*row) for row in rows]
