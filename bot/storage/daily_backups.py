"""The bot's own daily backup of a SQLite database."""

import asyncio
import logging
import shutil
import time
from pathlib import Path

from bot.storage import backups
from bot.storage.database import Database
from bot.storage.errors import Unavailable, UnusableDatabase

log = logging.getLogger(__name__)

_SPARE_BYTES = 200_000_000


async def keep_backed_up(database: Database, days: int) -> None:
    while True:
        try:
            await back_up_if_due(database, days, time.time())
        except (Unavailable, UnusableDatabase, OSError) as error:
            log.error("Could not take the daily backup, and will try again in an hour: %s", error)
        await asyncio.sleep(3600)


async def back_up_if_due(database: Database, days: int, now: float) -> None:
    """Old ones go only after a new one is saved, so damage cannot cost the last good copy."""
    taken = await asyncio.to_thread(_times_taken, database)
    if days and not any(abs(now - at) < backups.DAY for at in taken.values()):
        await asyncio.to_thread(_make_room, database, [*taken])
        await backups.back_up(database, backups.new_file(database, "daily"))
    elif days:
        return
    for file, at in taken.items():
        if not days or now - at >= days * backups.DAY:
            await asyncio.to_thread(file.unlink, missing_ok=True)


def _times_taken(database: Database) -> dict[Path, float]:
    """The oldest comes first."""
    files = sorted(backups.folder_for(database).glob("eights-daily-*.db"))
    return {file: file.stat().st_mtime for file in files}


def _make_room(database: Database, earlier: list[Path]) -> None:
    """Leave room for the database to double. The newest backup is never given up for it."""
    assert database.file
    (folder := backups.folder_for(database)).mkdir(mode=0o700, exist_ok=True)
    size = database.file.stat().st_size
    needed = size + max(size, _SPARE_BYTES)
    while shutil.disk_usage(folder).free < needed:
        if len(earlier) <= 1:
            raise UnusableDatabase(f"{folder} needs {needed / 1e6:,.0f} MB free.")
        earlier.pop(0).unlink()
