"""A message that is kept in step with its table."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import NamedTuple, Protocol

from bot.daily.service import Daily
from bot.league.service import League
from bot.storage.preferences import Preferences
from bot.tables.service import Tables
from bot.tables.table import Stage, Table
from bot.tables.view import TableView
from bot.tutor.service import Tutor
from bot.ui import components as ui
from bot.ui.art.uploader import ArtUploader
from bot.ui.components import Body
from bot.ui.delivery.message import MessageJob, nonce_for
from bot.ui.delivery.reply import Reply
from bot.ui.delivery.transport import Transport
from bot.ui.messages.chat import Chat


class Dependencies(NamedTuple):
    transport: Transport
    tables: Tables
    preferences: Preferences
    art: ArtUploader
    league: League
    daily: Daily
    tutor: Tutor


class Owner(Protocol):
    """What a message may ask of the table's set of messages."""

    deps: Dependencies
    chat: Chat
    table_id: int

    @property
    def is_catching_up(self) -> bool: ...
    def view(self, table: Table) -> TableView: ...
    def takes_dms(self, user_id: int) -> bool: ...
    def refresh(self, table: Table) -> None: ...
    async def save(self) -> None: ...
    def on_idle(self) -> None: ...


class LiveMessage(MessageJob):
    __slots__ = ("_shown", "owner")

    def __init__(self, owner: Owner, channel_id: int | None, message_id: int | None) -> None:
        super().__init__(owner.deps.transport, channel_id, message_id)
        self.owner = owner
        self._shown: Hashable = None  # the `key` that it is known to show

    @abstractmethod
    def key(self, table: Table) -> Hashable:
        """Changes whenever the message might, which saves rendering it to find out."""

    @abstractmethod
    async def publish(self, table: Table) -> None:
        """Send, edit or delete it, to suit the table."""

    async def answer_with(self, table: Table) -> Body | None:
        """What it becomes when clicked. None leaves that to `publish`."""
        return None

    @property
    def is_current(self) -> bool:
        return self.is_idle and self._shown is not None

    def refresh(self, table: Table) -> None:
        if self._key(table) != self._shown:
            self.start()

    def assume_shown(self, table: Table) -> None:
        self._shown = self._key(table)

    def invalidate(self) -> None:
        """Have it written again, whatever it was thought to show."""
        self._shown = self._digest = None

    async def work(self) -> None:
        table = await self.current()
        if (key := self._key(table)) != self._shown:
            self._shown = key  # first, so that an `invalidate` meanwhile is not forgotten
            try:
                await self.publish(table)
            except BaseException:
                self._shown = None
                raise

    def on_idle(self) -> None:
        self.owner.on_idle()

    async def current(self) -> Table:
        return await self.owner.deps.tables.get(self.owner.table_id)

    async def answer(self, reply: Reply) -> None:
        """Answer a click on this message with its new look, and keep the token for later edits."""
        if self.is_running:  # an edit is in flight, and would race with the answer
            try:
                await reply.defer()
                if reply.message_id == self.message_id:  # it may have been posted anew meanwhile
                    self.token = reply.token
            finally:
                self.invalidate()
                self.start()
            return
        with self.exclusively():
            self.invalidate()
            try:
                table = await self.current()
                key, body = self._key(table), await self.answer_with(table)
                await (reply.update(body) if body else reply.defer())
                self.token = reply.token
                if body:
                    self._shown, self._digest = key, ui.digest(body)
            finally:
                if self._shown is None:
                    self.start()

    async def correct_repeat(self, body: Body) -> None:
        """Follows `send`. If that was a repeat, Discord kept the first message's content."""
        if self.is_retrying or self.owner.is_catching_up:
            self._digest = None
            await self.edit(body)

    def nonce(self, *purpose: object) -> str:
        """Two sends for one purpose make one message."""
        return nonce_for(self.owner.table_id, purpose)

    def _key(self, table: Table) -> Hashable:
        """A posted result is a record: nothing that happens to its table later changes it."""
        return Stage.CLOSED if table.stage is Stage.CLOSED else self.key(table)
