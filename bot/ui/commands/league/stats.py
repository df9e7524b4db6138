"""`/eights stats`: one player's record."""

import asyncio

import discord

from bot.league.boards import Stats
from bot.ui.commands.league.sharing import share
from bot.ui.delivery.reply import Files
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.league import chart
from bot.ui.screens.league.stats import (
    CHART_FILE,
    shared_rivals,
    shared_stats,
    solo_screen,
    stats_screen,
)


@command("stats")
async def stats(request: Request, player: discord.User | None = None) -> None:
    words, person = request.words, player or request.interaction.user
    if request.guild_id is None and person.id == request.user_id:
        await request.show(
            solo_screen(words, await request.services.league.solo.record_of(person.id))
        )
        return
    record, name = await _record(request, person.id), person.display_name
    if record.player and record.player.name.startswith(f"{name} ("):  # a namesake's number
        name = record.player.name
    await request.show(stats_screen(words, name, record, person.id), await _chart(request, record))


@on_press("share-stats")
async def share_stats(request: Request, user_id: int) -> None:
    record = await _record(request, user_id)
    body = shared_stats(request.words, _name(record), record, request.user_id)
    await share(request, body, await _chart(request, record))


@on_press("share-rivals")
async def share_rivals(request: Request, user_id: int) -> None:
    record = await _record(request, user_id)
    await share(request, shared_rivals(request.words, _name(record), record, request.user_id))


async def _record(request: Request, user_id: int) -> Stats:
    boards = request.services.league.boards
    return await boards.stats(request.require_guild(), user_id, request.user_id)


def _name(record: Stats) -> str:
    return record.player.name if record.player else ""


async def _chart(request: Request, record: Stats) -> Files | None:
    if not (record.career and (trail := record.career.tally.trail)):
        return None
    labels = request.words("chart-rounds"), request.words("chart-rating")
    return {CHART_FILE: await asyncio.to_thread(chart.draw, trail, *labels)}
