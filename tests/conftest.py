import logging
import os
import uuid

import pytest
import sqlalchemy as sa

from bot.storage.database import Database
from tests.harness import running


@pytest.fixture
async def database_url(tmp_path):
    """A SQLite file, or a new database on the PostgreSQL server that TEST_DATABASE_URL names."""
    server_url = os.environ.get("TEST_DATABASE_URL")
    if not server_url:
        yield f"sqlite:///{tmp_path / 'eights.db'}"
        return
    name, server = f"eights_{uuid.uuid4().hex}", Database(server_url)
    async with server.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as admin:
        await admin.exec_driver_sql(f"CREATE DATABASE {name}")
        yield sa.make_url(server_url).set(database=name).render_as_string(hide_password=False)
        await admin.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    await server.close()


@pytest.fixture
async def world(database_url, caplog):
    """The bot survives its own errors, so a test fails on any that it logs and does not clear."""
    async with running(database_url) as world:
        yield world
    records = [*caplog.get_records("setup"), *caplog.get_records("call")]
    problems = [
        r.getMessage() for r in records if r.levelno >= logging.ERROR or "50035" in r.message
    ]
    assert not problems


@pytest.fixture
def ann(world):
    return world.player("Ann")


@pytest.fixture
def ben(world):
    return world.player("Ben")


@pytest.fixture
def cat(world):
    return world.player("Cat")
