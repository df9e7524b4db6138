"""The people in a server's league."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.league.schema import exclusions, players, standings

_NAMES_TRIED_AT_ONCE = 20

_OF_GUILD = players.c.guild_id == sa.bindparam("guild")
_BY_USER = sa.select(
    players.c.id, players.c.user_id, sa.func.coalesce(players.c.given_name, players.c.name)
).where(_OF_GUILD, players.c.user_id.in_(sa.bindparam("users", expanding=True)))
_TAKEN = sa.select(players.c.name).where(
    _OF_GUILD, players.c.name.in_(sa.bindparam("names", expanding=True))
)
_ENROL = players.insert().returning(players.c.id)
_RENAME = players.update().where(players.c.id == sa.bindparam("player"))


class Player(NamedTuple):
    id: int
    name: str
    excluded: bool


async def enrol(connection: Connection, guild_id: int, names: Mapping[int, str]) -> dict[int, int]:
    """The player ids of these users, who are added or renamed as need be."""
    rows = await connection.execute(_BY_USER, {"guild": guild_id, "users": list(names)})
    ids = {}
    for player, user_id, name in rows.all():
        ids[user_id] = player
        if name != names[user_id]:
            naming = await _naming(connection, guild_id, names[user_id])
            await connection.execute(_RENAME, {"player": player, **naming})
    for user_id, name in names.items():
        if user_id not in ids:
            naming = await _naming(connection, guild_id, name)
            values = {"guild_id": guild_id, "user_id": user_id, **naming}
            ids[user_id] = (await connection.execute(_ENROL, values)).scalar_one()
    return ids


async def _naming(connection: Connection, guild_id: int, given: str) -> dict[str, str | None]:
    """No two players of a server go by the same name: the later one gets a number."""
    names = (f"{given} ({number})" if number > 1 else given for number in count(1))
    while True:
        tried = [next(names) for _ in range(_NAMES_TRIED_AT_ONCE)]
        taken = set(await connection.scalars(_TAKEN, {"guild": guild_id, "names": tried}))
        for name in tried:
            if not (name and name in taken):
                return {"name": name, "given_name": None if name == given else given}


async def find(connection: Connection, guild_id: int, user_id: int) -> int | None:
    player: int | None = await connection.scalar(_BY_USER, {"guild": guild_id, "users": [user_id]})
    return player


async def load(connection: Connection, guild_id: int, user_id: int) -> Player | None:
    query = sa.select(*players.c[Player._fields]).where(_OF_GUILD, players.c.user_id == user_id)
    row = (await connection.execute(query, {"guild": guild_id})).first()
    return Player(*row) if row else None


async def guilds_of(connection: Connection, user_id: int) -> list[int]:
    query = sa.select(players.c.guild_id).where(players.c.user_id == user_id)
    return list(await connection.scalars(query))


async def excluded(connection: Connection, guild_id: int, among: list[int] | None) -> set[int]:
    """Of these players, or with None of the whole server."""
    whom = players.c.guild_id == guild_id if among is None else players.c.id.in_(among)
    return set(await connection.scalars(sa.select(players.c.id).where(whom, players.c.excluded)))


async def set_excluded(connection: Connection, player: int, excluded: bool) -> None:
    """Move their standings off the league's boards, or back onto them."""
    await connection.execute(_RENAME, {"player": player, "excluded": excluded})
    board = standings.c.board
    move = standings.update().where(standings.c.player == player).values(board=-board)
    await connection.execute(move.where(board > 0 if excluded else board < 0))


async def is_barred(connection: Connection, guild_id: int, fingerprint: str) -> bool:
    query = exclusions.select().filter_by(guild_id=guild_id, fingerprint=fingerprint)
    return (await connection.execute(query)).first() is not None


async def set_barred(connection: Connection, guild_id: int, fingerprint: str, barred: bool) -> None:
    row = {"guild_id": guild_id, "fingerprint": fingerprint}
    change = exclusions.insert().values(row) if barred else exclusions.delete().filter_by(**row)
    await connection.execute(change)
