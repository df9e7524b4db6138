"""Answering one interaction: once, and in time."""

import asyncio
import io
import time
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from typing import Any

import discord

from bot.ui import components as ui
from bot.ui.components import Body, Component, Form
from bot.ui.delivery.errors import RESETS, Code, code_of
from bot.ui.delivery.transport import Transport

Files = Mapping[str, bytes]

TOKEN_LIFE = 14 * 60 + 30  # Discord says 15 minutes


@dataclass(slots=True)
class Token:
    """An answered interaction can post and edit messages outside the global rate limit."""

    webhook: discord.Webhook
    expires: float

    @property
    def life(self) -> float:
        return self.expires - time.monotonic()


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], transport: Transport) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.guild_id = interaction.guild_id
        self.channel_id = interaction.channel_id or 0  # until `find_channel`
        clicked = interaction.message
        self.message_id = clicked.id if clicked else None
        self.is_on_ephemeral_message = bool(clicked and clicked.flags.ephemeral)
        self.is_on_private_message = self.is_on_ephemeral_message or bool(
            clicked and self.guild_id is None
        )
        self.answered = False
        self._placeholder_id: int | None = None  # of the "thinking" message that awaits its content
        self._expires = time.monotonic() + TOKEN_LIFE
        self._transport = transport
        self._lock = asyncio.Lock()

    @property
    def token(self) -> Token | None:
        """None until it is answered, as a follow-up would then fail or fill the placeholder."""
        is_usable = self.answered and not self._placeholder_id
        return Token(self.interaction.followup, self._expires) if is_usable else None

    async def find_channel(self) -> None:
        """An interaction may come without its channel, but the message that answers it has one."""
        if not self.channel_id:
            await self.defer()
            fetch = self.interaction.followup.fetch_message(
                self.message_id or self._placeholder_id or 0
            )
            self.channel_id = (await self._transport.request(fetch)).channel.id

    async def say(self, line: str, *buttons: Component | None) -> int:
        """Send a private line of text, and return its id."""
        return await self.show(ui.notice(line, *buttons))

    async def show(self, body: Body, files: Files | None = None) -> int:
        """Send a private message, and return its id."""
        interaction, request, fields = self.interaction, self._transport.request, ui.fields(body)
        async with self._lock:
            send = interaction.response.send_message
            if answer := await self._answer(
                lambda: send(**fields, files=_uploads(files), ephemeral=True)
            ):
                return int(answer.message_id)
            if placeholder_id := self._placeholder_id:
                # Only an edit may fill a deferral, and an edit cannot bring a picture.
                filling = ui.fields(ui.notice("…")) if files else fields
                await request(interaction.edit_original_response(**filling))
                self._placeholder_id = None
                if not files:
                    return placeholder_id
            follow_up = interaction.followup.send
            sent = await request(
                follow_up(**fields, files=_uploads(files), ephemeral=True, wait=True)
            )
            if placeholder_id:
                await request(interaction.delete_original_response())
            return sent.id

    async def update(self, body: Body) -> None:
        """Replace the message that was clicked."""
        fields = ui.fields(body)
        async with self._lock:
            if not await self._answer(lambda: self.interaction.response.edit_message(**fields)):
                await self._transport.request(self.interaction.edit_original_response(**fields))

    async def show_in_place(self, body: Body) -> None:
        """Replace the private answer that was clicked, or else send a new one."""
        await (self.update(body) if self.is_on_ephemeral_message else self.show(body))

    async def ask(self, form: Form) -> bool:
        """Open a form. Only a first answer can, so this is False if there has been one."""
        async with self._lock:
            return bool(await self._answer(lambda: self.interaction.response.send_modal(form)))

    async def defer(self) -> None:
        """Tell Discord that the interaction was heard, unless it has been answered."""
        thinking = self.message_id is None
        async with self._lock:
            defer = self.interaction.response.defer
            answer = await self._answer(lambda: defer(thinking=thinking, ephemeral=thinking))
            if answer and thinking:
                self._placeholder_id = answer.message_id

    async def _answer(self, respond: Callable[[], Coroutine[Any, Any, Any]]) -> Any:
        """Give the first answer. None if there has been one."""
        if self.answered:
            return None
        answer = None
        try:
            try:
                answer = await self._transport.request(respond())
            except RESETS:  # discord.py does not retry these, and there is no later chance
                answer = await self._transport.request(respond())
        except discord.HTTPException as error:
            if code_of(error) != Code.ALREADY_ANSWERED:
                raise
        self.answered = True
        return answer


def _uploads(files: Files | None) -> Any:
    uploads = [discord.File(io.BytesIO(content), name) for name, content in (files or {}).items()]
    return uploads or discord.utils.MISSING
