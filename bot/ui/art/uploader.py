"""Uploading the card art, once, as application emojis."""

import time

from bot.ui.art.catalogue import STAGES, USUAL_STAGES
from bot.ui.art.drawing_process import draw_all
from bot.ui.art.faces import TEXT, Faces
from bot.ui.delivery.job import Job
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.transport import Transport

_STEP_BACK = 30  # seconds, when play is using up the rate limit


class ArtUploader(Job):
    """`faces` is text at first, and gains each stage of the art as it is completed."""

    def __init__(self, transport: Transport) -> None:
        super().__init__(transport)
        self.faces = TEXT
        self._stages = USUAL_STAGES
        self._uploaded: dict[str, int] | None = None
        self._to_upload: dict[str, bytes] = {}

    def want_all(self) -> None:
        """Somebody has chosen four colours, or a wild card other than the Eight."""
        if self._stages < len(STAGES):
            self._stages = len(STAGES)
            self.start()

    async def work(self) -> None:
        client = self.transport.client
        if self._uploaded is None:
            self.acquire(Priority.LOW)
            self._uploaded = {
                each.name: each.id for each in await client.fetch_application_emojis()
            }
            self.faces = Faces(self._uploaded)
        for stage in STAGES[: self._stages]:
            missing = {each: name for each, name in stage.items() if name not in self._uploaded}
            if not self._to_upload.keys() >= set(missing.values()):
                self._to_upload = await draw_all(list(missing))
            for name in missing.values():
                if self.faces.has_art and self.transport.limiter.is_busy:
                    self.wait_until(time.monotonic() + _STEP_BACK)
                self.acquire(Priority.LOW)
                image = self._to_upload.pop(name)
                self._uploaded[name] = (
                    await client.create_application_emoji(name=name, image=image)
                ).id
            if missing:
                self.faces = Faces(self._uploaded)

    async def recover(self, error: Exception) -> bool:
        self._uploaded = None  # a failed upload may have arrived after all
        return False
