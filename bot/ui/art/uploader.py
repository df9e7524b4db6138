"""Uploading the card art, once, as application emojis."""

import asyncio

from bot.ui.art.catalogue import STAGES, Picture
from bot.ui.art.faces import TEXT, Faces
from bot.ui.delivery.job import Job
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.transport import Transport


def picture(wanted: Picture) -> bytes:
    from bot.ui.art import cards  # Pillow is needed on the first run only

    return cards.draw(wanted)


class ArtUploader(Job):
    """`faces` is text at first, and gains each stage of the art as it is completed."""

    def __init__(self, transport: Transport) -> None:
        super().__init__(transport)
        self.faces = TEXT
        self._uploaded: dict[str, int] | None = None

    async def work(self) -> None:
        if self._uploaded is None:
            self.acquire(Priority.LOW)
            emojis = await self.transport.client.fetch_application_emojis()
            self._uploaded = {emoji.name: emoji.id for emoji in emojis}
            self.faces = Faces(self._uploaded)
        for stage in STAGES:
            missing = {each: name for each, name in stage.items() if name not in self._uploaded}
            for wanted, name in missing.items():
                self.acquire(Priority.LOW)
                image = await asyncio.to_thread(picture, wanted)
                emoji = await self.transport.client.create_application_emoji(name=name, image=image)
                self._uploaded[name] = emoji.id
            if missing:
                self.faces = Faces(self._uploaded)

    async def recover(self, error: Exception) -> bool:
        self._uploaded = None  # a failed upload may have arrived after all
        return False
