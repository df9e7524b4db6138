"""Backups. Each is one private SQLite file, whichever kind of database it was taken from."""

import asyncio
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage.address import data_directory, file_url
from bot.storage.copying import copy, saved_revision
from bot.storage.database import Database
from bot.storage.errors import Damaged, UnusableDatabase
from bot.storage.revisions import make_private, opened

DAY = 24 * 3600
KEPT_AUTOMATIC = 30 * DAY
_DRAFT = "eights-unfinished-"
_ABANDONED = 3600  # seconds since a draft was last written to


def folder_for(database: Database) -> Path:
    return (database.file.absolute().parent if database.file else data_directory()) / "backups"


def new_file(database: Database, occasion: str = "backup") -> Path:
    return folder_for(database) / f"eights-{occasion}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db"


def discard_old(database: Database, now: float) -> None:
    """Only those that the bot took by itself, and drafts that a killed process left."""
    folder = folder_for(database)
    for file in (*folder.glob("eights-before-*.db*"), *folder.glob("eights-daily-*.db")):
        if file.stat().st_mtime < now - KEPT_AUTOMATIC:
            file.unlink()
    _discard_drafts(folder, ".draft-")  # as 1.0.0 named them
    _discard_drafts(folder)
    _discard_drafts(folder.parent)


async def back_up(database: Database, file: Path) -> None:
    """Save one moment of a database that may be in use. The file appears only when complete."""
    await saved_revision(database)
    with _draft_of(file) as draft:
        make_private(draft)
        if database.file:
            async with opened(database) as connection:
                await connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        else:
            await copy(database, Database(file_url(draft)))
        await _finish(draft, file)


async def rescue(database: Database) -> Path:
    """Save what a running bot still has open of a SQLite database that has been deleted."""
    with _draft_of(file := new_file(database, "before-deletion")) as draft:
        make_private(draft)
        await database.rescue(draft)
        await _finish(draft, file)
    return file


async def restore(backup: Database, database: Database) -> Path | None:
    """Put a backup in the database's place. Returns where the file that it replaced now is."""
    await saved_revision(backup)
    await check(backup)
    if not (file := database.file):
        await copy(backup, database)
        return None
    with _draft_of(file, replacing=True) as draft:
        await back_up(backup, draft)
        replaced = _put_aside(file, new_file(database, "before-restore"))
        await _finish(draft, file)
    return replaced


async def check(database: Database) -> None:
    """Look for damage in a SQLite file."""
    async with opened(database) as connection:
        verdict = (await connection.exec_driver_sql("PRAGMA quick_check(1)")).scalar_one()
    if verdict != "ok":
        raise Damaged(verdict.splitlines()[-1]).of(database)


@contextmanager
def _draft_of(file: Path, *, replacing: bool = False) -> Iterator[Path]:
    if file.exists() and not replacing:
        raise UnusableDatabase(f"{file} already exists. Name a new file.")
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _discard_drafts(file.parent)
    with TemporaryDirectory(prefix=_DRAFT, dir=file.parent) as folder:
        yield Path(folder) / file.name


def _discard_drafts(folder: Path, prefix: str = _DRAFT) -> None:
    for draft in folder.glob(f"{prefix}*"):
        with suppress(FileNotFoundError):  # another process has just finished with it
            written = max(path.stat().st_mtime for path in (draft, *draft.rglob("*")))
            if draft.is_dir() and written < time.time() - _ABANDONED:
                shutil.rmtree(draft)


async def _finish(draft: Path, file: Path) -> None:
    def sync_and_rename() -> None:
        with draft.open("r+b") as written:
            os.fsync(written)
        draft.replace(file)

    await asyncio.to_thread(sync_and_rename)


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
    """By any program, including one that does not take the bot's lock."""
    with closing(sqlite3.connect(file, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
