"""The line between the bot and SimCord, with what SimCord lacks: delays, failures and nonces."""

import asyncio
import json
import math
from collections.abc import Callable
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import discord
import simcord.env
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter, _path_of

EPHEMERAL = 1 << 6
HANG = 10**7  # seconds
NONCE_LIFE = 120


def error(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


class Call(NamedTuple):
    kind: str  # answer, follow-up, send, edit, delete or other
    by_token: bool
    channel_id: int | None
    reader: int | None  # the only person who can see the message, if it is private
    body: dict | None
    at: float
    interaction_id: int | None


def to_table(call):
    """The bot's own requests about public messages."""
    return call.kind in ("send", "edit", "delete") and call.reader is None


def to_hand_of(player):
    return lambda call: call.kind in ("send", "edit") and call.reader == player.id


def answers(call):
    return call.kind == "answer"


@dataclass
class Fault:
    hits: Callable[[Call], object]
    error: BaseException | None = None
    delay: float = 0
    arrives: bool = False  # Discord acts on the request, and it is the response that suffers
    times: float = math.inf


class Wire:
    def __init__(self, world):
        self.env = world.env
        self.calls = []
        self.faults = []
        self.watch = lambda call, fault: None
        self._nonces = {}
        self._flags = {}  # by message, kept for a late edit of one that has been deleted

    def fail(self, hits, error=None, **how):
        self.faults.append(Fault(hits, error, **how))

    def mend(self):
        self.faults.clear()

    def count(self, hits):
        return sum(1 for call in self.calls if hits(call))

    @asynccontextmanager
    async def together(self):
        """The bot starts on the presses made in here only once all have arrived."""

        async def not_yet(**_):
            pass

        with patch.object(self.env, "_settle_internal", not_yet):
            yield
        await self.env.settle()

    async def carry(self, route, body, request):
        call = self._describe(route.method, _path_of(route.url), body)
        fault = next((f for f in self.faults if f.times > 0 and f.hits(call)), None)
        self.calls.append(call)
        self.watch(call, fault)
        if fault is None:
            await asyncio.sleep(0)  # a real request lets other work run
            return await self._deliver(call, request)
        fault.times -= 1
        response = await self._deliver(call, request) if fault.arrives else None
        await asyncio.sleep(fault.delay)
        if fault.error:
            raise fault.error.with_traceback(None)
        return response if fault.arrives else await self._deliver(call, request)

    async def _deliver(self, call, request):
        nonce = call.kind == "send" and call.body.get("nonce")
        sent_at, response = self._nonces.get(nonce, (-math.inf, None))
        if call.at - sent_at > NONCE_LIFE:
            response = await request()
            if nonce:
                self._nonces[nonce] = (call.at, response)
        return response

    def _describe(self, method, path, body):
        backend, now = self.env.backend, self.env.now().timestamp()
        root, *parts = path.strip("/").split("/")
        if root == "channels":
            kind = {"POST": "send", "PATCH": "edit", "DELETE": "delete"}[method]
            return Call(kind, False, int(parts[0]), self._recipient(int(parts[0])), body, now, None)
        if root not in ("interactions", "webhooks"):
            return Call("other", False, None, None, body, now, None)
        record = backend.interactions[backend.interaction_tokens[parts[1]]]
        if root == "interactions":
            kind, message_id = "answer", record.source_message_id if body["type"] == 7 else None
            body = body.get("data")
        elif method == "POST":
            kind, message_id = "follow-up", None
        else:
            kind = "edit" if method == "PATCH" else "delete"
            message_id = record.message_id if parts[3] == "@original" else int(parts[3])
        message = backend.messages.get(record.channel_id, {}).get(message_id)
        if message:
            self._flags[message_id] = message.flags
        flags = self._flags.get(message_id, (body or {}).get("flags", 0))
        reader = record.user_id if flags & EPHEMERAL else self._recipient(record.channel_id)
        return Call(kind, True, record.channel_id, reader, body, now, record.id)

    def _recipient(self, channel_id):
        dms = self.env.backend.dm_channels
        return next((user_id for user_id, dm in dms.items() if dm == channel_id), None)


@contextmanager
def wired(world):
    wire = Wire(world)
    as_bot, by_token = FakeHTTPClient.request, FakeWebhookAdapter.request
    is_parked = simcord.env._is_parked

    async def carry_as_bot(client, route, **content):
        body = _body(content.get("json"), content.get("form"))
        return await wire.carry(route, body, lambda: as_bot(client, route, **content))

    async def carry_by_token(adapter, route, session, **content):
        body = _body(content.get("payload"), content.get("multipart"))
        return await wire.carry(route, body, lambda: by_token(adapter, route, session, **content))

    def is_parked_or_behind_one(state, task, deadline):
        return is_parked(state, task, deadline) or _awaits_a_lock(task)

    with (
        patch.object(FakeHTTPClient, "request", carry_as_bot),
        patch.object(FakeWebhookAdapter, "request", carry_by_token),
        patch.object(simcord.env, "_is_parked", is_parked_or_behind_one),
    ):
        yield wire


def _body(plain, parts):
    return json.loads(parts[0]["value"]) if parts else plain


def _awaits_a_lock(task):
    """Then the bot is as settled as the lock's holder is, which may be in a hung request."""
    inner = task.get_coro()
    while hasattr(getattr(inner, "cr_await", None), "cr_code"):
        inner = inner.cr_await
    waiter = task._fut_waiter
    is_lock = getattr(inner, "cr_code", None) is asyncio.Lock.acquire.__code__
    return is_lock and waiter is not None and not waiter.done()
