"""With TEST_DATABASE_URL set, these cross between PostgreSQL and SQLite."""

import asyncio
import stat
from itertools import count

import pytest

from bot.storage import backups
from bot.storage.address import file_url
from bot.storage.database import Database
from bot.storage.errors import Damaged
from bot.storage.migrate import migrate
from bot.storage.preferences import Notes
from bot.storage.revisions import UnusableDatabase
from bot.storage.schema import guilds, people
from tests.harness import running
from tests.operate.contents import contents


async def play(world, names):
    await world.deal([world.player(name) for name in names], target="1000")
    await world.play_round()


async def saying(file, word):
    """A database with one note in it."""
    database = Database(file_url(file))
    await migrate(database)
    await Notes(database).set("word", word)
    await database.close()
    return database


async def test_a_match_carries_on_from_a_restored_backup(world, ann, ben, eights, tmp_path):
    await world.deal([ann, ben], target="25")
    saved, url = await world.table(), world.settings.database_url
    assert (await eights("backup", "saved.db", DATABASE_URL=url)).status == 0
    assert stat.S_IMODE((tmp_path / "saved.db").stat().st_mode) == 0o600
    assert await contents("sqlite:///saved.db") == await contents(url)

    elsewhere = file_url(tmp_path / "new" / "eights.db")
    assert (await eights("restore", "saved.db", DATABASE_URL=elsewhere)).status == 0
    world.settings = world.settings.model_copy(update={"database_url": elsewhere})
    await world.restart()
    assert await world.table() == saved
    assert (await world.play_match()).match.winners


async def test_a_backup_holds_one_moment_of_a_busy_database(database_url, tmp_path):
    database = Database(database_url)
    await migrate(database)

    async def write_pairs():
        for id_ in count():
            await database.write((guilds.insert(), {"id": id_}), (people.insert(), {"id": id_}))

    writing, sizes = asyncio.create_task(write_pairs()), set()
    while len(sizes) < 3:
        await backups.back_up(database, file := backups.new_file(database))
        saved = await contents(file_url(file))
        assert len(saved["guilds"]) == len(saved["people"])
        sizes.add(len(saved["guilds"]))
        assert not writing.done()
    writing.cancel()
    await database.close()


async def test_a_copied_league_is_the_same_and_takes_new_players(database_url, eights):
    async with running("sqlite:///old.db") as old:
        await play(old, "AB")
    async with running(database_url):
        pass  # the bot has been started on the new database once, as people do
    assert (await eights("copy", "old.db", DATABASE_URL=database_url)).status == 0
    copied = await contents(database_url)
    assert copied == await contents("sqlite:///old.db")
    assert len(copied["league_players"]) == 2

    status, output = await eights("copy", "old.db", DATABASE_URL=database_url)
    assert (status, "already in use" in output) == (78, True)
    async with running(database_url) as new:
        new.env.backend.advance_clock(60)  # so that it hands out other ids
        new.guild = new.env.create_guild()
        new.channel = new.guild.create_text_channel("cards")
        await play(new, "CD")
    assert len((await contents(database_url))["league_players"]) == 4


async def test_a_restore_keeps_the_damaged_file_that_it_replaces(tmp_path):
    backup, file = await saying(tmp_path / "backup.db", "saved"), tmp_path / "live.db"
    file.write_text("damaged " * 99)
    replaced = await backups.restore(backup, Database(file_url(file)))
    assert replaced.read_text() == "damaged " * 99
    assert (await contents(file_url(file)))["notes"] == {("word", "saved")}


async def test_nothing_is_overwritten_by_mistake(tmp_path):
    backup = await saying(tmp_path / "backup.db", "saved")
    live = await saying(tmp_path / "live.db", "live")
    (tmp_path / "cut.db").write_bytes(backup.file.read_bytes()[:9000])
    for name, error in {"missing.db": UnusableDatabase, "cut.db": Damaged}.items():
        with pytest.raises(error, match=r"no Crazy Eights database|malformed"):
            await backups.restore(Database(file_url(tmp_path / name)), live)
    with pytest.raises(UnusableDatabase, match="already exists"):
        await backups.back_up(live, backup.file)
    assert await Notes(live).get("word") == "live"
    with pytest.raises(UnusableDatabase, match="Stop the bot"):
        await backups.restore(backup, live)
    await live.close()
    assert (await contents(file_url(live.file)))["notes"] == {("word", "live")}
    assert not list(tmp_path.rglob("*unfinished*"))
