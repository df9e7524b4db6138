"""When a season ends and the next begins. Months are UTC's."""

from datetime import UTC, datetime, timedelta

from bot.storage.database import Connection
from bot.storage.league import leagues, results
from bot.storage.league.leagues import LeagueState, Season


def month_start(at: float) -> float:
    day = datetime.fromtimestamp(at, UTC)
    return datetime(day.year, day.month, 1, tzinfo=UTC).timestamp()


def month_end(at: float) -> float:
    return month_start(month_start(at) + timedelta(days=32).total_seconds())


async def close(
    connection: Connection, state: LeagueState, at: float, *, unannounced: bool
) -> Season:
    season = Season(state.guild_id, state.season, state.started, at, unannounced)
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
