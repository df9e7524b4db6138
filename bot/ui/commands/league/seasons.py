"""A season's podium: drawing it, and announcing it."""

import asyncio
import io
import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

import discord

from bot.league.boards import Row
from bot.league.service import League
from bot.league.tally import Sort
from bot.storage.league.leagues import Season
from bot.ui import components as ui
from bot.ui.art import podium as art
from bot.ui.components import Component, Screen
from bot.ui.delivery.errors import FAILURES, Code, code_of, describe
from bot.ui.delivery.reply import Files
from bot.ui.i18n import ENGLISH, Words, words_in
from bot.ui.request import Services
from bot.ui.screens.league import parts
from bot.ui.screens.league.honours import PODIUM_FILE, podium_screen, podium_steps

log = logging.getLogger(__name__)


class Podium(NamedTuple):
    words: Words
    season: Season
    rows: Sequence[Row]
    files: Files

    def screen(self, *footer: Component | None, as_text: bool = False) -> Screen:
        has_picture = bool(self.files) and not as_text
        return podium_screen(self.words, self.season, self.rows, *footer, has_picture=has_picture)

    def announcement(self, *, as_text: bool = False) -> Screen:
        begun = self.words("season-begun", season=str(self.season.number + 1))
        return self.screen(ui.divider(), ui.text(begun), as_text=as_text)


async def turn_months(services: Services) -> None:
    """Close the months that are over, and finish any recount that was interrupted.

    A podium that cannot be posted is tried again next time.
    """
    league = services.league
    await league.solo.discard_old(services.tables.clock.wall())
    for state, season in await league.close_due_seasons():
        words = words_in(state.language or ENGLISH)
        if state.channel_id and await announce(services, state.channel_id, season, words):
            await league.mark_announced(season)
    await league.resume()


async def podium(league: League, season: Season, words: Words) -> Podium:
    rows, files = await league.boards.podium(season), {}
    if rows:
        title, steps = parts.board_name(words, season.number), podium_steps(words, season, rows)
        files[PODIUM_FILE] = await asyncio.to_thread(art.draw, title, steps)
    return Podium(words, season, rows, files)


async def announce(services: Services, channel_id: int, season: Season, words: Words) -> bool:
    """False if the podium could not be posted."""
    await services.league.recount(season.guild_id)  # a match just voided earns no medal
    shown = await podium(services.league, season, words)
    if not shown.rows and season.decided_by == Sort.POINTS:
        return True  # all its matches have been voided since it ended
    channel = services.transport.client.get_partial_messageable(channel_id)
    try:
        await services.transport.request(
            channel.send(**with_files(shown.announcement(), shown.files))
        )
    except FAILURES as error:
        if code_of(error) == Code.MISSING_PERMISSIONS:  # perhaps only Attach Files
            return await services.publisher.announce(channel_id, shown.announcement(as_text=True))
        log.warning("A podium in channel %d failed: %s", channel_id, describe(error))
        return False
    return True


def with_files(body: Screen, files: Files | None) -> dict[str, Any]:
    uploads = [discord.File(io.BytesIO(content), name) for name, content in (files or {}).items()]
    return ui.fields(body) | ({"files": uploads} if uploads else {})
