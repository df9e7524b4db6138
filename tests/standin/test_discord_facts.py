"""The real bot, where Discord does not behave as discord.py or the simulator would suggest."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.ui.art.catalogue import STAGES, USUAL_STAGES
from bot.ui.screens.parts import Press as Route
from tests.standin.interactions import DEFERRED_REPLY
from tests.standin.party import Crowd, buttons
from tests.standin.process import Eights
from tests.standin.server import StandIn
from tests.standin.switches import FLAGGED_AS_SPAM, OPENING_DMS_TOO_FAST
from tests.standin.world import COMPONENTS_V2, LOADING


@pytest.fixture
async def discord():
    async with StandIn(answer_seconds=30) as standin:
        yield standin


@pytest.fixture
def crowd(discord):
    return Crowd(discord)


@pytest.fixture
def bot(discord, tmp_path):
    return Eights(discord, tmp_path / "eights.db")


async def play_into_round_two(party):
    await party.arrive()
    first = party.table
    while party.table is first:
        assert await party.move()
    await party.arrive()


async def test_a_chart_and_a_slow_answer_arrive_in_ways_that_discord_takes(discord, crowd, bot):
    party = crowd.add(2, by_dm=True)
    async with bot:
        await play_into_round_two(party)
        player, channel = party.live_hand.owner, party.channel
        await discord.command(player, channel, "eights stats")
        (stats,) = await discord.until(lambda: [m for m in channel.seen_by(player) if m.files], 30)
        assert stats.ephemeral
        assert b"attachment://" in stats.layout

        with closing(sqlite3.connect(bot.folder / "eights.db")) as other_writer:
            other_writer.execute("BEGIN IMMEDIATE")
            # The first is refused before a deferral is due, and the second waits behind it.
            draws = (discord.command(player, channel, "eights draw") for _ in range(2))
            answer = max(await asyncio.gather(*draws), key=lambda answer: answer.latency)
        assert answer.type == DEFERRED_REPLY
        await discord.until(lambda: not answer.message.flags & LOADING)
        assert answer.message.flags & COMPONENTS_V2
    assert not discord.calls.refused


async def test_a_bucket_that_resets_in_an_hour_delays_neither_art_nor_commands(discord, bot):
    usual = STAGES[:USUAL_STAGES]
    discord.rest.emojis = dict(list(discord.rest.emojis.items())[5 : sum(map(len, usual))])
    async with bot:  # which waits for the art
        assert discord.calls.counted["create_emoji"] == 5
        async with asyncio.timeout(30):
            while not discord.rest.commands:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    assert not bot.errors()


@pytest.mark.parametrize("code", [OPENING_DMS_TOO_FAST, FLAGGED_AS_SPAM])
async def test_a_refusal_to_open_dms_holds_for_every_table(discord, crowd, bot, code):
    first, second = (crowd.add(2, by_dm=False) for _ in range(2))
    discord.switches.dm_opening_error = code
    async with bot:
        await first.arrive()
        assert await first.move()
        tried = discord.calls.refused["open_dm", code]
        await second.arrive()
        assert await second.move()
    assert discord.calls.counted["open_dm"] == tried > 0
    assert any("spam" in line for line in bot.errors()) == (code == FLAGGED_AS_SPAM)


async def test_requests_by_token_carry_the_user_agent(discord, crowd, bot):
    party = crowd.add(2, by_dm=False)
    async with bot:
        await play_into_round_two(party)
    assert {"callback", "token_edit", "follow_up"} <= set(discord.calls.exempt)
    assert not discord.calls.refused


@pytest.mark.parametrize("by_dm", [True, False])
async def test_interactions_need_not_name_their_channel(discord, crowd, bot, by_dm):
    party = crowd.add(2, by_dm)
    discord.switches.omits_channel = True
    async with bot:
        await play_into_round_two(party)
    assert not bot.errors()


async def test_an_app_without_its_bot_says_how_to_invite_it(discord, bot):
    player, channel = (
        discord.add_person("One"),
        discord.add_channel(discord.add_guild(has_bot=False)),
    )
    async with bot:
        reply = (await discord.command(player, channel, "eights start")).message
        await discord.until(lambda: not reply.flags & LOADING)
    assert "discord.com/oauth2/authorize" in reply.text + reply.layout.decode()
    assert "View Channel" not in reply.text
    assert channel.seen_by(None) == []


async def test_a_table_posted_by_token_outlives_the_token(discord, crowd, bot):
    party = crowd.add(2, by_dm=True)
    discord.switches.refuses_channel_edits_of_token_messages = True
    async with bot:
        await play_into_round_two(party)
        by_token = party.table
        assert by_token.token
        await bot.stop()
        await bot.start()
        assert await party.move()
        await discord.until(lambda: party.table is not by_token)
        assert buttons(party.table, Route.MY_HAND)
    assert not bot.errors()
