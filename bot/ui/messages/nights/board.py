"""A night's live message, and the podium that follows it."""

import asyncio
import io
import time

import discord

from bot.nights import stages
from bot.nights.change import Change
from bot.nights.director import Director
from bot.nights.night import Ending, Night, Phase
from bot.nights.service import Nights
from bot.ui import components as ui
from bot.ui.delivery.errors import Code, code_of, is_temporary
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.message import MessageJob, nonce_for
from bot.ui.delivery.transport import Transport
from bot.ui.i18n import words_in
from bot.ui.screens.nights import podium
from bot.ui.screens.nights.board import board_screen

# Seconds between edits. They share the channel's rate limit with the making of threads.
_PACE = 5


class Board(MessageJob):
    priority = Priority.HIGH

    def __init__(self, transport: Transport, nights: Nights, director: Director, night_id: int):
        super().__init__(transport, None, None)
        self._nights, self._director, self._night_id = nights, director, night_id
        self._shown = 0  # the version
        self._below = 0
        self._next_edit = 0.0
        self._is_lost = self._is_refused = self._is_picture_refused = self._is_at_podium = False

    async def work(self) -> None:
        night = await self._nights.get(self._night_id)
        if night.is_settled:
            return
        if self.channel_id is None:
            self.channel_id, self.message_id = night.channel_id, night.message_id
            self._below = night.message_below
        if self._is_refused:
            self._is_refused, self._shown = False, night.version
        elif night.ending is not Ending.CHANNEL_GONE:
            await self._publish(night)
        if night.phase is Phase.CLOSED:
            await self._director.direct(night.id)  # no table may outlive it
            await self._nights.change(night.id, Change.set, is_settled=True)

    async def recover(self, error: Exception) -> bool:
        if not (self._is_lost or self._is_at_podium) and self.is_past_editing(error):
            self._is_lost = True
        elif is_temporary(error):
            return False
        elif self._is_at_podium and not self._is_picture_refused:
            self._is_picture_refused = True
        elif code_of(error) in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_GUILD) or not self.message_id:
            await self._nights.change(self._night_id, stages.close, Ending.CHANNEL_GONE)
            self._is_refused = True
        else:  # the tables play on, and the next change tries again
            self._is_refused = True
        return True

    async def _publish(self, night: Night) -> None:
        if night.version != self._shown:
            await self._show(night)
        if (self.message_id, self._below) != (night.message_id, night.message_below):
            await self._nights.change(
                night.id, Change.set, message_id=self.message_id, message_below=self._below
            )
        if night.ending is Ending.FINISHED and not night.has_podium:
            self._is_at_podium = True
            await self._post_podium(night)
            await self._nights.change(night.id, Change.set, has_podium=True)

    async def _show(self, night: Night) -> None:
        self.wait_until(self._next_edit)
        body = board_screen(night, words_in(night.locale), self._nights.clock)
        # Discord announces each new thread in the channel, which pushes this out of sight.
        newest = max((thread.id for thread in night.threads.values()), default=0)
        is_buried = newest > self._below and not night.is_dealing
        if self.message_id and not (self._is_lost or is_buried):
            is_news = ui.digest(body) != self._digest
            await self.edit(body)
            self._next_edit = time.monotonic() + _PACE * is_news
        else:
            cleanup = self.cleanup()
            await self.send(body, nonce_for(night.id, self.message_id))
            self._below, self._is_lost = newest, False
            self._digest = None  # if that was a repeat, Discord kept the first one's content
            cleanup.start()
        self._shown = night.version

    async def _post_podium(self, night: Night) -> None:
        words, files = words_in(night.locale), []
        self.acquire(self.priority)
        if not self._is_picture_refused:
            picture = await asyncio.to_thread(podium.picture, night, words)
            files = [discord.File(io.BytesIO(picture), podium.FILE)]
        body = podium.podium_screen(night, words, has_picture=bool(files))
        nonce = nonce_for(night.id, "podium")
        await self.transport.request(
            self._channel.send(**ui.fields(body), files=files, nonce=nonce)
        )
