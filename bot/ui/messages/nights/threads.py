"""Giving each table of a night its thread, and calling its players there."""

import discord

from bot.nights import stages
from bot.nights.night import Ending, Night, Phase
from bot.nights.service import Nights
from bot.ui import components as ui
from bot.ui.delivery.errors import Code, code_of, is_temporary
from bot.ui.delivery.job import Job
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.message import nonce_for
from bot.ui.delivery.transport import Transport
from bot.ui.i18n import words_in
from bot.ui.screens.nights import notices


class Threads(Job):
    """Making a thread has no nonce, so after any doubt it looks for one that it did not save.

    A thread made from a message would need no search, but takes two of the channel's few requests.
    """

    def __init__(self, transport: Transport, nights: Nights, night_id: int) -> None:
        super().__init__(transport)
        self._nights, self._night_id = nights, night_id
        self._is_in_doubt = True  # the last run may have been killed
        self._calling: int | None = None  # the table whose thread a failure is about
        self._channel: discord.TextChannel | None = None

    async def work(self) -> None:
        while (table := _to_call(night := await self._nights.get(self._night_id))) is not None:
            self._calling = None
            if thread_id := night.thread_of(table):
                await self._call(night, table, thread_id)
            elif self._channel is None:
                self._channel = await self._find_channel(night)
            elif self._is_in_doubt:
                await self._adopt_unsaved(night, self._channel)
            else:
                await self._make(night, self._channel, table)

    async def recover(self, error: Exception) -> bool:
        if is_temporary(error):
            return False
        code, night_id = code_of(error), self._night_id
        if self._calling is not None and code in (Code.UNKNOWN_CHANNEL, Code.THREAD_LOCKED):
            await self._nights.change(night_id, stages.give_up_thread, self._calling)
        elif code in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_GUILD):
            await self._nights.change(night_id, stages.close, Ending.CHANNEL_GONE)
        else:
            await self._nights.change(night_id, stages.block)
        return True

    async def _call(self, night: Night, table: int, thread_id: int) -> None:
        """A mention notifies its player, and adds them to the thread."""
        self._calling, stage = table, len(night.stages)
        self.acquire(Priority.URGENT)
        body = notices.call(night, table, words_in(night.locale))
        thread = self.transport.client.get_partial_messageable(thread_id)
        nonce = nonce_for(night.id, stage, thread_id)
        await self.transport.request(thread.send(**ui.fields(body), nonce=nonce))
        await self._nights.change(night.id, stages.note_called, stage, table)

    async def _make(self, night: Night, channel: discord.TextChannel, table: int) -> None:
        self.acquire(Priority.URGENT)
        self._is_in_doubt = True
        name, kind = _name(night, table), discord.ChannelType.public_thread
        making = channel.create_thread(name=name, type=kind, auto_archive_duration=1440)
        thread = await self.transport.request(making)
        await self._nights.change(night.id, stages.use_thread, table, thread.id)
        self._is_in_doubt = False

    async def _adopt_unsaved(self, night: Night, channel: discord.TextChannel) -> None:
        self.acquire(Priority.URGENT)
        me = self.transport.client.user
        newest = max([night.id, *(thread.id for thread in night.threads.values())])
        tables = {_name(night, table): table for table in range(len(night.sittings))}
        for thread in await self.transport.request(channel.guild.active_threads()):
            is_ours = me and thread.owner_id == me.id and thread.parent_id == channel.id
            if is_ours and thread.id > newest and thread.name in tables:
                table = tables[thread.name]
                await self._nights.change(night.id, stages.use_thread, table, thread.id)
        self._is_in_doubt = False

    async def _find_channel(self, night: Night) -> discord.TextChannel:
        """It is not cached until the gateway is ready, which can take minutes."""
        client = self.transport.client
        if (channel := client.get_channel(night.channel_id)) is None:
            self.acquire(Priority.URGENT)
            channel = await self.transport.request(client.fetch_channel(night.channel_id))
        assert isinstance(channel, discord.TextChannel)
        return channel


def _to_call(night: Night) -> int | None:
    if night.phase is not Phase.PLAYING or night.is_paused:
        return None
    waiting = (i for i, each in enumerate(night.sittings) if not (each.is_called or each.is_over))
    return next((table for table in waiting if len(night.expected_at(table)) > 1), None)


def _name(night: Night, table: int) -> str:
    return words_in(night.locale)("night-thread", table=table + 1)
