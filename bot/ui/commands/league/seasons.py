"""Announcing a season's podium."""

from bot.league.boards import Row
from bot.league.service import League
from bot.storage.league.leagues import Season
from bot.ui import components as ui
from bot.ui.components import Accent, Screen
from bot.ui.i18n import ENGLISH, Words, words_in
from bot.ui.request import Services
from bot.ui.screens.league import parts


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


async def podium(league: League, season: Season, words: Words) -> Screen:
    await league.recount(season.guild_id)  # a match that has just been voided earns no medal
    rows = await league.boards.podium(season)
    return ui.screen(
        ui.text(
            f"## 🏆 {words('season-over', season=str(season.number))}",
            ui.small(f"{parts.date(season.started)} – {parts.date(season.ended)}"),
        ),
        ui.text(*(_medallist(words, row) for row in rows)),
        ui.divider(),
        ui.text(words("season-begun", season=str(season.number + 1))),
        accent=Accent.GOLD,
    )


def _medallist(words: Words, row: Row) -> str:
    name = f"{parts.rank(row.place)} **{parts.person(words, row.name)}**"
    return parts.dotted(name, words("figure-points", count=row.tally.points))
