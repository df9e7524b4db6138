"""What admins can change. Each change is committed together with the record of who made it."""

from collections.abc import Awaitable, Callable
from enum import StrEnum
from functools import partial
from typing import TypeVar

from bot.league import seasons
from bot.league.recording import Fingerprint
from bot.league.refusals import LeagueRefusal
from bot.league.tally import Decider
from bot.refusal import Refused
from bot.storage.database import Connection, Database
from bot.storage.league import leagues, matches, players, results, showcase
from bot.storage.league.leagues import LeagueState, LogEntry, Season
from bot.storage.league.showcase import ChampionRole, LiveBoard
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
    VOID_PLAYER = "void-player"
    RESTORE_PLAYER = "restore-player"
    EXCLUDE = "exclude"
    READMIT = "readmit"
    DECIDER = "decider"
    HINTS_OFF = "hints-off"
    HINTS_ON = "hints-on"
    LIVE_ON = "live-on"
    LIVE_OFF = "live-off"
    ROLE_ON = "role-on"
    ROLE_OFF = "role-off"


class Admin:
    """One admin, acting on one server's league at one moment."""

    def __init__(
        self,
        database: Database,
        preferences: Preferences,
        guild_id: int,
        user_id: int,
        now: float,
        fingerprint: Fingerprint,
        on_change: Callable[[int], None],
    ) -> None:
        self._database = database
        self._preferences = preferences
        self._guild_id = guild_id
        self._user_id = user_id
        self._now = now
        self._fingerprint = fingerprint
        self._on_change = on_change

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
            await matches.save(connection, match._replace(void=void, voided_with=None))

        await self._do(AdminAction.VOID if void else AdminAction.RESTORE, number, change)

    async def matches_to_change(self, user_id: int, void: bool) -> int:
        """How many of this person's matches `set_all_void` would change."""
        async with self._database.read() as connection:
            player = await players.find(connection, self._guild_id, user_id) or 0
            return _some(
                await matches.count_to_change(connection, self._guild_id, player, void), void
            )

    async def set_all_void(self, user_id: int, void: bool) -> int:
        """Restoring leaves alone the matches that were voided in another way."""

        async def change(connection: Connection, state: LeagueState) -> int:
            player = await players.find(connection, self._guild_id, user_id) or 0
            state.revision += 1
            return _some(await matches.set_all_void(connection, self._guild_id, player, void), void)

        action = AdminAction.VOID_PLAYER if void else AdminAction.RESTORE_PLAYER
        return await self._do(action, "", change, about=user_id)

    async def set_excluded(self, user_id: int, name: str, excluded: bool) -> None:
        guild_id, mark = self._guild_id, self._fingerprint(user_id)

        async def change(connection: Connection, state: LeagueState) -> None:
            if await players.is_barred(connection, guild_id, mark) == excluded:
                reason = LeagueRefusal.ALREADY_EXCLUDED if excluded else LeagueRefusal.NOT_EXCLUDED
                raise Refused(reason, name=f"<@{user_id}>")
            await players.set_barred(connection, guild_id, mark, excluded)
            ids = await players.enrol(connection, guild_id, {user_id: name})
            await players.set_excluded(connection, ids[user_id], excluded)
            state.has_exclusions = True
            state.revision += state.is_stale  # a recount under way has not heard of this

        action = AdminAction.EXCLUDE if excluded else AdminAction.READMIT
        await self._do(action, "", change, about=user_id)

    async def set_decider(self, decider: Decider) -> None:
        """For the present season and those after it. The standings are stale afterwards."""

        async def change(connection: Connection, state: LeagueState) -> None:
            state.decided_by, state.minimum = decider.by.value, decider.minimum
            state.revision += 1

        await self._do(AdminAction.DECIDER, f"{decider.by} {decider.minimum}", change)

    async def set_hints(self, allowed: bool) -> None:
        async def change(connection: Connection, state: LeagueState) -> None:
            state.bans_hints = not allowed

        await self._do(AdminAction.HINTS_ON if allowed else AdminAction.HINTS_OFF, "", change)

    async def set_live_board(self, board: LiveBoard | None) -> None:
        await self._do(
            AdminAction.LIVE_ON if board else AdminAction.LIVE_OFF,
            f"<#{board.channel_id}>" if board else "",
            lambda connection, _: showcase.set_live_board(connection, self._guild_id, board),
        )

    async def set_role(self, role: ChampionRole) -> None:
        action = AdminAction.ROLE_ON if role.enabled else AdminAction.ROLE_OFF
        await self._do(action, "", lambda connection, _: showcase.set_role(connection, role))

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
        about: int | None = None,
    ) -> T:
        async def job(connection: Connection) -> T:
            state = await seasons.current(connection, self._guild_id, self._now)
            outcome = await change(connection, state)
            await leagues.save(connection, state)
            player = about and await players.find(connection, self._guild_id, about)
            entry = self._log_entry(action, subject)._replace(player=player)
            await leagues.add_to_log(connection, entry)
            return outcome

        outcome = await transact(self._database, job)
        self._on_change(self._guild_id)
        return outcome

    def _log_entry(self, action: AdminAction, subject: int | str) -> LogEntry:
        return LogEntry(self._guild_id, self._user_id, self._now, action.value, str(subject))


def _some(count: int, void: bool) -> int:
    if not count:
        raise Refused(LeagueRefusal.NOTHING_TO_VOID if void else LeagueRefusal.NOTHING_TO_RESTORE)
    return count


def require_change(match: int, is_void: bool, void: bool) -> None:
    if is_void == void:
        reason = LeagueRefusal.ALREADY_VOID if void else LeagueRefusal.NOT_VOID
        raise Refused(reason, match=str(match))


async def _require_endable(connection: Connection, state: LeagueState, number: int) -> None:
    if state.season != number:
        raise Refused(LeagueRefusal.SEASON_OVER, season=str(number))
    if not await results.anyone_scored(connection, state.guild_id, number):
        raise Refused(LeagueRefusal.SEASON_EMPTY, season=str(number))
