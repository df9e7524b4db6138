"""The league's migrations carry over what was stored before them."""

from importlib import import_module

import msgspec
import sqlalchemy as sa

from bot.storage import backups
from bot.storage.database import Database
from bot.storage.league import leagues, results, schema
from bot.storage.migrate import migrate
from bot.storage.revisions import opened, upgrade
from tests.league.desk import USERS, result
from tests.league.test_solo import against

GUILD, ANN, BEN, CAT = 7, 1, 2, 3
FILLER = 2100  # more than one batch

# Match, round and finishes. A seat is who, side, place, won, points, score and left.
ENTRIES = [
    (1, [1, "went-out", [
        [CAT, 0, 1, True, 40, 40, False],
        [ANN, 1, 2, False, 0, 0, False],
        [BEN, 2, 3, False, 0, 0, False],
    ]], None),
    *(
        (2, [n, "blocked", [
            [0, 0, 1, True, 1, n, False],
            ["Rosa", 1, 2, False, 0, 0, False],
        ]], None)
        for n in range(1, FILLER + 1)
    ),
    (1, [2, "forfeit", [
        [ANN, 0, 2, False, 0, 0, True],
        [BEN, 1, 1, True, 25, 25, False],
    ]], [[ANN, False], [BEN, True], [CAT, False]]),
    (2, None, [[0, None], ["Rosa", None]]),
]  # fmt: skip


async def write_as_released(connection):
    await connection.run_sync(upgrade, "0002")
    old = sa.MetaData()
    await connection.run_sync(old.reflect)
    state = {"entries": len(ENTRIES), "matches": 2, "season": 1, "revision": 0, "generation": 0}
    rows = {
        "leagues": [state | {"started": 0, "played": True}],
        "league_players": [{"id": n, "user_id": 10 + n, "name": f"P{n}"} for n in (ANN, BEN, CAT)],
        "league_matches": [
            {"number": n, "table_id": n, "rounds": 0, "last_entry": 0, "void": False}
            for n in (1, 2)
        ],
        "league_entries": [
            {"number": n, "match": match, "entry": msgspec.msgpack.encode([n, 2 - match, *entry])}
            for n, (match, *entry) in enumerate(ENTRIES, 1)
        ],
    }
    for name, values in rows.items():
        await connection.execute(old.tables[name].insert().values(guild_id=GUILD), values)
    await connection.commit()


def lines(result):
    return [(p.name, p.place, p.won, p.points, p.score, p.left) for p in result.participants]


async def test_results_stay_as_they_were_recorded(database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "data_directory", lambda: tmp_path)
    database = Database(database_url)
    async with opened(database) as connection:
        await write_as_released(connection)
    await migrate(database)
    (_, forfeit, final), practice = [await results.of_table(database, table) for table in (1, 2)]
    async with database.read() as connection:
        state = await leagues.load(connection, GUILD)
    await database.close()

    assert (forfeit.round, forfeit.ending, forfeit.counts, forfeit.season) == (
        2,
        "forfeit",
        True,
        1,
    )
    assert lines(forfeit) == [("P1", 2, False, 0, 0, True), ("P2", 1, True, 25, 25, False)]
    assert lines(final) == [
        ("P1", 3, False, 0, 0, True),
        ("P2", 1, True, 0, 25, False),
        ("P3", 2, False, 0, 40, True),
    ]
    assert [result.round for result in practice] == [*range(1, FILLER + 1), None]
    assert lines(practice[-1]) == [("", 1, None, 0, FILLER, False), ("Rosa", 2, None, 0, 0, False)]
    assert [p.is_computer for p in practice[-1].participants] == [False, True]
    assert (state.results, state.is_stale) == (len(ENTRIES) + 1, False)


async def test_past_practice_and_namesakes_are_as_if_recorded_today(desk):
    """0006 is run on results that today's code stored, and must find what that code found."""
    user = USERS[0]
    await desk.record(
        against(1, "Ann", "Rosa", "June", guild_id=GUILD, points=30),
        against(2, "June 2", "Ann", "June", "Rosa", guild_id=GUILD),
        result(3, USERS[1:4], names=dict(zip(USERS[1:4], ["Sam", "Sam (2)", "Sam"], strict=True))),
    )
    migration = import_module("migrations.versions.0006_public_league")

    async def found():
        names = await desk.database.rows(schema.players.select().order_by(schema.players.c.id))
        return names, await desk.league.solo.record_of(user), await desk.league.solo.recent(user)

    async def redo(connection):
        tables = (schema.solo_records, schema.solo_matches)
        for table in tables:
            await connection.execute(table.delete())
        numbered = schema.players.update().where(schema.players.c.given_name.is_not(None))
        await connection.execute(numbered.values(name=schema.players.c.given_name, given_name=None))
        await connection.run_sync(migration.number_namesakes)
        await connection.run_sync(migration.count_past_practice, *tables)

    expected = await found()
    assert expected[0][-1].name == "Sam (3)"
    await desk.database.write(job=redo)
    assert await found() == expected
