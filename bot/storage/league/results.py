"""A server's results, numbered in the order they came in: a row each, and one a participant."""

from collections.abc import AsyncIterator, Collection
from itertools import groupby

import sqlalchemy as sa

from bot.storage.database import Connection, Database
from bot.storage.league.schema import matches, participants, players, results
from bot.storage.results import PRACTICE, Participant, Result
from engine.cards import Rank
from engine.events import Ending
from engine.rules import Scoring

_ADD_RESULT, _ADD_PARTICIPANT = results.insert(), participants.insert()
_ITS_MATCH = (matches.c.guild_id == results.c.guild_id) & (matches.c.number == results.c.match)
_ITS_PARTICIPANTS = (participants.c.guild_id == results.c.guild_id) & (
    participants.c.result == results.c.number
)
_OF_GUILD = results.c.guild_id == sa.bindparam("guild")
_RESULT_COLUMNS = (
    *results.c["number", "guild_id", "match", "round", "at", "season", "ending", "counts"],
    *matches.c["table_id", "preset", "void", "scoring", "wild_rank"],
)


def _reading(wanted: sa.ColumnElement[bool]) -> sa.Executable:
    # Given the condition directly, SQLite scans far more rows than it returns.
    numbers = sa.select(results.c.number).where(_OF_GUILD, wanted).correlate(None)
    return (
        sa.select(
            *_RESULT_COLUMNS,
            players.c.user_id,
            sa.func.coalesce(players.c.name, participants.c.computer, ""),
            participants.c.computer.is_not(None),
            *participants.c["side", "place", "won", "points", "score", "has_left", "player"],
        )
        .select_from(results)
        .join(matches, _ITS_MATCH)
        .join(participants, _ITS_PARTICIPANTS)
        .outerjoin(players, players.c.id == participants.c.player)
        .where(_OF_GUILD, results.c.number.in_(numbers))
        .order_by(results.c.number, participants.c.seat)
    )


_BETWEEN = _reading(results.c.number.between(sa.bindparam("first"), sa.bindparam("last")))
_OF_MATCHES = _reading(results.c.match.in_(sa.bindparam("matches", expanding=True)))


async def add(connection: Connection, number: int, result: Result) -> None:
    await connection.execute(
        _ADD_RESULT,
        {
            "guild_id": result.guild_id,
            "number": number,
            "match": result.match,
            "round": result.round,
            "at": int(result.at),
            "season": result.season,
            "ending": result.ending and result.ending.value,
            "counts": result.counts,
        },
    )
    rows = [
        {
            "guild_id": result.guild_id,
            "result": number,
            "seat": seat,
            "player": each.player,
            "computer": each.name if each.is_computer else None,
            "side": each.side,
            "place": each.place,
            "won": each.won,
            "points": each.points,
            "score": each.score,
            "has_left": each.left,
        }
        for seat, each in enumerate(result.participants)
    ]
    await connection.execute(_ADD_PARTICIPANT, rows)


async def of_table(database: Database, table_id: int) -> list[Result]:
    """A table's results in order: its rounds', and then its match's if that is over."""
    async with database.read() as connection:
        query = matches.select().where(matches.c.table_id == table_id)
        match = (await connection.execute(query)).first()
        return await of_matches(connection, match.guild_id, [match.number]) if match else []


async def of_matches(
    connection: Connection, guild_id: int, numbers: Collection[int]
) -> list[Result]:
    return await _read(connection, _OF_MATCHES, guild=guild_id, matches=list(numbers))


async def between(connection: Connection, guild_id: int, after: int, last: int) -> list[Result]:
    return await _read(connection, _BETWEEN, guild=guild_id, first=after + 1, last=last)


async def up_to(
    database: Database, guild_id: int, last: int, at_once: int
) -> AsyncIterator[list[Result]]:
    """In order. Each batch is its own read, as a long one would make SQLite's WAL grow."""
    for after in range(0, last, at_once):
        async with database.read() as connection:
            batch = await between(connection, guild_id, after, min(after + at_once, last))
        yield batch


async def anyone_scored(connection: Connection, guild_id: int, season: int) -> bool:
    """In a round that counts. Unlike the standings, this is right during a recount too."""
    is_void = sa.select(matches.c.void).where(_ITS_MATCH).scalar_subquery()
    points = sa.select(sa.func.max(participants.c.points)).where(_ITS_PARTICIPANTS)
    scored = sa.select(results.c.number).where(
        _OF_GUILD,
        results.c.season == season,
        results.c.counts,
        ~is_void,
        points.scalar_subquery() > 0,
    )
    return await connection.scalar(scored.limit(1), {"guild": guild_id}) is not None


async def _read(connection: Connection, query: sa.Executable, **values: object) -> list[Result]:
    rows, width = await connection.execute(query, values), len(_RESULT_COLUMNS)
    found = []
    for head, group in groupby(rows, lambda row: row[:width]):
        _, guild_id, match, number, at, season, ending, counts, table_id, *of_match = head
        preset, void, scoring, wild_rank = of_match
        result = Result(
            table_id=table_id,
            guild_id=guild_id,
            is_league=season != PRACTICE,
            preset=preset,
            scoring=Scoring(scoring) if scoring else Scoring.WINNER_TAKES,
            wild_rank=Rank(wild_rank),
            at=at,
            participants=tuple(Participant(*row[width:]) for row in group),
            round=number,
            ending=Ending(ending) if ending else None,
            counts=counts,
            season=season,
            match=match,
            void=void,
        )
        found.append(result)
    return found
