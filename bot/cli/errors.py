"""What can go wrong for whoever runs the bot, put as what to do about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from bot.settings import Settings, variable
from bot.storage.errors import POOLER_FAULTS, Damaged, LockLost, Unavailable, UnusableDatabase
from bot.storage.postgres import CONNECTIONS_NEEDED, POOLER

# From sysexits.h. deploy/eights.service restarts after the first and not after the second.
TRY_AGAIN, NEEDS_MENDING = 75, 78

TOKEN_STEPS = """\
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. In this folder, save a file named .env with the line DISCORD_TOKEN=<the token>"""

_EXTRAS = {"asyncpg": "postgres", "simcord": "demo"}

# By PostgreSQL's error code.
_GRANT = "As the database's owner, run: GRANT USAGE, CREATE ON SCHEMA public TO <the bot's user>"
_LOG_IN = "Check the user, the password and sslmode in DATABASE_URL."
_ADVICE = {
    "28000": (_LOG_IN, NEEDS_MENDING),
    "28P01": (_LOG_IN, NEEDS_MENDING),
    "3D000": ("Create it with CREATE DATABASE, or correct DATABASE_URL.", NEEDS_MENDING),
    "3F000": (_GRANT, NEEDS_MENDING),
    "42501": (f"{_GRANT}. That user must also own any tables that the bot has.", NEEDS_MENDING),
    "25006": ("It is read-only. Name the primary server, and check the plan's quota.", TRY_AGAIN),
    "53300": (f"The bot uses up to {CONNECTIONS_NEEDED}. Close others, or allow more.", TRY_AGAIN),
}
_USUAL_ADVICE = "Check DATABASE_URL, and that the database is running, writable and has room."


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
def explained(database: object = None) -> Iterator[None]:
    try:
        yield
    except UnusableDatabase as error:
        raise CliError(str(error)) from None
    except Unavailable as error:
        raise _database_error(error.of(database)) from None
    except ModuleNotFoundError as error:
        if extra := _EXTRAS.get(error.name or ""):
            missing, command = f"the {extra} extra", f'pip install ".[{extra}]"'
        else:
            missing, command = str(error.name), "pip install -r requirements.txt"
        advice = f"In the project's folder, run: {command}"
        raise CliError(f"This needs {missing}, which is not installed.\n{advice}") from None
    except UnicodeEncodeError as error:
        message = f"This system's locale ({error.encoding}) cannot spell a name in the settings."
        raise CliError(f"{message}\nSet PYTHONUTF8=1 in the environment.") from None
    except OSError as error:
        if not error.filename:
            raise CliError(f"The system refused: {error.strerror or error}", TRY_AGAIN) from None
        advice = "Give this user access to it, or name another place."
        raise CliError(f"Cannot use {error.filename}: {error.strerror}.\n{advice}") from None


def _database_error(error: Unavailable) -> CliError:
    name = error.database or "that DATABASE_URL names"
    if isinstance(error, Damaged):
        return CliError(
            f"The database {name} is damaged ({error}).\n"
            "Run `eights restore FILE` with a sound backup. Look in the backups folder."
        )
    if isinstance(error, LockLost):
        return CliError(f"Stopping, as this process has lost its lock: {error}.", TRY_AGAIN)
    if error.sqlstate in POOLER_FAULTS:
        return CliError(POOLER)
    advice, status = _ADVICE.get(error.sqlstate, (_USUAL_ADVICE, TRY_AGAIN))
    return CliError(f"Cannot use the database {name}: {error}\n{advice}", status)
