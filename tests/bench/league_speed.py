"""The league's speed in a server with a million rounds and fifty thousand players.

Run as `python -m tests.bench.league_speed [DATABASE_URL]`. A database that is named is filled
if it is empty, and kept. A screen is timed from its queries to its finished message. A move is
a table's real commit, made every few milliseconds while the heavy work goes on.
"""

import asyncio
import sys
import time
from itertools import count
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from bot.league import solo
from bot.league.ledger import Ledger
from bot.league.ratings import Skill
from bot.league.service import League
from bot.league.tally import ALL_TIME, Sort
from bot.storage.database import Database
from bot.storage.games import Commit, GameStore
from bot.storage.league import leagues, schema
from bot.storage.migrate import migrate
from bot.storage.preferences import Preferences
from bot.storage.results import IN_DM, Participant, Result
from bot.ui.art import podium as art
from bot.ui.i18n import ENGLISH, words_in
from bot.ui.screens.league import chart, history, honours, leaderboard, stats
from engine.events import Ending, Passed

GUILD = 800_000_000_000_000_000
FIRST_USER = 900_000_000_000_000_000
REGULAR = 1  # the player who sits in one match out of fifty
ROUNDS_A_MATCH = 5
PAST_SEASONS = 24
BEGAN = 1_750_000_000
SCREEN_LIMIT = 50
MOVE_LIMIT = 50  # for 99 moves in 100
WORST_MOVE_LIMIT = 500


async def fill(database_url, rounds=1_000_000, players=50_000):
    """Write one server's league in bulk. Its ratings are rough until it is recounted."""
    database = Database(database_url)
    await migrate(database)
    random, ledger, numbers = Random(0), Ledger(_rough_rating), count(1)
    total = rounds // ROUNDS_A_MATCH
    async with database.engine.begin() as connection:
        people = [{"guild_id": GUILD, "user_id": FIRST_USER + n, "name": f"Player {n}"}
                  for n in range(1, players + 1)]  # fmt: skip
        await connection.execute(schema.players.insert(), people)
        for first in range(1, total + 1, 10_000):
            tables = (schema.results, schema.participants, schema.matches, schema.appearances)
            rows = {table: [] for table in tables}
            for match in range(first, min(first + 10_000, total + 1)):
                seated = _seated(match, players, random)
                for result, number in zip(
                    _match(match, total, seated, random), numbers, strict=False
                ):
                    ledger.add(result)
                    rows[schema.results].append(
                        (
                            GUILD,
                            number,
                            match,
                            result.season,
                            result.round,
                            result.ending,
                            True,
                            result.at,
                        )
                    )
                    rows[schema.participants] += [
                        (
                            GUILD,
                            number,
                            n,
                            p.player,
                            None,
                            n,
                            p.place,
                            p.points,
                            p.score,
                            p.won,
                            False,
                        )
                        for n, p in enumerate(result.participants)
                    ]
                rows[schema.matches].append(
                    (GUILD, match, match, "classic", False, None, 8, False, None)
                )
                rows[schema.appearances] += [(player, match, 0) for player in seated]
            for table, values in rows.items():
                await _insert(connection, table, values)
        met = [(GUILD, 0, *pair) for pair in sorted(ledger.meetings())]
        await _insert(connection, schema.head_to_head, met)
        standings = [
            (s.player, 0, s.board, GUILD, *s[3:], s.tally) for s in ledger.standings({}, ())
        ]
        await _insert(connection, schema.standings, standings)
        state = leagues.LeagueState(GUILD, BEGAN, results=next(numbers) - 1, matches=total)
        state.season = PAST_SEASONS + 1
        await leagues.save(connection, state)
        for number in range(1, state.season):
            await leagues.save_season(
                connection, leagues.Season(GUILD, number, BEGAN, BEGAN, False)
            )
        await _insert(
            connection, schema.nights_won, [(GUILD, REGULAR, n, BEGAN) for n in range(500)]
        )
        for match in range(total + 1, total + 101):
            for result in _match(match, total, [1, 2], random):
                person, rosa = result.participants
                seats = (
                    replace(person, user_id=FIRST_USER + REGULAR),
                    replace(rosa, name="Rosa", is_computer=True),
                )
                await solo.record(connection, replace(result, guild_id=IN_DM, participants=seats))
    if not database.file:  # as PostgreSQL would have done by itself over the years
        async with database.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as it:
            await it.exec_driver_sql("VACUUM ANALYZE")
    await database.close()


