"""Ways to start `eights` in a child process, for the launcher."""

import sys

from discord.http import Route

from bot.cli import main


def over_tls():
    Route.BASE = Route.BASE.replace("http:", "https:")
    return main()


def telling_of_alembic():
    status = main()
    print("Alembic was loaded" if "alembic" in sys.modules else "No Alembic")
    return status


def without_extras():
    sys.modules.update(asyncpg=None, simcord=None)
    return main()
