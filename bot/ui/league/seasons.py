"""Announcing a season's podium."""

from bot.league.boards import Row
from bot.league.service import League
from bot.storage.league.leagues import Season
from bot.ui import kit
from bot.ui.kit import Accent, Json
from bot.ui.league import parts
from bot.ui.request import Services
from bot.ui.words import ENGLISH, Words, words_in


async def turn_months(services: Services) -> None:
    """Close the months that are over, and finish any recount that was interrupted.

    A podium that cannot be posted is tried again next time.
    """
    league = services.league
    for state, season in await league.close_due_seasons():
        body = await podium(league, season, words_in(state.language or ENGLISH))
        if state.channel_id and await services.publisher.announce(state.channel_id, body):
            await league.mark_announced(season)
    await league.resume()


async def podium(league: League, season: Season, words: Words) -> Json:
    await league.recount(season.guild_id)  # a match that has just been voided earns no medal
    rows = await league.boards.podium(season)
    return kit.screen(
        kit.text(
            f"## 🏆 {words('season-over', season=str(season.number))}",
            kit.small(f"{parts.date(season.started)} – {parts.date(season.ended)}"),
        ),
        kit.text(*(_medallist(words, row) for row in rows)),
        kit.divider(),
        kit.text(words("season-begun", season=str(season.number + 1))),
        accent=Accent.GOLD,
    )


def _medallist(words: Words, row: Row) -> str:
    name = f"{parts.rank(row.place)} **{parts.person(words, row.name)}**"
    return parts.dotted(name, words("figure-points", count=row.tally.points))
