"""Announcing a season's podium."""

from bot.league.service import League
from bot.storage.league.leagues import Season
from bot.ui.components import Screen
from bot.ui.i18n import ENGLISH, Words, words_in
from bot.ui.request import Services
from bot.ui.screens.league.leaderboard import podium_screen


async def turn_months(services: Services) -> None:
    """Close the months that are over, and finish any recount that was interrupted.

    A podium that cannot be posted is tried again next time.
    """
    league = services.league
    for state, season in await league.close_due_seasons():
        body = await podium(league, season, words_in(state.language or ENGLISH))
        channel = state.channel_id
        if body is None or (channel and await services.publisher.announce(channel, body)):
            await league.mark_announced(season)
    await league.resume()


async def podium(league: League, season: Season, words: Words) -> Screen | None:
    """None if all the season's matches have been voided since it ended."""
    await league.recount(season.guild_id)  # a match that has just been voided earns no medal
    rows = await league.boards.podium(season)
    return podium_screen(words, season, rows) if rows else None
