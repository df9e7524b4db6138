"""What admins can change. Each change is committed together with the record of who made it."""

from collections.abc import Awaitable, Callable
from enum import StrEnum
from functools import partial
from typing import TypeVar

from bot.league import ledger, seasons
from bot.league.refusals import LeagueRefusal
from bot.refusal import Refused
from bot.storage.database import Connection, Database
from bot.storage.league import entries, leagues, matches, players
from bot.storage.league.leagues import Deed, Season, State
from bot.storage.league.sql import transact
from bot.storage.preferences import Preferences

T = TypeVar("T")


class Act(StrEnum):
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
        _require_endable(state, state.season)
        return state.season

    async def end_season(self, number: int) -> Season:
        """Naming the season keeps a doubled press from ending the next one too."""

        async def change(connection: Connection, state: State) -> Season:
            _require_endable(state, number)
            return await seasons.close(connection, state, self._now, unannounced=False)

        return await self._do(Act.NEW_SEASON, number + 1, change)

    async def set_monthly(
        self, monthly: bool, channel_id: int | None, language: str
    ) -> float | None:
        """Returns when the present season will end by itself."""

        async def change(connection: Connection, state: State) -> float | None:
            state.closes = seasons.month_end(self._now) if monthly else None
            state.channel_id, state.language = channel_id, language
            return state.closes

        return await self._do(Act.MONTHLY_ON if monthly else Act.MONTHLY_OFF, "", change)

    async def restrict(self, preset: str | None) -> None:
        deed = self._deed(Act.RULES if preset else Act.ANY_RULES, preset or "")
        note = partial(leagues.note, deed=deed)
        await self._preferences.set_guild(self._guild_id, note, league_preset=preset)

    async def set_void(self, number: int, void: bool) -> None:
        """This leaves the league stale, for `League.recount` to put right."""

        async def change(connection: Connection, state: State) -> None:
            match = await matches.numbered(connection, self._guild_id, number)
            if match is None:
                raise Refused(LeagueRefusal.NO_MATCH, match=str(number))
            if match.void == void:
                raise Refused(
                    LeagueRefusal.ALREADY_VOID if void else LeagueRefusal.NOT_VOID,
                    match=str(number),
                )
            match.void = void
            state.revision += 1
            await matches.save(connection, match)
            # Head-to-head counts do not depend on the order of play, so they need no recount.
            met = ledger.meetings(await entries.of_match(connection, self._guild_id, number))
            await players.add_meetings(connection, {k: -n if void else n for k, n in met.items()})

        await self._do(Act.VOID if void else Act.RESTORE, number, change)

    async def mark_stale(self) -> None:
        async def change(connection: Connection, state: State) -> None:
            state.revision += 1

        await self._do(Act.RECOUNT, "", change)

    async def deeds(self, skip: int, limit: int) -> list[Deed]:
        async with self._database.read() as connection:
            return await leagues.deeds(connection, self._guild_id, skip, limit)

    async def _do(
        self, act: Act, subject: int | str, change: Callable[[Connection, State], Awaitable[T]]
    ) -> T:
        async def job(connection: Connection) -> T:
            state = await seasons.current(connection, self._guild_id, self._now)
            outcome = await change(connection, state)
            await leagues.save(connection, state)
            await leagues.note(connection, self._deed(act, subject))
            return outcome

        return await transact(self._database, job)

    def _deed(self, act: Act, subject: int | str) -> Deed:
        return Deed(self._guild_id, self._user_id, self._now, act.value, str(subject))


def _require_endable(state: State, number: int) -> None:
    if state.season != number:
        raise Refused(LeagueRefusal.SEASON_OVER, season=str(number))
    if not state.played:
        raise Refused(LeagueRefusal.SEASON_EMPTY, season=str(number))
