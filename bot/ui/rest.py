"""Requests to Discord, through discord.py's retries and rate-limit buckets.

Its public methods take views and parse every answer into objects. These take and give plain data.
"""

import asyncio
import io
import time
from collections.abc import Mapping
from enum import IntEnum
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
import orjson
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.ui.components import Json

Files = Mapping[str, bytes]

ORIGINAL = "@original"
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
RESETS = (aiohttp.ClientConnectionError, ConnectionError)
_SWEEP_EVERY = 30  # seconds
_PATIENCE = 15  # seconds, after which a request counts as hung, discord.py's retries included


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    UNKNOWN_WEBHOOK = 10015
    TOO_OLD_TO_EDIT = 30046
    TOO_MANY_DMS = 40003
    ALREADY_ANSWERED = 40060
    NO_ACCESS = 50001
    DMS_CLOSED = 50007
    MISSING_PERMISSIONS = 50013
    INVALID_TOKEN = 50027
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_LOCKED = 160005


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def describe(error: BaseException) -> str:
    """For the log. An error's own text can quote a URL, and so a token."""
    status = getattr(error, "status", "")
    return f"{type(error).__name__} {status} {code_of(error) or ''}".strip()


class _Response(aiohttp.ClientResponse):
    async def text(self, encoding: str | None = None, errors: str = "strict") -> str:
        """An edit comes back with the whole message, which nobody needs decoded."""
        if self.method == "PATCH" and self.status == HTTPStatus.OK:
            await self.read()
            return "null"
        return await super().text(encoding, errors)


class Rest:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._sweep_at = 0.0
        self._token_session: aiohttp.ClientSession | None = None

    async def close(self) -> None:
        if self._token_session:
            await self._token_session.close()

    async def answer(
        self,
        interaction: discord.Interaction[Any],
        body: Json,
        files: Files | None = None,
        want_message: bool = False,
    ) -> Any:
        token = interaction.token
        route = _token_route("POST", f"/interactions/{interaction.id}/{token}/callback", token)
        query = {"with_response": "1"} if want_message else None
        return await self._by_token(route, body, files, query)

    async def follow_up(self, token: str, body: Json, files: Files | None = None) -> int:
        message = await self._by_token(self._webhook_route("POST", token, ""), body, files)
        return int(message["id"])

    async def edit_by_token(
        self, token: str, message: int | str, body: Json, files: Files | None = None
    ) -> None:
        route = self._webhook_route("PATCH", token, f"/messages/{message}")
        await self._by_token(route, body, files)

    async def send(self, channel: int, body: Json) -> int:
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel)
        return int((await self._as_bot(route, json=body))["id"])

    async def edit(self, channel: int, message: int, body: Json) -> None:
        await self._as_bot(_message_route("PATCH", channel, message), json=body)

    async def delete(self, channel: int, message: int) -> None:
        await self._as_bot(_message_route("DELETE", channel, message))

    async def open_dm(self, user_id: int) -> int:
        route = Route("POST", "/users/@me/channels")
        return int((await self._as_bot(route, json={"recipient_id": user_id}))["id"])

    def _webhook_route(self, method: str, token: str, tail: str) -> Route:
        return _token_route(method, f"/webhooks/{self._client.application_id}/{token}{tail}", token)

    async def _by_token(
        self, route: Route, body: Json, files: Files | None = None, query: Json | None = None
    ) -> Any:
        """These requests do not count against the global limit."""
        session = self._token_session = self._token_session or _new_session(self._client)
        content = _multipart(body, files) if files else {"payload": body}
        async with asyncio.timeout(_PATIENCE):
            return await async_context.get().request(route, session, params=query, **content)

    async def _as_bot(self, route: Route, **content: Any) -> Any:
        http = self._client.http
        if time.monotonic() >= self._sweep_at:
            self._sweep_buckets()
        try:
            async with asyncio.timeout(_PATIENCE):
                return await http.request(route, **content)
        except TimeoutError:
            # Cancelled while sleeping off a global 429, discord.py would never reopen this gate.
            http._global_over.set()
            raise

    def _sweep_buckets(self) -> None:
        """discord.py scans every rate-limit bucket for each new one, and keeps spent ones long."""
        self._sweep_at = time.monotonic() + _SWEEP_EVERY
        http = self._client.http
        http._try_clear_expired_ratelimits = lambda: None  # type: ignore[method-assign]
        for key, bucket in list(http._buckets.items()):
            is_spent = bucket.expires is None or bucket.is_expired()
            if is_spent and not (bucket.outgoing or bucket._pending_requests):
                del http._buckets[key]


def _new_session(client: discord.Client) -> aiohttp.ClientSession:
    """One that shares the client's open connections."""
    return aiohttp.ClientSession(
        connector=client.http.connector or None,
        connector_owner=False,
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),  # none but `_PATIENCE`
        response_class=_Response,
    )


def _token_route(method: str, path: str, token: str) -> Route:
    route = Route(method, path)
    route.webhook_token = token  # requests with one token share a rate limit
    return route


def _message_route(method: str, channel: int, message: int) -> Route:
    path = "/channels/{channel_id}/messages/{message_id}"
    return Route(method, path, channel_id=channel, message_id=message)


def _multipart(body: Json, files: Files) -> Json:
    uploads = [discord.File(io.BytesIO(content), name) for name, content in files.items()]
    parts: list[Json] = [{"name": "payload_json", "value": orjson.dumps(body).decode()}]
    parts += [
        {"name": f"files[{index}]", "value": upload.fp, "filename": upload.filename}
        for index, upload in enumerate(uploads)
    ]
    return {"multipart": parts, "files": uploads}
