"""Working the standings out afresh from the results, while play goes on.

A worker replays the results, and its figures are saved as a new generation. The results that came
in meanwhile are added, and the last of them is committed together with the switch. Until then
the league is marked stale, so a recount that is interrupted is simply done again.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from bot.league import ledger
from bot.league.ledger import Ledger
from bot.league.tally import Decider
from bot.league.worker import Runner
from bot.storage.database import Connection, Database
from bot.storage.league import leagues, players, results, rivals, standings
from bot.storage.league.leagues import LeagueState
from bot.storage.league.sql import ROWS_AT_ONCE, transact

_LATE_RESULTS_AT_ONCE = 5

# Some rows, with the function that saves them.
Batch = tuple[Callable[[Connection, int, int, Any], Awaitable[None]], list[Any]]


class _Superseded(Exception):
    """An admin changed the past meanwhile, so this count is of no use."""


async def recount(database: Database, guild_id: int, run: Runner) -> None:
    """One attempt, after which the league may be stale again. A server runs one at a time."""
    async with database.read() as connection:
        start = await leagues.load(connection, guild_id)
    assert start.is_stale, "the generation in use would be counted twice"
    await standings.keep_only(database, guild_id, start.generation)  # left by an earlier attempt
    with suppress(_Superseded):
        async with run(replay, database, guild_id, start.results) as batches:
            async for batch in batches:
                await database.write(job=partial(_save, start, batch))
        counted: int | None = start.results
        while counted is not None:
            counted = await transact(database, partial(_catch_up, start, counted))
        await standings.keep_only(database, guild_id, start.revision)


async def replay(
    database: Database, guild_id: int, last: int, at_once: int
) -> AsyncGenerator[Batch, None]:
    """The figures after the results up to `last`."""
    counted = Ledger()
    async with database.read() as connection:
        state = await leagues.load(connection, guild_id)
        past = await leagues.past_seasons(connection, guild_id)
        excluded = await players.excluded(connection, guild_id, None)
    deciders = {state.season: Decider.of(state)} | {s.number: Decider.of(s) for s in past}
    async for batch in results.up_to(database, guild_id, last, at_once):
        for result in batch:
            if not result.void:
                counted.add(result)
    for save, rows in (
        (standings.save, counted.standings(deciders, excluded)),
        (rivals.add_meetings, counted.meetings()),
    ):
        while some := list(islice(rows, ROWS_AT_ONCE)):
            yield save, some


async def _save(start: LeagueState, batch: Batch, connection: Connection) -> None:
    await _unchanged(connection, start)
    save, rows = batch
    await save(connection, start.guild_id, start.revision, rows)


async def _catch_up(start: LeagueState, counted: int, connection: Connection) -> int | None:
    """Add a few more results. Returns the last one's number, or None on switching over."""
    state = await _unchanged(connection, start)
    last = counted + _LATE_RESULTS_AT_ONCE
    for result in await results.between(connection, state.guild_id, counted, last):
        await ledger.post(connection, state, state.revision, result)
    if last < state.results:
        return last
    state.generation = state.revision
    await leagues.save(connection, state)
    return None


async def _unchanged(connection: Connection, start: LeagueState) -> LeagueState:
    state = await leagues.load(connection, start.guild_id)
    if state.revision != start.revision:
        raise _Superseded
    return state
