"""The gateway: it greets each shard, lists its servers and delivers events, uncompressed."""

import asyncio
from contextlib import suppress
from itertools import count

import orjson
from aiohttp import WSMsgType, web

from tests.standin import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Gateway:
    def __init__(self, world, shards):
        self.world, self.shards = world, shards
        self.url = None
        self.connected = asyncio.Event()
        self._sockets = {}
        self._sequence = count(1)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        try:
            await _send(socket, op=HELLO, d={"heartbeat_interval": 41_250})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(socket, orjson.loads(frame.data))
        finally:
            self._sockets = {n: each for n, each in self._sockets.items() if each is not socket}
            if len(self._sockets) < self.shards:
                self.connected.clear()
        return socket

    async def dispatch(self, guild, event, data):
        """Send an event to its shard. As on Discord, it is lost if that shard is away."""
        if (socket := self._sockets.get(self._shard_of(guild))) is not None:
            await self._emit(socket, event, data)

    async def close(self):
        sockets, self._sockets = self._sockets, {}
        self.connected.clear()
        for socket in sockets.values():
            await socket.close()

    def _shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0

    async def _emit(self, socket, event, data):
        await _send(socket, op=DISPATCH, t=event, s=next(self._sequence), d=data)

    async def _hear(self, socket, frame):
        if frame["op"] == HEARTBEAT:
            await _send(socket, op=HEARTBEAT_ACK)
        elif frame["op"] == RESUME:
            await _send(socket, op=INVALID_SESSION, d=False)
        elif frame["op"] == IDENTIFY:
            await self._welcome(socket, frame["d"].get("shard", [0])[0])

    async def _welcome(self, socket, shard):
        guilds = [guild for guild in self.world.guilds.values() if self._shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "application": payloads.APPLICATION,
            "session_id": f"shard-{shard}",
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        await self._emit(socket, "READY", ready)
        for guild in guilds:
            await self._emit(socket, "GUILD_CREATE", payloads.guild(guild))
        self._sockets[shard] = socket
        if len(self._sockets) == self.shards:
            self.connected.set()


async def _send(socket, **frame):
    # The bot may be killed at any moment.
    with suppress(ConnectionError):
        await socket.send_frame(orjson.dumps(frame), WSMsgType.TEXT)
