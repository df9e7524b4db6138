"""Reviewing one player's round. Nothing is stored: it is worked out from the move log."""

import asyncio
from enum import StrEnum
from typing import NamedTuple

from bot.refusal import Refused
from bot.review import replay
from bot.review.moments import Findings, findings
from bot.storage.database import Database
from bot.storage.solo.move_log import match_log
from bot.tables.change import TableRefusal
from bot.tables.service import KEPT_CLOSED, Tables
from bot.tables.table import Seat, Table


class ReviewRefusal(StrEnum):
    TOO_OLD = "review-too-old"
    NOT_OVER = "review-not-over"
    NOT_YOURS = "review-not-yours"
    NO_REPLAY = "review-no-replay"


class Review(NamedTuple):
    table_id: int
    round: int
    seats: list[Seat]
    findings: Findings
    rounds: list[int]  # all the finished ones that this player was dealt into


async def review(
    database: Database, tables: Tables, table_id: int, number: int, user_id: int
) -> Review:
    try:
        table = await tables.get(table_id)
    except Refused as refusal:
        if refusal.reason is TableRefusal.NO_TABLE:  # and its seed has gone with it
            raise Refused(ReviewRefusal.TOO_OLD, count=KEPT_CLOSED // 86400) from None
        raise
    if table.match is None or table.find(user_id) is None:
        raise Refused(ReviewRefusal.NOT_YOURS)
    if not 0 < number <= table.match.number - (table.match.outcome is None):
        raise Refused(ReviewRefusal.NOT_OVER)
    log = await match_log(database, table_id, table.version)
    await tables.load_june()
    try:
        return await asyncio.to_thread(_review, table, log, number, user_id)
    except replay.ReplayError:
        raise Refused(ReviewRefusal.NO_REPLAY) from None


def _review(table: Table, log: replay.Log, number: int, user_id: int) -> Review:
    theirs = {
        past.dealt.number: (past, index)
        for past in replay.finished_rounds(table, log)
        for index, seat in enumerate(past.seats)
        if seat.user_id == user_id
    }
    if number not in theirs:
        raise Refused(ReviewRefusal.NOT_YOURS)
    past, seat = theirs[number]
    return Review(table.id, number, past.seats, findings(replay.decisions(past, seat)), [*theirs])
