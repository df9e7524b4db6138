import asyncio
import sqlite3
from contextlib import closing

import aiosqlite
import pytest
import sqlalchemy as sa

from bot.storage.database import Conflict, Database, Unavailable, direct
from bot.storage.migrate import migrate
from bot.storage.schema import notes

ADD = direct(notes.insert())


def note(name):
    return ADD, {"name": name, "value": ""}


async def names(database):
    return {row.name for row in await database.rows(sa.select(notes.c.name))}


def count_commits(database):
    commits = []
    sa.event.listen(database.engine.sync_engine, "commit", commits.append)
    return commits


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    await migrate(database)
    yield database
    await database.close()


@pytest.fixture
def sqlite_file(database):
    return database.file or pytest.skip("SQLite only")


async def test_writes_that_arrive_together_share_a_commit(database):
    commits = count_commits(database)
    await asyncio.gather(*(database.write(note(name)) for name in "abc"))
    assert (await names(database), len(commits)) == (set("abc"), 1)


async def broken_job(connection):
    await connection.execute(*note("half"))
    raise ZeroDivisionError


async def lose_connection(connection):
    await connection.invalidate()


@pytest.mark.parametrize(
    ("statements", "job", "error"),
    [
        ([note("half"), note("taken")], None, Conflict),
        ([note("half"), (notes.insert(), {"name": "taken", "value": ""})], None, Conflict),
        ([note("half"), (sa.text("DELETE FROM nowhere"), {})], None, sa.exc.DBAPIError),
        ([], broken_job, ZeroDivisionError),
    ],
    ids=["conflict", "missing value", "bad SQL", "job"],
)
async def test_a_bad_write_leaves_nothing_and_spares_its_neighbours(
    database, statements, job, error
):
    await database.write(note("taken"))
    before, bad, after = await asyncio.gather(
        database.write(note("before"), job=lambda connection: connection.execute(*note("job"))),
        database.write(*statements, job=job),
        database.write(note("after")),
        return_exceptions=True,
    )
    assert (before, after) == (None, None)
    assert isinstance(bad, error)
    assert await names(database) == {"taken", "before", "job", "after"}


async def test_of_two_writes_of_one_key_in_a_commit_the_first_wins(database):
    writes = (database.write(note("same"), note(name)) for name in ("first", "second"))
    first, second = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, type(second)) == (None, Conflict)
    assert await names(database) == {"same", "first"}


async def test_a_caller_who_gives_up_disturbs_no_other(database):
    impatient, patient = (asyncio.create_task(database.write(note(name))) for name in "ab")
    await asyncio.sleep(0)
    impatient.cancel()
    await patient
    assert "b" in await names(database)


async def test_a_locked_database_refuses_every_write_and_then_recovers(database, sqlite_file):
    with closing(sqlite3.connect(sqlite_file)) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = (database.write(note(name)) for name in "ab")
        results = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(result) for result in results] == [Unavailable] * 2
    await database.write(note("c"))
    assert await names(database) == {"c"}


async def test_the_garbage_of_one_write_cannot_disturb_the_next(database, sqlite_file, monkeypatch):
    """Freeing a cursor resets its statement, which the driver's thread may be running again."""
    garbage, deliver = [], aiosqlite.core.set_result

    def deliver_and_keep(future, result):
        garbage.append(result)
        deliver(future, result)

    class CollectsGarbage:
        def __conform__(self, protocol):
            garbage.clear()
            return ""

    monkeypatch.setattr(aiosqlite.core, "set_result", deliver_and_keep)
    for name in "abc":
        await database.write((ADD, {"name": name, "value": CollectsGarbage()}))
    assert await names(database) == set("abc")


async def test_writing_goes_on_over_a_new_connection(database):
    await database.write(note("a"))
    with pytest.raises(sa.exc.SQLAlchemyError):
        await database.write(note("b"), job=lose_connection)
    await database.write(note("c"))
    assert await names(database) == {"a", "c"}


async def test_sqlite_syncs_every_commit(database, sqlite_file):
    settings = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
    assert await database.rows(sa.text(settings)) == [("wal", 2)]


async def test_writes_that_arrive_during_a_commit_share_the_next(database):
    commits, later = count_commits(database), []

    async def arrive_one_by_one(connection):
        for name in "abc":
            later.append(asyncio.create_task(database.write(note(name))))
            await connection.execute(sa.select(1))

    await database.write(job=arrive_one_by_one)
    await asyncio.gather(*later)
    assert (await names(database), len(commits)) == (set("abc"), 2)
