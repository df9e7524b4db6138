"""Where the database is: DATABASE_URL as people write it and as hosts hand it out."""

from pathlib import Path

import sqlalchemy as sa
from platformdirs import user_data_path

_FORMS = "write sqlite:///path/to/eights.db or postgresql://user:password@host/database"
_SCHEMES = {
    "sqlite": "sqlite",
    "sqlite+aiosqlite": "sqlite",
    "postgres": "postgresql",
    "postgresql": "postgresql",
    "postgresql+asyncpg": "postgresql",
}
# libpq's names for what asyncpg takes. It has no channel binding, which some hosts suggest.
_OPTIONS = {"sslmode": "ssl", "ssl": "ssl", "host": "host", "port": "port", "channel_binding": None}


def data_directory() -> Path:
    return user_data_path("crazy-eights-bot", appauthor=False)


def default_url() -> str:
    return file_url(data_directory() / "eights.db")


def file_url(file: Path) -> str:
    return sa.URL.create("sqlite", database=str(file)).render_as_string()


def normalised(written: str) -> str:
    """The URL as the drivers need it. An error never quotes it, since it may hold a password."""
    try:
        url = sa.make_url(written)
        url = url.set(drivername=_SCHEMES[url.drivername])
    except (sa.exc.ArgumentError, ValueError, KeyError):
        raise ValueError(_FORMS) from None
    if url.drivername == "sqlite":
        if url.host or url.query or url.database in (None, "", ":memory:"):
            raise ValueError("name a file after three slashes, as in sqlite:///eights.db")
        return file_url(Path(url.database or "").expanduser())
    if written.count("@") > 1:  # part of the password would be taken for the host, and logged
        raise ValueError("write an @ in the user name or password as %40")
    if unknown := sorted(url.query.keys() - _OPTIONS.keys()):
        raise ValueError(f"remove the option {unknown[0]}; only sslmode, host and port are read")
    query = {name: value for key, value in url.query.items() if (name := _OPTIONS[key])}
    return url.set(query=query).render_as_string(hide_password=False)
