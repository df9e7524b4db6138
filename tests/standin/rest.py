"""The REST routes that the bot uses, with latency, rate limits and a count of every call."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

import orjson
from aiohttp import web

from tests.standin import payloads
from tests.standin.channels import Channels
from tests.standin.limits import SLOW_RATE, Limiter
from tests.standin.world import Refusal, snowflake

_SLOW_ROUTES = ("create_emoji", "sync_commands")
_BLOCKED = (
    "<!doctype html><title>Access denied | discord.com used Cloudflare to restrict access</title>"
)


@dataclass
class Calls:
    """Requests by the name of their handler, refused ones included."""

    counted: Counter = field(default_factory=Counter)
    # Calls on an interaction's token, which the global limit ignores.
    exempt: Counter = field(default_factory=Counter)
    # Those of the above that met a 429.
    limited: Counter = field(default_factory=Counter)
    # The other refusals, by (name, Discord's error code), or (name, 503) in an outage.
    refused: Counter = field(default_factory=Counter)

    def clear(self):
        for counter in vars(self).values():
            counter.clear()


class Rest:
    def __init__(self, world, gateway, interactions, latency, global_rate, channel_rate):
        self.world, self.gateway, self.interactions = world, gateway, interactions
        self.channels = Channels(world, gateway)
        self.latency = latency
        self.global_limit = Limiter(global_rate, is_global=True)
        self.channel_limit = Limiter(channel_rate)
        self.slow_limits = {name: Limiter(SLOW_RATE, bucket=name) for name in _SLOW_ROUTES}
        self.calls = Calls()
        self.commands, self.emojis = [], {}

    def routes(self):
        messages, hook = "/channels/{channel}/messages", "/webhooks/{app}/{token}"
        table = [
            ("POST", "/interactions/{id}/{token}/callback", self.interactions.callback),
            ("PATCH", hook + "/messages/{message}", self.interactions.token_edit),
            ("DELETE", hook + "/messages/{message}", self.interactions.token_delete),
            ("GET", hook + "/messages/{message}", self.interactions.token_fetch),
            ("POST", hook, self.interactions.follow_up),
            ("PATCH", messages + "/{message}", self.channels.edit),
            ("DELETE", messages + "/{message}", self.channels.delete),
            ("GET", messages + "/{message}", self.channels.fetch),
            ("POST", messages, self.channels.send),
            ("POST", messages + "/{message}/threads", self.channels.create_thread),
            ("POST", "/channels/{channel}/threads", self.channels.create_thread),
            ("PUT", "/channels/{channel}/thread-members/{user}", self.channels.add_thread_member),
            ("GET", "/channels/{channel}", self.channels.fetch_channel),
            ("DELETE", "/channels/{channel}", self.channels.delete_channel),
            ("POST", "/users/@me/channels", self.channels.open_dm),
            ("GET", "/guilds/{guild}", self.fetch_guild),
            ("GET", "/guilds/{guild}/threads/active", self.list_threads),
            ("GET", "/guilds/{guild}/members/{user}", self.fetch_member),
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
        await self.world.network.wait()
        name, headers = handler.__name__, None
        (self.calls.exempt if "token" in request.match_info else self.calls.counted)[name] += 1
        if (response := self._outage(name)) is not None:
            return response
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
        await self.world.network.wait()
        if result is None:
            return web.Response(status=status, headers=headers)
        return web.Response(
            status=status,
            headers=headers,
            body=orjson.dumps(result),
            content_type="application/json",
        )

    def _outage(self, name):
        """These answers come from in front of Discord's API, so they are not JSON."""
        if seconds := self.world.switches.blocked_seconds:
            self.calls.limited[name] += 1
            headers = {"Retry-After": str(seconds)}
            return web.Response(
                status=429, headers=headers, text=_BLOCKED, content_type="text/html"
            )
        if self.world.switches.is_api_down:
            self.calls.refused[name, 503] += 1
            return web.Response(status=503, text="upstream connect error")
        return None

    def _admit(self, name, request):
        switches, agent = self.world.switches, request.headers.get("User-Agent", "")
        if switches.requires_user_agent and not agent.startswith("DiscordBot ("):
            raise Refusal(403, 40333, "internal network error")
        if "token" in request.match_info:
            return None
        if request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
            raise Refusal(401, 0, "401: Unauthorized")
        self.global_limit.spend()
        if switches.has_slow_buckets and name in self.slow_limits:
            return self.slow_limits[name].spend()
        channel = request.match_info.get("channel")
        return self.channel_limit.spend(channel) if channel else None

    def fetch_guild(self, request, body):
        return payloads.bare_guild(self._guild(request))

    def list_threads(self, request, body):
        threads = [payloads.channel(each) for each in self._guild(request).channels if each.parent]
        return {"threads": threads, "members": []}

    def fetch_member(self, request, body):
        self._guild(request)
        user_id = int(request.match_info["user"])
        if user_id == payloads.BOT_ID:
            return payloads.member(payloads.BOT)
        if person := self.world.people.get(user_id):
            return payloads.member(payloads.user(person))
        raise Refusal(404, 10007, "Unknown Member")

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

    def _guild(self, request):
        guild = self.world.guilds.get(int(request.match_info["guild"]))
        if guild and guild.has_bot:
            return guild
        raise Refusal(404, 10004, "Unknown Guild")


async def _read(request):
    """The JSON body. If files came with it, their names are added as `uploads`."""
    if request.content_type.startswith("multipart/"):
        form = await request.post()
        uploads = [part.filename for part in form.values() if isinstance(part, web.FileField)]
        return orjson.loads(form["payload_json"]) | {"uploads": uploads}
    return orjson.loads(await request.read() or b"{}")
