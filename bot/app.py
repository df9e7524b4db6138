"""The bot, wired together."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord.ext import tasks

from bot.background import Background
from bot.daily.service import Daily
from bot.housekeeping import keep_house
from bot.league.service import League
from bot.nights.director import Director
from bot.nights.service import Nights
from bot.settings import Settings
from bot.storage.database import Database, Unavailable
from bot.storage.games import GameStore
from bot.storage.migrate import migrate
from bot.storage.nights.store import NightStore
from bot.storage.preferences import Notes, Preferences
from bot.tables import seating
from bot.tables.clock import Clock
from bot.tables.service import Tables
from bot.tables.timers import Timers
from bot.tutor.service import Tutor
from bot.ui import routes
from bot.ui.art.uploader import ArtUploader
from bot.ui.delivery.transport import Transport
from bot.ui.dispatcher import Dispatcher
from bot.ui.messages.live import Dependencies
from bot.ui.messages.nights.publisher import NightPublisher
from bot.ui.messages.publisher import Publisher
from bot.ui.messages.showcase import Showcase
from bot.ui.reachability import SILENCE_UNNOTICED, Reachability
from bot.ui.registration import Registration, new_tree
from bot.ui.request import Services

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 8  # Docker waits ten before it kills
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def _secret_seed() -> str:
    return secrets.token_hex(16)


def _library_time() -> float:
    """A simulator can move this clock, but it is slower to read than `time.time`."""
    return discord.utils.utcnow().timestamp()


async def _ignore(interaction: discord.Interaction[Any], handler: routes.Handler) -> None:
    pass


def create_bot(
    settings: Settings | None = None,
    new_seed: Callable[[], str] = _secret_seed,
    wall: Callable[[], float] = _library_time,
) -> "EightsBot":
    """An unstarted client. It needs no token yet, and migrates its database when it starts."""
    return EightsBot(settings or Settings(), new_seed, wall)


class EightsBot(discord.AutoShardedClient):
    def __init__(
        self, settings: Settings, new_seed: Callable[[], str], wall: Callable[[], float]
    ) -> None:
        self.background = Background()
        self.transport = transport = Transport(settings.requests_per_second, self.background)
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),  # but not their content
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            http_trace=transport.trace,
            shard_count=1,  # `eights run` changes this to what Discord recommends
        )
        transport.client = self
        self.settings = settings
        self.tree = new_tree(self)
        self.database = Database(settings.database_url)
        self.notes = Notes(self.database)
        preferences = Preferences(self.database)
        league = League(self.database, preferences, wall)
        store = GameStore(self.database, league.record)
        self.tables = tables = Tables(store, Clock(wall))
        league.fingerprint = tables.fingerprint
        daily, tutor = Daily(self.database, tables), Tutor(self.database, self.background, wall)
        self.nights = nights = Nights(NightStore(self.database), tables.clock)
        self.art = ArtUploader(transport)
        self.registration = Registration(transport, self.tree, self.notes)
        self.publisher = Publisher(
            Dependencies(transport, tables, preferences, self.art, league, daily, tutor)
        )
        self.showcase = Showcase(transport, tables, league)
        self.services = Services(
            self.database,
            transport,
            tables,
            league,
            preferences,
            self.publisher,
            new_seed,
            daily,
            tutor,
            nights,
            self.art,
        )
        self.dispatcher = Dispatcher(self.services, settings.flood_limit)
        self.serve = self.dispatcher.serve
        self.reachability = Reachability(transport, self.publisher, preferences, tables.clock)
        self.timers = Timers(
            tables,
            self.notes,
            self.background,
            discord_answers=self.reachability.api_answers,
            outages_of=self.reachability.outages_of,
            redraw=self.publisher.catch_up,
        )
        self.night_publisher = NightPublisher(
            transport, nights, Director(nights, tables, new_seed), tables, self.timers.alarms
        )
        self._is_set_up = False

    @property
    def is_connected(self) -> bool:
        return self._is_set_up and self.reachability.shards_connected == self.shard_count

    async def setup_hook(self) -> None:
        await migrate(self.database)
        log.info("Games are kept in %s", self.database)
        await self.tables.load_secret(self.notes)
        self.art.start()
        self.registration.start()
        await self.timers.restore()
        await self.night_publisher.restore()
        self._is_set_up = True

    async def close(self) -> None:
        """Finish the moves under way and publish them before disconnecting."""
        try:
            if self._is_set_up:
                await self._drain()
        finally:
            await super().close()
            await self.release()  # last, because it lets a standby take over

    async def release(self) -> None:
        """Close what the bot itself opened."""
        await self.database.close()

    async def _drain(self) -> None:
        self._is_set_up = self.dispatcher.is_open = False
        self._housekeeping.cancel()
        self.timers.alarms.stop()
        self.publisher.stop_catching_up()
        self.background.spawn(self._outlast_queue())
        await self.background.drain(_DRAIN_SECONDS)
        self.serve = _ignore  # an answer begun now would be cut off with the connection
        await self.background.drain(0)
        if self.database.is_writable:
            with suppress(Unavailable):  # it only saves the next start some redrawing
                await asyncio.gather(self.publisher.checkpoint(), self.timers.save_clock())

    async def _outlast_queue(self) -> None:
        """A request that is waiting for the rate limit is no task, so draining would miss it."""
        while len(self.transport.limiter):  # noqa: ASYNC110
            await asyncio.sleep(0.25)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        self.reachability.heard(interaction.guild_id)
        if interaction.type in _PRESSES and await self.dispatcher.is_ours(interaction):
            await self.serve(interaction, routes.press)

    async def on_message(self, message: discord.Message) -> None:
        if not (message.author == self.user and message.mentions):  # a ping is soon deleted
            self.publisher.count_message(message.channel.id, message.id)

    async def on_ready(self) -> None:
        if self._is_set_up and not self._housekeeping.is_running():
            log.info("Ready as %s; servers: %d", self.user, len(self.guilds))
            self._housekeeping.start()
            self.showcase.start()

    async def on_shard_ready(self, shard_id: int) -> None:
        await self.reachability.ping(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.reachability.connected(shard_id)
        if self._is_set_up and self.reachability.shards_connected == 1:
            self.timers.alarms.start()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.reachability.disconnected(shard_id)
        if not self.reachability.shards_connected:
            self.timers.alarms.stop(ago=SILENCE_UNNOTICED)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_tables(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._close_tables(thread.guild_id, thread.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.preferences.set_guild(guild.id, removed_at=self.tables.clock.wall())
        await self._close_tables(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.preferences.set_guild(guild.id, removed_at=None)

    async def _close_tables(self, guild_id: int, channel_id: int | None = None) -> None:
        await self.nights.lose_channel(guild_id, channel_id)
        for table in await self.tables.in_guild(guild_id):
            if channel_id in (None, table.channel_id):
                await self.tables.change(table.id, seating.lose_channel)

    @tasks.loop(hours=1)
    async def _housekeeping(self) -> None:
        if self.registration.is_idle and not self.registration.is_done:
            self.registration.start()
        self.background.spawn(keep_house(self.services, self.timers, self.database, self._is_in))

    def _is_in(self, guild_id: int) -> bool:
        return self.get_guild(guild_id) is not None  # one that is having an outage is still listed
