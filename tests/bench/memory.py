"""Resident memory with ten thousand tables in play, and whether it grows as moves go by."""

import time

from bot.tables.table import TIMER_OFF, Setup
from tests.bench.figures import Figure
from tests.bench.rig import go_round, playing, serving, sit_down
from tests.standin.seeding import seeder

TABLES = 10_000
REQUIRED, AIM = 250, 150  # MB
RECENT = 15  # minutes
LEAK_TABLES, MOVES_A_TABLE = 200, 100
FLAT = 5  # per cent


async def measure(rig):
    """Every player has pressed something, so the bot has a live token for every hand."""
    file, readings = rig.empty_database(), []

    async def play(party):
        await sit_down(dealer, party, Setup(timer=TIMER_OFF))  # or the first would time out
        if await (go_round(party) if party.by_dm else party.move()):
            readings.append(bot.resident_megabytes())

    async with serving(file, rig.scaled(TABLES)) as (crowd, bot), seeder(file) as dealer:
        began = time.monotonic()
        await crowd.each(play)
        minutes = (time.monotonic() - began) / 60
    return [
        Figure("tables played", len(readings), at_least=len(crowd)),
        Figure("from the first of them to the last", minutes, "min", at_most=RECENT),
        Figure("memory, at the most", max(readings), "MB", REQUIRED, aim=AIM),
    ]


async def measure_leaks(rig):
    """Growth is taken over the second half, by when the caches have had time to fill."""
    moves, readings = [], []

    async def move(party):
        moves.append(bool(await party.move()))

    async with playing(rig.empty_database(), rig.scaled(LEAK_TABLES)) as (crowd, bot):
        for _ in range(MOVES_A_TABLE):
            await crowd.each(move)
            readings.append(bot.resident_megabytes())
    half_way = readings[len(readings) // 2 - 1]
    return [
        Figure("moves made", sum(moves), at_least=len(moves) * 0.99),
        Figure("memory after half of them", half_way, "MB"),
        Figure("growth over the second half", (readings[-1] / half_way - 1) * 100, "%", FLAT),
    ]
