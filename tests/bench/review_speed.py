"""Time Review and the daily board: `python -m tests.bench.review_speed`.

Each figure is from the database to the finished screen, on SQLite, without Discord.
"""

import asyncio
import statistics
import time
from tempfile import TemporaryDirectory

from bot.daily.service import Daily, date_of
from bot.league.service import League
from bot.review.service import review
from bot.storage.database import Database
from bot.storage.games import GameStore
from bot.storage.migrate import migrate
from bot.storage.preferences import Preferences
from bot.storage.solo.schema import DAY, board_members, results
from bot.tables import lobby, play
from bot.tables.clock import Clock
from bot.tables.service import Tables
from bot.tables.table import Seat, Setup, Stage, Table
from bot.tables.view import table_view
from bot.ui.i18n import ENGLISH, words_in
from bot.ui.screens.daily import board_screen
from bot.ui.screens.review import review_screen
from engine.players import cast
from engine.rules import Rules
from engine.view import player_view

MATCHES, MEMBERS, GUILD = 20, 1000, 1
END_OF_A_MONTH = 20849 * DAY  # 31 January 2027
WORDS = words_in(ENGLISH)


async def play_match(tables, table_id, players, target):
    """Two or more people who play as Walter would."""
    seats = tuple(Seat(f"Player {user}", user) for user in range(1, players + 1))
    lobby_table = Table(
        1, table_id, GUILD, table_id, ENGLISH, 1, Setup(Rules(target=target)), seats
    )
    table = await tables.open(lobby_table, lambda c: lobby.deal(c, 1, str(table_id), None))
    while table.stage is not Stage.CLOSED:
        if table.turn is None:
            table = await tables.change(table_id, play.deal_next)
        else:
            action = cast.choose(cast.Character.WALTER, player_view(table.match, table.turn))
            table = await tables.change(table_id, play.move, table.turn + 1, action)
    return table


async def time_reviews(database, tables, table):
    times = []
    for number in range(1, table.match.number + 1):
        began = time.perf_counter()
        found = await review(database, tables, table.id, number, 1)
        review_screen(found, table_view(table, tables.clock), WORDS)
        times.append(time.perf_counter() - began)
    return times


async def time_board(database, daily):
    users, days = range(1, MEMBERS + 1), range(date_of(daily.today).day)
    members = [{"guild_id": GUILD, "user_id": u, "name": "P", "day": daily.today} for u in users]
    fixed = {"table_id": 0, "verdict": "won", "turns": 9, "streak": 1, "best_streak": 1}
    played = [
        fixed | {"user_id": u, "day": daily.today - d, "points": u * d % 90}
        for u in users
        for d in days
    ]
    await database.write(job=lambda db: db.execute(board_members.insert(), members))
    await database.write(job=lambda db: db.execute(results.insert(), played))
    times = []
    for user in users[:50]:
        began = time.perf_counter()
        board_screen(await daily.board(GUILD, user, "P"), user, WORDS)
        times.append(time.perf_counter() - began)
    return times


def report(workload, times):
    median, slowest = statistics.median(times) * 1000, max(times) * 1000
    print(f"{workload}: {len(times)} runs, median {median:.0f} ms, slowest {slowest:.0f} ms")


async def main():
    with TemporaryDirectory() as folder:
        await migrate(database := Database(f"sqlite:///{folder}/eights.db"))
        clock = Clock(lambda: END_OF_A_MONTH)
        league = League(database, Preferences(database), clock.wall)
        tables = Tables(GameStore(database, league.record), clock)
        await tables.load_june()
        for players, target, count in ((2, 100, MATCHES), (4, 200, MATCHES), (2, 1000, 1)):
            times = []
            for index in range(count):
                table = await play_match(tables, target * 100 + index, players, target)
                times += await time_reviews(database, tables, table)
            report(f"Review, {players} players, Classic to {target}", times)
        report(
            f"Board, {MEMBERS} members, 31 days",
            await time_board(database, Daily(database, tables)),
        )
        await database.close()


if __name__ == "__main__":
    asyncio.run(main())
