"""Dealing the daily game, recording it, and its boards.

A daily game is an ordinary table. The try shares the transaction that deals it, and the result
shares the one that closes it, so neither can be lost or made twice.
"""

import asyncio
from datetime import UTC, date, datetime
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.daily import game
from bot.refusal import Refused
from bot.storage.database import Database, Job
from bot.storage.solo import daily as stored
from bot.storage.solo.daily import DailyStore, DayEntry, MonthEntry, Result, Score
from bot.storage.solo.schema import DAY, day_of
from bot.tables.change import TableRefusal
from bot.tables.place import Place
from bot.tables.service import Tables
from bot.tables.table import Seat, Stage, Table

GRACE = 3600  # seconds after midnight in which a game can still be finished
KEPT_DAYS = 90


class DailyRefusal(StrEnum):
    TRIED = "daily-tried"
    NO_RESULT = "daily-no-result"
    SHARED = "daily-shared"


class Summary(NamedTuple):
    result: Result
    junes: Score  # with the same cards


class Board(NamedTuple):
    day: int
    today: list[DayEntry]
    month: list[MonthEntry]
    has_played: bool  # until the viewer has, today's scores are kept from them
    is_member: bool


def date_of(day: int) -> date:
    return datetime.fromtimestamp(day * DAY, UTC).date()


class Daily:
    def __init__(self, database: Database, tables: Tables) -> None:
        self.store = DailyStore(database)
        self.shared: LRUCache[tuple[int, int, int], bool] = LRUCache(4096)  # user, day, channel
        self._tables = tables
        tables.recorders.append(self._job_for)

    @property
    def today(self) -> int:
        return day_of(self._tables.clock.wall())

    async def play(self, table_id: int, place: Place, player: Seat) -> Table | Summary:
        """The game under way, which may be yesterday's, or today's result, or else a new deal."""
        assert player.user_id
        now = self._tables.clock.wall()
        day = day_of(now)
        if found := await self._find(player.user_id, day):
            return found
        seconds_left = (day + 1) * DAY + GRACE - now
        deal = partial(game.deal, seed=self._seed(day), seconds_left=seconds_left)
        try:
            return await self._tables.open(game.new_table(table_id, place, player, day), deal)
        except Refused as refusal:
            if refusal.reason is not TableRefusal.STALE:
                raise
        if found := await self._find(player.user_id, day):  # their other request dealt first
            return found
        raise Refused(DailyRefusal.TRIED, time=f"<t:{(day + 1) * DAY}:R>")

    async def summary(self, user_id: int, day: int) -> Summary | None:
        if (result := await self.store.result(user_id, day)) is None:
            return None
        await self._tables.load_june()
        return Summary(result, await asyncio.to_thread(game.junes_score, self._seed(day)))

    async def board(self, guild_id: int, user_id: int, name: str) -> Board:
        """Points tell of the cards left at the end, so they wait until the viewer has played."""
        day, store = self.today, self.store
        is_member = await store.renew_place(guild_id, user_id, name, day)
        has_played = await store.result(user_id, day) is not None
        first = day - date_of(day).day + 1
        month = await store.month_board(guild_id, first, day if has_played else day - 1)
        return Board(day, await store.day_board(guild_id, day), month, has_played, is_member)

    async def forget(self, user_id: int) -> None:
        """Today's try stays, or erasing would buy another with the cards known."""
        await self.store.forget(user_id)

    async def erase_guild(self, guild_id: int) -> None:
        await self.store.erase_guild(guild_id)

    async def discard_old(self) -> None:
        await self.store.discard_before(
            tries_day=self.today, results_day=self.today - KEPT_DAYS + 1
        )

    async def _find(self, user_id: int, day: int) -> Table | Summary | None:
        theirs = await self._tables.of_person(user_id)
        under_way = (t for t in theirs if t.daily is not None and t.stage is not Stage.CLOSED)
        return next(under_way, None) or await self.summary(user_id, day)

    def _seed(self, day: int) -> str:
        """It is keyed by the database's secret, so the date and the source do not give it away."""
        return self._tables.fingerprint(f"daily-deal/{day}")

    def _job_for(self, before: Table, after: Table) -> Job | None:
        day = after.daily
        if day is None or after.match is None:
            return None
        user_id = after.seats[game.PLAYER].user_id  # None once they are erased
        if before.version == 0:
            fingerprint = self._tables.fingerprint(f"daily-try/{day}/{user_id}")
            return partial(stored.claim_try, day, fingerprint)
        if user_id and after.stage is Stage.CLOSED and before.stage is not Stage.CLOSED:
            return partial(stored.record, user_id, day, after.id, game.score_of(after.match))
        return None
