"""Tries, results and boards of the daily game."""

from enum import StrEnum
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, Database
from bot.storage.league.sql import purge, put
from bot.storage.solo.schema import board_members, results, tries


class Verdict(StrEnum):
    """From worst to best."""

    UNFINISHED = "unfinished"
    LOST = "lost"
    DRAWN = "drawn"
    WON = "won"


class Score(NamedTuple):
    verdict: Verdict
    points: int  # what the winner scored
    turns: int

    @property
    def merit(self) -> tuple[int, int]:
        """Any win is better than any loss, and a narrow loss is better than a heavy one."""
        sign = 1 if self.verdict is Verdict.WON else -1
        return list(Verdict).index(self.verdict), sign * self.points


class Result(NamedTuple):
    day: int
    table_id: int
    score: Score
    streak: int  # days in a row played to the end, this one included
    best_streak: int


class DayEntry(NamedTuple):
    user_id: int
    name: str
    score: Score


class MonthEntry(NamedTuple):
    user_id: int
    name: str
    wins: int
    points: int
    days: int

    @property
    def merit(self) -> tuple[int, int]:
        return self.wins, self.points


_MEMBERS_RESULTS = board_members.join(results, results.c.user_id == board_members.c.user_id)
_MEMBER = (board_members.c.user_id, board_members.c.name)


async def claim_try(day: int, fingerprint: str, connection: Connection) -> None:
    """A second claim is a conflict, which undoes the transaction that deals."""
    await connection.execute(tries.insert().values(day=day, fingerprint=fingerprint))


async def record(
    user_id: int, day: int, table_id: int, score: Score, connection: Connection
) -> None:
    earlier = results.select().where(results.c.user_id == user_id, results.c.day < day)
    last = (await connection.execute(earlier.order_by(results.c.day.desc()).limit(1))).first()
    run = last.streak if last and last.day == day - 1 else 0
    streak = 0 if score.verdict is Verdict.UNFINISHED else run + 1
    streaks = {"streak": streak, "best_streak": max(streak, last.best_streak if last else 0)}
    game = {"user_id": user_id, "day": day, "table_id": table_id}
    await put(connection, results, game | score._asdict() | streaks)


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def result(self, user_id: int, day: int) -> Result | None:
        query = results.select().where(results.c.user_id == user_id, results.c.day == day)
        for row in await self._database.rows(query):
            score = Score(Verdict(row.verdict), row.points, row.turns)
            return Result(day, row.table_id, score, row.streak, row.best_streak)
        return None

    async def day_board(self, guild_id: int, day: int) -> list[DayEntry]:
        """The best comes first."""
        query = (
            sa.select(*_MEMBER, results.c.verdict, results.c.points, results.c.turns)
            .select_from(_MEMBERS_RESULTS)
            .where(board_members.c.guild_id == guild_id, results.c.day == day)
            .order_by(board_members.c.user_id)
        )
        entries = [
            DayEntry(user_id, name, Score(Verdict(verdict), points, turns))
            for user_id, name, verdict, points, turns in await self._database.rows(query)
        ]
        return sorted(entries, key=lambda entry: entry.score.merit, reverse=True)

    async def month_board(self, guild_id: int, first: int, last: int) -> list[MonthEntry]:
        """Totals from the first day to the last. The best comes first."""
        won = results.c.verdict == Verdict.WON.value
        wins = sa.func.sum(sa.case((won, 1), else_=0))
        points = sa.func.sum(sa.case((won, results.c.points), else_=0))
        query = (
            sa.select(*_MEMBER, wins, points, sa.func.count())
            .select_from(_MEMBERS_RESULTS)
            .where(board_members.c.guild_id == guild_id, results.c.day.between(first, last))
            .group_by(*_MEMBER)
            .order_by(board_members.c.user_id)
        )
        entries = [MonthEntry(*row) for row in await self._database.rows(query)]
        return sorted(entries, key=lambda entry: entry.merit, reverse=True)

    async def join_board(self, guild_id: int, user_id: int, name: str, day: int) -> None:
        await self._database.upsert(
            board_members, guild_id=guild_id, user_id=user_id, name=name, day=day
        )

    async def renew_place(self, guild_id: int, user_id: int, name: str, day: int) -> bool:
        """Bring a member's name and day up to date. False if they are not on this board."""
        theirs = _membership(guild_id, user_id)
        rows = await self._database.rows(board_members.select().where(theirs))
        if rows and (rows[0].name, rows[0].day) != (name, day):
            renewal = board_members.update().where(theirs).values(name=name, day=day)
            await self._database.write((renewal, {}))
        return bool(rows)

    async def leave_board(self, guild_id: int, user_id: int) -> None:
        await purge(self._database, board_members, _membership(guild_id, user_id))

    async def forget(self, user_id: int) -> None:
        for table in (board_members, results):
            await purge(self._database, table, table.c.user_id == user_id)

    async def erase_guild(self, guild_id: int) -> None:
        await purge(self._database, board_members, board_members.c.guild_id == guild_id)

    async def discard_before(self, *, tries_day: int, results_day: int) -> None:
        await purge(self._database, tries, tries.c.day < tries_day)
        for table in (board_members, results):
            await purge(self._database, table, table.c.day < results_day)


def _membership(guild_id: int, user_id: int) -> sa.ColumnElement[bool]:
    return (board_members.c.guild_id == guild_id) & (board_members.c.user_id == user_id)
