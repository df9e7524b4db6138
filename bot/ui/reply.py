"""Answering one interaction: once, in time, and in the person's language."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any, cast

import discord

from bot.tables.place import Place
from bot.ui import components as ui
from bot.ui.components import Json
from bot.ui.i18n import language_of, words_in
from bot.ui.rest import FAILURES, ORIGINAL, RESETS, Code, Files, Rest, code_of

EPHEMERAL = 1 << 6
_MESSAGE, _THINKING, _ACKNOWLEDGE, _UPDATE, _MODAL = 4, 5, 6, 7, 9
_THREADS = (10, 11, 12)  # channel types: announcement, public and private


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], rest: Rest) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.guild_id = interaction.guild_id
        self.words = words_in(language_of(interaction.locale.value))
        self.data = cast(Json, interaction.data)
        self.channel_id = int(self.data["channel"]["id"])
        clicked = self.data["clicked"]
        self.message_id = int(clicked["id"]) if clicked else None
        self.is_on_ephemeral_message = bool(clicked and clicked.get("flags", 0) & EPHEMERAL)
        self.is_on_private_message = self.is_on_ephemeral_message or bool(
            clicked and self.guild_id is None
        )
        self.answered = False
        self.original_id: int | None = None  # the new message that was the first answer, if any
        self._rest = rest
        self._one_at_a_time = asyncio.Lock()

    @property
    def is_in_thread(self) -> bool:
        return self.data["channel"]["type"] in _THREADS

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id, self.is_in_thread)

    @property
    def is_admin(self) -> bool:
        permissions = self.interaction.permissions
        return permissions.manage_guild or permissions.administrator

    @property
    def is_moderator(self) -> bool:
        permissions = self.interaction.permissions
        return self.is_admin or permissions.manage_messages or permissions.moderate_members

    @property
    def chosen(self) -> list[str]:
        """The values picked in a menu."""
        return list(self.data.get("values", ()))

    async def say(self, line: str, *buttons: Json) -> None:
        """Send a private line of text."""
        body: Json = {"content": line, "allowed_mentions": ui.NO_MENTIONS}
        await self.show(body | {"components": [ui.row(*buttons)]} if buttons else body)

    async def show(self, body: Json, files: Files | None = None) -> int:
        """Send a private message, and return its id."""
        body = _attach(body, files) | {"flags": body.get("flags", 0) | EPHEMERAL}
        async with self._one_at_a_time:
            if answer := await self._answer(_MESSAGE, body, files):
                self.original_id = int(answer["interaction"]["response_message_id"])
                return self.original_id
            return await self._rest.follow_up(self.interaction.token, body, files)

    async def update(self, body: Json, files: Files | None = None) -> None:
        """Replace the message that was clicked. Pass `{}` as files to drop its attachments."""
        body = _attach(body, files)
        async with self._one_at_a_time:
            if not await self._answer(_UPDATE, body, files):
                await self._rest.edit_by_token(self.interaction.token, ORIGINAL, body, files)

    async def ask(self, modal: Json) -> None:
        async with self._one_at_a_time:
            await self._answer(_MODAL, modal)

    async def defer(self) -> None:
        """Tell Discord that the interaction was heard, unless it has been answered."""
        async with self._one_at_a_time:
            if self.message_id:
                await self._answer(_ACKNOWLEDGE)
            else:
                await self._answer(_THINKING, {"flags": EPHEMERAL})

    async def defer_quietly(self) -> None:
        with suppress(*FAILURES):
            await self.defer()

    async def _answer(self, kind: int, data: Json | None = None, files: Files | None = None) -> Any:
        """Give the first answer. Falsy if there has been one."""
        if self.answered:
            return None
        body = {"type": kind, "data": data} if data else {"type": kind}
        send = partial(self._rest.answer, self.interaction, body, files, kind == _MESSAGE)
        try:
            try:
                answer = await send()
            except RESETS:  # discord.py does not retry these, and there is no later chance
                answer = await send()
        except discord.HTTPException as error:
            if code_of(error) != Code.ALREADY_ANSWERED:
                raise
            self.answered = True
            return None
        self.answered = True
        return answer or True


def _attach(body: Json, files: Files | None) -> Json:
    if files is None:
        return body
    attachments = [{"id": str(number), "filename": name} for number, name in enumerate(files)]
    return body | {"attachments": attachments}
