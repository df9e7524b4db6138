"""`/health` and Prometheus's `/metrics`. Neither names a person, a server or a card."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
import prometheus_client as prometheus
from aiohttp import web

from bot.app import EightsBot
from bot.ui.routes import Handler

log = logging.getLogger(__name__)

_HEALTH_SECONDS = 3
_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)


@asynccontextmanager
async def pages(bot: EightsBot, is_standby: Callable[[], bool]) -> AsyncIterator[web.AppRunner]:
    registry = prometheus.CollectorRegistry()
    _measure(bot, registry)

    async def health(_: web.Request) -> web.Response:
        if is_standby():
            return web.Response(text="standby\n")
        if not bot.is_connected:
            return web.Response(status=503, text="not connected to Discord\n")
        with suppress(TimeoutError):
            if await asyncio.wait_for(bot.database.check(), _HEALTH_SECONDS):
                return web.Response(text="ok\n")
        return web.Response(status=503, text="the database cannot be written to\n")

    async def metrics(_: web.Request) -> web.Response:
        headers = {"Content-Type": prometheus.CONTENT_TYPE_LATEST}
        return web.Response(body=prometheus.generate_latest(registry), headers=headers)

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        yield runner
    finally:
        await runner.cleanup()


async def listen(runner: web.AppRunner, host: str, port: int) -> None:
    site = web.TCPSite(runner, host, port)
    try:
        await site.start()
    except OSError:
        await site.stop()
        raise
    log.info("Serving /health and /metrics at %s", site.name)


def _measure(bot: EightsBot, registry: prometheus.CollectorRegistry) -> None:
    prometheus.ProcessCollector(registry=registry)
    for name, meaning, reading in (
        ("connected", "1 while every shard is connected", lambda: bot.is_connected),
        ("database_writable", "1 while writes succeed", lambda: bot.database.is_writable),
        ("servers", "Servers that the bot is in", lambda: len(bot.guilds)),
        ("open_tables", "Tables that are not closed", lambda: len(bot.timers.alarms)),
        (
            "queued_requests",
            "Requests waiting for the rate limit",
            lambda: len(bot.transport.limiter),
        ),
        ("gateway_latency_seconds", "The heartbeat's round trip", lambda: bot.latency),
    ):
        prometheus.Gauge(f"eights_{name}", meaning, registry=registry).set_function(reading)

    seconds = prometheus.Histogram(
        "eights_interaction_seconds",
        "Time taken to serve a command or a press",
        registry=registry,
        buckets=_BUCKETS,
    )
    serve = bot.serve

    async def timed(interaction: discord.Interaction[Any], handler: Handler) -> None:
        with seconds.time():
            await serve(interaction, handler)

    bot.serve = timed

    errors = prometheus.Counter("eights_errors", "Errors logged", registry=registry)

    class CountErrors(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            errors.inc()

    logging.getLogger().addHandler(CountErrors(logging.ERROR))
