"""The database fails in each way that hosts have. Most of these need TEST_DATABASE_URL."""

import asyncio
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.storage.database import Database, Unavailable
from bot.storage.errors import Deleted, LockLost
from bot.storage.migrate import migrate
from bot.storage.preferences import Notes
from tests.operate.relay import Relay


async def active(url):
    database = Database(url, timeout=2)
    while not await database.try_lock():  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    await migrate(database)
    assert await database.check()
    await Notes(database).set("word", "first")
    assert await Notes(database).get("word") == "first"
    return database


@pytest.fixture
async def relay(database_url):
    if database_url.startswith("sqlite"):
        pytest.skip("PostgreSQL only")
    async with Relay(database_url) as relay:
        yield relay


@pytest.fixture
async def remote(relay):
    yield (database := await active(relay.url))
    await database.close()


@pytest.fixture
async def local(tmp_path):
    yield (database := await active(f"sqlite:///{tmp_path / 'local.db'}"))
    await database.close()


@pytest.fixture
async def rival(database_url):
    yield (database := Database(database_url))
    await database.close()


async def test_one_process_holds_the_lock_until_it_closes(database_url, rival):
    first = await active(database_url)
    assert not await rival.try_lock()
    await first.close()
    await (await asyncio.wait_for(active(database_url), 30)).close()


@pytest.mark.parametrize("fault", [Relay.close_connections, Relay.go_silent])
async def test_dead_connections_are_replaced_unnoticed_and_the_lock_is_kept(
    remote, relay, rival, fault
):
    fault(relay)
    await Notes(remote).set("word", "second")
    assert not await rival.try_lock()
    assert await Notes(remote).get("word") == "second"
    fault(relay)
    assert await Notes(remote).get("word") == "second"


async def test_connections_that_died_silently_do_not_use_up_the_plan(remote, relay, rival):
    sessions = sa.text("SELECT pid FROM pg_stat_activity WHERE datname = current_database()")
    await asyncio.gather(*(Notes(remote).get("word") for _ in range(5)))
    dead = set(await remote.rows(sessions))
    relay.go_silent()
    assert await remote.check()
    async with asyncio.timeout(30):
        while dead & set(await rival.rows(sessions)):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_a_silent_server_is_refused_and_can_be_left(remote, relay):
    relay.go_silent()
    relay.is_down = True
    attempts = Notes(remote).set("word", "lost"), *(Notes(remote).get("word") for _ in range(5))
    results = await asyncio.gather(*attempts, return_exceptions=True)
    assert {type(result) for result in results} == {Unavailable}
    assert not remote.is_writable
    relay.is_down = False
    await remote.ping()
    assert remote.is_writable
    assert await Notes(remote).get("word") == "first"
    relay.go_silent()
    await asyncio.wait_for(remote.close(), 30)


@pytest.mark.parametrize("has_left", [False, True])
async def test_a_process_that_was_replaced_never_writes_again(
    remote, relay, database_url, has_left
):
    relay.close_connections()
    other = await active(database_url)
    if has_left:
        await other.close()
    for _ in range(2):
        with pytest.raises(LockLost):
            await Notes(remote).set("word", "stale")
        await other.close()
    assert await Notes(remote).get("word") == "first"


async def test_a_read_only_server_is_unavailable_until_it_is_writable(remote, relay, rival):
    change = f"ALTER DATABASE {rival.url.database} SET default_transaction_read_only = "
    await rival.write((sa.text(change + "on"), {}))
    relay.close_connections()
    with pytest.raises(Unavailable, match="read-only"):
        await Notes(remote).set("word", "refused")
    await remote.ping()
    assert (remote.is_writable, await Notes(remote).get("word")) == (False, "first")
    await rival.write((sa.text(change + "off"), {}))
    assert await remote.check()


async def test_a_full_file_is_unavailable_until_there_is_room(local):
    await local.write((sa.text("PRAGMA max_page_count = 1"), {}))
    with pytest.raises(Unavailable, match="full"):
        await Notes(local).set("word", "long" * 3000)
    assert not await local.check()
    await local.write((sa.text("PRAGMA max_page_count = 100000"), {}))
    assert await local.check()


@pytest.mark.parametrize("suffix", ["", "-wal", "-shm"])
async def test_nothing_is_accepted_into_a_file_that_is_gone(local, tmp_path, suffix):
    part = Path(f"{local.file}{suffix}")
    moved = await asyncio.to_thread(part.rename, tmp_path / "elsewhere")
    with pytest.raises(Deleted):
        await Notes(local).set("word", "lost")
    with pytest.raises(Deleted):
        await Notes(local).get("word")
    moved.rename(part)
    assert await local.check()
    assert await Notes(local).get("word") == "first"


async def test_a_deleted_lock_file_is_a_lost_lock(local, tmp_path):
    (tmp_path / "local.db.lock").unlink()
    with pytest.raises(LockLost):
        await Notes(local).set("word", "stale")
