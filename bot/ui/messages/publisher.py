"""Publishing follows every commit. It never delays a move, and a failure never undoes one."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from bot.storage.database import Unavailable
from bot.storage.games import Pending
from bot.tables import deadlines, erasure
from bot.tables.outages import Outage
from bot.tables.table import Table
from bot.tables.view import table_view
from bot.ui import components as ui
from bot.ui.components import Body
from bot.ui.delivery.errors import FAILURES, describe
from bot.ui.delivery.job import FunctionJob
from bot.ui.delivery.message import nonce_for
from bot.ui.delivery.reply import TOKEN_LIFE
from bot.ui.i18n import words_in
from bot.ui.messages.alerts import Announcement
from bot.ui.messages.chat import Chat
from bot.ui.messages.live import Dependencies
from bot.ui.messages.locations import read_locations
from bot.ui.messages.table_messages import TableMessages
from bot.ui.screens import alerts
from engine.cards import Rank
from engine.rules import Scoring

log = logging.getLogger(__name__)

_CHECKPOINT_EVERY = 10  # seconds of play; after a crash, tables that changed since are redrawn
_KEPT_CLOSED = 30  # seconds
_CATCH_UP_PACE = 0.25  # seconds a table


class Publisher:
    def __init__(self, deps: Dependencies) -> None:
        self.art = deps.art
        self._deps = deps
        self._tables = deps.tables
        self._background = deps.transport.background
        # Each with the time of its last use. It is kept for as long as it may hold a live token.
        self._loaded: dict[int, tuple[float, TableMessages]] = {}
        self._settled: set[TableMessages] = set()  # since the last checkpoint
        self._behind: dict[int, Pending] = {}
        self._chat = Chat()
        self._by_channel: WeakValueDictionary[int, TableMessages] = WeakValueDictionary()
        self._checkpoint_at = 0.0
        self._tables.listeners.append(self._on_change)

    async def messages(self, table: Table) -> TableMessages:
        """Get them before changing the table, so that the answer can be the first thing sent."""
        if (messages := self.loaded(table.id)) is None:
            saved, shown = await self._tables.store.posts(table.id)
            messages = self.loaded(table.id) or TableMessages(
                self._deps, self._chat, table, read_locations(saved), shown, self._on_idle
            )
        self._keep(messages, table)
        return messages

    def count_message(self, channel_id: int, message_id: int) -> None:
        """Somebody else has posted in a channel."""
        self._chat.note(channel_id, message_id)
        if messages := self._by_channel.get(channel_id):
            messages.on_chat()

    def loaded(self, table_id: int) -> TableMessages | None:
        kept = self._loaded.get(table_id)
        return kept[1] if kept else None

    def catch_up(self, behind: Sequence[Pending]) -> None:
        """Redraw tables that an outage may have left behind, without a burst."""
        if behind and not self._behind:
            self._background.spawn(self._work_off_backlog())
        for pending in behind:
            self._behind.setdefault(pending.id, pending)

    async def time_unseen(self, table: Table) -> list[Outage]:
        """For how long the present turn had not reached its player."""
        if table.id in self._behind:
            (await self.messages(table)).refresh(await self._tables.get(table.id))
        messages = self.loaded(table.id)
        return [messages.unseen] if messages and table.turn is not None else []

    async def _work_off_backlog(self) -> None:
        await self.art.settled()  # or the first would be redrawn with text cards
        while self._behind:
            pending = self._behind.pop(next(iter(self._behind)))
            # Play has redrawn it already, and those after it may be waiting for a lost hand.
            is_played = pending.unpublished and pending.id in self._loaded
            self._run(partial(self._catch_up_on, pending))
            if self._behind:
                await asyncio.sleep(0 if is_played else _CATCH_UP_PACE)

    def stop_catching_up(self) -> None:
        self._behind.clear()

    async def redraw_for(self, user_id: int) -> None:
        for table in await self._tables.of_person(user_id):
            messages = await self.messages(table)
            messages.redraw(await self._tables.get(table.id), only_for=user_id)

    async def announce(self, channel_id: int, body: Body) -> bool:
        transport = self._deps.transport
        channel = transport.client.get_partial_messageable(channel_id)
        try:
            await transport.request(channel.send(**ui.fields(body)))
        except FAILURES as error:
            log.warning("An announcement in channel %d failed: %s", channel_id, describe(error))
            return False
        return True

    async def forget(self, user_id: int) -> None:
        """Take a person out of every table, open or closed, and erase their settings."""
        for table in await erasure.erase(self._tables, user_id):
            await (await self.messages(table)).forget(user_id)
        await self._deps.preferences.forget(user_id)

    async def checkpoint(self) -> None:
        """Record which tables are up to date on Discord, and unload those that are idle."""
        settled, self._settled = self._settled, set()
        await self._mark_shown(settled)
        now = time.monotonic()
        for used, messages in list(self._loaded.values()):
            kept = _KEPT_CLOSED if messages.is_closed else TOKEN_LIFE
            if now - used > kept and messages.is_idle:
                del self._loaded[messages.table_id]
                messages.unload()
                self._tables.unload(messages.table_id)

    async def _mark_shown(self, settled: Iterable[TableMessages]) -> None:
        if shown := {each.table_id: version for each in settled if (version := each.version_shown)}:
            with suppress(Unavailable):
                await self._tables.store.mark_shown(shown)

    def _keep(self, messages: TableMessages, table: Table) -> None:
        if table.match and table.match.outcome:
            messages.remember_round(table)
        if table.holds_channel and self._by_channel.get(table.channel_id) is not messages:
            self._by_channel[table.channel_id] = messages
        now = time.monotonic()
        self._loaded[table.id] = (now, messages)
        if now >= self._checkpoint_at:
            self._checkpoint_at = now + _CHECKPOINT_EVERY
            self._background.spawn(self.checkpoint())

    def _on_change(self, before: Table, after: Table) -> None:
        rules = after.setup.rules
        if rules.wild_rank is not Rank.EIGHT or rules.scoring is Scoring.COUNTDOWN:
            self.art.want_all()
        if after.version == 1 and after.rematch_of and after.is_slow:
            self._run(partial(self._announce_rematch, after, after.rematch_of))
        if messages := self.loaded(after.id):
            self._keep(messages, before)
            # Not at once: the press that made the change is about to answer through its message.
            asyncio.get_running_loop().call_soon(messages.refresh, after)
        else:
            self._run(partial(self._publish, before))

    def _on_idle(self, messages: TableMessages) -> None:
        if messages.is_closed:  # at once, or in a run of crashes these would pile up
            self._background.spawn(self._mark_shown([messages]))
        else:
            self._settled.add(messages)

    def _run(self, work: Callable[[], Awaitable[None]]) -> None:
        """As a job, it outlasts an outage of the database, and its failure harms no other table."""
        FunctionJob(self._deps.transport, work).start()

    async def _catch_up_on(self, pending: Pending) -> None:
        messages = await self.messages(await self._tables.get(pending.id))
        messages.refresh(table := await self._tables.get(pending.id))
        if not pending.unpublished and deadlines.countdown(table):
            messages.redraw(table)

    async def _announce_rematch(self, table: Table, old_id: int) -> None:
        """The players of a slow game are not watching its channel."""
        view = table_view(table, self._tables.clock)
        for seat in (await self._tables.get(old_id)).people:
            assert seat.user_id
            person = await self._deps.preferences.person(seat.user_id)
            if person.hands_by_dm and person.dm_channel and not table.find(seat.user_id):
                body, nonce = (
                    alerts.rematch(view, words_in(seat.locale)),
                    nonce_for(table.id, seat.user_id),
                )
                Announcement(self._deps.transport, person.dm_channel, body, nonce).start()

    async def _publish(self, before: Table) -> None:
        messages = await self.messages(before)
        messages.refresh(await self._tables.get(before.id))
