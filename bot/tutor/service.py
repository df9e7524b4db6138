"""Choosing a tip that its player has not seen. An ordinary move touches only memory."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache

from bot.background import Background
from bot.storage.database import Database, Unavailable
from bot.storage.solo import tips as stored
from bot.storage.solo.schema import day_of
from bot.tutor.ideas import Idea, Tip, tips_for
from engine.view import PlayerView

KEPT_DAYS = 365
_RENEWED_AFTER = 7  # days
_EVERY_IDEA = -1

Moment = tuple[int, int]  # a table and its move


@dataclass(slots=True)
class _Learner:
    seen: int  # a bit for each idea
    saved_on: int
    showing: tuple[Moment, Idea] | None = None


class Tutor:
    def __init__(
        self, database: Database, background: Background, wall: Callable[[], float]
    ) -> None:
        self._database = database
        self._background = background
        self._wall = wall
        self._learners: LRUCache[int, _Learner] = LRUCache(20_000)

    async def tip(self, user_id: int, moment: Moment, view: PlayerView) -> Tip | None:
        """A hand is drawn many times for one move, and each time it gets the same tip."""
        if (learner := self._learners.get(user_id)) is None:
            loaded = _Learner(*await stored.load(self._database, user_id))
            learner = self._learners.setdefault(user_id, loaded)
        tips = () if learner.seen == _EVERY_IDEA else tips_for(view)
        if learner.showing and learner.showing[0] == moment:
            return next((tip for tip in tips if tip.idea is learner.showing[1]), None)
        tip = next((tip for tip in tips if not learner.seen & (1 << tip.idea)), None)
        if tip:
            learner.seen |= 1 << tip.idea
            learner.showing = (moment, tip.idea)
        today = day_of(self._wall())
        if tip or (learner.seen and today - learner.saved_on >= _RENEWED_AFTER):
            learner.saved_on = today
            self._background.spawn(self._save(user_id, learner))
        return tip

    async def forget(self, user_id: int) -> None:
        self._learners.pop(user_id, None)
        await stored.forget(self._database, user_id)

    async def discard_old(self) -> None:
        await stored.discard_before(self._database, day_of(self._wall()) - KEPT_DAYS + 1)

    async def _save(self, user_id: int, learner: _Learner) -> None:
        if self._learners.get(user_id) is learner:  # they may have been erased meanwhile
            with suppress(Unavailable):  # at worst, a tip is shown again after a restart
                await stored.save(self._database, user_id, learner.seen, learner.saved_on)
