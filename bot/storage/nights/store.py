"""Saved card nights."""

from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, Database, Statement
from bot.storage.league import honours
from bot.storage.nights.schema import nights, players

HEADER = ("night", "last_changed", "user_id", "place", "night_points")


class Player(NamedTuple):
    user_id: int
    place: int | None = None
    points: int | None = None


class Commit(NamedTuple):
    night_id: int
    guild_id: int
    held_channel: int | None
    version: int  # 1 creates the night
    is_settled: bool
    touched: float
    snapshot: bytes
    players: Collection[Player] | None  # None if unchanged
    winners: Mapping[int, str]  # names by user, in the change that finishes the night


class NightStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def commit(self, commit: Commit) -> None:
        night_id = commit.night_id
        columns = ("guild_id", "held_channel", "is_settled", "touched", "snapshot")
        row = {column: getattr(commit, column) for column in columns}
        statements: list[Statement] = [
            (nights.update().where(nights.c.id == night_id).values(row), {})
            if commit.version > 1
            else (nights.insert().values(id=night_id, **row), {})
        ]
        if commit.players is not None:
            statements.append((players.delete().where(players.c.night_id == night_id), {}))
        rows = [player._asdict() | {"night_id": night_id} for player in commit.players or ()]

        async def write_players(connection: Connection) -> None:
            if rows:
                await connection.execute(players.insert(), rows)
            if commit.winners:
                await honours.record_night(
                    connection, commit.guild_id, night_id, commit.touched, commit.winners
                )

        await self._database.write(*statements, job=write_players)

    async def snapshot(self, night_id: int) -> bytes | None:
        rows = await self._database.rows(
            sa.select(nights.c.snapshot).where(nights.c.id == night_id)
        )
        return rows[0].snapshot if rows else None

    async def in_channel(self, channel_id: int) -> int | None:
        return next(iter(await self._ids(nights.c.held_channel == channel_id)), None)

    async def in_guild(self, guild_id: int, held_channel: int | None = None) -> list[int]:
        is_there = nights.c.held_channel == held_channel if held_channel else sa.true()
        return await self._ids((nights.c.guild_id == guild_id) & is_there)

    async def naming(self, user_id: int) -> list[int]:
        theirs = sa.select(players.c.night_id).where(players.c.user_id == user_id)
        return await self._ids(nights.c.id.in_(theirs))

    async def unsettled(self) -> list[int]:
        return await self._ids(~nights.c.is_settled)

    async def settled_before(self, wall: float) -> list[int]:
        return await self._ids(nights.c.is_settled & (nights.c.touched < wall))

    async def quarantine(self, night_id: int) -> None:
        """Free the channel of a night that cannot be read, and treat it as over."""
        freed = nights.update().values(held_channel=None, is_settled=True)
        await self._database.write((freed.where(nights.c.id == night_id), {}))

    async def discard(self, night_id: int) -> None:
        await self._database.write(
            (players.delete().where(players.c.night_id == night_id), {}),
            (nights.delete().where(nights.c.id == night_id), {}),
        )

    async def _ids(self, condition: sa.ColumnElement[bool]) -> list[int]:
        return [
            row.id for row in await self._database.rows(sa.select(nights.c.id).where(condition))
        ]


async def exported(database: Database, guild_id: int) -> list[tuple[object, ...]]:
    """The entrants of the nights that a server still has, as rows under `HEADER`."""
    query = (
        sa.select(
            nights.c.id, nights.c.touched, players.c.user_id, players.c.place, players.c.points
        )
        .join(players, players.c.night_id == nights.c.id)
        .where(nights.c.guild_id == guild_id)
        .order_by(nights.c.id, players.c.place.nulls_last(), players.c.user_id)
    )
    return [
        (night, datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds"), *result)
        for night, at, *result in await database.rows(query)
    ]
