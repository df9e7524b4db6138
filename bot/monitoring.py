"""`/health` and Prometheus's `/metrics`. Neither names a person, a server or a card."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord
import prometheus_client as prometheus
from aiohttp import web

from bot.app import EightsBot
from bot.storage.database import Unavailable
from bot.ui.routes import Handler

log = logging.getLogger(__name__)

_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)


@asynccontextmanager
async def monitored(bot: EightsBot, host: str, port: int) -> AsyncIterator[None]:
    registry = prometheus.CollectorRegistry()
    _measure(bot, registry)

    async def health(_: web.Request) -> web.Response:
        if not bot.is_connected:
            return web.Response(status=503, text="not connected to Discord\n")
        try:
            await bot.notes.get("clock")
        except Unavailable:
            return web.Response(status=503, text="the database does not answer\n")
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        headers = {"Content-Type": prometheus.CONTENT_TYPE_LATEST}
        return web.Response(body=prometheus.generate_latest(registry), headers=headers)

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        site = web.TCPSite(runner, host, port)
        await site.start()
        log.info("Serving /health and /metrics at %s", site.name)
        yield
    finally:
        await runner.cleanup()


def _measure(bot: EightsBot, registry: prometheus.CollectorRegistry) -> None:
    prometheus.ProcessCollector(registry=registry)
    for name, meaning, reading in (
        ("connected", "1 while every shard is connected", lambda: bot.is_connected),
        ("servers", "Servers that the bot is in", lambda: len(bot.guilds)),
        ("open_tables", "Tables that are not closed", lambda: len(bot.tables.alarms)),
        ("queued_requests", "Requests waiting for the rate limit", lambda: len(bot.budget)),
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
