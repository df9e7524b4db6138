"""Past matches: the list, a score sheet, a round's moves, and what a match did to the standings."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.league.ratings import Skill
from bot.league.refusals import LeagueRefusal
from bot.league.tally import Sort, read_tally
from bot.refusal import Refused
from bot.storage.database import Connection, Database
from bot.storage.games import round_record
from bot.storage.league import entries, leagues, matches, players
from bot.storage.league.entries import PRACTICE, Entry, Round
from bot.storage.league.matches import Match
from bot.storage.league.standings import Ranking
from engine.events import Events

PAGE_MATCHES = 5

Names = dict[int, str]  # by player; empty or missing for someone forgotten


class Recent(NamedTuple):
    matches: list[tuple[Match, Entry]]  # each with its latest result
    names: Names
    page: int
    has_older: bool


class Sheet(NamedTuple):
    match: Match
    entries: list[Entry]
    names: Names

    @property
    def rounds(self) -> list[Round]:
        return [entry.round for entry in self.entries if entry.round]


class Movement(NamedTuple):
    name: str
    skill: Skill
    rating_change: int
    place: int  # by points, in the season
    place_before: int | None  # None for someone new to the season


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def recent(self, guild_id: int, user_id: int | None = None, page: int = 0) -> Recent:
        """The server's matches, or one person's, the newest first."""
        skip, wanted = page * PAGE_MATCHES, PAGE_MATCHES + 1
        async with self._database.read() as connection:
            if user_id is None:
                newest = (await leagues.load(connection, guild_id)).matches
                numbers = list(range(newest - skip, 0, -1)[:wanted])
            else:
                player = await players.find(connection, guild_id, user_id)
                numbers = (
                    await matches.played_by(connection, player.id, skip, wanted) if player else []
                )
            found = await matches.with_last_entries(connection, guild_id, numbers[:PAGE_MATCHES])
            names = await _names(connection, (entry for _, entry in found))
        return Recent(found, names, page, len(numbers) == wanted)

    async def sheet(self, guild_id: int, number: int) -> Sheet:
        async with self._database.read() as connection:
            match = await matches.numbered(connection, guild_id, number)
            results = await entries.of_match(connection, guild_id, number)
            if not (match and results):
                raise Refused(LeagueRefusal.NO_MATCH, match=str(number))
            return Sheet(match, results, await _names(connection, results))

    async def moves(self, sheet: Sheet, number: int) -> tuple[Round, Events]:
        """Only a finished round can be read."""
        played = next((played for played in sheet.rounds if played.number == number), None)
        if played is None:
            raise Refused(LeagueRefusal.NO_ROUND)
        return played, await round_record(self._database, sheet.match.table_id, number)

    async def movements(self, table_id: int) -> list[Movement]:
        """Where a match's players stand, against where they would without it. The best first."""
        async with self._database.read() as connection:
            match = await matches.at_table(connection, table_id)
            if match is None or match.void:
                return []
            results = await entries.of_match(connection, match.guild_id, match.number)
            season = next((entry.season for entry in reversed(results) if entry.round), PRACTICE)
            if season == PRACTICE:
                return []
            ids = {player for entry in results for player in entry.people}
            changes = await matches.rating_changes(connection, match.number, ids)
            ranking = Ranking(connection, match.guild_id, season, Sort.POINTS)
            rows = await ranking.rows_of(ids)
            seats = [seat for entry in results if entry.season == season for seat in entry.seats]
            before = {
                row.player: row.key - sum(seat.points for seat in seats if seat.who == row.player)
                for row in rows
            }

            async def place_before(points: int) -> int:
                passed_since = sum(before[row.player] <= points < row.key for row in rows)
                return await ranking.above(points) - passed_since + 1

            movements = []
            for player, name, points, saved in rows:
                tally = read_tally(saved)
                is_new = tally.rounds.played <= sum(seat.who == player for seat in seats)
                was = None if is_new else await place_before(before[player])
                place = await ranking.above(points) + 1
                movements.append(Movement(name, tally.skill, changes[player], place, was))
        return movements


async def _names(connection: Connection, results: Iterable[Entry]) -> Names:
    return await players.names(connection, {player for entry in results for player in entry.people})
