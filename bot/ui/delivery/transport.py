"""What the bot adds to discord.py's requests: a User-Agent, a time limit, and heeding a 429.

It watches them through `http_trace`, the client's documented hook into aiohttp.
"""

import asyncio
import logging
import math
import time
from collections.abc import Coroutine
from contextvars import ContextVar
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, TypeVar

import aiohttp
import discord

from bot.background import Background
from bot.ui.delivery.errors import Code, code_of
from bot.ui.delivery.limiter import RateLimiter

log = logging.getLogger(__name__)

T = TypeVar("T")

TIME_LIMIT = 15  # seconds for a request, discord.py's retries included
USER_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"
_DM_PAUSE = 30  # seconds after Discord says that DMs are being opened too fast


@dataclass(slots=True)
class _Request:
    timeout: asyncio.Timeout
    limited_until: float = 0


_current: ContextVar[_Request | None] = ContextVar("request", default=None)


class Transport:
    client: discord.Client  # set by the client, which needs `trace` in order to be made

    def __init__(self, requests_per_second: int, background: Background) -> None:
        self.limiter = RateLimiter(requests_per_second)
        self.background = background
        self.answered_at = -math.inf  # when Discord last carried out a request
        self.dms_resume_at = -math.inf  # infinity once Discord has flagged the bot
        self._blocked_until = -math.inf
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._add_user_agent)
        self.trace.on_request_end.append(self._heed_rate_limit)

    async def request(self, call: Coroutine[Any, Any, T]) -> T:
        """Await one of discord.py's requests, which would otherwise hang for five minutes."""
        if (wait := self._blocked_until - time.monotonic()) > 0:
            call.close()
            raise discord.RateLimited(wait)
        request = _Request(asyncio.timeout(TIME_LIMIT))
        previous = _current.set(request)
        try:
            async with request.timeout:
                result = await call
        except TimeoutError:
            if (wait := request.limited_until - time.monotonic()) > 0:
                raise discord.RateLimited(wait) from None
            raise
        except discord.HTTPException as error:
            self._heed_dm_limits(error)
            raise
        finally:
            _current.reset(previous)
        self.answered_at = time.monotonic()
        return result

    def _heed_dm_limits(self, error: discord.HTTPException) -> None:
        """Both of these are about the bot, so they hold for every table."""
        if code_of(error) == Code.TOO_MANY_DMS:
            self.dms_resume_at = max(self.dms_resume_at, time.monotonic() + _DM_PAUSE)
        elif code_of(error) == Code.FLAGGED_AS_SPAM and self.dms_resume_at < math.inf:
            self.dms_resume_at = math.inf
            log.error(
                "Discord has flagged this bot as spam (20026), so it opens no more DMs until it is "
                "restarted. Players can still press My hand. Appeal at https://dis.gd/contact"
            )

    async def _add_user_agent(
        self, _session: object, _context: object, start: aiohttp.TraceRequestStartParams
    ) -> None:
        """discord.py leaves it off requests by an interaction's token, and Discord requires it."""
        if not start.headers.get("User-Agent", "").startswith("DiscordBot"):
            start.headers["User-Agent"] = USER_AGENT

    async def _heed_rate_limit(
        self, _session: object, _context: object, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if end.response.status != HTTPStatus.TOO_MANY_REQUESTS:
            return
        headers, request = end.response.headers, _current.get()
        wait = float(headers.get("Retry-After", 1))
        is_blocked = "Via" not in headers  # Cloudflare answered, and Discord never saw it
        is_global = is_blocked or "X-RateLimit-Global" in headers
        if is_blocked:
            self._blocked_until = time.monotonic() + wait
            log.error("Discord has blocked this machine's address for %.0f minutes", wait / 60)
        if is_global:
            self.limiter.pause(wait)
        if request and is_global:
            # Cancelled while it sleeps off a global 429, discord.py never sends another request.
            request.timeout.reschedule(asyncio.get_running_loop().time() + wait + TIME_LIMIT)
        elif request:
            request.limited_until = time.monotonic() + wait
