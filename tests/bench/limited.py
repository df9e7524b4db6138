"""A thousand tables under Discord's limits: 100 ms away, 50 requests/s, 5 per 5 s a channel."""

import asyncio
import time

from tests.bench.figures import Figure, milliseconds
from tests.bench.load import EVERY, TABLES
from tests.bench.rig import checked, playing
from tests.bench.traffic import Traffic
from tests.standin.limits import CHANNEL_RATE, GLOBAL_RATE, Limiter
from tests.standin.process import Eights
from tests.standin.saved import latest_tables, table_is_current

LATENCY = 0.1
# The tables are posted with the limits off. The restart that turns them on loses every token.
WARM_UP, SECONDS = 75, 45
PROMPT_ANSWER, PROMPT_HAND = 150, 1000  # ms, the round trip included
LONGEST_WAIT, AIM = 15, 5
CATCH_UP, GIVE_UP = 30, 90


class TableWaits:
    """How long each table's message goes from a move to its next edit."""

    def __init__(self, crowd):
        self.waits, self.edits, self._behind_since, self.edited_at = [], 0, {}, {}
        crowd.discord.watch(self._see)
        self._parties = {party.channel.id: party for party in crowd}

    def longest(self):
        now = time.monotonic()
        return max([0.0, *self.waits, *(now - since for since in self._behind_since.values())])

    def _see(self, message):
        party = self._parties.get(message.channel.id)
        if party and message is party.table:
            self.edits += 1
            self.edited_at[party] = time.monotonic()
            if since := self._behind_since.pop(party, None):
                self.waits.append(time.monotonic() - since)

    def moving(self, party):
        now = time.monotonic()
        if now - self.edited_at.get(party, 0) > LATENCY / 2:  # or the edit outran the answer
            self._behind_since.setdefault(party, now)


async def measure(rig):
    file = rig.empty_database()
    async with playing(file, rig.scaled(TABLES)) as (crowd, bot):
        discord, rest = crowd.discord, crowd.discord.rest
        await bot.stop()
        rest.latency = LATENCY
        rest.global_limit = Limiter(GLOBAL_RATE, is_global=True)
        rest.channel_limit = Limiter(CHANNEL_RATE)
        async with checked(Eights(discord, file, paced=True)) as bot:
            for party in crowd:
                party.lose_hands()
            await Traffic(crowd, bot).play(EVERY, rig.scaled(WARM_UP))
            tables = TableWaits(crowd)
            traffic = await Traffic(crowd, bot, tables.moving).play(EVERY, rig.scaled(SECONDS))
            edits, longest, edited = tables.edits, tables.longest(), len(tables.edited_at)
            caught_up = await _catch_up(crowd, file)
            refused = discord.calls.limited.total() / (traffic.counted + traffic.exempt)
    return [
        traffic.kept_up(),
        milliseconds("click to answer, p99", traffic.answers, 99, PROMPT_ANSWER),
        Figure("clicks unanswered after 3 s", traffic.unanswered, at_most=0),
        milliseconds("click to the next player's hand, median", traffic.next_hands, 50),
        milliseconds("click to the next player's hand, p90", traffic.next_hands, 90),
        milliseconds("click to the next player's hand, p99", traffic.next_hands, 99, PROMPT_HAND),
        Figure(
            "counted calls a second", traffic.counted / traffic.seconds, at_most=GLOBAL_RATE.calls
        ),
        Figure("table edits a move", edits / traffic.moves),
        Figure("longest wait for a table's edit", longest, "s", LONGEST_WAIT, aim=AIM),
        Figure("tables that were never edited under the load", len(crowd) - edited, at_most=0),
        Figure("end of the load until every table is current", caught_up, "s", at_most=CATCH_UP),
        Figure("calls that met a 429", refused * 100, "%", at_most=1),
    ]


async def _catch_up(crowd, file):
    began, behind = time.monotonic(), crowd
    while behind and time.monotonic() - began < GIVE_UP:
        await asyncio.sleep(1)
        tables = latest_tables(file)
        behind = [p for p in behind if not table_is_current(p, tables[p.channel.id])]
    return float("inf") if behind else time.monotonic() - began
