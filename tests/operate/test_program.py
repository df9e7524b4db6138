"""`eights` as a process, against the stand-in."""

import asyncio
import signal
import socket
from contextlib import AsyncExitStack

import aiohttp
import pytest

from bot.cli.errors import NEEDS_MENDING, TRY_AGAIN
from bot.ui.art.catalogue import STAGES, USUAL_STAGES
from bot.ui.art.faces import NAMES
from tests.soak.hosting import eventually
from tests.standin.process import BotProcess
from tests.standin.rest import Rest
from tests.standin.server import StandIn

QUICK = {"EIGHTS_REQUESTS_PER_SECOND": "10000"}

USUAL = sum(map(len, STAGES[:USUAL_STAGES]))  # pictures


@pytest.fixture
def closed_port():
    """Held by this test, and not listened on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.mark.parametrize(("token", "message"), [("", "is not set"), ("hunter2", "rejected")])
async def test_a_bad_token_ends_it_for_good_with_the_steps_to_take(eights, token, message):
    status, output = await eights("run", DISCORD_TOKEN=token)
    assert status == NEEDS_MENDING
    assert message in output
    assert "Reset Token" in output


async def test_what_is_out_of_reach_is_named_and_worth_another_try(eights, closed_port, discord):
    url = f"postgres://me:hunter2@127.0.0.1:{closed_port}/eights?sslmode=require"
    for message, how in {
        "Cannot reach Discord": {"port": closed_port},
        "Cannot use the database postgresql": {"DATABASE_URL": url},
        "Change EIGHTS_METRICS_PORT": {"EIGHTS_METRICS_PORT": str(discord.port)},
    }.items():
        status, output = await eights("run", **how)
        assert (status, message in output) == (TRY_AGAIN, True), output


async def test_a_database_that_cannot_be_used_is_named(eights, tmp_path):
    (tmp_path / "letter").write_text("Not a database, nor a folder. " * 9)
    for path, message in {"letter": "not a database", "letter/x.db": "letter: File exists"}.items():
        status, output = await eights("run", DATABASE_URL=f"sqlite:///{path}")
        assert (status, message in output) == (NEEDS_MENDING, True), output


async def test_a_missing_extra_is_named_and_no_token_means_the_demo(eights):
    target = "tests.operate.entry_points:without_extras"
    _, output = await eights("run", target=target, DATABASE_URL="postgres://me:hunter2@/eights")
    assert 'pip install ".[postgres]"' in output
    _, output = await eights(target=target, DISCORD_TOKEN="")
    assert "Reset Token" in output
    assert 'pip install ".[demo]"' in output


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
async def test_a_stop_publishes_the_deal_under_way_and_the_log_is_quiet(discord, tmp_path, how):
    one, two, channel = discord.add_person("One"), discord.add_person("Two"), discord.add_channel()
    async with BotProcess(discord, tmp_path, EIGHTS_LOG_LEVEL="DEBUG", **QUICK) as bot:
        await discord.command(one, channel, "eights start")
        (lobby,) = await discord.until(lambda: [m for m in channel.seen_by(two) if m.controls])
        await discord.click(two, lobby, "Join")
        discord.rest.latency = 0.4
        await discord.click(one, lobby, "Deal")
        assert not two.dm.messages
        discord.rest.latency = 0.05
        assert await bot.stop(how) == 0
    assert one.dm.messages
    assert two.dm.messages
    invite, log = [], []
    for line in bot.log.read_text().splitlines():
        (invite if line.startswith("Invite") else log).append(line)
    assert "permissions=309237681152" in invite[0]
    assert all(" INFO bot." in line for line in log), log
    assert "eights.db" in log[0]


async def test_a_stop_waits_for_the_rate_limit_and_minds_no_late_press(discord, tmp_path):
    discord.rest.emojis = {
        str(n): {"id": str(n), "name": x} for n, x in enumerate(NAMES.values(), 1)
    }
    people, channel = [discord.add_person(name) for name in "ABCD"], discord.add_channel()

    async def keep_asking():
        while True:
            await discord.command(people[0], channel, "eights help")
            await asyncio.sleep(0.01)

    async with BotProcess(discord, tmp_path, EIGHTS_REQUESTS_PER_SECOND="10") as bot:
        await discord.command(people[0], channel, "eights start")
        (lobby,) = await discord.until(lambda: [m for m in channel.seen_by(None) if m.controls])
        for person in people[1:]:
            await discord.click(person, lobby, "Join")
        await discord.click(people[0], lobby, "Deal")
        await discord.until(lambda: any(person.dm.messages for person in people))
        asking = asyncio.create_task(keep_asking())
        assert await bot.stop() == 0
        asking.cancel()
    assert all(person.dm.messages for person in people)
    assert "Traceback" not in bot.log.read_text()


async def test_an_outage_takes_one_line_a_try(tmp_path):
    async with AsyncExitStack() as stack:
        async with StandIn() as discord:
            bot = await stack.enter_async_context(BotProcess(discord, tmp_path, "run"))
        await eventually(lambda: "reconnect" in bot.log.read_text())
        assert await bot.stop() == 0
    assert "Traceback" not in bot.log.read_text()


async def test_doctor_finds_what_a_first_run_mends(eights, discord, tmp_path):
    status, output = await eights("doctor", EIGHTS_FLOD_LIMIT="9")
    assert status == 1
    assert "Did you mean EIGHTS_FLOOD_LIMIT?" in output
    assert "MEND  Commands" in output
    assert f"{USUAL} of {USUAL} pictures are missing" in output
    assert not list(tmp_path.rglob("*.db"))

    async with BotProcess(discord, tmp_path, "run", **QUICK):
        await eventually(lambda: len(discord.rest.emojis) == USUAL and discord.rest.commands)
        status, output = await eights("doctor")
    assert (status, output.count("ok    ")) == (0, 5), output

    status, output = await eights("doctor", DISCORD_TOKEN="hunter2")
    assert (status, "MEND  Token" in output, "ok    Database" in output) == (1, True, True)


async def test_health_and_metrics_follow_the_bot(discord, tmp_path, unused_tcp_port):
    player = discord.add_person("Player")
    bot = BotProcess(discord, tmp_path, "run", EIGHTS_METRICS_PORT=str(unused_tcp_port))
    async with bot, aiohttp.ClientSession(f"http://127.0.0.1:{unused_tcp_port}") as session:
        await discord.command(player, player.dm, "eights start", computer="Walter")
        await eventually(lambda: "Ready as" in bot.log.read_text())
        assert (await session.get("/health")).status == 200
        metrics = await (await session.get("/metrics")).text()
        assert "eights_open_tables 1.0" in metrics
        assert "eights_interaction_seconds_count 1.0" in metrics
        assert "eights_errors_total 0.0" in metrics
        assert f"at http://127.0.0.1:{unused_tcp_port}" in bot.log.read_text()


async def test_a_crash_loop_cannot_use_up_the_days_logins(tmp_path, monkeypatch, unused_tcp_port):
    def find_gateway(self, request, body):
        logins = {"total": 1000, "remaining": 9, "reset_after": 3_600_000, "max_concurrency": 1}
        return {"url": self.gateway.url, "shards": 1, "session_start_limit": logins}

    monkeypatch.setattr(Rest, "find_gateway", find_gateway)
    async with StandIn() as discord:
        bot = BotProcess(discord, tmp_path, "run", EIGHTS_METRICS_PORT=str(unused_tcp_port))
        starting = asyncio.create_task(bot.start())
        await eventually(lambda: bot.log.exists() and "Waiting 60 minutes" in bot.log.read_text())
        async with aiohttp.request("GET", f"http://127.0.0.1:{unused_tcp_port}/health") as health:
            assert health.status == 503
        assert await bot.stop() == 0
        with pytest.raises(RuntimeError, match="did not log in"):
            await starting


async def test_a_stop_is_obeyed_while_the_gateway_is_out_of_reach(tmp_path):
    async with AsyncExitStack() as stack:
        async with StandIn() as discord:
            bot = await stack.enter_async_context(BotProcess(discord, tmp_path, "run", **QUICK))
        await asyncio.sleep(2)  # until it is trying to reconnect
        assert await bot.stop() == 0
