"""Saved tables and their move logs."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from bot.storage.database import Connection, Database, Job, Statement, direct
from bot.storage.league.schema import matches
from bot.storage.results import Recorder, Results
from bot.storage.schema import moves, seats, tables
from engine.events import Event, Events, extended

_THIS = tables.c.id == sa.bindparam("table")
_LOG = direct(moves.insert())
_CREATE = tables.insert()
_SAVE = direct(tables.update().where(_THIS))
# A statement is batched with others of its kind, so each set of columns has its own.
_PLACE, _POSTS, _SHOWN = (direct(tables.update().where(_THIS)) for _ in range(3))
_UNSEAT = seats.delete().where(seats.c.table_id == sa.bindparam("table"))
_SEAT = direct(seats.insert())
_LOAD = sa.select(tables.c.snapshot).where(_THIS)
_LOAD_POSTS = sa.select(tables.c.posts, tables.c.shown).where(_THIS)
_IN_CHANNEL = sa.select(tables.c.id).where(tables.c.held_channel == sa.bindparam("channel"))
_EVENTS = msgspec.json.Decoder(list[Event])


class Placement(NamedTuple):
    """What tables are looked up by. Few moves change it."""

    guild_id: int | None
    held_channel: int | None
    is_open: bool
    people: frozenset[int]


class Commit(NamedTuple):
    table_id: int
    version: int  # 1 creates the table
    round: int
    events: Sequence[Event]
    snapshot: bytes
    touched: float
    due: float | None
    placement: Placement | None  # None if unchanged
    results: Results | None
    jobs: Sequence[Job] = ()  # other work for the same transaction


class Pending(NamedTuple):
    """A table that needs attention without anybody pressing anything."""

    id: int
    due: float | None
    touched: float
    unpublished: bool


class GameStore:
    def __init__(self, database: Database, record: Recorder) -> None:
        self._database = database
        self._record = record

    async def commit(self, commit: Commit) -> None:
        """One transaction holds the log entry, the snapshot, the deadline and any result."""
        table, version = commit.table_id, commit.version
        events = msgspec.json.encode(commit.events)
        entry = {"table_id": table, "version": version, "round": commit.round, "events": events}
        state = {
            "version": version,
            "touched": commit.touched,
            "due": commit.due,
            "snapshot": commit.snapshot,
        }
        statements: list[Statement] = [
            (_LOG, entry),
            (_SAVE, state | {"table": table})
            if version > 1
            else (_CREATE, state | {"id": table, "shown": 0, "is_open": True}),
        ]
        if commit.placement:
            columns = commit.placement._asdict() | {"table": table}
            del columns["people"]
            people = commit.placement.people
            statements += [(_PLACE, columns), (_UNSEAT, {"table": table})]
            statements += [(_SEAT, {"user_id": user, "table_id": table}) for user in people]
        results = commit.results
        jobs = list(commit.jobs)
        if results:
            jobs.insert(0, partial(self._write_results, results))
        await self._database.write(*statements, job=partial(_run_all, jobs) if jobs else None)

    async def _write_results(self, results: Results, connection: Connection) -> None:
        await self._record(connection, results)

    async def snapshot(self, table_id: int) -> bytes | None:
        rows = await self._database.rows(_LOAD, table=table_id)
        return rows[0].snapshot if rows else None

    async def in_channel(self, channel_id: int) -> int | None:
        rows = await self._database.rows(_IN_CHANNEL, channel=channel_id)
        return rows[0].id if rows else None

    async def open_in_guild(self, guild_id: int) -> list[int]:
        query = sa.select(tables.c.id).where(tables.c.guild_id == guild_id, tables.c.is_open)
        return [row.id for row in await self._database.rows(query)]

    async def naming(self, user_id: int, *, closed_too: bool = False) -> list[int]:
        """The tables that name this person, the one played most recently first."""
        query = (
            sa.select(tables.c.id)
            .join(seats, seats.c.table_id == tables.c.id)
            .where(seats.c.user_id == user_id, sa.true() if closed_too else tables.c.is_open)
            .order_by(tables.c.touched.desc())
        )
        return [row.id for row in await self._database.rows(query)]

    async def pending(self) -> list[Pending]:
        unpublished = tables.c.shown < tables.c.version
        query = sa.select(tables.c.id, tables.c.due, tables.c.touched, unpublished)
        rows = await self._database.rows(query.where(tables.c.is_open | unpublished))
        return [Pending(*row) for row in rows]

    async def quarantine(self, table_id: int) -> None:
        """Free the channel of a table that cannot be read, and keep all the rest."""
        values = {"held_channel": None, "shown": tables.c.version}
        await self._database.write(
            (tables.update().where(_THIS).values(values), {"table": table_id})
        )

    async def posts(self, table_id: int) -> tuple[bytes | None, int]:
        """Where the table's messages are, and the last version known to be in them."""
        rows = await self._database.rows(_LOAD_POSTS, table=table_id)
        return (rows[0].posts, rows[0].shown) if rows else (None, 0)

    async def save_posts(self, table_id: int, posts: bytes) -> None:
        await self._database.write((_POSTS, {"table": table_id, "posts": posts}))

    async def mark_shown(self, versions: Mapping[int, int]) -> None:
        rows = [{"table": table, "shown": version} for table, version in versions.items()]
        await self._database.write(job=lambda connection: connection.execute(_SHOWN, rows))

    async def outdated(self, closed_before: float, due_before: float, limit: int) -> list[int]:
        """Closed tables, and open ones whose deadline was never met because they cannot be read."""
        is_closed = ~tables.c.is_open & (tables.c.touched < closed_before)
        query = sa.select(tables.c.id).where(is_closed | (tables.c.due < due_before))
        return [row.id for row in await self._database.rows(query.limit(limit))]

    async def discard(self, table_ids: Collection[int]) -> None:
        """Delete tables. The moves of a server's rounds stay, as its league's history."""
        in_history = sa.select(matches.c.table_id).where(matches.c.table_id.in_(table_ids))
        unwanted = (moves.c.round == 0) | moves.c.table_id.not_in(in_history)
        await self._database.write(
            (moves.delete().where(moves.c.table_id.in_(table_ids), unwanted), {}),
            (seats.delete().where(seats.c.table_id.in_(table_ids)), {}),
            (tables.delete().where(tables.c.id.in_(table_ids)), {}),
        )


async def _run_all(jobs: Sequence[Job], connection: Connection) -> None:
    for job in jobs:
        await job(connection)


async def round_record(database: Database, table_id: int, number: int) -> Events:
    """Everything public that happened in a round, in order."""
    query = sa.select(moves.c.events).where(moves.c.table_id == table_id, moves.c.round == number)
    rows = await database.rows(query.order_by(moves.c.version))
    return extended((), (event for row in rows for event in _EVENTS.decode(row.events)))
