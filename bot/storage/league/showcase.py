"""What a league keeps up on Discord: its live standings and its champion's role."""

from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, Database
from bot.storage.league.schema import live_boards, role_holders, roles
from bot.storage.league.sql import put


class LiveBoard(NamedTuple):
    guild_id: int
    channel_id: int
    language: str
    message_id: int | None = None
    edited: float = 0  # Unix time


class ChampionRole(NamedTuple):
    guild_id: int
    role_id: int
    enabled: bool


async def guilds(database: Database) -> list[int]:
    query = sa.union(sa.select(live_boards.c.guild_id), sa.select(roles.c.guild_id))
    return [row.guild_id for row in await database.rows(query)]


async def live_board(database: Database, guild_id: int) -> LiveBoard | None:
    rows = await database.rows(live_boards.select().filter_by(guild_id=guild_id))
    return LiveBoard(*rows[0]) if rows else None


async def set_live_board(connection: Connection, guild_id: int, board: LiveBoard | None) -> None:
    """In the same channel as before, it keeps its message."""
    theirs = live_boards.c.guild_id == guild_id
    old = (await connection.execute(live_boards.select().where(theirs))).first()
    if board is None:
        await connection.execute(live_boards.delete().where(theirs))
    elif old and old.channel_id == board.channel_id:
        await connection.execute(live_boards.update().where(theirs), {"language": board.language})
    else:
        await put(connection, live_boards, board._asdict())


async def note_edit(database: Database, board: LiveBoard) -> None:
    """Nothing is noted if an admin has meanwhile moved the board or switched it off."""
    note = live_boards.update().filter_by(guild_id=board.guild_id, channel_id=board.channel_id)
    await database.write((note.values(message_id=board.message_id, edited=board.edited), {}))


async def drop_live_board(database: Database, board: LiveBoard) -> None:
    drop = live_boards.delete().filter_by(guild_id=board.guild_id, channel_id=board.channel_id)
    await database.write((drop, {}))


async def role(database: Database, guild_id: int) -> ChampionRole | None:
    rows = await database.rows(roles.select().filter_by(guild_id=guild_id))
    return ChampionRole(*rows[0]) if rows else None


async def set_role(connection: Connection, role: ChampionRole) -> None:
    """Nobody holds a role that has just replaced another."""
    same = roles.select().filter_by(guild_id=role.guild_id, role_id=role.role_id)
    if (await connection.execute(same)).first() is None:
        await connection.execute(role_holders.delete().filter_by(guild_id=role.guild_id))
    await put(connection, roles, role._asdict())


async def holders(database: Database, guild_id: int) -> set[int]:
    rows = await database.rows(role_holders.select().filter_by(guild_id=guild_id))
    return {row.user_id for row in rows}


async def set_holder(database: Database, guild_id: int, user_id: int, holds: bool) -> None:
    row = {"guild_id": guild_id, "user_id": user_id}
    change = role_holders.insert().values(row) if holds else role_holders.delete().filter_by(**row)
    await database.write((change, {}))


async def roles_held(database: Database, user_id: int) -> list[ChampionRole]:
    query = roles.select().join(role_holders, role_holders.c.guild_id == roles.c.guild_id)
    rows = await database.rows(query.where(role_holders.c.user_id == user_id))
    return [ChampionRole(*row) for row in rows]
