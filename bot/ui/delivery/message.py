"""One message on Discord, written by an interaction's token if there is one, else by channel."""

import time
from collections.abc import Coroutine
from hashlib import blake2b
from typing import Any, TypeVar

import discord

from bot.ui import components as ui
from bot.ui.components import Body
from bot.ui.delivery.errors import Code, code_of
from bot.ui.delivery.job import Job
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.reply import Token
from bot.ui.delivery.transport import Transport

T = TypeVar("T")

_HOUR = 3600
_WORTH_POSTING_WITH = 60  # seconds of a token's life
_DEAD_TOKEN = (Code.UNKNOWN_WEBHOOK, Code.INVALID_TOKEN, Code.TOO_MANY_FOLLOW_UPS)
_NOT_EDITABLE = (
    Code.UNKNOWN_MESSAGE,
    Code.THREAD_ARCHIVED,
    Code.TOO_OLD_TO_EDIT,
    Code.NOT_THE_AUTHOR,  # it was posted by a token that has died
)


def nonce_for(*purpose: object) -> str:
    return blake2b(repr(purpose).encode(), digest_size=12).hexdigest()


class MessageJob(Job):
    """Without a channel the message is ephemeral, and only a token can reach it."""

    __slots__ = ("_digest", "channel_id", "message_id", "token")

    priority = Priority.NORMAL

    def __init__(self, transport: Transport, channel_id: int | None, message_id: int | None):
        super().__init__(transport)
        self.channel_id = channel_id
        self.message_id = message_id
        self.token: Token | None = None
        self._digest: int | None = None  # of what it is known to show

    @property
    def token_life(self) -> float:
        return self.token.life if self.token else 0

    async def send(
        self, body: Body, nonce: str, token: Token | None = None, *, silent: bool = False
    ) -> None:
        """Post a new message. The nonce makes Discord drop a repeat, after a crash for instance.

        A follow-up has no nonce, so a token is used for a first try only.
        """
        sent = None
        if token and token.life > _WORTH_POSTING_WITH and not self.is_retrying:
            call = token.webhook.send(**ui.fields(body), silent=silent, wait=True)
            sent = await self._by_token(token, call)
        if sent:
            self.message_id, self.token = sent.id, token
        else:
            self.message_id = await self.send_plainly(body, nonce, silent=silent)
            self.token = None
        self._digest = ui.digest(body)

    async def send_plainly(self, body: Body, nonce: str, *, silent: bool = False) -> int:
        """Post any message in this one's channel, and return its id."""
        self.acquire(self.priority)
        call = self._channel.send(**ui.fields(body), nonce=nonce, silent=silent)
        return (await self.transport.request(call)).id

    async def edit(self, body: Body) -> None:
        if (digest := ui.digest(body)) == self._digest or not self.message_id:
            return
        fields, token = ui.fields(body), self.token
        if token and token.life > 0:
            self._digest = None
            if await self._by_token(token, token.webhook.edit_message(self.message_id, **fields)):
                self._digest = digest
                return
        if self.channel_id:
            self.acquire(self.priority)
            self._digest = None
            message = self._channel.get_partial_message(self.message_id)
            await self.transport.request(message.edit(**fields))
            self._digest = digest

    async def delete(self) -> None:
        assert self.message_id
        if (token := self.token) and token.life > 0:
            await self._by_token(token, token.webhook.delete_message(self.message_id))
        if self.channel_id and self.token_life <= 0:
            self.acquire(self.priority)
            await self.transport.request(
                self._channel.get_partial_message(self.message_id).delete()
            )

    def cleanup(self, body: Body | None = None) -> "Cleanup":
        """Get it before sending this message's replacement, and start it after."""
        return Cleanup(self.transport, self.channel_id, self.message_id, self.token, body)

    def is_past_editing(self, error: Exception) -> bool:
        """Whether the error means that only a new message will do."""
        if self.message_id is None:
            return False
        if code_of(error) in _NOT_EDITABLE:
            return True
        # 30046 may come as a long 429, which discord.py sleeps through without telling its code.
        age = discord.utils.utcnow() - discord.utils.snowflake_time(self.message_id)
        is_held_up = isinstance(error, (discord.RateLimited, TimeoutError))
        return is_held_up and age.total_seconds() > _HOUR and self.channel_id is not None

    @property
    def _channel(self) -> discord.PartialMessageable:
        assert self.channel_id
        return self.transport.client.get_partial_messageable(self.channel_id)

    async def _by_token(self, token: Token, call: Coroutine[Any, Any, T]) -> T | None:
        """None if the token has died early."""
        try:
            return await self.transport.request(call)
        except discord.HTTPException as error:
            if code_of(error) not in _DEAD_TOKEN:
                raise
            token.expires = time.monotonic()
            return None


class Cleanup(MessageJob):
    """Gives a message that has been replaced its final look, or with none deletes it."""

    __slots__ = ("_body",)
    priority = Priority.LOW

    def __init__(
        self,
        transport: Transport,
        channel_id: int | None,
        message_id: int | None,
        token: Token | None = None,
        body: Body | None = None,
    ) -> None:
        super().__init__(transport, channel_id, message_id)
        self.token, self._body = token, body

    async def work(self) -> None:
        if self.message_id:
            await (self.edit(self._body) if self._body else self.delete())

    async def recover(self, error: Exception) -> bool:
        if code_of(error):  # it is gone or out of reach, and not worth another try
            self.message_id = None
        return self.message_id is None
