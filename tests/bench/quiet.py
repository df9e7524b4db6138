"""One table of four with hands by DM, opened as players would: on a first run, then a restart."""

import asyncio

from tests.bench import floor
from tests.bench.figures import Figure, milliseconds
from tests.bench.rig import checked
from tests.bench.traffic import Traffic
from tests.standin.party import Crowd
from tests.standin.process import Eights
from tests.standin.server import StandIn

# Slow enough that the bot falls idle after each move, and long enough to finish some rounds.
EVERY, SECONDS = 0.05, 10
REQUIRED, AIM = 110, 90  # MB
CPU_AIM = 3  # ms


async def measure(rig):
    """A first run also migrates, registers the commands and draws the art."""
    file, seconds = rig.empty_database(), rig.scaled(SECONDS)
    async with StandIn() as discord:
        crowd = Crowd(discord)
        crowd.add(seats=4, by_dm=True)
        _, first_run = await _run(crowd, file, seconds / 2)
        traffic, restart = await _run(crowd, file, seconds)
        workload = floor.Workload.of(traffic)
    return [
        Figure("memory with one table, on a first run", first_run, "MB", REQUIRED, aim=AIM),
        Figure("memory with one table, after a restart", restart, "MB", REQUIRED, aim=AIM),
        milliseconds("click to answer, median", traffic.answers, 50),
        *await floor.compare(file.parent, workload, traffic.cpu_a_move, EVERY, seconds, CPU_AIM),
    ]


async def _run(crowd, file, seconds):
    """The play, and the most memory that was resident after any move of it."""
    [party], readings = crowd, []
    async with checked(Eights(party.discord, file, has_art=False)) as bot:
        await party.arrive()
        traffic = Traffic(crowd, bot, lambda _: readings.append(bot.resident_megabytes()))
        await traffic.play(EVERY, seconds)
        await asyncio.sleep(0.2)
        await party.arrive()  # the floor copies a round in play
    return traffic, max(readings)
