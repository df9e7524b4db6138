"""Backups. Each is one private SQLite file, whichever kind of database it was taken from."""

import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage.address import data_directory, file_url
from bot.storage.copying import copy, saved_revision
from bot.storage.database import Database
from bot.storage.revisions import UnusableDatabase, make_private, opened

KEPT_AUTOMATIC = 30 * 24 * 3600


def folder_for(database: Database) -> Path:
    return (database.file.absolute().parent if database.file else data_directory()) / "backups"


def new_file(database: Database, occasion: str = "backup") -> Path:
    return folder_for(database) / f"eights-{occasion}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db"


def discard_old(database: Database, now: float) -> None:
    """Only those that the bot took by itself, before an upgrade or a restore."""
    for file in folder_for(database).glob("eights-before-*.db*"):
        if file.stat().st_mtime < now - KEPT_AUTOMATIC:
            file.unlink()


async def back_up(database: Database, file: Path) -> None:
    """Save one moment of a database that may be in use. The file appears only when complete."""
    await saved_revision(database)
    with _drafts_for(file) as folder:
        make_private(draft := Path(folder) / file.name)
        if database.file:
            async with opened(database) as connection:
                await connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        else:
            await copy(database, Database(file_url(draft)))
        _settle(draft, file)


async def restore(backup: Database, database: Database) -> Path | None:
    """Put a backup in the database's place. Returns where the file that it replaced now is."""
    await saved_revision(backup)
    await check(backup)
    if not (file := database.file):
        await copy(backup, database)
        return None
    with _drafts_for(file, replacing=True) as folder:
        await back_up(backup, draft := Path(folder) / file.name)
        replaced = _put_aside(file, new_file(database, "before-restore"))
        _settle(draft, file)
    return replaced


async def check(database: Database) -> None:
    """Look for damage in a SQLite file."""
    async with opened(database) as connection:
        verdict = (await connection.exec_driver_sql("PRAGMA quick_check(1)")).scalar_one()
    if verdict != "ok":
        raise UnusableDatabase(
            f"{database} is damaged. Bring back a sound backup with `eights restore`."
        )


def _drafts_for(file: Path, *, replacing: bool = False) -> TemporaryDirectory[str]:
    if file.exists() and not replacing:
        raise UnusableDatabase(f"{file} already exists. Name a new file.")
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return TemporaryDirectory(prefix=".draft-", dir=file.parent)


def _settle(draft: Path, file: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written)
    draft.replace(file)


def _put_aside(file: Path, aside: Path) -> Path | None:
    """Move rather than copy, since the file may be too damaged to read."""
    existed = file.exists()
    if existed and _is_in_use(file):
        raise UnusableDatabase(f"{file} is in use. Stop the bot before restoring.")
    aside.parent.mkdir(mode=0o700, exist_ok=True)
    for suffix in ("", "-wal", "-shm"):  # a log left behind would be replayed over the backup
        if (part := Path(f"{file}{suffix}")).exists():
            part.replace(f"{aside}{suffix}").touch()
    return aside if existed else None


def _is_in_use(file: Path) -> bool:
    with closing(sqlite3.connect(file, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
