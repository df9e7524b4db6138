"""Leaderboards, and one player's place and record on them."""

from typing import NamedTuple

from bot.league.history import ScoreSheet
from bot.league.refusals import LeagueRefusal
from bot.league.tally import ALL_TIME, Sort, Tally, read_tally
from bot.refusal import Refused
from bot.storage.database import Database
from bot.storage.league import leagues, players, rivals
from bot.storage.league.leagues import LeagueState, Season
from bot.storage.league.rivals import Rivalry
from bot.storage.league.standings import Listed, Ranking
from bot.storage.results import PRACTICE

PAGE_ROWS = 10
PODIUM_PLACES = 3
RIVALS_SHOWN = 5


class Row(NamedTuple):
    place: int  # players who are level share one
    player: int
    user_id: int | None  # None, with an empty name, for someone erased
    name: str
    tally: Tally


class Leaderboard(NamedTuple):
    league: LeagueState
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
    league: LeagueState
    has_played: bool  # even if nothing counted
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
            if page is None:
                page = await ranking.position(player) // PAGE_ROWS if player else 0
            size = await ranking.size()
            page = min(page, _pages(size) - 1)
            rows = await ranked(ranking, page * PAGE_ROWS, PAGE_ROWS)
            own = next((row for row in rows if row.player == player), None)
            own = own or await _row_of(ranking, player)
        return Leaderboard(league, board, past, sort, page, size, rows, own)

    async def podium(self, season: Season) -> list[Row]:
        async with self._database.read() as connection:
            ranking = Ranking(connection, season.guild_id, season.number, Sort.POINTS)
            rows = await ranked(ranking, 0, PAGE_ROWS)
        return [row for row in rows if row.place <= PODIUM_PLACES and row.tally.points]

    async def champions_at_stake(self, sheet: ScoreSheet) -> list[int]:
        """The past seasons whose champions would change if the match were voided, or restored."""
        guild_id, sign = sheet.latest.guild_id, 1 if sheet.latest.void else -1
        changed = []
        async with self._database.read() as connection:
            present = (await leagues.load(connection, guild_id)).season
            for season in (n for n in sheet.seasons if PRACTICE < n < present):
                ranking = Ranking(connection, guild_id, season, Sort.POINTS)
                scored = sheet.points_in(season)
                # The match's players and the best of the others are the only candidates.
                rows = await ranking.rows(0, len(scored) + 1) + await ranking.rows_of(scored)
                now = dict.fromkeys(scored, 0) | {row.player: row.key for row in rows}
                then = {player: points + sign * scored[player] for player, points in now.items()}
                if _champions(now) != _champions(then):
                    changed.append(season)
        return changed

    async def stats(self, guild_id: int, user_id: int, viewer: int) -> Stats:
        """The viewer is always among the rivals, if the two have met."""
        async with self._database.read() as connection:
            league = await leagues.load(connection, guild_id)
            player = await players.find(connection, guild_id, user_id)
            if player is None:
                return Stats(league, False, None, None, None, [])
            season, career, practice = [
                await _row_of(Ranking(connection, guild_id, board, Sort.POINTS), player)
                for board in (league.season, ALL_TIME, PRACTICE)
            ]
            first = await players.find(connection, guild_id, viewer)
            rivalries = await rivals.of_player(connection, guild_id, player, RIVALS_SHOWN, first)
        return Stats(league, True, season, career, practice, rivalries)


async def ranked(ranking: Ranking, skip: int, limit: int | None) -> list[Row]:
    listed = await ranking.rows(skip, limit)
    places = await ranking.places(row.key for row in listed[:1])
    return [
        _row(places.setdefault(row.key, position), row)
        for position, row in enumerate(listed, skip + 1)
    ]


async def _row_of(ranking: Ranking, player: int | None) -> Row | None:
    found = await ranking.rows_of([player]) if player else []
    places = await ranking.places(row.key for row in found)
    return _row(places[found[0].key], found[0]) if found else None


def _row(place: int, listed: Listed) -> Row:
    return Row(place, listed.player, listed.user_id, listed.name, read_tally(listed.tally))


def _champions(points: dict[int, int]) -> set[int]:
    best = max(points.values(), default=0)
    return {player for player in points if points[player] == best > 0}


def _pages(size: int) -> int:
    return max(1, -(-size // PAGE_ROWS))
