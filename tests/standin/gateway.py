"""The gateway: it greets each shard, lists its servers and delivers events, uncompressed."""

import asyncio
from contextlib import suppress
from itertools import count

import orjson
from aiohttp import WSMsgType, web
from discord import Intents

from tests.standin import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_TRY_AGAIN = 4000  # a close code
REQUEST_MEMBERS = 8


class Gateway:
    def __init__(self, world, shards):
        self.world, self.shards = world, shards
        self.url = None
        self.heartbeat_seconds = 41.25
        self.intents = Intents.none()
        self.connected = asyncio.Event()
        self._sockets = {}
        self._cut_off = set()
        self._sequence = count(1)
        self._announcements = set()
        world.watchers.append(self._tell_of_message)

    async def serve(self, request):
        await self.world.network.wait()
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        try:
            await _send(socket, op=HELLO, d={"heartbeat_interval": self.heartbeat_seconds * 1000})
            async for frame in socket:
                await self.world.network.wait()
                if frame.type is WSMsgType.TEXT:
                    await self._hear(socket, orjson.loads(frame.data))
        finally:
            self._sockets = {n: each for n, each in self._sockets.items() if each is not socket}
            if len(self._sockets) < self.shards:
                self.connected.clear()
        return socket

    async def dispatch(self, guild, event, data):
        """Send an event to its shard. It is lost if that shard is away or the network silent."""
        socket = self._sockets.get(self.shard_of(guild))
        if socket is not None and self.world.network.is_set():
            await self._emit(socket, event, data)

    def announce(self, guild, event, data):
        """`dispatch`, for a caller that cannot wait."""
        task = asyncio.create_task(self.dispatch(guild, event, data))
        self._announcements.add(task)
        task.add_done_callback(self._announcements.discard)

    async def cut_off(self, shard):
        """Drop one shard, and turn it away until `let_back`."""
        self._cut_off.add(shard)
        self.connected.clear()
        if (socket := self._sockets.pop(shard, None)) is not None:
            await socket.close(code=_TRY_AGAIN)

    def let_back(self, shard):
        """discord.py tries every five seconds or so. `connected` is set when it is in."""
        self._cut_off.discard(shard)

    async def close(self):
        sockets, self._sockets = self._sockets, {}
        self.connected.clear()
        for socket in sockets.values():
            await socket.close()

    def shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0

    def _tell_of_message(self, message):
        """A bot that asks for message events also gets them for what it posts and edits itself."""
        guild = message.channel.guild
        is_wanted = self.intents.guild_messages if guild else self.intents.dm_messages
        if is_wanted and not message.ephemeral and (not guild or guild.has_bot):
            self.announce(guild, *payloads.message_event(message))

    async def _emit(self, socket, event, data):
        await _send(socket, op=DISPATCH, t=event, s=next(self._sequence), d=data)

    async def _hear(self, socket, frame):
        if frame["op"] == HEARTBEAT:
            await _send(socket, op=HEARTBEAT_ACK)
        elif frame["op"] == REQUEST_MEMBERS:
            chunk = {key: frame["d"][key] for key in ("guild_id", "nonce")}
            chunk |= {"members": [], "chunk_index": 0, "chunk_count": 1}
            await self._emit(socket, "GUILD_MEMBERS_CHUNK", chunk)
        elif frame["op"] == RESUME:
            await _send(socket, op=INVALID_SESSION, d=False)
        elif frame["op"] == IDENTIFY:
            self.intents = Intents(frame["d"].get("intents", 0))
            if (shard := frame["d"].get("shard", [0])[0]) in self._cut_off:
                await socket.close(code=_TRY_AGAIN)
            else:
                await self._welcome(socket, shard)

    async def _welcome(self, socket, shard):
        guilds = [g for g in self.world.guilds.values() if g.has_bot and self.shard_of(g) == shard]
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
