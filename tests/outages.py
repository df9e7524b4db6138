"""Each kind of outage, in SimCord. Each lasts for the given seconds, and is then mended."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

import discord

from bot.storage.database import Database, Unavailable
from tests.publishing.wire import HANG, Fault, error


@contextmanager
def _failing(wire, **how):
    wire.faults.insert(0, fault := Fault(lambda call: True, **how))
    yield
    wire.faults.remove(fault)


async def api_down(world, wire, seconds):
    with _failing(wire, error=error(503)):
        await world.wait(seconds)


async def network_silent(world, wire, seconds):
    with _failing(wire, delay=HANG):
        await world.wait(seconds)


async def gateway_silent(world, wire, seconds):
    """Requests work, but the socket is dead and nothing says so until its heartbeat is missed."""

    async def lost(*_, **__):
        await asyncio.sleep(HANG)

    with world.env._bot_scope():
        world.bot.dispatch("shard_ready", 0)  # SimCord adds its servers after the log-in
    await world.wait(0)
    with patch.object(discord.Guild, "query_members", lost):
        await world.wait(min(seconds, 30))
        await lose_shard(world, 0, max(0, seconds - 30))


async def read_only(world, wire, seconds):
    with patch.object(Database, "_commit", side_effect=Unavailable("simulated: read-only")):
        await world.wait(seconds)


async def sleep(world, wire, seconds):
    """Both clocks jump, and every timer that came due rings late."""
    world.env.backend.advance_clock(seconds)
    await world.wait(0)


async def lose_shard(world, shard, seconds, *, of=1):
    def dispatch(event, shard):
        with world.env._bot_scope():
            world.bot.dispatch(event, shard)

    for other in range(1, of):
        dispatch("shard_connect", other)
    dispatch("shard_disconnect", shard)
    await world.wait(seconds)
    dispatch("shard_resumed", shard)
    await world.wait(0)


def step_wall_clock(world, seconds):
    clock = world.bot.tables.clock
    clock.wall = lambda wall=clock.wall: wall() + seconds


OUTAGES = {
    "503": api_down,
    "silent network": network_silent,
    "silent gateway": gateway_silent,
    "read-only database": read_only,
    "sleep": sleep,
    "lost shard": lambda world, wire, seconds: lose_shard(world, 0, seconds),
}
