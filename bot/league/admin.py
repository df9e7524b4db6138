"""What admins can change. Each change is committed together with the record of who made it."""

from collections.abc import Awaitable, Callable
from enum import StrEnum
from functools import partial
from typing import TypeVar

from bot.league import seasons
from bot.league.refusals import LeagueRefusal
from bot.refusal import Refused
from bot.storage.database import Connection, Database
from bot.storage.league import leagues, matches, results
from bot.storage.league.leagues import LeagueState, LogEntry, Season
from bot.storage.league.sql import transact
from bot.storage.preferences import Preferences

T = TypeVar("T")


class AdminAction(StrEnum):
    NEW_SEASON = "new-season"
    MONTHLY_ON = "monthly-on"
    MONTHLY_OFF = "monthly-off"
    RULES = "rules"
    ANY_RULES = "any-rules"
    VOID = "void"
    RESTORE = "restore"
    RECOUNT = "recount"


class Admin:
    """One admin, acting on one server's league at one moment."""

    def __init__(
        self, database: Database, preferences: Preferences, guild_id: int, user_id: int, now: float
    ) -> None:
        self._database = database
        self._preferences = preferences
        self._guild_id = guild_id
        self._user_id = user_id
        self._now = now

    async def season_to_end(self) -> int:
        async with self._database.read() as connection:
            state = await leagues.load(connection, self._guild_id)
            await _require_endable(connection, state, state.season)
        return state.season

    async def end_season(self, number: int) -> Season:
        """Naming the season keeps a doubled press from ending the next one too."""

        async def change(connection: Connection, state: LeagueState) -> Season:
            await _require_endable(connection, state, number)
            return await seasons.close(connection, state, self._now, unannounced=False)

        return await self._do(AdminAction.NEW_SEASON, number + 1, change)

    async def set_monthly(
        self, monthly: bool, channel_id: int | None, language: str
    ) -> float | None:
        """Returns when the present season will end by itself."""

        async def change(connection: Connection, state: LeagueState) -> float | None:
            state.closes = seasons.month_end(self._now) if monthly else None
            state.channel_id, state.language = channel_id, language
            return state.closes

        return await self._do(
            AdminAction.MONTHLY_ON if monthly else AdminAction.MONTHLY_OFF, "", change
        )

    async def restrict(self, preset: str | None) -> None:
        entry = self._log_entry(
            AdminAction.RULES if preset else AdminAction.ANY_RULES, preset or ""
        )
        log = partial(leagues.add_to_log, entry=entry)
        await self._preferences.set_guild(self._guild_id, log, league_preset=preset)

    async def set_void(self, number: int, void: bool) -> None:
        """The standings are stale afterwards, until `League.recount` has run."""

        async def change(connection: Connection, state: LeagueState) -> None:
            match = await matches.numbered(connection, self._guild_id, number)
            if match is None:
                raise Refused(LeagueRefusal.NO_MATCH, match=str(number))
            require_change(number, match.void, void)
            state.revision += 1
            await matches.save(connection, match._replace(void=void))

        await self._do(AdminAction.VOID if void else AdminAction.RESTORE, number, change)

    async def mark_stale(self) -> None:
        async def change(connection: Connection, state: LeagueState) -> None:
            state.revision += 1

        await self._do(AdminAction.RECOUNT, "", change)

    async def log(self, skip: int, limit: int) -> list[LogEntry]:
        async with self._database.read() as connection:
            return await leagues.read_log(connection, self._guild_id, skip, limit)

    async def _do(
        self,
        action: AdminAction,
        subject: int | str,
        change: Callable[[Connection, LeagueState], Awaitable[T]],
    ) -> T:
        async def job(connection: Connection) -> T:
            state = await seasons.current(connection, self._guild_id, self._now)
            outcome = await change(connection, state)
            await leagues.save(connection, state)
            await leagues.add_to_log(connection, self._log_entry(action, subject))
            return outcome

        return await transact(self._database, job)

    def _log_entry(self, action: AdminAction, subject: int | str) -> LogEntry:
        return LogEntry(self._guild_id, self._user_id, self._now, action.value, str(subject))


def require_change(match: int, is_void: bool, void: bool) -> None:
    if is_void == void:
        reason = LeagueRefusal.ALREADY_VOID if void else LeagueRefusal.NOT_VOID
        raise Refused(reason, match=str(match))


async def _require_endable(connection: Connection, state: LeagueState, number: int) -> None:
    if state.season != number:
        raise Refused(LeagueRefusal.SEASON_OVER, season=str(number))
    if not await results.anyone_scored(connection, state.guild_id, number):
        raise Refused(LeagueRefusal.SEASON_EMPTY, season=str(number))
