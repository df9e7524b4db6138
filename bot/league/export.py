"""A league as CSV files that Excel opens as they are meant."""

import csv
import io
import re
import zipfile
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Sequence
from datetime import UTC, datetime
from itertools import chain, count

from bot.league import seasons
from bot.league.boards import champions, ranked
from bot.league.tally import ALL_TIME
from bot.storage.database import Database
from bot.storage.league import honours, leagues, results
from bot.storage.league.leagues import LeagueState
from bot.storage.league.standings import Ranking
from bot.storage.nights import store as nights
from bot.storage.results import PRACTICE, Result

File = tuple[str, bytes]
Cells = Sequence[object]

_STANDINGS = (
    "season,place,name,user,points,rounds,rounds_won,win_rate,matches,matches_won,"
    "best_round,best_streak,rating,provisional"
)
_RESULTS = (
    "match,round,time_utc,season,void,name,user,computer,side,place,won,points,score,left,"
    "ending,counted"
)
_HONOURS = "honour,season,time_utc,name,user"
_LINES_A_FILE = 400_000  # Excel stops reading at 1,048,576
_BOARDS = {PRACTICE: "practice", ALL_TIME: "all time"}

# Where a cell could begin, which in much of Europe includes after a semicolon.
_FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[=+\-@＝＋－＠])")
_NUMBER_OR_DATE = re.compile(r"[\s.(]*\d[\d\s.,:/%eE()+-]*")


def as_text(name: str) -> str:
    """A name that a spreadsheet will neither run nor turn into a number."""
    return f"'{name}" if _NUMBER_OR_DATE.fullmatch(name) else _FORMULA.sub("'", name)


async def files(
    database: Database, guild_id: int, size_limit: int, at_once: int
) -> AsyncGenerator[File, None]:
    async with database.read() as connection:
        state = await leagues.load(connection, guild_id)
    for name, header, pieces in (
        ("standings", _STANDINGS, _standings(database, state)),
        ("results", _RESULTS, _results(database, state, at_once)),
    ):
        names = _numbered(name)
        lines: list[bytes] = []
        async for piece in pieces:
            if len(lines) >= _LINES_A_FILE:
                for file in _fitted(names, header, lines, size_limit):
                    yield file
                lines = []
            lines += _lines(piece)
        for file in _fitted(names, header, lines, size_limit):
            yield file
    # Most servers have none of these, and are sent no empty files.
    occasional: list[tuple[str, str, list[Cells]]] = [
        ("honours", _HONOURS, await _honours(database, guild_id)),
        ("nights", ",".join(nights.HEADER), await _nights(database, guild_id)),
    ]
    for name, header, rows in occasional:
        for file in _fitted(_numbered(name), header, _lines(rows), size_limit) if rows else ():
            yield file


def _numbered(name: str) -> Iterator[str]:
    return (name if number == 1 else f"{name}-{number}" for number in count(1))


def _person(name: str, user_id: int | None) -> Cells:
    # As a bare number an id would lose its last digits. As a mention it is plain text.
    return as_text(name or "Former player"), f"<@{user_id}>" if user_id else ""


async def _standings(database: Database, state: LeagueState) -> AsyncIterator[list[Cells]]:
    for board in (ALL_TIME, *range(state.season, 0, -1), PRACTICE):
        async with database.read() as connection:
            by = (await seasons.decider_of(connection, state, board)).by
            rows = await ranked(Ranking(connection, state.guild_id, board, by), 0, None)
        yield [
            (
                *(_BOARDS.get(board, board), place, *_person(name, user_id), tally.points),
                *(tally.rounds.played, tally.rounds.won, f"{tally.win_rate:.0%}"),
                *(tally.matches.played, tally.matches.won),
                *(tally.best_round, tally.rounds.best_streak),
                *(("", "") if board == PRACTICE else (skill.rating, int(skill.is_provisional))),
            )
            for place, _, user_id, name, tally, _ in rows
            for skill in [tally.skill]
        ]


async def _honours(database: Database, guild_id: int) -> list[Cells]:
    rows: list[Cells] = []
    async with database.read() as connection:
        for season in reversed(await leagues.past_seasons(connection, guild_id)):
            for row in await champions(connection, season):
                rows += [
                    ("title", season.number, _time(season.ended), *_person(row.name, row.user_id))
                ]
        for at, name, user_id in await honours.night_winners(connection, guild_id):
            rows += [("night", "", _time(at), *_person(name, user_id))]
    return rows


async def _nights(database: Database, guild_id: int) -> list[Cells]:
    """Nights are numbered from 1, as a spreadsheet would round their ids."""
    numbers: dict[object, int] = {}
    return [
        (numbers.setdefault(night, len(numbers) + 1), at, f"<@{user_id}>", *placed)
        for night, at, user_id, *placed in await nights.exported(database, guild_id)
    ]


def _time(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M:%S}"


async def _results(
    database: Database, state: LeagueState, at_once: int
) -> AsyncIterator[list[Cells]]:
    async for batch in results.up_to(database, state.guild_id, state.results, at_once):
        yield [cells for result in batch for cells in _result(result)]


def _result(result: Result) -> Iterator[Cells]:
    """A line for each participant."""
    time = _time(result.at)
    season = _BOARDS.get(result.season, result.season)
    for each in result.participants:
        yield (
            *(result.match, result.round or "match", time, season, int(result.void)),
            *(*_person(each.name, each.user_id), int(each.is_computer), each.side + 1, each.place),
            "" if each.won is None else int(each.won),
            each.points if result.round else "",
            *(each.score, int(each.left)),
            result.ending or ("called-off" if each.won is None else "decided"),
            int(result.counts_for(each)),
        )


class _Lines(list[bytes]):
    def write(self, line: str) -> None:
        self.append(line.encode(errors="replace"))


def _lines(rows: list[Cells]) -> list[bytes]:
    lines = _Lines()
    csv.writer(lines).writerows(rows)
    return lines


def _fitted(names: Iterator[str], header: str, lines: list[bytes], limit: int) -> Iterator[File]:
    """Plain if that fits Discord's limit, otherwise zipped, otherwise in halves."""
    # Without the byte order mark, Excel reads UTF-8 as a local code page.
    content = f"{header}\r\n".encode("utf-8-sig") + b"".join(lines)
    if len(content) <= limit:
        yield f"{next(names)}.csv", content
        return
    name = next(names)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.csv", content)
    if packed.tell() <= limit or len(lines) <= 1:
        yield f"{name}.zip", packed.getvalue()
        return
    half = len(lines) // 2
    yield from _fitted(chain([name], names), header, lines[:half], limit)
    yield from _fitted(names, header, lines[half:], limit)
