"""When a season ends and the next begins. Months are UTC's."""

from datetime import UTC, datetime, timedelta

from bot.league.tally import ALL_TIME, BY_POINTS, Decider
from bot.storage.database import Connection
from bot.storage.league import leagues, results
from bot.storage.league.leagues import LeagueState, Season
from bot.storage.results import PRACTICE


def month_start(at: float) -> float:
    day = datetime.fromtimestamp(at, UTC)
    return datetime(day.year, day.month, 1, tzinfo=UTC).timestamp()


def month_end(at: float) -> float:
    return month_start(month_start(at) + timedelta(days=32).total_seconds())


async def close(
    connection: Connection, state: LeagueState, at: float, *, unannounced: bool
) -> Season:
    decider = state.decided_by, state.minimum
    season = Season(state.guild_id, state.season, state.started, at, unannounced, *decider)
    await leagues.save_season(connection, season)
    state.season += 1
    state.started = at
    return season


async def current(connection: Connection, guild_id: int, now: float) -> LeagueState:
    """Load a league, closing its month if that is over and had play. The caller saves it."""
    state = await leagues.load(connection, guild_id, now)
    if state.closes is not None and now >= state.closes:
        if await results.anyone_scored(connection, guild_id, state.season):
            await close(connection, state, state.closes, unannounced=True)
        state.started, state.closes = month_start(now), month_end(now)
    return state


async def season_at(connection: Connection, state: LeagueState, at: float) -> int:
    """A result can reach the writer a moment after its season was closed."""
    if at < state.started:
        last = await leagues.past_season(connection, state.guild_id, state.season - 1)
        if last and at < last.ended:
            return last.number
    return state.season


async def decider_of(connection: Connection, state: LeagueState, board: int) -> Decider:
    if board in (PRACTICE, ALL_TIME):
        return BY_POINTS
    if board == state.season:
        return Decider.of(state)
    return Decider.of(await leagues.past_season(connection, state.guild_id, board) or state)
