"""Working the standings out afresh from the results, while play goes on.

A worker replays the log, and its standings are saved as a new generation. The results that came
in meanwhile are added, and the last of them is committed together with the switch. Until then
the league is marked stale, so a recount that is interrupted is simply done again.
"""

from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from itertools import islice

from bot.league import ledger
from bot.league.ledger import Ledger
from bot.league.worker import in_worker
from bot.storage.database import Connection, Database
from bot.storage.league import entries, leagues, players, standings
from bot.storage.league.leagues import State
from bot.storage.league.sql import ROWS_AT_ONCE, address_of, transact
from bot.storage.league.standings import Standing

_LATE_ENTRIES_AT_ONCE = 5


class _Superseded(Exception):
    """The past was changed again, so this count is of no use."""


async def recount(database: Database, guild_id: int) -> None:
    """Bring a stale league up to date. Only one may run for a server at a time."""
    while True:
        async with database.read() as connection:
            state = await leagues.load(connection, guild_id)
        await standings.keep_only(database, guild_id, state.generation)
        if not state.is_stale:
            return
        with suppress(_Superseded):
            await _count(database, state)


async def _count(database: Database, start: State) -> None:
    async with in_worker(replay, address_of(database), start.guild_id, start.entries) as pieces:
        async for piece in pieces:
            await database.write(job=partial(_save, start, piece))
    counted: int | None = start.entries
    while counted is not None:
        counted = await transact(database, partial(_catch_up, start, counted))


async def replay(url: str, guild_id: int, last: int) -> AsyncIterator[list[Standing]]:
    """The standings after the log's first entries. This runs in a worker."""
    database, counted = Database(url), Ledger()
    try:
        async for piece in entries.up_to(database, guild_id, last):
            for logged in piece:
                if not logged.void:
                    counted.add(logged.entry)
        async with database.read() as connection:
            known = await players.everyone(connection, guild_id)
    finally:
        await database.close()
    rows = (row for row in counted.standings() if row.player in known)
    while some := list(islice(rows, ROWS_AT_ONCE)):
        yield some


async def _save(start: State, rows: list[Standing], connection: Connection) -> None:
    await _unchanged(connection, start)
    await standings.save(connection, start.guild_id, start.revision, rows)


async def _catch_up(start: State, counted: int, connection: Connection) -> int | None:
    """Add a few more results. Returns the last one's number, or None on switching over."""
    state = await _unchanged(connection, start)
    last = counted + _LATE_ENTRIES_AT_ONCE
    for logged in await entries.between(connection, state.guild_id, counted, last):
        if not logged.void:
            await ledger.post(connection, state.guild_id, state.revision, logged.entry)
    if last < state.entries:
        return last
    state.generation = state.revision
    await leagues.save(connection, state)
    return None


async def _unchanged(connection: Connection, start: State) -> State:
    state = await leagues.load(connection, start.guild_id)
    if state.revision != start.revision:
        raise _Superseded
    return state
