"""The people in a server's league, and how they have fared against each other."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.league.schema import players, rivals
from bot.storage.league.sql import add

_PLAYER = sa.select(players.c.id, players.c.user_id, players.c.name)
_BY_USER = _PLAYER.where(
    players.c.guild_id == sa.bindparam("guild"),
    players.c.user_id.in_(sa.bindparam("users", expanding=True)),
)
_ENROL = players.insert().returning(players.c.id)
_RENAME = players.update().where(players.c.id == sa.bindparam("player"))


class Player(NamedTuple):
    id: int
    user_id: int | None  # None, with an empty name, once they have asked to be forgotten
    name: str


class Rivalry(NamedTuple):
    rival: int
    name: str
    ahead: int  # rounds finished ahead of the rival
    behind: int


async def enrol(connection: Connection, guild_id: int, names: Mapping[int, str]) -> dict[int, int]:
    """The player ids of these users, who are added or renamed as need be."""
    rows = await connection.execute(_BY_USER, {"guild": guild_id, "users": list(names)})
    ids = {}
    for player, user_id, name in rows.all():
        ids[user_id] = player
        if name != names[user_id]:
            await connection.execute(_RENAME, {"player": player, "name": names[user_id]})
    for user_id, name in names.items():
        if user_id not in ids:
            values = {"guild_id": guild_id, "user_id": user_id, "name": name}
            ids[user_id] = (await connection.execute(_ENROL, values)).scalar_one()
    return ids


async def find(connection: Connection, guild_id: int, user_id: int) -> Player | None:
    row = (await connection.execute(_BY_USER, {"guild": guild_id, "users": [user_id]})).first()
    return Player(*row) if row else None


async def names(connection: Connection, ids: Collection[int]) -> dict[int, str]:
    rows = await connection.execute(_PLAYER.where(players.c.id.in_(ids)))
    return {row.id: row.name for row in rows}


async def everyone(connection: Connection, guild_id: int) -> dict[int, Player]:
    """Those who have not asked to be forgotten."""
    query = _PLAYER.where(players.c.guild_id == guild_id, players.c.user_id.is_not(None))
    return {row.id: Player(*row) for row in await connection.execute(query)}


async def add_meetings(connection: Connection, ahead: Mapping[tuple[int, int], int]) -> None:
    """Count rounds in which the first of a pair placed above the second."""
    pairs = {*ahead, *((rival, player) for player, rival in ahead)}
    rows = [
        {"player": a, "rival": b, "ahead": ahead.get((a, b), 0), "behind": ahead.get((b, a), 0)}
        for a, b in pairs
    ]
    await add(connection, rivals, rows)


async def rivalries(
    connection: Connection, player: int, limit: int, only: int | None = None
) -> list[Rivalry]:
    """The most played first."""
    met = rivals.c.ahead + rivals.c.behind
    query = (
        sa.select(rivals.c.rival, players.c.name, rivals.c.ahead, rivals.c.behind)
        .join(players, players.c.id == rivals.c.rival)
        .where(rivals.c.player == player, met > 0, players.c.user_id.is_not(None))
        .where(sa.true() if only is None else rivals.c.rival == only)
        .order_by(met.desc(), rivals.c.rival)
    )
    return [Rivalry(*row) for row in await connection.execute(query.limit(limit))]
