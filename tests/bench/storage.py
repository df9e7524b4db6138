"""What a finished round takes on disk, and whether a move costs more in a large database."""

import asyncio

from tests.bench.figures import Figure, percentile
from tests.bench.rig import playing
from tests.bench.traffic import Traffic
from tests.standin.saved import ROUNDS_COUNTED, query

TABLES, EVERY, SECONDS = 28, 0.25, 25
SAME_COST = 1.15


async def measure(rig):
    """Two bots play side by side, so that whatever else the machine is doing slows both."""
    files = rig.empty_database(), await rig.large_database()
    async with playing(files[0], TABLES) as small, playing(files[1], TABLES) as large:
        size, rounds = _contents(files[0])
        costs = await asyncio.gather(_cost(*small), _cost(*large))
        size_after, rounds_after = _contents(files[0])
    (small_cpu, small_wait, moves), (large_cpu, large_wait, _) = costs
    rounds = rounds_after - rounds
    return [
        Figure(f"moves a round, over {rounds} rounds", moves / rounds),
        Figure("growth of the file a finished round", (size_after - size) // rounds, "B"),
        Figure("CPU a move, large database against empty", large_cpu / small_cpu, "×", SAME_COST),
        Figure("median click to answer, likewise", large_wait / small_wait, "×", SAME_COST),
    ]


async def _cost(crowd, bot):
    traffic = await Traffic(crowd, bot).play(EVERY, SECONDS)
    return traffic.cpu_a_move, percentile(traffic.answers, 50), traffic.moves


def _contents(file):
    """Bytes in use, and rounds finished."""
    return query(
        file,
        f"""SELECT (page_count - freelist_count) * page_size,
            ({ROUNDS_COUNTED})
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size""",
    )[0]
