"""Saved tables for a crowd, made by the bot's own table service without its interface."""

import time
from contextlib import asynccontextmanager
from functools import partial
from random import Random
from unittest.mock import patch

from bot.league.service import League
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.games import GameStore
from bot.storage.migrate import migrate
from bot.storage.preferences import Preferences
from bot.tables import lobby, play
from bot.tables.clock import Clock
from bot.tables.service import Tables
from bot.tables.table import Seat, Setup, Table
from engine.players import cast
from engine.view import player_view
from tests.standin.world import snowflake

USUAL = Setup()
_PERSON = schema.people.insert()


class Seeder:
    def __init__(self, database):
        self._database, self._random = database, Random(0)
        league = League(database, Preferences(database), time.time)
        self._store = GameStore(database, league.record)
        self._tables = Tables(self._store, Clock(time.time))

    async def open(self, party, prepare, setup=USUAL):
        """Seat the party and commit what `prepare(change)` does. Nothing awaits publishing."""
        people, channel = party.people, party.channel
        seats = tuple(Seat(person.name, person.id) for person in people)
        table = Table(
            1, snowflake(), channel.guild.id, channel.id, "en", people[0].id, setup, seats
        )
        choices = [{"id": person.id, "hands_by_dm": party.by_dm} for person in people]
        await self._database.write(*((_PERSON, row) for row in choices))
        table = await self._tables.open(table, prepare)
        await self._store.mark_shown({table.id: table.version})
        return table

    async def deal(self, party, setup=USUAL, *, mid_round=True):
        """Tables that are some way into their rounds do not all end them together."""
        moves = self._random.randrange(40) if mid_round else 0
        await self.open(party, partial(_deal, str(self._random.random()), moves), setup)


def _deal(seed, moves, change):
    lobby.deal(change, change.table.host, seed, None)
    for _ in range(moves):
        before, seat = (change.table, [*change.events]), change.table.turn
        action = cast.choose(cast.Character.WALTER, player_view(change.match, seat))
        play.move(change, change.table.seats[seat].user_id, action)
        if change.match.outcome:
            change.table, change.events = before
            return


@asynccontextmanager
async def seeder(file):
    database = Database(f"sqlite:///{file}")
    try:
        with patch("bot.storage.sqlite._BUSY_SECONDS", 60):  # a busy bot rarely lets go of the file
            await migrate(database)
            yield Seeder(database)
    finally:
        await database.close()


async def seed(file, crowd, setup=USUAL, *, mid_round=True):
    async with seeder(file) as tables:
        await crowd.each(partial(tables.deal, setup=setup, mid_round=mid_round), at_once=100)
