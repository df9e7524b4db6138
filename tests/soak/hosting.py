"""Put the real bot through what hosts do to it, under concurrent play.

Run as `python -m tests.soak.hosting ROUNDS [SEED]`. With TEST_DATABASE_URL set, the faults of a
PostgreSQL server are included. After each fault the database must hold every answered move,
replay from the presses, and show that nobody was timed out or lost a seat.
"""

import argparse
import asyncio
import os
import re
import signal
import socket
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random, randrange
from tempfile import TemporaryDirectory

import aiohttp

from bot.cli.errors import NEEDS_MENDING, TRY_AGAIN
from bot.storage import backups
from bot.storage.address import file_url
from bot.storage.copying import copy
from bot.storage.database import Database
from bot.tables.table import Presence
from tests.operate.relay import Relay
from tests.operate.small_plan import SmallPlan
from tests.soak.kill import SETUP
from tests.soak.kill_audit import Audit
from tests.standin.limits import UNLIMITED
from tests.standin.party import Crowd, Party
from tests.standin.process import BotProcess
from tests.standin.saved import saved_tables
from tests.standin.seeding import seed
from tests.standin.server import StandIn

TAKEOVER_SECONDS, RECOVERY_SECONDS, STOP_SECONDS = 5, 10, 10


async def eventually(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class Host:
    """One machine. Its bots share a database and a metrics port, and players never stop."""

    def __init__(self, crowd, folder, url, random, stack):
        self.crowd, self.folder, self.url, self.random = crowd, folder, url, random
        self.bot = self.relay = self.plan = None
        self.audit, self.timings = Audit(), []  # (what, seconds taken, seconds allowed)
        self._stack, self._numbers = stack, count()
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self._port = free.getsockname()[1]
        for party in crowd:
            party.on_press = self.audit.note

    async def launch(self, *arguments):
        (home := self.folder / f"process-{next(self._numbers)}").mkdir()
        bot = BotProcess(
            self.crowd.discord,
            home,
            *(arguments or ["run"]),
            DATABASE_URL=self.relay.url if self.relay else self.url,
            EIGHTS_METRICS_PORT=str(self._port),
            EIGHTS_REQUESTS_PER_SECOND=str(UNLIMITED.calls),
            EIGHTS_FLOOD_LIMIT="10000",  # these players press again as soon as they are refused
        )
        await bot.launch()
        self._stack.push_async_callback(bot.kill)
        return bot

    async def start(self, bot=None):
        self.bot = bot or await self.launch()
        await self.logged(self.bot, "Games are kept in")
        await self.health(200, "ok")
        for party in self.crowd:
            party.lose_hands()

    async def standby(self):
        await self.logged(bot := await self.launch(), "Waiting as a standby")
        return bot

    async def logged(self, bot, text):
        await eventually(lambda: text in bot.log.read_text() or bot.process.returncode is not None)
        assert text in bot.log.read_text(), bot.log.read_text()

    async def end(self, how=None):
        """Signal the active bot, or wait for it to go by itself. Returns its exit status."""
        if how:
            self.bot.process.send_signal(how)
        return await asyncio.wait_for(self.bot.process.wait(), 60)

    async def health(self, status, text=""):
        async with asyncio.timeout(60):
            while True:
                with suppress(aiohttp.ClientError):
                    async with aiohttp.request("GET", f"http://127.0.0.1:{self._port}/health") as r:
                        if r.status == status and text in await r.text():
                            return
                await asyncio.sleep(0.1)

    async def moves(self, number=None):
        enough = len(self.audit.answered) + (number or 3 * len(self.crowd))
        await eventually(lambda: len(self.audit.answered) >= enough)

    @asynccontextmanager
    async def timed(self, what, allowed):
        began = time.monotonic()
        yield
        self.timings.append((what, time.monotonic() - began, allowed))

    async def play(self, party):
        while True:
            await party.move(patience=2)
            await asyncio.sleep(self.random.uniform(0.1, 0.3))

    async def violations(self):
        audit = Audit()  # play goes on, so take what was answered before the copy is made
        audit.pressed, audit.answered = self.audit.pressed, set(self.audit.answered)
        file = self.folder / f"audit-{next(self._numbers)}.db"
        await backups.back_up(Database(self.plan.admin_url if self.plan else self.url), file)
        await self.moves()  # and let the presses that the copy holds be noted
        found = audit.violations(file)
        for table in saved_tables(file):
            if any(seat.presence is not Presence.HERE for seat in table.seats):
                found.append(f"Somebody at table {table.id} was timed out or lost their seat")
        return found


async def _hand_over(host, how):
    standby = await host.standby()
    await host.moves()
    assert await host.end(how) == (0 if how == signal.SIGTERM else -how)
    async with host.timed(f"Serving after {how.name}", TAKEOVER_SECONDS):
        await host.start(standby)
        await host.moves(1)


async def replaced(host):
    await _hand_over(host, signal.SIGTERM)


async def killed_with_a_standby(host):
    await _hand_over(host, signal.SIGKILL)


async def files_deleted(host):
    for part in host.folder.glob("eights.db*"):
        part.unlink()
    await host.health(503)
    await host.logged(host.bot, "eights restore")
    assert await host.end(signal.SIGTERM) == 0
    await _restore(host, re.search(r'eights restore "(.*)"', host.bot.log.read_text())[1])


async def page_damaged(host):
    await host.end(signal.SIGTERM)
    database = Database(host.url)
    await backups.back_up(database, sound := backups.new_file(database))
    with database.file.open("r+b") as file:
        file.seek(4096 * host.random.randrange(1, 6))
        file.write(b"\xff" * 4096)
    host.bot = await host.launch()
    assert await host.end() == NEEDS_MENDING
    await host.logged(host.bot, "is damaged")
    assert "Traceback" not in host.bot.log.read_text()
    await _restore(host, sound)


async def _restore(host, file):
    host.bot = await host.launch("restore", str(file))
    assert await host.end() == 0, host.bot.log.read_text()
    await host.start()


async def connections_closed(host):
    await host.plan.close_connections()
    async with host.timed("A move after closed connections", RECOVERY_SECONDS):
        await host.moves(len(host.crowd) + 1)


async def connections_silent(host):
    host.relay.go_silent()
    async with host.timed("A move after silent connections", RECOVERY_SECONDS):
        await host.moves(len(host.crowd) + 1)


async def server_silent(host):
    host.relay.go_silent()
    host.relay.is_down = True
    async with host.timed("/health on a silent server", RECOVERY_SECONDS):
        await host.health(503)
    async with host.timed("SIGTERM on a silent server", STOP_SECONDS):
        assert await host.end(signal.SIGTERM) == 0
    host.relay.is_down = False
    await host.start()  # as a standby, until the server gives up on the old connection


async def read_only(host):
    for value, status in (("on", 503), ("off", 200)):
        await host.plan.run(f"ALTER ROLE {{name}} SET default_transaction_read_only = {value}")
        if value == "on":
            await host.plan.close_connections()
        await host.health(status)


async def lock_lost_while_asleep(host):
    standby = await host.standby()
    host.bot.process.send_signal(signal.SIGSTOP)
    await host.logged(standby, "Taking over")
    assert await host.end(signal.SIGCONT) == TRY_AGAIN
    await host.start(standby)


SQLITE = (replaced, killed_with_a_standby, files_deleted, page_damaged)
POSTGRES = (
    *(replaced, killed_with_a_standby, connections_closed, connections_silent),
    *(server_silent, read_only, lock_lost_while_asleep),
)


@asynccontextmanager
async def hosted(folder, tables, random, server_url=None):
    async with AsyncExitStack() as stack:
        discord = await stack.enter_async_context(StandIn(latency=0.01, history=sys.maxsize))
        crowd, file = Crowd(discord, tables), folder / "eights.db"
        await seed(file, crowd, SETUP, mid_round=False)
        host = Host(crowd, folder, file_url(file), random, stack)
        if server_url:
            host.plan = await stack.enter_async_context(SmallPlan(server_url))
            host.relay = await stack.enter_async_context(Relay(host.plan.url))
            await copy(Database(host.url), Database(host.plan.url))
        await host.start()
        await crowd.each(Party.arrive)
        players = [asyncio.create_task(host.play(party)) for party in crowd]
        try:
            await host.moves()
            yield host
        finally:
            for player in players:
                player.cancel()
            for result in await asyncio.gather(*players, return_exceptions=True):
                if isinstance(result, Exception):
                    raise result


async def run(rounds, random, server_url, tables=20):
    """Return the violations found, stopping at the first fault that shows any."""
    kinds = POSTGRES if server_url else SQLITE
    with TemporaryDirectory() as folder:
        async with hosted(Path(folder), tables, random, server_url) as host:
            for fault in (each for _ in range(rounds) for each in random.sample(kinds, len(kinds))):
                await fault(host)
                await host.moves()
                violations = await host.violations()
                print(f"{fault.__name__}: {len(host.audit.answered):,} moves answered so far")
                for what, seconds, allowed in host.timings:
                    print(f"    {what}: {seconds:.1f} s", flush=True)
                    if seconds > allowed:
                        violations.append(f"{what} took more than {allowed} s")
                host.timings.clear()
                if violations:
                    return violations
    return []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=randrange(10**6))
    arguments = parser.parse_args()
    print(f"Seed {arguments.seed}")
    random, violations = Random(arguments.seed), []
    for server_url in dict.fromkeys([None, os.environ.get("TEST_DATABASE_URL")]):
        print("On PostgreSQL" if server_url else "On SQLite", flush=True)
        violations += asyncio.run(run(arguments.rounds, random, server_url))
    print("\n".join(violations) or "No answered move was lost, and nobody was timed out.")
    return int(bool(violations))


if __name__ == "__main__":
    sys.exit(main())