def _season(match, total):
    """Past seasons share the first tenth of the matches, so that the present one has everybody."""
    return 1 + min(PAST_SEASONS, match * 10 * PAST_SEASONS // total)


def _seated(match, players, random):
    seated = {match % players + 1, *random.sample(range(1, players + 1), random.randint(2, 3))}
    return [*seated | {REGULAR}] if match % 50 == 0 else [*seated]


def _match(match, total, seated, random):
    scores, places = [0] * len(seated), list(range(1, len(seated) + 1))
    facts = {"table_id": match, "guild_id": GUILD, "is_league": True, "preset": "classic"}
    facts |= {"at": BEGAN + match * 150, "season": _season(match, total)}
    for number in range(1, ROUNDS_A_MATCH + 1):
        random.shuffle(places)
        points = random.randrange(5, 90)
        scores[places.index(1)] += points
        seats = tuple(
            Participant(None, "", False, n, place, won, points * won, scores[n], False, player)
            for n, (player, place) in enumerate(zip(seated, places, strict=True))
            for won in [place == 1]
        )
        yield Result(participants=seats, round=number, ending=Ending.WENT_OUT, **facts)
    final = tuple(
        replace(seat, place=place, won=place == 1, points=0)
        for seat in seats
        for place in [1 + sum(score > seat.score for score in scores)]
    )
    yield Result(participants=final, **facts)


def _rough_rating(seats, skills):
    middle = (len(seats) + 1) / 2
    return [
        Skill(skill.mu + 4 * (middle - seat.place), skill.sigma, skill.rounds + 1)
        for seat, skill in zip(seats, skills, strict=True)
    ]


async def _insert(connection, table, rows):
    await connection.exec_driver_sql(str(table.insert().compile(connection.sync_engine)), rows)


async def _screens(league):
    words, regular = words_in(ENGLISH), FIRST_USER + REGULAR

    async def board(viewer, board, sort, page):
        shown = await league.boards.leaderboard(GUILD, viewer, board, sort, page)
        leaderboard.leaderboard_screen(words, shown)

    async def live():
        leaderboard.live_leaderboard(words, await league.boards.leaderboard(GUILD, 0))

    async def fame(page):
        honours.fame_screen(words, await league.boards.hall_of_fame(GUILD, page))

    async def podium():
        season = await league.boards.past_season(GUILD, 1)
        honours.podium_screen(words, season, await league.boards.podium(season), has_picture=True)

    async def podium_picture():
        await asyncio.to_thread(
            art.draw, "Season 1", [art.Step(n, f"Player {n}", "9 points") for n in (1, 2, 3)]
        )

    async def shared():
        stats.shared_stats(words, "Player", await league.boards.stats(GUILD, regular, 0), regular)

    async def solo_stats():
        stats.solo_screen(words, await league.solo.record_of(regular))

    async def solo_history():
        history.recent_screen(words, 0, await league.solo.recent(regular, 10), in_dm=True)

    async def record(user):
        record = await league.boards.stats(GUILD, user, FIRST_USER + 2)
        stats.stats_screen(words, "Player", record, user)

    async def recent(user, page):
        history.recent_screen(words, user or 0, await league.history.recent(GUILD, user, page))

    async def sheet(match):
        history.sheet_screen(words, (0, 0), await league.history.sheet(GUILD, match), 0, is_admin=1)

    async def picture():
        await asyncio.to_thread(chart.draw, trail, "Rounds played", "Rating")

    trail = (await league.boards.stats(GUILD, regular, 0)).career.tally.trail
    someone = (FIRST_USER + n for n in count(2))
    cases = {
        "leaderboard": [
            lambda case=(which, sort, page): board(next(someone), *case)
            for which, page in ((None, 0), (ALL_TIME, None), (ALL_TIME, 1_000_000))
            for sort in Sort
        ],
        "stats": [lambda: record(next(someone)), lambda: record(regular)],
        "rating chart": [picture],
        "live standings and Share": [live, shared],
        "hall of fame and podium": [lambda: fame(0), lambda: fame(2), podium],
        "podium picture": [podium_picture],
        "voiding a player, the question": [
            lambda: league.admin(GUILD, 0).matches_to_change(regular, True)
        ],
        "stats and history in a DM": [solo_stats, solo_history],
        "history": [
            lambda: recent(None, 0),
            lambda: recent(regular, 500),
            lambda: recent(next(someone), 0),
            lambda: sheet(1),
            lambda: league.movements(1),
        ],
    }
    return [
        (f"{name}, the slowest kind", max([await _typical(case) for case in kinds]), SCREEN_LIMIT)
        for name, kinds in cases.items()
    ]


async def _typical(work):
    return median([await _milliseconds(work()) for _ in range(9)])


async def _milliseconds(work):
    started = time.perf_counter()
    await work
    return (time.perf_counter() - started) * 1000


async def _moves_during(name, work, store):
    """A move's time runs from when it was due, so a blocked event loop counts against it."""

    async def move(version):
        await asyncio.sleep(0.005)
        await store.commit(Commit(table, version, 1, [Passed(0)], b"x" * 900, 0, None, None, None))

    table, began = time.time_ns(), time.perf_counter()
    task, waits = asyncio.ensure_future(work), []
    while not task.done():
        waits.append(await _milliseconds(move(len(waits) + 1)) - 5)
    await task
    await store.discard([table])
    during = f"during {name} ({time.perf_counter() - began:.0f} s)"
    return [
        (
            f"move {during}, 99th percentile",
            quantiles(waits, n=100, method="inclusive")[-1],
            MOVE_LIMIT,
        ),
        (f"move {during}, the slowest", max(waits), WORST_MOVE_LIMIT),
    ]


async def _heavy_work(league, store):
    async def recount():
        await league.admin(GUILD, FIRST_USER).mark_stale()
        await league.recount(GUILD)

    async def export():
        async with league.export(GUILD, 8_000_000) as files:
            assert all([len(content) <= 8_000_000 async for _, content in files])

    async def charts():
        career = (await league.boards.stats(GUILD, FIRST_USER + REGULAR, 0)).career
        for _ in range(20):
            await asyncio.to_thread(chart.draw, career.tally.trail, "Rounds played", "Rating")

    works = {
        "nothing else": lambda: asyncio.sleep(3),
        "twenty charts": charts,
        "an export": export,
        "a recount": recount,
    }
    return [row for name, work in works.items() for row in await _moves_during(name, work(), store)]


async def measure(database_url=None) -> list[tuple[str, float, float]]:
    """Each figure's label, its value in milliseconds, and its upper limit."""
    with TemporaryDirectory() as folder:
        url = database_url or f"sqlite:///{folder}/league.db"
        database = Database(url)
        await migrate(database)
        if not await database.rows(schema.leagues.select()):
            await fill(url)
        league = League(database, Preferences(database), time.time)
        store = GameStore(database, league.record)
        try:
            return await _screens(league) + await _heavy_work(league, store)
        finally:
            await database.close()


def main():
    figures = asyncio.run(measure(*sys.argv[1:]))
    for label, value, limit in figures:
        print(f"{label:52} {value:7.1f} ms  (at most {limit})")
    return int(any(value > limit for _, value, limit in figures))


if __name__ == "__main__":
    sys.exit(main())
