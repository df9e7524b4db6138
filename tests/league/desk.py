"""A league on a real database, handed results directly as a table would hand them."""

from datetime import UTC, datetime
from functools import partial
from random import Random

from bot.league.service import League
from bot.league.tally import ALL_TIME, Sort
from bot.storage.league.entries import PRACTICE
from bot.storage.preferences import Preferences
from bot.storage.results import PlayerResult, Results, RoundResult, SeatResult
from engine.events import Ending
from engine.rules import CLASSIC

GUILD, OTHER_GUILD, ADMIN = 800_000_000_000_000_001, 800_000_000_000_000_002, 99
USERS = [900_000_000_000_000_001 + n for n in range(30)]


def moment(*date):
    return datetime(*date, tzinfo=UTC).timestamp()


def name_of(user):
    return f"Player {USERS.index(user)}"


def result(table, order, number=1, *, points=10, ends=False, guild=GUILD, names=None, **facts):
    """A round in which the users finish in this order."""
    named = [(user, (names or {}).get(user) or name_of(user)) for user in order]
    seats = tuple(
        SeatResult(user, name, False, n, n + 1, n == 0, points * (n == 0), points, False)
        for n, (user, name) in enumerate(named)
    )
    match = tuple(PlayerResult(user, name, False, user == order[0]) for user, name in named)
    facts = {"is_league": True, "rules": CLASSIC, "at": moment(2027, 1, 10)} | facts
    played = RoundResult(number, Ending.WENT_OUT, seats)
    return Results(table, guild, round=played, match=match if ends else None, **facts)


def random_results(seed, tables, users=USERS[:6]):
    """Matches of three rounds, interleaved as they are when several tables play at once."""
    random = Random(seed)
    seated = {table: random.sample(users, random.randint(2, 4)) for table in tables}
    turns = [table for table in tables for _ in range(3)]
    random.shuffle(turns)
    for position, table in enumerate(turns):
        number = turns[: position + 1].count(table)
        order = random.sample(seated[table], len(seated[table]))
        points, is_league = random.randrange(1, 60), table % 5 != 0
        yield result(table, order, number, points=points, ends=number == 3, is_league=is_league)


class Desk:
    def __init__(self, database):
        self.database = database
        self.now = moment(2027, 1, 10)
        self.restart()

    def restart(self):
        self.league = League(self.database, Preferences(self.database), lambda: self.now)

    @property
    def admin(self):
        return self.league.admin(GUILD, ADMIN)

    async def record(self, *results):
        for each in results:
            await self.database.write(job=partial(self.league.record, results=each))

    async def board(self, board=None, sort=Sort.POINTS, page=0, viewer=0, guild=GUILD):
        return await self.league.boards.leaderboard(guild, viewer, board, sort, page)

    async def points(self, board=None):
        return {row.name: row.tally.points for row in (await self.board(board)).rows}

    async def everything(self, guild=GUILD):
        """Every figure that the league holds, by name, ratings and their trails included."""
        figures = {}
        for board in (1, ALL_TIME, PRACTICE):
            for sort in Sort:
                for row in (await self.board(board, sort, guild=guild)).rows:
                    figures[board, sort, row.name] = (row.place, row.tally)
        for user in USERS[:6]:
            for rivalry in (await self.league.boards.stats(guild, user, user)).rivalries:
                figures[name_of(user), rivalry.name] = (rivalry.ahead, rivalry.behind)
        return figures
