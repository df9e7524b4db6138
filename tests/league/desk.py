"""A league on a real database, handed results directly as a table would hand them."""

from datetime import UTC, datetime
from functools import partial
from random import Random

from msgspec.structs import replace

from bot.league.service import League
from bot.league.tally import ALL_TIME, Sort
from bot.storage.preferences import Preferences
from bot.storage.results import PRACTICE, Participant, Result
from engine.events import Ending

GUILD, OTHER_GUILD, ADMIN = 800_000_000_000_000_001, 800_000_000_000_000_002, 99
USERS = [900_000_000_000_000_001 + n for n in range(30)]


def moment(*date):
    return datetime(*date, tzinfo=UTC).timestamp()


def name_of(user):
    return f"Player {USERS.index(user)}"


def result(table, order, number=1, *, points=10, ends=False, left=(), names=None, **facts):
    """What a table reports of a round in which the users finish in this order."""
    seats = tuple(
        Participant(user, name, False, n, n + 1, n == 0, scored, scored, user in left)
        for n, user in enumerate(order)
        for name, scored in [((names or {}).get(user) or name_of(user), points * (n == 0))]
    )
    usual = {"guild_id": GUILD, "is_league": True, "preset": "classic", "at": moment(2027, 1, 10)}
    match = Result(table_id=table, participants=seats, **usual | facts)
    played = replace(match, round=number, ending=Ending.WENT_OUT)
    final = tuple(replace(seat, points=0) for seat in seats)
    return [played, replace(match, participants=final)] if ends else [played]


def won_by(table, *players, **facts):
    """A one-round match among the harness's players, played just now."""
    names = {player.id: player.name for player in players}
    at = players[0].world.bot.tables.clock.wall() + 1
    return result(table, list(names), ends=True, names=names, at=at, **facts)


def random_results(seed, tables, users=USERS[:6]):
    """Matches of three rounds, interleaved as they are when several tables play at once."""
    random = Random(seed)
    seated = {table: random.sample(users, random.randint(2, 4)) for table in tables}
    turns = [table for table in tables for _ in range(3)]
    random.shuffle(turns)
    for position, table in enumerate(turns):
        number = turns[: position + 1].count(table)
        order = random.sample(seated[table], len(seated[table]))
        facts = {"is_league": table % 5 != 0, "counts": random.random() < 0.85}
        points, left = random.randrange(1, 60), order[-1:] if random.random() < 0.3 else ()
        yield result(table, order, number, points=points, ends=number == 3, left=left, **facts)


async def record(world, *reported):
    """Hand results to a running bot's league."""
    for each in reported:
        each = [replace(result, guild_id=world.guild.id) for result in each]
        await world.bot.database.write(job=partial(world.bot.services.league.record, results=each))


async def administer(player, name, channel=None, /, **options):
    channel = channel or player.world.channel
    return await player.member.slash(channel, f"eights-admin {name}", **options)


class Desk:
    def __init__(self, database):
        self.database = database
        self.now = moment(2027, 1, 10)
        self.restart()

    def restart(self):
        self.league = League(self.database, Preferences(self.database), lambda: self.now)
        self.league.fingerprint = hex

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
