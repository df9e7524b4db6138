"""Uploading the card art, once, as application emojis."""

import asyncio
from functools import cache

from bot.ui.art.faces import NAMES, TEXT, Faces
from bot.ui.delivery.job import Job
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.transport import Transport
from engine.cards import Card, Suit


@cache
def picture(face: Card | Suit) -> bytes:
    from bot.ui.art import cards  # Pillow is needed on the first run only

    return cards.draw_card(face) if isinstance(face, Card) else cards.draw_suit(face)


class ArtUploader(Job):
    """`faces` is text until every picture is there."""

    def __init__(self, transport: Transport) -> None:
        super().__init__(transport)
        self.faces = TEXT
        self._uploaded: dict[str, int] | None = None

    async def work(self) -> None:
        if self._uploaded is None:
            self.acquire(Priority.LOW)
            emojis = await self.transport.client.fetch_application_emojis()
            self._uploaded = {emoji.name: emoji.id for emoji in emojis}
        for face, name in NAMES.items():
            if name not in self._uploaded:
                image = await asyncio.to_thread(picture, face)
                self.acquire(Priority.LOW)
                emoji = await self.transport.client.create_application_emoji(name=name, image=image)
                self._uploaded[name] = emoji.id
        self.faces = Faces(self._uploaded)

    async def recover(self, error: Exception) -> bool:
        self._uploaded = None  # a failed upload may have arrived after all
        return False
