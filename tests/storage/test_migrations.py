import stat

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.storage import backups
from bot.storage import migrate as migrating
from bot.storage.address import file_url
from bot.storage.all_tables import metadata
from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.storage.revisions import (
    LATEST,
    REVISIONS,
    VERSION,
    UnusableDatabase,
    opened,
    revision_of,
    upgrade,
)
from bot.storage.schema import notes
from tests.operate.contents import contents
from tests.standin.process import ROOT


@pytest.fixture
async def database(database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "data_directory", lambda: tmp_path)
    yield (database := Database(database_url))
    await database.close()


@pytest.fixture
async def oldest(database, database_url):
    """The contents of a database that is left at the first schema."""
    async with opened(database) as connection:
        await connection.run_sync(upgrade, REVISIONS[0])
        await connection.execute(notes.insert().values(name="word", value="kept"))
        await connection.commit()
    return await contents(database_url)


def test_the_files_are_named_for_their_revisions():
    scripts = ScriptDirectory(ROOT / "migrations").walk_revisions()
    assert [script.revision for script in scripts] == REVISIONS[::-1]


async def test_the_migrations_make_exactly_the_schema_in_the_code(database):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        return compare_metadata(context, metadata)

    def keys(connection):
        """Alembic compares neither primary keys nor how SQLite lays a table out."""
        inspector = sa.inspect(connection)
        return {
            name: (inspector.get_pk_constraint(name), inspector.get_table_options(name))
            for name in (*metadata.tables, VERSION.name)
        }

    async with opened(database) as connection:
        await connection.run_sync(upgrade, LATEST)
        assert await connection.run_sync(differences) == []
        migrated = await connection.run_sync(keys)
        await connection.run_sync(metadata.drop_all)
        await connection.run_sync(VERSION.drop)
        await connection.commit()
    await migrate(database)  # which makes a new database from the code
    async with opened(database) as connection:
        assert await connection.run_sync(keys) == migrated


async def test_a_new_file_is_private_and_needs_no_backup(tmp_path):
    database = Database(file_url(tmp_path / "new" / "eights.db"))
    await migrate(database)
    await migrate(database)
    await database.close()
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")}
    assert modes == {"new": 0o700, "eights.db": 0o600}


async def test_an_upgrade_starts_with_a_backup(database, database_url, oldest):
    await migrate(database)
    (backup,) = backups.folder_for(database).iterdir()
    assert await contents(file_url(backup)) == oldest
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert await revision_of(database) == LATEST
    assert (await contents(database_url))["notes"] == oldest["notes"]


async def test_without_a_backup_there_is_no_upgrade(database, database_url, oldest):
    backups.folder_for(database).write_text("in the way")
    with pytest.raises(FileExistsError):
        await migrate(database)
    assert await contents(database_url) == oldest


async def test_a_failed_upgrade_changes_nothing(database, database_url, oldest, monkeypatch):
    def fail_at_the_end(connection, revision):
        upgrade(connection, revision)
        raise RuntimeError

    monkeypatch.setattr(migrating, "upgrade", fail_at_the_end)
    with pytest.raises(RuntimeError):
        await migrate(database)
    assert await contents(database_url) == oldest


@pytest.mark.usefixtures("oldest")
async def test_a_newer_database_is_refused_untouched(database, database_url):
    async with opened(database) as connection:
        await connection.execute(VERSION.update().values(version_num="9999"))
        await connection.commit()

    async def state():
        return database.file.read_bytes() if database.file else await contents(database_url)

    before = await state()
    with pytest.raises(UnusableDatabase, match="newer version"):
        await migrate(database)
    assert await state() == before
    assert not backups.folder_for(database).exists()
