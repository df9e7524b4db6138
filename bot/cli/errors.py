"""What can go wrong for whoever runs the bot, put as what to do about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from bot.settings import Settings, variable
from bot.storage.database import Unavailable
from bot.storage.revisions import UnusableDatabase

# From sysexits.h. deploy/eights.service restarts after the first and not after the second.
TRY_AGAIN, NEEDS_MENDING = 75, 78

TOKEN_STEPS = """\
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. In this folder, save a file named .env with the line DISCORD_TOKEN=<the token>"""

_EXTRAS = {"asyncpg": "postgres", "simcord": "demo"}


class CliError(Exception):
    def __init__(self, message: str, status: int = NEEDS_MENDING) -> None:
        super().__init__(message)
        self.status = status


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeError:
        raise CliError(f"{Path('.env').absolute()} is not UTF-8. Save it again as UTF-8.") from None
    except ValidationError as invalid:
        lines = [
            f"{variable(str(each['loc'][0]))} is wrong: {each['msg'].removeprefix('Value error, ')}"
            for each in invalid.errors()
        ]
        raise CliError("\n".join(lines)) from None


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except UnusableDatabase as error:
        raise CliError(str(error)) from None
    except Unavailable as error:
        advice = "Check DATABASE_URL, and that the database is running, writable and has room."
        raise CliError(f"Cannot use the database {error}\n{advice}", TRY_AGAIN) from None
    except ModuleNotFoundError as error:
        if not (extra := _EXTRAS.get(error.name or "")):
            raise
        advice = f'In the project\'s folder, run: pip install ".[{extra}]"'
        raise CliError(f"This needs the {extra} extra, which is not installed.\n{advice}") from None
    except OSError as error:
        if not error.filename:
            raise CliError(f"The system refused: {error.strerror or error}", TRY_AGAIN) from None
        advice = "Give this user access to it, or name another place."
        raise CliError(f"Cannot use {error.filename}: {error.strerror}.\n{advice}") from None
