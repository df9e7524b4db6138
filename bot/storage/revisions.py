"""Which version of the schema a database has, and moving it to another."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import create_async_engine

import migrations
from bot.storage.database import Connection, Database, Unavailable
from bot.storage.errors import UnusableDatabase as UnusableDatabase
from bot.storage.errors import plain_errors
from bot.storage.postgres import close_without_waiting
from bot.storage.sqlite import interrupt_when_cancelled

# Read from the files' names, so that an ordinary start need not load Alembic.
REVISIONS = sorted(
    file.name.partition("_")[0] for file in Path(migrations.__file__).parent.glob("versions/*_*.py")
)
LATEST = REVISIONS[-1]
VERSION = sa.Table(
    "alembic_version",
    sa.MetaData(),
    sa.Column("version_num", sa.String(32), nullable=False),
    sa.PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)
_CONNECT_SECONDS = 15  # a hosted server may have to wake up first


@asynccontextmanager
async def opened(database: Database) -> AsyncIterator[Connection]:
    """A connection for maintenance. Unlike the bot's own, opening it writes nothing."""
    engine = create_async_engine(
        database.url,
        hide_parameters=True,
        poolclass=sa.NullPool,
        connect_args={"timeout": _CONNECT_SECONDS},
    )
    if database.file:
        interrupt_when_cancelled(engine.sync_engine)
    else:
        close_without_waiting(engine.sync_engine)
    try:
        with plain_errors():
            async with engine.connect() as connection:
                yield connection
    except Unavailable as error:
        error.of(database)
        raise
    except sa.exc.DBAPIError as error:
        raise UnusableDatabase(
            f"{database} cannot be used: {error.orig}.\n"
            "Check that it is the right database, and that no other program keeps tables in it."
        ) from None


async def revision_of(database: Database) -> str | None:
    """None if the database is new. One that this version does not know is refused."""
    if database.file and not database.file.exists():
        return None
    async with opened(database) as connection:
        if not await connection.run_sync(lambda sync: sa.inspect(sync).has_table(VERSION.name)):
            return None
        revision: str | None = await connection.scalar(VERSION.select())
    if revision and revision not in REVISIONS:
        raise UnusableDatabase(
            f"{database} was written by a newer version of the bot (schema {revision}; this one "
            f"knows up to {LATEST}) and has been left untouched. Upgrade the bot, or bring back "
            "an older backup with `eights restore`."
        )
    return revision


def make_private(file: Path) -> None:
    """Create it if need be. It will hold every hidden card."""
    if not file.exists():
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)


async def begin(connection: Connection) -> None:
    """Start a transaction that sees one moment, and that schema changes are part of."""
    if connection.dialect.name == "sqlite":
        await connection.exec_driver_sql("BEGIN")  # Python's sqlite3 begins one only to write rows
    else:
        await connection.execution_options(isolation_level="REPEATABLE READ")
        await connection.begin()  # or Alembic would begin its own, and commit it


def upgrade(connection: sa.Connection, revision: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:.")
    command.upgrade(config, revision)
