"""`eights backup`, `restore` and `copy`. Each returns what to tell the user."""

import asyncio
from pathlib import Path

from bot.cli.errors import CliError
from bot.settings import Settings
from bot.storage import backups, copying
from bot.storage.active import exclusively
from bot.storage.address import default_url, file_url
from bot.storage.database import Database


async def backup(settings: Settings, file: Path | None) -> str:
    database = Database(settings.database_url)
    if file is None:
        file = backups.new_file(database)
    elif await asyncio.to_thread(file.is_dir):
        file /= backups.new_file(database).name
    await backups.back_up(database, file)
    return f"Saved a backup as {file}"


async def restore(settings: Settings, file: Path | None) -> str:
    database = Database(settings.database_url)
    source = _source(file, database)
    async with exclusively(database):
        replaced = await backups.restore(source, database)
    done = f"Restored {file} as {database}"
    return f"{done}\nWhat it replaced is kept for 30 days as {replaced}" if replaced else done


async def copy(settings: Settings, file: Path | None) -> str:
    target = Database(settings.database_url)
    source = _source(file, target)
    async with exclusively(target):
        rows = await copying.copy(source, target)
    return f"Copied {rows:,} rows from {source} to {target}"


def _source(file: Path | None, target: Database) -> Database:
    source = Database(file_url(file) if file else default_url())
    if source.file and target.file and source.file.resolve() == target.file.resolve():
        raise CliError(f"{source} is the bot's own database. Set DATABASE_URL to the new one.")
    return source


COMMANDS = {"backup": backup, "restore": restore, "copy": copy}
