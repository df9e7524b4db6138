"""The people in a server's league."""

from collections.abc import Mapping

import sqlalchemy as sa

from bot.storage.database import Connection
from bot.storage.league.schema import players

_BY_USER = sa.select(players.c.id, players.c.user_id, players.c.name).where(
    players.c.guild_id == sa.bindparam("guild"),
    players.c.user_id.in_(sa.bindparam("users", expanding=True)),
)
_ENROL = players.insert().returning(players.c.id)
_RENAME = players.update().where(players.c.id == sa.bindparam("player"))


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


async def find(connection: Connection, guild_id: int, user_id: int) -> int | None:
    player: int | None = await connection.scalar(_BY_USER, {"guild": guild_id, "users": [user_id]})
    return player
