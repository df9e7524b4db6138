"""Whether players can see their tables and answer them, which is when their timers may run."""

import asyncio
import math
import time
from collections import defaultdict, deque
from contextlib import suppress

import discord

from bot.storage.preferences import Preferences
from bot.tables import deadlines
from bot.tables.clock import Clock
from bot.tables.outages import Outage
from bot.tables.table import Table
from bot.ui.delivery.errors import FAILURES
from bot.ui.delivery.transport import Transport
from bot.ui.messages.publisher import Publisher

_RECENT = 2  # seconds for which an answer from Discord is proof enough
_GATEWAY_TIMEOUT = 3
SILENCE_UNNOTICED = 105  # a heartbeat's interval, and discord.py's wait for its answer
_DM_SHARD = 0


class _Shard:
    def __init__(self, started: float) -> None:
        self.outages: deque[Outage] = deque([Outage(started)], maxlen=50)  # it starts disconnected
        self.heard_at = started  # on the game clock
        self.answers_pings = False

    @property
    def is_connected(self) -> bool:
        return self.outages[-1].ended < math.inf


class Reachability:
    def __init__(
        self, transport: Transport, publisher: Publisher, preferences: Preferences, clock: Clock
    ) -> None:
        self._transport, self._client = transport, transport.client
        self._publisher, self._preferences, self._clock = publisher, preferences, clock
        self._shards: dict[int, _Shard] = defaultdict(lambda: _Shard(clock.first_reading))

    @property
    def shards_connected(self) -> int:
        return sum(shard.is_connected for shard in self._shards.values())

    def connected(self, shard_id: int) -> None:
        shard = self._shards[shard_id]
        shard.heard_at = self._clock.now()
        if not shard.is_connected:
            shard.outages.append(Outage(shard.outages.pop().began, shard.heard_at))

    def disconnected(self, shard_id: int) -> None:
        if (shard := self._shards[shard_id]).is_connected:
            began = max(shard.heard_at, self._clock.now() - SILENCE_UNNOTICED)
            shard.outages.append(Outage(began))

    def heard(self, guild_id: int | None) -> None:
        self._shards[self._shard_of(guild_id)].heard_at = self._clock.now()

    async def api_answers(self) -> bool:
        if time.monotonic() - self._transport.answered_at > _RECENT:
            try:
                await self._transport.request(self._client.application_info())
            except FAILURES:
                return False
        return True

    async def outages_of(self, table: Table) -> list[Outage]:
        """When the people whom the table is waiting for were cut off from it."""
        waited_for = table.people if table.turn is None else [table.seats[table.turn]]
        needed = {self._shard_of(table.guild_id)}
        for seat in waited_for:
            if seat.user_id and (await self._preferences.person(seat.user_id)).hands_by_dm:
                needed.add(_DM_SHARD)
        countdown = deadlines.countdown(table)
        is_timing_out = table.turn is not None and countdown and countdown <= self._clock.now()
        outages = await self._publisher.time_unseen(table)
        for shard_id in needed:
            shard = self._shards[shard_id]
            outages += shard.outages
            if is_timing_out and await self._is_silent(shard_id):
                outages.append(Outage(shard.heard_at))
        return outages

    async def ping(self, shard_id: int) -> bool:
        """A round trip on the gateway, whose heartbeats take a minute or two to show a fault."""
        shard, client = self._shards[shard_id], self._client
        guild = next((each for each in client.guilds if each.shard_id == shard_id), None)
        if guild and client.user and shard.is_connected:
            with suppress(*FAILURES, discord.ConnectionClosed):
                async with asyncio.timeout(_GATEWAY_TIMEOUT):
                    await guild.query_members(user_ids=[client.user.id], cache=False)
                shard.heard_at, shard.answers_pings = self._clock.now(), True
                return True
        shard.answers_pings &= guild is not None
        return False

    async def _is_silent(self, shard_id: int) -> bool:
        shard = self._shards[shard_id]
        is_quiet = shard.answers_pings and self._clock.now() - shard.heard_at > _RECENT
        return is_quiet and not await self.ping(shard_id)

    def _shard_of(self, guild_id: int | None) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1) if guild_id else _DM_SHARD
