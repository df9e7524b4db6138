import asyncio
import os
import sys
from typing import NamedTuple

import pytest

from bot.settings import NAMES, PREFIX
from tests.standin.payloads import TOKEN
from tests.standin.process import ROOT
from tests.standin.server import StandIn


class Outcome(NamedTuple):
    status: int
    output: str


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """No test here may meet the settings or the data of whoever runs it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    for name in [name for name in os.environ if name in NAMES or name.startswith(PREFIX)]:
        monkeypatch.delenv(name)


@pytest.fixture
async def discord():
    async with StandIn(answer_seconds=30) as standin:
        yield standin


@pytest.fixture
def eights(discord, tmp_path):
    """Run the program to its end. Whatever happens, it shows no traceback and no secret."""

    async def run(*arguments, port=None, target="bot.cli:main", **environment):
        home = {"HOME": str(tmp_path), "PYTHONPATH": str(ROOT), "DISCORD_TOKEN": TOKEN}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.standin.launch", str(port or discord.port), target),
            *arguments,
            env=home | environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        try:
            output = (await asyncio.wait_for(process.communicate(), 90))[0].decode()
        finally:
            if process.returncode is None:
                process.kill()
        for unwanted in ("Traceback", "hunter2", TOKEN):
            assert unwanted not in output
        return Outcome(process.returncode, output)

    return run
