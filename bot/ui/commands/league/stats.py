"""`/eights stats`: one player's record."""

import asyncio

import discord

from bot.ui.request import Request
from bot.ui.routes import command
from bot.ui.screens.league import chart
from bot.ui.screens.league.stats import CHART_FILE, stats_screen


@command("stats")
async def stats(request: Request, player: discord.User | None = None) -> None:
    words, person = request.words, player or request.interaction.user
    boards = request.services.league.boards
    record = await boards.stats(request.require_guild(), person.id, request.user_id)
    files = None
    if record.career and (trail := record.career.tally.trail):
        labels = words("chart-rounds"), words("chart-rating")
        files = {CHART_FILE: await asyncio.to_thread(chart.draw, trail, *labels)}
    await request.show(stats_screen(words, person.display_name, record), files)
