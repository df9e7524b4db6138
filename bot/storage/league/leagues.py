"""Where each server's league stands, its past seasons, and what its admins have done."""

from typing import NamedTuple

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import asdict

from bot.storage.database import Connection
from bot.storage.league.schema import audit, leagues, players, seasons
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
    decided_by: str = "points"
    minimum: int = 0  # rounds in the season, unless points decide it
    bans_hints: bool = False
    has_exclusions: bool = False  # or once had

    @property
    def is_stale(self) -> bool:
        return self.revision != self.generation


class Season(NamedTuple):
    guild_id: int
    number: int
    started: float
    ended: float
    unannounced: bool
    decided_by: str = "points"
    minimum: int = 0


class LogEntry(NamedTuple):
    guild_id: int
    user_id: int | None  # None once they are erased
    at: float
    action: str
    subject: str
    player: int | None = None  # whom it was done to


async def load(connection: Connection, guild_id: int, now: float = 0) -> LeagueState:
    """A server that has no league yet gets one whose first season starts now."""
    row = (await connection.execute(_LOAD, {"guild": guild_id})).first()
    return LeagueState(**row._mapping) if row else LeagueState(guild_id, now)


async def save(connection: Connection, state: LeagueState) -> None:
    await put(connection, leagues, asdict(state))


async def stale(connection: Connection) -> list[int]:
    """The smallest first."""
    query = sa.select(leagues.c.guild_id).where(leagues.c.revision != leagues.c.generation)
    return list(await connection.scalars(query.order_by(leagues.c.results)))


async def due(connection: Connection, now: float) -> list[int]:
    query = sa.select(leagues.c.guild_id).where(leagues.c.closes <= now)
    return list(await connection.scalars(query))


async def save_season(connection: Connection, season: Season) -> None:
    await put(connection, seasons, season._asdict())


async def past_season(connection: Connection, guild_id: int, number: int) -> Season | None:
    query = seasons.select().where(seasons.c.guild_id == guild_id, seasons.c.number == number)
    row = (await connection.execute(query)).first()
    return Season(*row) if row else None


async def past_seasons(
    connection: Connection, guild_id: int, skip: int = 0, limit: int | None = None
) -> list[Season]:
    """The newest first."""
    query = seasons.select().where(seasons.c.guild_id == guild_id).order_by(seasons.c.number.desc())
    return [Season(*row) for row in await connection.execute(query.offset(skip).limit(limit))]


async def unannounced(connection: Connection, ended_after: float) -> list[Season]:
    query = seasons.select().where(seasons.c.unannounced, seasons.c.ended > ended_after)
    return [Season(*row) for row in await connection.execute(query.order_by(seasons.c.ended))]


async def add_to_log(connection: Connection, entry: LogEntry) -> None:
    await connection.execute(audit.insert(), entry._asdict())


async def read_log(connection: Connection, guild_id: int, skip: int, limit: int) -> list[LogEntry]:
    """The newest first. An entry about a player has their present name as its subject."""
    subject = sa.func.coalesce(players.c.name, audit.c.subject)
    query = (
        sa.select(*audit.c["guild_id", "user_id", "at", "action"], subject, audit.c.player)
        .outerjoin(players, players.c.id == audit.c.player)
        .where(audit.c.guild_id == guild_id)
    )
    rows = await connection.execute(query.order_by(audit.c.id.desc()).offset(skip).limit(limit))
    return list(map(LogEntry._make, rows))
