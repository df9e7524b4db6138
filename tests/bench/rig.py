"""What the sections share: their scale, scratch databases, and a bot with tables in play."""

import os
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from tests.bench import league_speed
from tests.standin.party import Crowd
from tests.standin.process import Eights
from tests.standin.seeding import USUAL, seeder
from tests.standin.server import StandIn

# Rows of a move's usual size, 250 to a table, under ids older than any new table's.
_OLD_MOVES = """
    WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?)
    INSERT INTO moves (table_id, version, round, events)
    SELECT 1000000000000000000 + i / 250, i % 250 + 1, i % 250 / 50 + 1,
        CAST('[["play",1,[17],null,4]]' AS BLOB)
    FROM n
"""


class Rig:
    def __init__(self, folder, scale):
        self._folder, self._scale = folder, scale
        self._large = None

    def scaled(self, amount):
        return max(1, round(amount * self._scale))

    def empty_database(self):
        return Path(mkdtemp(dir=self._folder)) / "eights.db"

    async def large_database(self):
        """A copy of one with a million finished rounds in a league, and five million moves."""
        if self._large is None:
            self._large = self.empty_database()
            url = f"sqlite:///{self._large}"
            await league_speed.fill(url, self.scaled(1_000_000), self.scaled(50_000))
            with closing(sqlite3.connect(self._large)) as connection, connection:
                connection.execute(_OLD_MOVES, [self.scaled(5_000_000)])
        return _flushed_copy(self._large, self.empty_database())


def _flushed_copy(source, copy):
    """Left unflushed, it would hold up the bot's first commits."""
    shutil.copy(source, copy)
    with copy.open("rb") as written:
        os.fsync(written.fileno())
    return copy


@asynccontextmanager
async def serving(file, tables):
    """The bot on an ordinary restart, and a crowd that has yet to sit down."""
    async with StandIn(history=20) as discord:
        async with checked(Eights(discord, file)):
            pass
        crowd = Crowd(discord, tables)
        async with checked(Eights(discord, file)) as bot:
            yield crowd, bot


@asynccontextmanager
async def playing(file, tables):
    """The bot and a crowd in the middle of its games, with each player's hand on show."""
    async with serving(file, tables) as (crowd, bot):
        async with seeder(file) as dealer:
            await crowd.each(partial(sit_down, dealer))
        yield crowd, bot


async def sit_down(dealer, party, setup=USUAL):
    """Dealt all at once, thousands of tables would meet their first deadline all at once."""
    await dealer.deal(party, setup)
    await party.arrive()


@asynccontextmanager
async def checked(bot):
    """Figures from a bot that logged an error, or would not stop, mean nothing."""
    async with bot:
        yield bot
        if await bot.stop() or bot.errors():
            raise RuntimeError(f"The bot failed:\n{bot.log.read_text()[-4000:]}")


async def go_round(party):
    """Play until everyone is likely to have pressed something, as in a game under way."""
    return all([await party.move() for _ in party.people])
