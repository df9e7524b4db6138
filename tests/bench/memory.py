"""Resident memory with ten thousand open tables, all on show and all taking turns to move."""

from bot.tables.table import TIMER_OFF, Setup
from tests.bench.figures import Figure
from tests.bench.rig import playing

TABLES, MOVES = 10_000, 200_000
UNTIMED = Setup(timer=TIMER_OFF)  # posting them all takes longer than the usual turn
LIMIT = 150
FLAT = 5  # per cent


async def measure(rig):
    """Growth is taken over the second half, by when the caches have had time to fill."""
    moves, readings = 0, []

    async def move(party):
        nonlocal moves
        made = await party.move()
        moves += bool(made)

    async with playing(rig.empty_database(), rig.scaled(TABLES), UNTIMED) as (crowd, bot):
        posted = bot.resident_megabytes()
        for _ in range(MOVES // TABLES):
            await crowd.each(move, at_once=50)
            readings.append(bot.resident_megabytes())
    half_way = readings[len(readings) // 2 - 1]
    return [
        Figure("moves made", moves, at_least=rig.scaled(MOVES * 0.99)),
        Figure(f"with {len(crowd):,} tables just posted", posted, "MB"),
        Figure("after half of the moves", half_way, "MB"),
        Figure("at the most", max(readings), "MB", at_most=LIMIT),
        Figure("growth over the second half", (readings[-1] / half_way - 1) * 100, "%", FLAT),
    ]
