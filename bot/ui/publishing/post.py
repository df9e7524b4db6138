"""A message that is kept in step with its table, with one write in flight at a time."""

from abc import abstractmethod
from collections.abc import Hashable
from hashlib import blake2b
from typing import NamedTuple, Protocol

import discord
import orjson

from bot.league.service import League
from bot.storage.preferences import Preferences
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.tables.view import TableView
from bot.ui.art.uploader import ArtUploader
from bot.ui.components import Json
from bot.ui.publishing.budget import Lane
from bot.ui.publishing.errand import Errand, Outbox
from bot.ui.reply import Reply
from bot.ui.rest import ORIGINAL, Code, code_of

TOKEN_LIFE = 14 * 60 + 30  # Discord says 15 minutes
_HOUR = 3600


class Studio(NamedTuple):
    """What every post works with."""

    outbox: Outbox
    tables: Tables
    preferences: Preferences
    art: ArtUploader
    league: League


class Owner(Protocol):
    """The board that a post is pinned to."""

    studio: Studio
    table_id: int
    finished: Table | None
    is_healing: bool

    def view(self, table: Table) -> TableView: ...
    async def save(self) -> None: ...
    def rested(self) -> None: ...


class Token(NamedTuple):
    """An interaction's token edits one message without touching the global limit."""

    secret: str
    message: int | str
    expires: float


class Post(Errand):
    __slots__ = ("board", "channel_id", "digest", "message_id", "shown", "token")

    def __init__(self, board: Owner, channel_id: int | None, message_id: int | None) -> None:
        """Without a channel the message is ephemeral, and only a token can reach it."""
        super().__init__(board.studio.outbox)
        self.board = board
        self.channel_id = channel_id
        self.message_id = message_id
        self.token: Token | None = None
        self.shown: Hashable = None
        self.digest: int | None = None

    @abstractmethod
    def key(self, table: Table) -> Hashable:
        """Changes whenever the message might. Most moves leave most hands alone."""

    @abstractmethod
    async def show(self, table: Table) -> None: ...

    def refresh(self, table: Table) -> None:
        if self.key(table) != self.shown:
            self.start()

    async def work(self) -> None:
        table = await self.current()
        if (key := self.key(table)) != self.shown:
            self.shown = key  # first, so that a redraw asked for meanwhile is not forgotten
            try:
                await self.show(table)
            except BaseException:
                self.shown = None
                raise

    def rested(self) -> None:
        self.board.rested()

    async def current(self) -> Table:
        return await self.board.studio.tables.get(self.board.table_id)

    def token_life(self) -> float:
        return self.token.expires - self.outbox.wall() if self.token else 0

    def keep_token(self, reply: Reply, message: int | str) -> None:
        self.token = Token(reply.interaction.token, message, self.outbox.wall() + TOKEN_LIFE)

    async def answer(self, reply: Reply) -> None:
        """Answer a click on this message with its new look, and keep the token for later edits."""
        self.shown = None
        if self.busy:  # an edit is in flight, and would race with the answer
            try:
                await reply.defer()
                if reply.message_id == self.message_id:  # it may have been posted anew meanwhile
                    self.keep_token(reply, ORIGINAL)
            finally:
                self.shown = self.digest = None
                self.start()
            return
        self.busy = True
        try:
            table = await self.current()
            key, body = self.key(table), await self.answer_with(table)
            await (reply.update(body) if body else reply.defer())
            self.keep_token(reply, ORIGINAL)
            if body:
                self.shown, self.digest = key, digest(body)
        finally:
            if self.shown is None:
                self.digest = None
                self.start()
            self.release()

    async def answer_with(self, table: Table) -> Json | None:
        """What the clicked message should become. None leaves it to `show`."""
        return None

    async def send(self, body: Json, *occasion: object) -> None:
        """The nonce makes Discord drop a repeat, after a lost answer or a crash."""
        assert self.channel_id
        nonce = blake2b(repr((self.board.table_id, occasion)).encode(), digest_size=12).hexdigest()
        self.spend()
        self.message_id = await self.outbox.rest.send(
            self.channel_id, body | {"nonce": nonce, "enforce_nonce": True}
        )
        self.token, self.digest = None, digest(body)

    async def confirm(self, body: Json) -> None:
        """Follows `send`. If that was a repeat, Discord kept the first message's content."""
        if self.is_retrying or self.board.is_healing:
            self.digest = None
            await self.edit(body)

    async def edit(self, body: Json) -> None:
        if (wanted := digest(body)) == self.digest:
            return
        if self.token and self.token_life() > 0:
            self.digest = None
            try:
                await self.outbox.rest.edit_by_token(self.token.secret, self.token.message, body)
            except discord.HTTPException as error:
                if code_of(error) not in (Code.UNKNOWN_WEBHOOK, Code.INVALID_TOKEN):
                    raise
                self.token = None
            else:
                self.digest = wanted
                return
        if self.channel_id and self.message_id:
            self.spend()
            self.digest = None
            await self.outbox.rest.edit(self.channel_id, self.message_id, body)
            self.digest = wanted

    def is_past_editing(self, error: Exception) -> bool:
        """Whether the error means that only a new message will do."""
        if self.message_id is None:
            return False
        if code_of(error) in (Code.UNKNOWN_MESSAGE, Code.THREAD_ARCHIVED, Code.TOO_OLD_TO_EDIT):
            return True
        # 30046 may come as a long 429, which discord.py sleeps through or raises without its code.
        age = self.outbox.wall() - discord.utils.snowflake_time(self.message_id).timestamp()
        is_held_up = isinstance(error, (discord.RateLimited, TimeoutError))
        return is_held_up and age > _HOUR and self.channel_id is not None


class Leftover(Post):
    """A message that has been replaced. It gets its last look, or with none it is deleted."""

    __slots__ = ("_body",)
    lane = Lane.TIDYING

    def __init__(self, replaced: Post, body: Json | None = None) -> None:
        super().__init__(replaced.board, replaced.channel_id, replaced.message_id)
        self.token, self._body = replaced.token, body

    def key(self, table: Table) -> Hashable:
        return True

    async def show(self, table: Table) -> None:
        if self._body:
            await self.edit(self._body)
        elif self.channel_id and self.message_id:
            self.spend()
            await self.outbox.rest.delete(self.channel_id, self.message_id)

    async def recover(self, error: Exception) -> bool:
        if code_of(error):  # it is gone or out of reach, and not worth more trouble
            self.shown = True
        return bool(self.shown)


def digest(body: Json) -> int:
    return hash(orjson.dumps(body))
