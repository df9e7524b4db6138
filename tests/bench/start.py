"""From starting the process to the first answered move, with a large database."""

import asyncio
import time
from statistics import median

from bot.tables.table import TIMERS, Setup
from tests.bench.figures import Figure
from tests.bench.memory import TABLES
from tests.bench.rig import checked
from tests.standin.limits import GLOBAL_RATE
from tests.standin.party import Crowd
from tests.standin.process import Eights
from tests.standin.saved import query
from tests.standin.seeding import seed
from tests.standin.server import StandIn

A_DAY_A_TURN = Setup(timer=TIMERS[-1])  # dealt together, quicker tables would all ping together
WATCHED = 8  # seconds from each start
NO_BURST = GLOBAL_RATE.calls // 2  # the rest is left for players


async def measure(rig):
    """The starts follow a clean stop, a kill, and a kill that left every table unpublished."""
    file, starts, busiest = await rig.large_database(), [], []
    async with StandIn() as discord:
        crowd = Crowd(discord, rig.scaled(TABLES))
        await seed(file, crowd, A_DAY_A_TURN)
        async with checked(Eights(discord, file)) as first:
            await (party := crowd[0]).arrive()
            await first.stop()
        bot = Eights(discord, file, paced=True)
        for unpublished in (False, False, True):
            if unpublished:
                query(file, "UPDATE tables SET shown = 0")
            discord.calls.clear()
            watching = asyncio.create_task(_busiest_second(discord.calls))
            began = time.perf_counter()
            try:
                await bot.start()
                moved = await party.move()
                starts.append(time.perf_counter() - began if moved else float("inf"))
                busiest.append(await watching)
            finally:
                await bot.kill()
    return [
        Figure("database", file.stat().st_size / 1e6, "MB"),
        Figure("start to the first answered move, median of three", median(starts), "s"),
        Figure("start to the first answered move, the slowest", max(starts), "s", at_most=3),
        Figure("counted calls in the busiest second", max(busiest[:-1]), at_most=NO_BURST),
        Figure("the same, with every table yet to be posted", busiest[-1], "", GLOBAL_RATE.calls),
    ]


async def _busiest_second(calls):
    totals = [0] * 10
    for _ in range(WATCHED * 10):
        await asyncio.sleep(0.1)
        totals.append(calls.counted.total())
    return max(later - earlier for earlier, later in zip(totals, totals[10:], strict=False))
