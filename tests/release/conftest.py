import asyncio
import json
import logging
import os
import sqlite3
import sys
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from unittest.mock import patch

import pytest
from discord.utils import snowflake_time
from simcord.backend.models.message import Message

from bot.league.service import League
from tests.harness import World, running
from tests.release.cast import Cast

FIXTURES = Path(__file__).parent / "1.0.0"
ROOT = Path(__file__).parents[2]
DOWNTIME = 3600


@pytest.fixture
def figures():
    return json.loads((FIXTURES / "figures.json").read_text("utf-8"))


@pytest.fixture
def on_discord():
    return json.loads((FIXTURES / "discord.json").read_text("utf-8"))


@pytest.fixture
def saved_file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "released.db")) as database:
        database.executescript((FIXTURES / "eights.sql").read_text("utf-8"))
    return tmp_path / "released.db"


@pytest.fixture
async def saved_url(saved_file, database_url):
    """The file itself, or what `eights copy` makes of it on PostgreSQL."""
    if database_url.startswith("sqlite"):
        return f"sqlite:///{saved_file}"
    program = "import sys; from bot.cli import main; sys.exit(main())"
    environment = os.environ | {"DATABASE_URL": database_url}
    copying = await asyncio.create_subprocess_exec(
        sys.executable, "-c", program, "copy", saved_file, cwd=ROOT, env=environment
    )
    assert await copying.wait() == 0
    return database_url


@pytest.fixture
async def world(tmp_path, caplog):
    """On an empty database at first: the saved one must not be opened before its servers exist."""
    async with running(f"sqlite:///{tmp_path / 'empty.db'}") as world:
        yield world
    records = [*caplog.get_records("setup"), *caplog.get_records("call")]
    assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]


@pytest.fixture
async def cast(saved_url, world, on_discord):
    """Discord as the release left it, and then today's bot started on the release's data."""
    cast, backend = Cast(world), world.env.backend
    assert cast.ids() == on_discord["ids"]
    for game in on_discord["games"].values():
        for saved in deepcopy(game["messages"]):
            posted = snowflake_time(saved["id"]).isoformat()
            message = Message(author_id=backend.bot_user.id, timestamp=posted, **saved)
            backend.messages[message.channel_id][message.id] = message
    world.settings = World(saved_url).settings
    # SimCord gives a start five seconds, which the upgrade's recounts exceed on a busy machine.
    with patch.object(League, "resume") as resume:
        await world.restart(down_for=on_discord["seconds"] + DOWNTIME)
    resume.assert_awaited_once()
    await world.bot.services.league.resume()
    await world.env.settle()
    return cast
