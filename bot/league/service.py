"""Every server's league: its results, standings and seasons."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from weakref import WeakValueDictionary

from bot.league import export, recording, seasons, solo
from bot.league.admin import Admin
from bot.league.boards import Boards
from bot.league.history import History
from bot.league.recount import recount
from bot.league.solo import Solo
from bot.league.worker import Runner, in_pieces, in_worker
from bot.storage.database import Connection, Database
from bot.storage.league import erasure, leagues, matches, players
from bot.storage.league.leagues import LeagueState, Season
from bot.storage.league.matches import Movement
from bot.storage.preferences import Preferences
from bot.storage.results import IN_DM, Results

# For recounts and exports. A small PostgreSQL plan has a connection to spare for only one.
_SQLITE_WORKERS, _POSTGRES_WORKERS = 2, 1
_SMALL_LEAGUE = 5000  # results
_PODIUM_IS_NEWS = 28 * 24 * 3600


class League:
    fingerprint: recording.Fingerprint  # the tables' own, which are made after the league

    def __init__(
        self, database: Database, preferences: Preferences, wall: Callable[[], float]
    ) -> None:
        self.boards = Boards(database)
        self.history = History(database)
        self.solo = Solo(database)
        # They get a server's id after any change to its league but a table's result.
        self.listeners: list[Callable[[int], object]] = []
        self.database = database
        self._preferences = preferences
        self._wall = wall
        # A server queues for a worker only while it holds its own lock, so servers take turns.
        self._workers = asyncio.Semaphore(_SQLITE_WORKERS if database.file else _POSTGRES_WORKERS)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._being_erased: list[int] = []

    async def record(self, connection: Connection, results: Results) -> None:
        for result in results:
            if result.guild_id != IN_DM:
                await recording.record(connection, result, self._fingerprint)
            await solo.record(connection, result)

    async def state(self, guild_id: int) -> LeagueState:
        async with self.database.read() as connection:
            return await leagues.load(connection, guild_id)

    async def bans_hints(self, guild_id: int) -> bool:
        return (await self.state(guild_id)).bans_hints

    async def is_excluded(self, guild_id: int, user_id: int) -> bool:
        async with self.database.read() as connection:
            return await players.is_barred(connection, guild_id, self._fingerprint(user_id))

    async def movements(self, table_id: int) -> list[Movement]:
        """How a table's match moved its players, as of the moment that it ended."""
        nameless = set(self._being_erased)
        async with self.database.read() as connection:
            moved = await matches.movements_at(connection, table_id)
        return [each._replace(name="") if each.user_id in nameless else each for each in moved]

    def admin(self, guild_id: int, user_id: int) -> Admin:
        acting = guild_id, user_id, self._wall()
        return Admin(self.database, self._preferences, *acting, self._fingerprint, self._changed)

    async def recount(self, guild_id: int) -> None:
        """Return once the standings agree with the results."""
        async with self._lock(guild_id):
            await self._recount_if_stale(guild_id)

    async def resume(self) -> None:
        """Finish the recounts that a crash or a restart interrupted."""
        async with self.database.read() as connection:
            stale = await leagues.stale(connection)
        for guild_id in stale:
            await self.recount(guild_id)

    @asynccontextmanager
    async def export(
        self, guild_id: int, size_limit: int
    ) -> AsyncIterator[AsyncIterator[export.File]]:
        async with self._lock(guild_id):
            await self._recount_if_stale(guild_id)
            async with (
                self._runner(await self.state(guild_id)) as run,
                run(export.files, self.database, guild_id, size_limit) as files,
            ):
                yield files

    async def close_due_seasons(self) -> list[tuple[LeagueState, Season]]:
        """Returns the monthly seasons whose podiums are still to be announced."""
        now = self._wall()

        async def turn(guild_id: int, connection: Connection) -> None:
            await leagues.save(connection, await seasons.current(connection, guild_id, now))

        async with self.database.read() as connection:
            due = await leagues.due(connection, now)
        for guild_id in due:
            await self.database.write(job=partial(turn, guild_id))
            self._changed(guild_id)
        async with self.database.read() as connection:
            closed = await leagues.unannounced(connection, now - _PODIUM_IS_NEWS)
            return [(await leagues.load(connection, each.guild_id), each) for each in closed]

    async def mark_announced(self, season: Season) -> None:
        announced = season._replace(unannounced=False)
        await self.database.write(job=partial(leagues.save_season, season=announced))

    async def forget(self, user_id: int) -> None:
        async with self.database.read() as connection:
            guilds = await players.guilds_of(connection, user_id)
        await self.database.write(job=partial(erasure.forget, user_id=user_id))
        for guild_id in guilds:
            self._changed(guild_id)

    @asynccontextmanager
    async def forgetting(self, user_id: int) -> AsyncIterator[None]:
        """Erase someone after the block has taken them off their tables.

        Done sooner, a round that ended in between would store the name again. Results that are
        redrawn during the block already leave it out.
        """
        self._being_erased.append(user_id)
        try:
            yield
            await self.forget(user_id)
        finally:
            self._being_erased.remove(user_id)

    async def erase_guild(self, guild_id: int) -> None:
        async with self._lock(guild_id):
            await erasure.erase_guild(self.database, guild_id)

    async def _recount_if_stale(self, guild_id: int) -> None:
        while (state := await self.state(guild_id)).is_stale:
            async with self._runner(state) as run:  # each attempt is a turn of its own
                await recount(self.database, guild_id, run)
            self._changed(guild_id)

    @asynccontextmanager
    async def _runner(self, state: LeagueState) -> AsyncIterator[Runner]:
        """A small league does not wait minutes for the worker that a large one is using."""
        if self._workers.locked() and state.results <= _SMALL_LEAGUE:
            yield in_pieces
        else:
            async with self._workers:
                yield in_worker

    def _changed(self, guild_id: int) -> None:
        for listener in self.listeners:
            listener(guild_id)

    def _fingerprint(self, user_id: int) -> str:
        return self.fingerprint(user_id)

    def _lock(self, guild_id: int) -> asyncio.Lock:
        return self._locks.setdefault(guild_id, asyncio.Lock())
