"""Past matches: the list, a score sheet, and a round's moves."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from bot.league.refusals import LeagueRefusal
from bot.refusal import Refused
from bot.storage.database import Database
from bot.storage.games import round_record
from bot.storage.league import leagues, matches, players, results
from bot.storage.results import Participant, Result
from engine.events import Events

PAGE_MATCHES = 5


class ScoreSheet(NamedTuple):
    """A match's results so far, in order. There is at least one."""

    results: list[Result]

    @property
    def latest(self) -> Result:
        return self.results[-1]

    @property
    def rounds(self) -> list[Result]:
        return [result for result in self.results if result.round is not None]

    @property
    def is_over(self) -> bool:
        return self.latest.round is None

    @property
    def seasons(self) -> list[int]:
        return sorted({result.season for result in self.results})

    @property
    def participants(self) -> list[Participant]:
        """Everyone who has taken part: the leader first, and leavers last."""
        seated = self.latest.participants
        if self.is_over:
            return sorted(seated, key=lambda each: each.place)
        earlier = {each.player: each for result in self.rounds for each in result.participants}
        for player in (None, *(each.player for each in seated)):
            earlier.pop(player, None)
        # Someone erased in mid-match may still be seated, but no longer under their id.
        has_nameless = any(not each.name and not each.player for each in seated)
        gone = [replace(p, left=True) for p in earlier.values() if p.name or not has_nameless]
        return sorted([*seated, *gone], key=lambda each: (each.left, self.latest.standing(each)))

    def counted_in(self, season: int) -> list[Participant]:
        """Every seat, in that season's rounds, for which the round counted."""
        rounds = [result for result in self.rounds if result.season == season]
        return [p for result in rounds for p in result.participants if result.counts_for(p)]

    def points_in(self, season: int) -> Counter[int]:
        """The league points that each player has from this match."""
        points: Counter[int] = Counter()
        for result in self.rounds:
            if result.counts and result.season == season:
                points.update({p.player: p.points for p in result.participants if p.player})
        return points


class RecentMatches(NamedTuple):
    sheets: list[ScoreSheet]
    page: int
    has_older: bool


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def recent(
        self, guild_id: int, user_id: int | None = None, page: int = 0
    ) -> RecentMatches:
        """The server's matches, or one person's, the newest first."""
        skip, wanted = page * PAGE_MATCHES, PAGE_MATCHES + 1
        async with self._database.read() as connection:
            if user_id is None:
                newest = (await leagues.load(connection, guild_id)).matches
                numbers = list(range(newest - skip, 0, -1)[:wanted])
            elif player := await players.find(connection, guild_id, user_id):
                numbers = await matches.played_by(connection, player, skip, wanted)
            else:
                numbers = []
            shown = numbers[:PAGE_MATCHES]
            found = await results.of_matches(connection, guild_id, shown)
        sheets = [ScoreSheet([each for each in found if each.match == n]) for n in shown]
        return RecentMatches(sheets, page, len(numbers) == wanted)

    async def sheet(self, guild_id: int, number: int) -> ScoreSheet:
        async with self._database.read() as connection:
            found = await results.of_matches(connection, guild_id, [number])
        if not found:
            raise Refused(LeagueRefusal.NO_MATCH, match=str(number))
        return ScoreSheet(found)

    async def at_table(self, table_id: int) -> ScoreSheet | None:
        found = await results.of_table(self._database, table_id)
        return ScoreSheet(found) if found else None

    async def moves(self, sheet: ScoreSheet, number: int) -> tuple[Result, Events]:
        """Only a finished round can be read."""
        played = next((result for result in sheet.rounds if result.round == number), None)
        if played is None:
            raise Refused(LeagueRefusal.NO_ROUND)
        if not (events := await round_record(self._database, played.table_id, number)):
            raise Refused(LeagueRefusal.MOVES_GONE)
        return played, events
