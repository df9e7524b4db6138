"""Leaderboards, and one player's place and record on them."""

from typing import NamedTuple

from bot.league import seasons
from bot.league.history import ScoreSheet
from bot.league.refusals import LeagueRefusal
from bot.league.tally import ALL_TIME, Decider, Sort, Tally, read_tally
from bot.refusal import Refused
from bot.storage.database import Connection, Database
from bot.storage.league import honours, leagues, players, rivals
from bot.storage.league.leagues import LeagueState, Season
from bot.storage.league.players import Player
from bot.storage.league.rivals import Rivalry
from bot.storage.league.standings import Listed, Ranking
from bot.storage.results import PRACTICE

PAGE_ROWS = 10
PODIUM_PLACES = 3
RIVALS_SHOWN = 5
PAGE_SEASONS = 8


class Row(NamedTuple):
    place: int  # players who are level share one
    player: int
    user_id: int | None  # None, with an empty name, for someone erased
    name: str
    tally: Tally
    key: int  # what it is ranked by

    @property
    def is_provisional(self) -> bool:
        return self.key < 0

    @property
    def has_medal(self) -> bool:
        return self.place <= PODIUM_PLACES and self.key > 0


class Leaderboard(NamedTuple):
    league: LeagueState
    board: int
    past: Season | None
    decider: Decider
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
    player: Player | None  # of anyone who has played, even if nothing counted
    season: Row | None
    career: Row | None
    practice: Row | None
    rivalries: list[Rivalry]
    titles: list[int]  # the seasons won
    nights_won: int


class HallOfFame(NamedTuple):
    champions: list[tuple[Season, list[Row]]]  # the latest season first
    page: int
    has_older: bool


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaderboard(
        self,
        guild_id: int,
        viewer: int,
        board: int | None = None,
        sort: Sort | None = None,
        page: int | None = 0,
    ) -> Leaderboard:
        """None means the present season, the figure that decides it, and the viewer's page."""
        async with self._database.read() as connection:
            league = await leagues.load(connection, guild_id)
            board = league.season if board is None else board
            past = None
            if board not in (PRACTICE, ALL_TIME, league.season):
                past = await leagues.past_season(connection, guild_id, board)
                if past is None:
                    raise Refused(LeagueRefusal.NO_SEASON, latest=league.season)
            decider = await seasons.decider_of(connection, league, board)
            if sort is None or (board == PRACTICE and sort is Sort.RATING):
                sort = decider.by
            ranking = Ranking(connection, guild_id, board, sort)
            player = await players.find(connection, guild_id, viewer)
            if page is None:
                page = await ranking.position(player) // PAGE_ROWS if player else 0
            size = await ranking.size()
            page = min(page, _pages(size) - 1)
            rows = await ranked(ranking, page * PAGE_ROWS, PAGE_ROWS)
            own = next((row for row in rows if row.player == player), None)
            own = own or await _row_of(ranking, player)
        return Leaderboard(league, board, past, decider, sort, page, size, rows, own)

    async def past_season(self, guild_id: int, number: int) -> Season:
        async with self._database.read() as connection:
            if season := await leagues.past_season(connection, guild_id, number):
                return season
            latest = (await leagues.load(connection, guild_id)).season
        raise Refused(LeagueRefusal.NO_SEASON, latest=latest)

    async def podium(self, season: Season) -> list[Row]:
        async with self._database.read() as connection:
            return await podium(connection, season)

    async def hall_of_fame(
        self, guild_id: int, page: int = 0, size: int = PAGE_SEASONS
    ) -> HallOfFame:
        async with self._database.read() as connection:
            past = await leagues.past_seasons(connection, guild_id, page * size, size + 1)
            won = [(season, await champions(connection, season)) for season in past[:size]]
        return HallOfFame(won, page, len(past) > size)

    async def champions_in_doubt(self, sheet: ScoreSheet) -> list[int]:
        """The match's past seasons that points did not decide. Only a recount tells who wins."""
        async with self._database.read() as connection:
            past = await leagues.past_seasons(connection, sheet.latest.guild_id)
        return [s.number for s in past if s.number in sheet.seasons and s.decided_by != Sort.POINTS]

    async def champions_at_stake(self, sheet: ScoreSheet) -> list[int]:
        """The seasons won on points whose champions would change by a void, or a restore."""
        guild_id, sign = sheet.latest.guild_id, 1 if sheet.latest.void else -1
        changed = []
        async with self._database.read() as connection:
            for season in sheet.seasons:
                past = await leagues.past_season(connection, guild_id, season)
                if past is None or past.decided_by != Sort.POINTS:
                    continue
                ranking = Ranking(connection, guild_id, season, Sort.POINTS)
                scored = sheet.points_in(season)
                for player in await players.excluded(connection, guild_id, list(scored)):
                    del scored[player]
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
            player = await players.load(connection, guild_id, user_id)
            if player is None:
                return Stats(league, None, None, None, None, [], [], 0)
            boards = {
                league.season: league.decided_by,
                ALL_TIME: Sort.POINTS,
                PRACTICE: Sort.POINTS,
            }
            season, career, practice = [
                await _row_of(Ranking(connection, guild_id, board, by), player.id)
                for board, by in boards.items()
            ]
            first = await players.find(connection, guild_id, viewer)
            rivalries = await rivals.of_player(connection, guild_id, player.id, RIVALS_SHOWN, first)
            titles = await honours.titles(connection, guild_id, player.id)
            nights = await honours.count_nights(connection, guild_id, player.id)
        return Stats(league, player, season, career, practice, rivalries, titles, nights)


async def podium(connection: Connection, season: Season) -> list[Row]:
    ranking = Ranking(connection, season.guild_id, season.number, season.decided_by)
    rows = await ranking.rows(0, PAGE_ROWS)
    placed = (_row(1 + sum(other.key > row.key for other in rows), row) for row in rows)
    return [row for row in placed if row.has_medal]


async def champions(connection: Connection, season: Season) -> list[Row]:
    return [row for row in await podium(connection, season) if row.place == 1]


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
    return Row(
        place, listed.player, listed.user_id, listed.name, read_tally(listed.tally), listed.key
    )


def _champions(points: dict[int, int]) -> set[int]:
    best = max(points.values(), default=0)
    return {player for player in points if points[player] == best > 0}


def _pages(size: int) -> int:
    return max(1, -(-size // PAGE_ROWS))
