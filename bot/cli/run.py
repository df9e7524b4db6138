"""`eights run`."""

import asyncio
import errno
import gc
import logging
import time
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

import discord

from bot.app import EightsBot, create_bot
from bot.cli.errors import TRY_AGAIN, CliError, explained
from bot.cli.login import Blocked, reaching_discord, token_of
from bot.cli.stopping import stop_signal, until
from bot.cli.upgrade import bring_up_to_date
from bot.settings import Settings
from bot.storage import active, backups
from bot.storage.daily_backups import keep_backed_up
from bot.storage.database import Unavailable
from bot.storage.revisions import revision_of
from bot.ui.invite import invite_link

log = logging.getLogger(__name__)

_SPARE_LOGINS = 50  # for reconnecting
_RETRY_SECONDS = 0.25  # for the lock and for the metrics port
_CHECKED_BYTES = 100_000_000  # a larger file would hold up the start; its daily backup reads it


async def run(settings: Settings) -> None:
    token, stop = token_of(settings), stop_signal()
    while not stop.done():  # a client logs in only once, so each try has a new one
        bot = create_bot(settings, wall=time.time)
        with explained(bot.database):
            try:
                async with bot, AsyncExitStack() as stack:
                    await until(stop, _Process(bot, token, stack).serve())
                    bot.database.is_stopping = True
            except Unavailable as error:
                if not stop.done():
                    raise
                log.warning("The database could not be reached while stopping: %s", error)
    log.info("Stopped")


class _Process:
    """The steps from starting to playing. What they open is closed by the stack."""

    def __init__(self, bot: EightsBot, token: str, stack: AsyncExitStack) -> None:
        self._bot, self._token, self._stack = bot, token, stack
        self._settings, self._database = bot.settings, bot.database
        self._is_standby = False

    async def serve(self) -> None:
        """Returns only when it is time to start afresh."""
        if warning := await active.inspect_server(self._database):
            log.warning(warning)
        is_first = await self._database.try_lock()
        await self._monitor(wait_for_port=not is_first)
        try:
            if not is_first:
                await self._stand_by()
            await self._prepare_database()
            await until(self._spawn(active.watch(self._database)), self._play())
        except Blocked as block:
            log.warning("%s Waiting until then", block)
            async with active.lock_kept_alive(self._database):
                await asyncio.sleep(block.seconds)
        else:
            raise CliError("The connection to Discord ended.", TRY_AGAIN)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._stack.callback(task.cancel)
        return task

    async def _monitor(self, *, wait_for_port: bool) -> None:
        host, port = self._settings.metrics_host, self._settings.metrics_port
        if not port:
            return
        from bot.monitoring import listen, pages

        runner = await self._stack.enter_async_context(pages(self._bot, lambda: self._is_standby))

        async def listen_when_free() -> None:
            log.info("Waiting for port %d, which is in use", port)
            while True:
                await asyncio.sleep(_RETRY_SECONDS)
                with suppress(OSError):
                    return await listen(runner, host, port)

        try:
            await listen(runner, host, port)
        except OSError as error:
            if not (wait_for_port and error.errno == errno.EADDRINUSE):
                advice = "Change EIGHTS_METRICS_PORT or EIGHTS_METRICS_HOST."
                message = f"Cannot serve metrics: {error.strerror}.\n{advice}"
                raise CliError(message, TRY_AGAIN) from None
            self._spawn(listen_when_free())

    async def _stand_by(self) -> None:
        # A host stops the old process on seeing this one healthy, so it must be able to serve.
        if self._database.file:  # a server has been inspected already
            await revision_of(self._database)
        with reaching_discord():
            async with discord.Client(intents=discord.Intents(guilds=True)) as client:
                await client.login(self._token)
        log.info("Another process is using %s. Waiting as a standby", self._database)
        while True:
            try:
                if await self._database.try_lock():
                    break
                self._is_standby = True
            except Unavailable:
                self._is_standby = False
            await asyncio.sleep(_RETRY_SECONDS)
        self._is_standby = False
        log.info("The other process has gone. Taking over")

    async def _prepare_database(self) -> None:
        database, file = self._database, self._database.file
        if file and file.exists() and file.stat().st_size < _CHECKED_BYTES:
            await backups.check(database)
        async with active.lock_kept_alive(database):
            await bring_up_to_date(database)
        if not await database.check():
            assert database.failure
            raise database.failure

    async def _play(self) -> None:
        bot = self._bot
        with reaching_discord():
            await bot.login(self._token)
            assert bot.application_id
            print(f"Invite the bot with {invite_link(bot.application_id)}", flush=True)
            if self._database.file:
                self._spawn(keep_backed_up(self._database, self._settings.backup_days))
            _collect_garbage_rarely()
            await _connect(bot)


def _collect_garbage_rarely() -> None:
    """A full collection stalls every table, and frequent small ones cost more in all."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


async def _connect(bot: EightsBot) -> None:
    bot.shard_count, _, logins = await bot.http.get_bot_gateway()
    # Discord resets the token of a bot that uses up its daily log-ins, as a crash loop would.
    if logins["remaining"] < bot.shard_count + _SPARE_LOGINS:
        seconds = logins["reset_after"] / 1000
        log.error("Today's log-ins are nearly used up. Waiting %.0f minutes", seconds / 60)
        await asyncio.sleep(seconds)
    await bot.connect()
