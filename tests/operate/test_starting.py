"""What hosts do to a start, and to the commands that run beside the bot."""

import asyncio
import os
import signal
import sqlite3
import ssl
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web

from bot.cli.errors import NEEDS_MENDING, TRY_AGAIN
from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.storage.revisions import LATEST, REVISIONS, opened, revision_of, upgrade
from tests.operate.small_plan import SmallPlan
from tests.soak.hosting import eventually
from tests.standin.payloads import TOKEN
from tests.standin.process import ROOT, BotProcess

URL, ENTRY = "sqlite:///eights.db", "tests.operate.entry_points"


async def oldest_database():
    async with opened(database := Database(URL)) as connection:
        await connection.run_sync(upgrade, REVISIONS[0])
        await connection.commit()
    return database


@pytest.mark.parametrize("how", [("-m", "bot"), (str(ROOT / "bot/__main__.py"),)])
def test_a_panel_host_starts_it_as_a_module_or_a_file(how, tmp_path):
    def start(*options):
        command, folder = [sys.executable, *options, *how], ROOT if "-m" in how else tmp_path
        place = {"cwd": folder, "env": {"HOME": str(tmp_path), "EIGHTS_LOG_LEVEL": "loud"}}
        done = subprocess.run(command, **place, capture_output=True, text=True, timeout=60)
        assert done.returncode == NEEDS_MENDING
        return done.stderr

    assert "EIGHTS_LOG_LEVEL is wrong" in start()
    assert "pip install -r requirements.txt" in start("-S")


async def test_quotes_that_docker_keeps_are_dropped(discord, tmp_path):
    quoted = {"DISCORD_TOKEN": f'"{TOKEN}"', "DATABASE_URL": f"'{URL}'"}
    async with BotProcess(discord, tmp_path, "run", **quoted):
        assert (tmp_path / "eights.db").exists()


async def test_a_rejected_token_is_traced_to_its_source(eights, tmp_path):
    (file := tmp_path / ".env").write_text("DISCORD_TOKEN=hunter2.new")
    _, output = await eights("run", DISCORD_TOKEN="hunter2.old")
    assert f"from the environment and hides a different one in {file}" in output
    _, output = await eights("run", DISCORD_TOKEN="")
    assert f"came from {file}" in output


async def test_an_untrusted_certificate_is_named(eights, unused_tcp_port):
    making = await asyncio.create_subprocess_exec(
        *("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=127.0.0.1"),
        *("-keyout", "key.pem", "-out", "certificate.pem"),
    )
    assert await making.wait() == 0
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("certificate.pem", "key.pem")
    await (runner := web.AppRunner(web.Application())).setup()
    await web.TCPSite(runner, "127.0.0.1", unused_tcp_port, ssl_context=context).start()
    status, output = await eights("run", port=unused_tcp_port, target=f"{ENTRY}:over_tls")
    await runner.cleanup()
    assert (status, len(output.splitlines())) == (TRY_AGAIN, 2)
    assert "does not trust Discord's certificate (self" in output


@pytest.mark.parametrize("seconds", [1, 3600])
async def test_a_blocked_address_is_named_and_waited_out(discord, tmp_path, seconds):
    discord.switches.blocked_seconds = seconds
    await (bot := BotProcess(discord, tmp_path, "run")).launch()
    try:
        await eventually(lambda: "blocked this machine's IP address" in bot.log.read_text())
        discord.switches.blocked_seconds = None
        if seconds == 1:
            await eventually(discord.gateway.connected.is_set)
        else:
            await asyncio.sleep(1)
            assert discord.calls.counted.total() == 1
    finally:
        assert await bot.stop() == 0
    assert len(bot.errors()) == 1


async def test_a_narrow_console_shows_any_name(eights):
    narrow = {"PYTHONIOENCODING": "ascii", "DATABASE_URL": "sqlite:///♠é.db"}
    assert "\\u2660\\xe9.db is new" in (await eights("doctor", **narrow)).output
    Path(".env").write_text("DATABASE_URL=sqlite:///♠.db", "utf-8")  # noqa: ASYNC240
    status, output = await eights("run", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert (status, "PYTHONUTF8=1" in output) == (NEEDS_MENDING, True), output


@pytest.mark.parametrize("is_upgrade", [False, True])
async def test_alembic_is_never_loaded_by_the_bot(discord, tmp_path, is_upgrade):
    database = await oldest_database() if is_upgrade else Database(URL)
    target = f"{ENTRY}:telling_of_alembic"
    async with BotProcess(discord, tmp_path, target, "run", DATABASE_URL=URL) as bot:
        assert await bot.stop() == 0
    assert "No Alembic" in bot.log.read_text()
    assert await revision_of(database) == LATEST


async def test_a_standby_is_healthy_and_migrates_nothing(
    discord, eights, tmp_path, unused_tcp_port
):
    database = await oldest_database()
    assert await database.try_lock()
    assert (await eights("run", DATABASE_URL=URL, DISCORD_TOKEN="hunter2")).status == NEEDS_MENDING
    status, output = await eights("restore", "other.db", DATABASE_URL=URL)
    assert (status, "Stop the bot" in output) == (NEEDS_MENDING, True)

    port = str(unused_tcp_port)
    bot = BotProcess(discord, tmp_path, DATABASE_URL=URL, EIGHTS_METRICS_PORT=port)
    await bot.launch()
    try:
        await eventually(lambda: "Waiting as a standby" in bot.log.read_text())
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as health:
            assert (health.status, await health.text()) == (200, "standby\n")
        assert await revision_of(database) == REVISIONS[0]
        assert not discord.gateway.connected.is_set()
        await database.close()
        await eventually(discord.gateway.connected.is_set)
        assert await revision_of(database) == LATEST
    finally:
        await bot.kill()


async def test_a_stopped_backup_leaves_no_copy(discord, tmp_path):
    await migrate(database := Database(URL))
    await database.close()
    with closing(sqlite3.connect("eights.db")) as connection:
        # Large enough that the backup is caught halfway.
        connection.executescript(
            "CREATE TABLE filler AS WITH RECURSIVE n(i) AS"
            " (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 100) SELECT zeroblob(1000000) FROM n"
        )
    await (backup := BotProcess(discord, tmp_path, "backup", DATABASE_URL=URL)).launch()
    await eventually(lambda: list(tmp_path.glob("backups/*unfinished*/*")))
    assert await backup.stop() == 128 + signal.SIGTERM
    assert not list(tmp_path.glob("backups/*"))
    assert backup.log.read_text().startswith("Stopped before the end")
    (tmp_path / "eights.db").unlink()


@pytest.mark.parametrize(
    ("change", "status", "advice"),
    [
        ("ALTER DATABASE {name} OWNER TO CURRENT_USER", NEEDS_MENDING, "GRANT USAGE, CREATE"),
        ("ALTER ROLE {name} PASSWORD 'other'", NEEDS_MENDING, "the password"),
        ("ALTER ROLE {name} CONNECTION LIMIT 1", TRY_AGAIN, "uses up to 5"),
        ("ALTER ROLE {name} SET default_transaction_read_only = on", TRY_AGAIN, "is read-only"),
    ],
)
async def test_what_a_small_plan_lacks_is_named(eights, change, status, advice):
    async with SmallPlan(os.environ.get("TEST_DATABASE_URL") or pytest.skip("PostgreSQL")) as plan:
        await plan.run(change)
        outcome = await eights("run", DATABASE_URL=plan.url)
    assert (outcome.status, len(outcome.output.splitlines())) == (status, 2), outcome.output
    assert advice in outcome.output
