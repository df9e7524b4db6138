"""Kill the real bot with SIGKILL under concurrent play, again and again.

Run as `python -m tests.soak.kill KILLS [SEED]`. After each kill the database must pass its
integrity check, hold every answered move, and replay from the presses with none applied twice.
After the last, every table and DM hand must come up to date with no click.
"""

import argparse
import asyncio
import signal
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random, randrange
from tempfile import TemporaryDirectory

from bot.tables.table import SLOW_TIMER, Setup, Stage
from tests.soak.kill_audit import Audit
from tests.standin.party import Crowd, Party
from tests.standin.process import Eights
from tests.standin.saved import dm_is_current, latest_tables, table_is_current
from tests.standin.seeding import seed
from tests.standin.server import StandIn

# Long enough that every move is a person's, and short enough not to be a slow game.
SETUP = Setup(timer=SLOW_TIMER - 1)
DOUBLED = 0.1  # of the presses
KILLED_WHILE_STARTING = 0.1  # of the restarts, besides the kills under play
HEALING_SECONDS = 30


class Soak:
    def __init__(self, crowd, bot, file, random):
        self.crowd, self.bot, self.file, self.random = crowd, bot, file, random
        self.audit = Audit()
        for party in crowd:
            party.on_press = self.audit.note

    async def interrupt_play(self, how):
        """Send the signal at a random moment of play, and return the bot's exit status."""
        players = [asyncio.create_task(self._play(party)) for party in self.crowd]
        try:
            enough = len(self.audit.answered) + len(self.crowd)
            await self.crowd.discord.until(lambda: len(self.audit.answered) >= enough, 60)
            await asyncio.sleep(self.random.uniform(0, 1))
            status = await self.bot.stop(how)
            await asyncio.sleep(0.1)  # answers that left before the end still count
            return status
        finally:
            for player in players:
                player.cancel()
            for result in await asyncio.gather(*players, return_exceptions=True):
                if isinstance(result, Exception):
                    raise result

    async def restart(self):
        if self.random.random() < KILLED_WHILE_STARTING:
            await self.bot.launch()
            await asyncio.sleep(self.random.uniform(0.5, 2))
            await self.bot.kill()
        await self.bot.start()
        for party in self.crowd:
            party.lose_hands()

    def violations(self):
        return self.audit.violations(self.file) + self.bot.errors()

    def stale_messages(self):
        tables, stale = latest_tables(self.file), []
        for party in self.crowd:
            table = tables[party.channel.id]
            if not table_is_current(party, table):
                stale.append(
                    f"Table {table.id} is {table.stage} at version {table.version},"
                    f" move {table.move}, but shows {party.table.text!r}"
                )
            if party.by_dm and table.stage is Stage.PLAYING:
                stale += [
                    f"The hand of {person.name} at table {table.id} is out of date"
                    for person in party.people
                    if not dm_is_current(party, table, person)
                ]
        return stale

    async def unhealed(self):
        deadline = time.monotonic() + HEALING_SECONDS
        while (stale := self.stale_messages()) and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.25)
        return stale

    async def _play(self, party):
        while True:
            await party.move(twice=self.random.random() < DOUBLED)
            await asyncio.sleep(self.random.uniform(0, 0.05))


@asynccontextmanager
async def soaking(folder, tables, random):
    file = Path(folder) / "eights.db"
    # A message that the stand-in forgot would look deleted, and the bot would post it again.
    async with StandIn(latency=0.01, history=sys.maxsize) as discord:
        crowd = Crowd(discord, tables)
        await seed(file, crowd, SETUP, mid_round=False)
        async with Eights(discord, file) as bot:
            await crowd.each(Party.arrive)
            yield Soak(crowd, bot, file, random)


async def run(kills, random, tables=20):
    """Return the violations found, stopping at the first kill that shows any."""
    with TemporaryDirectory() as folder:
        async with soaking(folder, tables, random) as soak:
            for kill in range(1, kills + 1):
                await soak.interrupt_play(signal.SIGKILL)
                if violations := soak.violations():
                    return violations
                stale = len(soak.stale_messages())
                print(
                    f"Kill {kill}: {len(soak.audit.answered):,} moves answered so far,"
                    f" {stale} messages left out of date",
                    flush=True,
                )
                await soak.restart()
            return await soak.unhealed() + soak.bot.errors()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=randrange(10**6))
    arguments = parser.parse_args()
    print(f"Seed {arguments.seed}")
    violations = asyncio.run(run(arguments.kills, Random(arguments.seed)))
    print("\n".join(violations) or "No move was lost or doubled, and every message healed.")
    return int(bool(violations))


if __name__ == "__main__":
    sys.exit(main())
