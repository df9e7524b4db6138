"""`eights run`."""

import asyncio
import logging
import signal
from contextlib import AsyncExitStack, suppress

from bot.app import EightsBot, create_bot
from bot.cli.login import reaching_discord, token_of
from bot.cli.trouble import TRY_AGAIN, Trouble
from bot.settings import Settings
from bot.ui.registration import invite_link

log = logging.getLogger(__name__)

_SPARE_LOGINS = 50  # for reconnecting


async def run(settings: Settings) -> None:
    token = token_of(settings)
    _cancel_on_sigterm()
    with suppress(asyncio.CancelledError):
        async with AsyncExitStack() as stack:
            bot = await stack.enter_async_context(create_bot(settings))
            if settings.metrics_port:
                await _monitor(bot, stack, settings.metrics_host, settings.metrics_port)
            with reaching_discord():
                await bot.login(token)
                assert bot.application_id
                print(f"Invite the bot with {invite_link(bot.application_id)}", flush=True)
                await _connect(bot)
    log.info("Stopped")


def _cancel_on_sigterm() -> None:
    """As asyncio does on Ctrl+C. Windows's loop has no `add_signal_handler`."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task

    def cancel() -> None:
        if not task.cancelling():  # a second signal must not cut the draining short
            task.cancel()

    signal.signal(signal.SIGTERM, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(cancel))


async def _monitor(bot: EightsBot, stack: AsyncExitStack, host: str, port: int) -> None:
    from bot.monitoring import monitored

    try:
        await stack.enter_async_context(monitored(bot, host, port))
    except OSError as error:
        advice = "Change EIGHTS_METRICS_PORT or EIGHTS_METRICS_HOST."
        raise Trouble(f"Cannot serve metrics: {error.strerror}.\n{advice}", TRY_AGAIN) from None


async def _connect(bot: EightsBot) -> None:
    bot.shard_count, _, logins = await bot.http.get_bot_gateway()
    # Discord resets the token of a bot that uses up its daily log-ins, as a crash loop would.
    if logins["remaining"] < bot.shard_count + _SPARE_LOGINS:
        seconds = logins["reset_after"] / 1000
        log.error("Today's log-ins are nearly used up. Waiting %.0f minutes", seconds / 60)
        await asyncio.sleep(seconds)
    await bot.connect()
