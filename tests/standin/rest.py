"""The REST routes that the bot uses, with latency, rate limits and a count of every call."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

import orjson
from aiohttp import web
from cachetools import TTLCache

from tests.standin import payloads
from tests.standin.limits import Limiter
from tests.standin.world import Refusal, find_message, snowflake

NONCE_SECONDS = 180


@dataclass
class Calls:
    """Requests by the name of their handler, refused ones included."""

    counted: Counter = field(default_factory=Counter)
    # Calls on an interaction's token, which the global limit ignores.
    exempt: Counter = field(default_factory=Counter)
    # Those of the above that met a 429.
    limited: Counter = field(default_factory=Counter)
    # The other refusals, by (name, Discord's error code).
    refused: Counter = field(default_factory=Counter)

    def clear(self):
        for counter in vars(self).values():
            counter.clear()


class Rest:
    def __init__(self, world, gateway, interactions, latency, global_rate, channel_rate):
        self.world, self.gateway, self.interactions = world, gateway, interactions
        self.latency = latency
        self.global_limit = Limiter(global_rate, is_global=True)
        self.channel_limit = Limiter(channel_rate)
        self.calls = Calls()
        self.commands, self.emojis = [], {}
        self._nonces = TTLCache(100_000, NONCE_SECONDS)

    def routes(self):
        messages, hook = "/channels/{channel}/messages", "/webhooks/{app}/{token}"
        table = [
            ("POST", "/interactions/{id}/{token}/callback", self.interactions.callback),
            ("PATCH", hook + "/messages/{message}", self.interactions.token_edit),
            ("DELETE", hook + "/messages/{message}", self.interactions.token_delete),
            ("GET", hook + "/messages/{message}", self.interactions.token_fetch),
            ("POST", hook, self.interactions.follow_up),
            ("PATCH", messages + "/{message}", self.edit),
            ("DELETE", messages + "/{message}", self.delete),
            ("GET", messages + "/{message}", self.fetch),
            ("POST", messages, self.send),
            ("POST", "/users/@me/channels", self.open_dm),
            ("GET", "/users/@me", self.log_in),
            ("GET", "/oauth2/applications/@me", self.application),
            ("GET", "/gateway/bot", self.find_gateway),
            ("GET", "/applications/{app}/commands", self.list_commands),
            ("PUT", "/applications/{app}/commands", self.sync_commands),
            ("GET", "/applications/{app}/emojis", self.list_emojis),
            ("POST", "/applications/{app}/emojis", self.create_emoji),
            ("DELETE", "/applications/{app}/emojis/{emoji}", self.delete_emoji),
            ("*", "/{path:.*}", self.unknown_route),
        ]
        return [
            web.route(method, "/api/v10" + path, partial(self._serve, handler))
            for method, path, handler in table
        ]

    async def travel(self):
        """One way across the network."""
        if self.latency:
            await asyncio.sleep(self.latency / 2)

    async def _serve(self, handler, request):
        try:
            body = await _read(request)
        except ConnectionError:
            # The bot was killed halfway through sending.
            return web.Response(status=400)
        await self.travel()
        name, headers = handler.__name__, None
        try:
            headers = self._admit(name, request)
            result = handler(request, body)
            status = 204 if result is None else 200
        except Refusal as refusal:
            status, result, headers = refusal.status, refusal.body, refusal.headers or headers
            if status == 429:
                self.calls.limited[name] += 1
            else:
                self.calls.refused[name, result["code"]] += 1
        await self.travel()
        if result is None:
            return web.Response(status=status, headers=headers)
        return web.Response(
            status=status,
            headers=headers,
            body=orjson.dumps(result),
            content_type="application/json",
        )

    def _admit(self, name, request):
        if "token" in request.match_info:
            self.calls.exempt[name] += 1
            return None
        self.calls.counted[name] += 1
        if request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
            raise Refusal(401, 0, "401: Unauthorized")
        self.global_limit.spend()
        channel = request.match_info.get("channel")
        return self.channel_limit.spend(channel) if channel else None

    def send(self, request, body):
        channel = self._channel(request)
        if channel.person and not channel.person.accepts_dms:
            raise Refusal(403, 50007, "Cannot send messages to this user")
        nonce = str(body.get("nonce") or "")
        if len(nonce) > 25:
            raise Refusal(400, 50035, "Invalid Form Body")
        message = self._nonces.get(nonce) if body.get("enforce_nonce") else None
        if message is None:
            message = self.world.post(channel, body)
            if nonce:
                self._nonces[nonce] = message
        return payloads.message(message)

    def fetch(self, request, body):
        return payloads.message(self._message(request))

    def edit(self, request, body):
        return payloads.message(self.world.edit(self._message(request), body))

    def delete(self, request, body):
        self.world.delete(self._message(request))

    def open_dm(self, request, body):
        if person := self.world.people.get(int(body["recipient_id"])):
            return payloads.channel(person.dm)
        raise Refusal(400, 50033, "Invalid Recipient(s)")

    def log_in(self, request, body):
        return payloads.BOT

    def application(self, request, body):
        return payloads.APPLICATION

    def find_gateway(self, request, body):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {
            "url": self.gateway.url,
            "shards": self.gateway.shards,
            "session_start_limit": starts,
        }

    def list_commands(self, request, body):
        return self.commands

    def sync_commands(self, request, body):
        owned = {"application_id": str(payloads.BOT_ID), "version": str(snowflake())}
        self.commands = [command | owned | {"id": str(snowflake())} for command in body]
        return self.commands

    def list_emojis(self, request, body):
        return {"items": list(self.emojis.values())}

    def create_emoji(self, request, body):
        emoji = {"id": str(snowflake()), "name": body["name"], "animated": False, "available": True}
        self.emojis[emoji["id"]] = emoji
        return emoji

    def delete_emoji(self, request, body):
        if not self.emojis.pop(request.match_info["emoji"], None):
            raise Refusal(404, 10014, "Unknown Emoji")

    def unknown_route(self, request, body):
        raise Refusal(404, 0, f"The stand-in has no {request.method} {request.path}")

    def _channel(self, request):
        if channel := self.world.channels.get(int(request.match_info["channel"])):
            return channel
        raise Refusal(404, 10003, "Unknown Channel")

    def _message(self, request):
        return find_message(self._channel(request), request.match_info["message"], viewer=None)


async def _read(request):
    if request.headers.get("Content-Type", "").startswith("multipart/"):
        return orjson.loads((await request.post())["payload_json"])
    return orjson.loads(await request.read() or b"{}")
