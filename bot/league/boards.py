"""Leaderboards, and one player's place and record on them."""

from typing import NamedTuple

from bot.league.refusals import LeagueRefusal
from bot.league.tally import ALL_TIME, Sort, Tally, read_tally
from bot.refusal import Refused
from bot.storage.database import Database
from bot.storage.league import leagues, players
from bot.storage.league.entries import PRACTICE
from bot.storage.league.leagues import Season, State
from bot.storage.league.players import Rivalry
from bot.storage.league.standings import Listed, Ranking

PAGE_ROWS = 10
PODIUM_PLACES = 3
RIVALS_SHOWN = 5


class Row(NamedTuple):
    place: int  # players who are level share one
    player: int
    name: str
    tally: Tally


class Leaderboard(NamedTuple):
    league: State
    board: int
    past: Season | None
    sort: Sort
    page: int  # from 0
    size: int
    rows: list[Row]
    own: Row | None

    @property
    def pages(self) -> int:
        return _pages(self.size)


class Stats(NamedTuple):
    league: State
    season: Row | None
    career: Row | None
    practice: Row | None
    rivalries: list[Rivalry]


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaderboard(
        self,
        guild_id: int,
        viewer: int,
        board: int | None = None,
        sort: Sort = Sort.POINTS,
        page: int | None = 0,
    ) -> Leaderboard:
        """No board means the present season, and no page the one that the viewer is on."""
        async with self._database.read() as connection:
            league = await leagues.load(connection, guild_id)
            board = league.season if board is None else board
            past = None
            if board not in (PRACTICE, ALL_TIME, league.season):
                past = await leagues.past_season(connection, guild_id, board)
                if past is None:
                    raise Refused(LeagueRefusal.NO_SEASON, latest=league.season)
            if board == PRACTICE and sort is Sort.RATING:
                sort = Sort.POINTS
            ranking = Ranking(connection, guild_id, board, sort)
            player = await players.find(connection, guild_id, viewer)
            mine = await ranking.rows_of([player.id]) if player else []
            if page is None:
                page = await ranking.position(mine[0]) // PAGE_ROWS if mine else 0
            size = await ranking.size()
            page = min(page, _pages(size) - 1)
            rows = await ranked(ranking, page * PAGE_ROWS, PAGE_ROWS)
            own = next((row for row in rows if player and row.player == player.id), None)
            own = own or await _placed(ranking, mine)
        return Leaderboard(league, board, past, sort, page, size, rows, own)

    async def podium(self, season: Season) -> list[Row]:
        async with self._database.read() as connection:
            ranking = Ranking(connection, season.guild_id, season.number, Sort.POINTS)
            rows = await ranked(ranking, 0, PAGE_ROWS)
        return [row for row in rows if row.place <= PODIUM_PLACES and row.tally.points]

    async def stats(self, guild_id: int, user_id: int, viewer: int) -> Stats:
        """The viewer is always among the rivals, if the two have met."""
        async with self._database.read() as connection:
            league = await leagues.load(connection, guild_id)
            player = await players.find(connection, guild_id, user_id)
            if player is None:
                return Stats(league, None, None, None, [])
            rows = []
            for board in (league.season, ALL_TIME, PRACTICE):
                ranking = Ranking(connection, guild_id, board, Sort.POINTS)
                rows.append(await _placed(ranking, await ranking.rows_of([player.id])))
            rivalries = await players.rivalries(connection, player.id, RIVALS_SHOWN)
            looking = viewer != user_id and await players.find(connection, guild_id, viewer)
            if looking and all(rivalry.rival != looking.id for rivalry in rivalries):
                rivalries += await players.rivalries(connection, player.id, 1, only=looking.id)
        season, career, practice = rows
        return Stats(league, season, career, practice, rivalries)


async def ranked(ranking: Ranking, skip: int, limit: int | None) -> list[Row]:
    listed = await ranking.rows(skip, limit)
    places = {listed[0].key: await ranking.above(listed[0].key) + 1} if listed else {}
    return [
        _row(places.setdefault(row.key, position), row)
        for position, row in enumerate(listed, skip + 1)
    ]


async def _placed(ranking: Ranking, found: list[Listed]) -> Row | None:
    return _row(await ranking.above(found[0].key) + 1, found[0]) if found else None


def _row(place: int, listed: Listed) -> Row:
    return Row(place, listed.player, listed.name, read_tally(listed.tally))


def _pages(size: int) -> int:
    return max(1, -(-size // PAGE_ROWS))
