"""`eights run`."""

import asyncio
import gc
import logging
import signal
import time
from contextlib import AsyncExitStack

from bot.app import EightsBot, create_bot
from bot.cli.errors import TRY_AGAIN, CliError
from bot.cli.login import reaching_discord, token_of
from bot.settings import Settings
from bot.ui.registration import invite_link

log = logging.getLogger(__name__)

_SPARE_LOGINS = 50  # for reconnecting


async def run(settings: Settings) -> None:
    token, stop = token_of(settings), _stop_signal()
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(create_bot(settings, wall=time.time))
        if settings.metrics_port:
            await _monitor(bot, stack, settings.metrics_host, settings.metrics_port)
        # Not a cancellation of `_serve`, which discord.py swallows while it is reconnecting.
        serving = asyncio.create_task(_serve(bot, token))
        await asyncio.wait([serving, stop], return_when=asyncio.FIRST_COMPLETED)
        if serving.done():
            serving.result()
        serving.cancel()
    log.info("Stopped")


def _stop_signal() -> asyncio.Task[object]:
    """Done on SIGTERM or Ctrl+C. Windows's loop has no `add_signal_handler`."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, on_signal)
    return asyncio.create_task(stop.wait())


async def _serve(bot: EightsBot, token: str) -> None:
    with reaching_discord():
        await bot.login(token)
        assert bot.application_id
        print(f"Invite the bot with {invite_link(bot.application_id)}", flush=True)
        _calm_the_collector()
        await _connect(bot)


def _calm_the_collector() -> None:
    """A move leaves almost no cycles, and a full collection stalls every table."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


async def _monitor(bot: EightsBot, stack: AsyncExitStack, host: str, port: int) -> None:
    from bot.monitoring import monitored

    try:
        await stack.enter_async_context(monitored(bot, host, port))
    except OSError as error:
        advice = "Change EIGHTS_METRICS_PORT or EIGHTS_METRICS_HOST."
        raise CliError(f"Cannot serve metrics: {error.strerror}.\n{advice}", TRY_AGAIN) from None


async def _connect(bot: EightsBot) -> None:
    bot.shard_count, _, logins = await bot.http.get_bot_gateway()
    # Discord resets the token of a bot that uses up its daily log-ins, as a crash loop would.
    if logins["remaining"] < bot.shard_count + _SPARE_LOGINS:
        seconds = logins["reset_after"] / 1000
        log.error("Today's log-ins are nearly used up. Waiting %.0f minutes", seconds / 60)
        await asyncio.sleep(seconds)
    await bot.connect()
