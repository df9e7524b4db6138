import asyncio
import signal

import pytest

from tests.standin.interactions import DEFERRED_UPDATE, UPDATE
from tests.standin.limits import Limiter, Rate
from tests.standin.process import BotProcess
from tests.standin.server import StandIn

COUNTER = "tests.standin.counter_bot:main"


def counter(discord, folder):
    discord.switches.requires_user_agent = (
        False  # it is stock discord.py, which sends none by token
    )
    return BotProcess(discord, folder, COUNTER)


def texts(channel, person):
    return [message.text for message in channel.seen_by(person)]


async def test_commands_and_clicks_reach_a_real_client_across_a_kill(tmp_path):
    async with StandIn(history=3) as discord:
        one, two = discord.add_person("One"), discord.add_person("Two")
        channel = discord.add_channel()
        async with counter(discord, tmp_path) as bot:
            hand = (
                await discord.command(one, channel, "count here", start=4, private=True)
            ).message
            assert (await discord.click(one, hand, "Add")).type == UPDATE
            assert (texts(channel, one), texts(channel, two)) == (["Total 5"], [])

            offer = await discord.autocomplete(one, channel, "count dm", "word", word="He")
            assert offer.data["choices"][0]["name"] == "Hello"
            reply = (await discord.command(one, channel, "count dm", to=two, word="Hi")).message
            await discord.until(lambda: texts(channel, one) == ["Total 5", "Hi Two"])
            assert (reply.owner, reply.files) == (one, ("total.csv",))

            assert await bot.kill() == -signal.SIGKILL
            await bot.start()
            assert (len(discord.rest.emojis), discord.calls.counted["sync_commands"]) == (1, 1)
            assert not discord.calls.refused
            discord.calls.clear()
            [dm] = two.dm.seen_by(two)
            assert (await discord.click(two, dm, "jump", "50")).type == DEFERRED_UPDATE
            await discord.until(lambda: dm.text == "Total 50")
            assert discord.calls.exempt == {"callback": 1, "token_edit": 1}
            assert not discord.calls.counted

            for start in range(3):
                await discord.click(one, hand, "Add")
                await discord.command(one, channel, "count here", start=start)
            assert texts(channel, one) == ["Total 1", "Total 8", "Total 2"]
            assert "Traceback" not in bot.log.read_text()


async def test_late_and_doubled_answers_are_refused(tmp_path):
    async with StandIn() as discord, counter(discord, tmp_path):
        one, channel = discord.add_person("One"), discord.add_channel()
        await discord.command(one, channel, "count clumsy", delay=0.0)
        await discord.until(lambda: texts(channel, one) == ["Answer", "40060"])
        discord.answer_seconds = 0.05
        with pytest.raises(TimeoutError):
            await discord.command(one, channel, "count clumsy", delay=0.3)
        await discord.until(lambda: texts(channel, one) == ["Answer", "40060", "10062"])


async def test_the_client_steers_by_rate_limits_and_a_nonce_posts_once(tmp_path):
    standin = StandIn(latency=0.02, channel_rate=Rate(2, 0.3))
    async with standin as discord, counter(discord, tmp_path):
        one = discord.add_person("One")

        async def post(nonces):
            channel = discord.add_channel()
            answer = await discord.command(one, channel, "count post", nonces=nonces)
            assert answer.latency >= 0.02
            return await discord.until(lambda: "Last" in (seen := texts(channel, one)) and seen)

        # A channel's limit is announced in headers, so the client waits instead of meeting it.
        assert await post("a a b") == ["Posting", "a", "Last"]
        assert not discord.calls.limited

        discord.rest.global_limit = Limiter(Rate(2, 1), is_global=True)
        assert await asyncio.gather(post("c"), post("d")) == [["Posting", "Last"]] * 2
        assert discord.calls.limited.total() > 0


async def test_a_wrong_token_cannot_log_in(tmp_path):
    async with StandIn() as discord:
        with pytest.raises(RuntimeError, match="Improper token"):
            await BotProcess(discord, tmp_path, COUNTER, DISCORD_TOKEN="wrong").start()
