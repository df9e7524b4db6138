"""Resident memory with ten thousand open tables, a thousand of them busy.

That is already more busy tables than Discord's global limit keeps up to date.
"""

from tests.bench.figures import Figure
from tests.bench.load import TABLES as BUSY
from tests.bench.rig import playing

TABLES, MOVES = 10_000, 200_000
LIMIT = 150
FLAT = 5  # per cent


async def measure(rig):
    """Growth is taken over the second half, by when the caches have had time to fill."""
    moves, readings = 0, []

    async def move(party):
        nonlocal moves
        made = await party.move()
        moves += bool(made)

    busy, resting = rig.scaled(BUSY), rig.scaled(TABLES - BUSY)
    async with playing(rig.empty_database(), busy, resting) as (crowd, bot):
        posted = bot.resident_megabytes()
        for _ in range(MOVES // BUSY):
            await crowd.each(move, at_once=30)
            readings.append(bot.resident_megabytes())
    half_way = readings[len(readings) // 2 - 1]
    return [
        Figure("moves made", moves, at_least=rig.scaled(MOVES * 0.99)),
        Figure(f"with {busy + resting:,} tables open, {busy:,} just posted", posted, "MB"),
        Figure("after half of the moves", half_way, "MB"),
        Figure("at the most", max(readings), "MB", at_most=LIMIT),
        Figure("growth over the second half", (readings[-1] / half_way - 1) * 100, "%", FLAT),
    ]
