"""Upgrading the schema in a child process, so that Alembic does not stay in the bot's memory."""

import asyncio
import logging
import os
import sys
from contextlib import suppress

from bot.cli import logs
from bot.cli.errors import CliError, explained, load_settings
from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.storage.revisions import LATEST, revision_of


async def bring_up_to_date(database: Database) -> None:
    if await revision_of(database) in (None, LATEST):
        await migrate(database)
        return
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        env=os.environ
        | {
            "PYTHONPATH": os.pathsep.join(sys.path),
            "DATABASE_URL": database.url.render_as_string(hide_password=False),
        },
    )
    try:
        status = await child.wait()
    finally:
        with suppress(ProcessLookupError):
            child.kill()  # the upgrade is one transaction, so this undoes it
    if status:
        raise CliError("The database was not upgraded, and is as it was.", max(status, 1))


async def _upgrade() -> None:
    settings = load_settings()
    logging.getLogger("bot").setLevel(settings.log_level)
    database = Database(settings.database_url)
    try:
        with explained(database):
            await migrate(database)
    finally:
        await database.close()


if __name__ == "__main__":
    logs.configure()
    try:
        asyncio.run(_upgrade())
    except CliError as error:
        print(error, file=sys.stderr)
        sys.exit(error.status)
    except KeyboardInterrupt:
        sys.exit(130)
