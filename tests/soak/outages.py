"""Put the real process through each kind of outage, in a turn of 30 seconds.

Run as `python -m tests.soak.outages`. The bot's clocks run fast. Nobody may be timed out during
an outage, and the turn must run out once it is over.
"""

import asyncio
import signal
import sys
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.tables.table import Setup
from tests.standin.party import Crowd, Party
from tests.standin.process import Eights
from tests.standin.saved import latest_tables
from tests.standin.seeding import seed
from tests.standin.server import StandIn

SPEED, TURN = 5, 30


@asynccontextmanager
async def api_down(discord, bot):
    discord.switches.is_api_down = True
    yield
    discord.switches.is_api_down = False


@asynccontextmanager
async def address_blocked(discord, bot):
    discord.switches.blocked_seconds = 20
    yield
    discord.switches.blocked_seconds = None


@asynccontextmanager
async def network_silent(discord, bot):
    with discord.silence():
        yield


@asynccontextmanager
async def host_asleep(discord, bot):
    bot.process.send_signal(signal.SIGSTOP)
    yield
    bot.process.send_signal(signal.SIGCONT)


@asynccontextmanager
async def shard_lost(discord, bot):
    await discord.gateway.cut_off(1)
    yield
    discord.gateway.let_back(1)


KINDS = (api_down, address_blocked, network_silent, host_asleep, shard_lost)


async def suffer(kind, folder):
    """There is a table on each of two shards. Returns what went wrong."""
    file, problems = folder / "eights.db", []
    async with StandIn(shards=2) as discord:
        crowd = Crowd(discord)
        for shard in (0, 1):
            crowd.add(seats=2, by_dm=True, guild=discord.add_guild(shard=shard))
        await seed(file, crowd, Setup(timer=TURN), mid_round=False)

        def timed_out():
            tables = latest_tables(file)
            return [any(seat.timeouts for seat in tables[p.channel.id].seats) for p in crowd]

        bot = Eights(discord, file)
        bot.arguments = ("tests.standin.clock:main", str(time.time()), str(SPEED), *bot.arguments)
        async with bot:
            await crowd.each(Party.arrive)
            for party in crowd:
                for _ in range(4):  # which wipes out any timeout from a slow start
                    await party.move()
            async with kind(discord, bot):
                await asyncio.sleep(2 * TURN / SPEED)
                during = timed_out()
            await asyncio.sleep(2 / SPEED)
            if during != [kind is shard_lost, False] or timed_out()[1]:
                problems.append(f"{kind.__name__}: timed out {during}, then {timed_out()}")
            with suppress(TimeoutError):
                async with asyncio.timeout(120):
                    while not all(timed_out()):  # noqa: ASYNC110
                        await asyncio.sleep(0.2)
            if not all(timed_out()):
                problems.append(f"{kind.__name__}: a timer never ran again")
    return problems


def main():
    problems = []
    for kind in KINDS:
        with TemporaryDirectory() as folder:
            problems += asyncio.run(suffer(kind, Path(folder)))
    print("\n".join(problems) or f"Nobody was timed out in {len(KINDS)} kinds of outage.")
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
