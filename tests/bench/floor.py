"""The bot's CPU beside the floor's, on the messages and routes that the bot has just used."""

import asyncio
from copy import copy
from random import Random
from statistics import mean
from typing import NamedTuple

import orjson

from tests.bench.figures import Figure, milliseconds
from tests.bench.floor_bot import HOLD
from tests.bench.traffic import on_the_beat
from tests.standin.party import Crowd, turn_offered
from tests.standin.process import BotProcess
from tests.standin.server import StandIn
from tests.standin.world import COMPONENTS_V2

REQUIRED, AIM = 2.5, 2


class Workload(NamedTuple):
    tables: int
    # A waiting hand, a table and a hand on its turn, each the nearest to its kind's mean size.
    layouts: list
    # Calls a move that went by the channel's route and not by a token.
    counted: float

    @classmethod
    def of(cls, traffic):
        playing = [party for party in traffic.crowd if party.is_under_way and party.live_hand]
        dms = (person.dm for party in playing if party.by_dm for person in party.people)
        hands = [max(dm.messages.values(), key=lambda m: m.id) for dm in dms if dm.messages]
        kinds = (
            [hand.layout for hand in hands if not turn_offered(hand)],
            [party.table.layout for party in playing],
            [party.live_hand.layout for party in playing],
        )
        return cls(len(traffic.crowd), [*map(_typical, kinds)], traffic.counted / traffic.moves)


def _typical(layouts):
    size = mean(map(len, layouts))
    return min(layouts, key=lambda layout: abs(len(layout) - size))


class Game:
    """A table and two hands that take turns, by DM or in the channel."""

    def __init__(self, party, workload, random):
        self.discord, self.workload, self.random = party.discord, workload, random
        self.host, post = party.people[0], party.discord.world.post
        waiting, table, _ = (
            {"flags": COMPONENTS_V2, "components": orjson.loads(each)} for each in workload.layouts
        )
        self.table = post(party.channel, table)
        self.hands = [
            post(person.dm, waiting) if party.by_dm else post(party.channel, waiting, person)
            for person in party.people[:2]
        ]

    async def leave_tokens(self):
        for message in (self.table, *self.hands):
            await self._click(message, HOLD)

    async def move(self):
        self.hands.reverse()
        hand, next_hand = copy(self.hands[0]), self.hands[1]
        hand.layout = self.workload.layouts[-1]
        channel_id = self.table.channel.id if self.random.random() < self.workload.counted else 0
        return await self._click(hand, f"{next_hand.id} {self.table.id} {channel_id}")

    async def _click(self, message, custom_id):
        button = {"id": 1, "type": 2, "custom_id": custom_id}
        return (await self.discord.click(message.owner or self.host, message, button)).latency


async def compare(folder, workload, cpu, every, seconds, cpu_aim=None):
    """Figures for a bot that spent `cpu` seconds a move."""
    floor_cpu, waits = await _measure(folder, workload, every, seconds)
    size = sum(map(len, workload.layouts))
    return [
        Figure("bot CPU a move, commit included", cpu * 1000, "ms", aim=cpu_aim),
        Figure(f"floor CPU a click, sending {size:,} B", floor_cpu * 1000, "ms"),
        Figure("bot CPU against the floor", cpu / floor_cpu, "×", REQUIRED, aim=AIM),
        milliseconds("the floor's click to answer, median", waits, 50),
        milliseconds("the floor's click to answer, p99", waits, 99),
    ]


async def _measure(folder, workload, every, seconds):
    """CPU seconds a click, and each click's wait for its answer."""
    layouts, waits, random = folder / "layouts.json", [], Random(0)
    layouts.write_bytes(b"[%b]" % b",".join(workload.layouts))

    async def move(game):
        waits.append(await game.move())

    async with StandIn(answer_seconds=30) as discord:
        discord.switches.requires_user_agent = False
        crowd = Crowd(discord, workload.tables)
        games = {party: Game(party, workload, random) for party in crowd}
        discord.world.watchers.clear()
        async with BotProcess(discord, folder, "tests.bench.floor_bot:main", layouts) as floor:
            await crowd.each(lambda party: games[party].leave_tokens())
            await on_the_beat(games.values(), move, every, every)  # to warm its caches
            await asyncio.sleep(0.5)
            waits.clear()
            before = floor.cpu_seconds()
            await on_the_beat(games.values(), move, every, seconds)
            await asyncio.sleep(0.2)
            if floor.errors() or discord.calls.refused:
                raise RuntimeError(f"The floor failed:\n{floor.log.read_text()[-4000:]}")
            return (floor.cpu_seconds() - before) / len(waits), waits
