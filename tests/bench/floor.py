"""Measuring the floor on messages like those that the bot has just sent."""

import asyncio
from copy import copy
from statistics import mean

import orjson

from tests.bench.traffic import on_the_beat
from tests.standin.party import turn_offered
from tests.standin.process import BotProcess
from tests.standin.server import StandIn
from tests.standin.world import COMPONENTS_V2


def typical_layouts(crowd):
    """A waiting hand, a table and a hand on its turn, each the nearest to its kind's mean size."""
    playing = [party for party in crowd if party.is_under_way and party.live_hand]
    dms = (person.dm for party in playing if party.by_dm for person in party.people)
    hands = [max(dm.messages.values(), key=lambda m: m.id) for dm in dms if dm.messages]
    kinds = (
        [hand.layout for hand in hands if not turn_offered(hand)],
        [party.table.layout for party in playing],
        [party.live_hand.layout for party in playing],
    )
    return [_typical(layouts) for layouts in kinds]


def _typical(layouts):
    size = mean(map(len, layouts))
    return min(layouts, key=lambda layout: abs(len(layout) - size))


async def measure(folder, layouts, tables, every, seconds):
    """CPU seconds a click, and each click's wait for its answer."""
    async with StandIn() as discord:
        bodies = [{"flags": COMPONENTS_V2, "components": orjson.loads(each)} for each in layouts]

        def post_three():
            person = discord.add_person("Player")
            places = (person.dm, discord.add_channel(), discord.add_person("Next").dm)
            return [discord.world.post(*pair) for pair in zip(places, bodies, strict=True)]

        async def click(messages):
            hand, table, next_hand = messages
            on_turn = copy(hand)
            on_turn.layout = layouts[-1]
            button = {"id": 1, "type": 2, "custom_id": f"{_address(table)} {_address(next_hand)}"}
            try:
                waits.append((await discord.click(hand.owner, on_turn, button)).latency)
            except TimeoutError:
                waits.append(float("inf"))

        games, waits = [post_three() for _ in range(tables)], []
        models = map(_address, post_three())
        async with BotProcess(discord, folder, "tests.bench.floor_bot:main", *models) as floor:
            await on_the_beat(games, click, every, every)  # it sets up a rate limit a channel
            await asyncio.sleep(1)
            waits.clear()
            discord.calls.clear()
            before = floor.cpu_seconds()
            await on_the_beat(games, click, every, seconds)
            await asyncio.sleep(0.2)
            if floor.errors() or discord.calls.refused:
                raise RuntimeError(f"The floor failed:\n{floor.log.read_text()[-4000:]}")
            return (floor.cpu_seconds() - before) / len(waits), waits


def _address(message):
    return f"{message.channel.id}/{message.id}"
