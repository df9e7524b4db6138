"""Discord's failures. The game recovers by itself or ends cleanly, and never retries in a storm."""

import gc
from unittest.mock import patch

import aiohttp
import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType

from bot.storage.database import Unavailable
from bot.storage.games import GameStore
from bot.tables.table import Closure, Stage
from tests.harness import buttons_of, said, text_of
from tests.publishing.wire import HANG, error, to_hand_of, to_table
from tests.tables.scenes import HOUR, MINUTE, seat

PASSING = {
    "500": {"error": error(500)},
    "503": {"error": error(503)},
    "429": {"error": error(429)},
    "long 429": {"error": discord.RateLimited(40)},
    "reset": {"error": ConnectionResetError()},
    "disconnect": {"error": aiohttp.ServerDisconnectedError()},
    "hang": {"delay": HANG},
}


def edits_table(call):
    return to_table(call) and call.kind == "edit"


async def forbid(world, **permissions):
    backend = world.env.backend
    denied = discord.Permissions(**permissions).value
    overwrite = Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=denied)
    backend.set_overwrite(world.channel.id, overwrite)
    await world.env.settle()


@pytest.mark.parametrize("fault", PASSING)
async def test_a_passing_fault_blocks_no_move_and_heals_by_itself(world, wire, ann, ben, fault):
    await seat(world, ann, ben, timer="0")
    wire.fail(lambda call: call.kind == "edit", **PASSING[fault])
    wire.calls.clear()
    await ann.press(ann.dm_hand, "5♥")
    assert await world.to_play() is ben
    await world.wait(5 * MINUTE)
    assert 2 < wire.count(edits_table) <= 10
    wire.mend()
    await world.wait(5 * MINUTE)
    assert "Ann played `5♥`" in text_of(world.table_message())
    assert "J♥" in buttons_of(ben.dm_hand)


async def test_an_outage_of_hours_is_outlasted(world, wire, ann, ben):
    await seat(world, ann, ben, timer="24h")
    wire.fail(lambda call: call.kind != "answer", error(503))
    await ann.press(ann.dm_hand, "5♥")
    await world.wait(3 * HOUR)
    assert wire.count(to_hand_of(ben)) < 30
    wire.mend()
    await world.wait(16 * MINUTE)
    assert "J♥" in buttons_of(ben.dm_hand)
    assert sum("It is your turn" in message.content for message in ben.dms) == 1


async def test_many_moves_in_a_short_outage_do_not_use_up_the_retries(world, wire, ann, ben):
    await seat(world, ann, ben, hands=("5h 6h 7h 9h 10h 2h ah", "jh qh kh 4h 3h 2c 3c"))
    wire.fail(to_table, error(502))
    for player in (ann, ben) * 5:
        await player.take_turn(player.dm_hand)
    world.env.backend.delete_message(world.channel.id, world.table_message().id)
    wire.mend()
    await world.wait(3)
    assert "Ann** · 2 cards" in text_of(world.table_message())


async def test_moves_do_not_knock_again_before_a_rate_limit_is_over(world, wire, ann, ben):
    await seat(world, ann, ben, timer="0")
    await world.wait(16 * MINUTE)  # the table's token has died
    wire.fail(edits_table, discord.RateLimited(120), times=1)
    wire.calls.clear()
    for player in (ann, ben, ann):
        await player.take_turn(player.dm_hand)
    assert wire.count(edits_table) == 1
    await world.wait(121)
    assert "**Ben** to play" in text_of(world.table_message())


async def test_a_backlog_collapses_into_one_edit(world, wire, ann, ben):
    await seat(world, ann, ben)
    wire.fail(to_table, delay=5, times=1)
    wire.calls.clear()
    for player in (ann, ben) * 2:
        await player.take_turn(player.dm_hand)
    await world.wait(6)
    assert wire.count(to_table) == 2
    assert "Ann** · 3 cards" in text_of(world.table_message())


async def test_a_send_whose_response_is_lost_is_not_doubled(world, wire, ann, ben):
    wire.fail(lambda call: call.kind == "send", ConnectionResetError(), arrives=True, times=1)
    await world.lobby([ann, ben])
    await world.wait(3)
    (lobby,) = world.messages()
    assert "Ben" in text_of(lobby)


async def test_a_table_that_could_not_be_shown_is_healed_at_the_next_start(world, wire, ann, ben):
    await seat(world, ann, ben)
    await world.wait(11)
    wire.fail(to_table, error(400, 200000))
    await ann.press(ann.dm_hand, "5♥")
    await world.bot.publisher.checkpoint()
    wire.mend()
    await world.restart()
    assert "Ann played `5♥`" in text_of(world.table_message())


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_are_tried_once_and_cost_nothing(world, wire, ann, ben, code):
    wire.fail(lambda call: call.kind == "send" and call.reader == ann.id, error(403, code))
    wire.faults[0].delay = 1  # after everything else has been saved
    await seat(world, ann, ben, hands=("5h", "jh"), target="1000")
    await world.wait(2)
    await world.restart()
    await ann.press(world.table_message(), "My hand")
    await ann.press(ann.channel_hand, "5♥")
    await ann.press(ann.channel_hand, "Next round")
    assert "Round 2" in text_of(ann.channel_hand)
    assert wire.count(lambda call: call.kind == "send" and call.reader == ann.id) == 1


async def test_dms_opened_too_fast_pause_every_table(world, wire, ann, ben, cat):
    wire.fail(lambda call: call.kind == "other", error(400, 40003), times=1)
    await seat(world, ann, computers=1)
    await seat(world, ben, cat, channel=world.guild.create_text_channel("more-cards"))
    await world.wait(4)
    assert wire.count(lambda call: call.kind == "other") == 1
    await world.wait(30)
    assert (len(ann.dms), len(ben.dms), len(cat.dms)) == (1, 1, 1)


async def test_a_deleted_table_and_a_deleted_hand_are_posted_again(world, ann, ben):
    await seat(world, ann, ben)
    for message in (world.table_message(), ben.dm_hand):
        world.env.backend.delete_message(message.channel_id, message.id)
    await ann.press(ann.dm_hand, "5♥")
    assert "Ann played `5♥`" in text_of(*world.messages())
    assert "J♥" in buttons_of(*ben.dms)


async def test_a_start_brings_back_a_deleted_lobby(world, ann, ben):
    await world.lobby([ann])
    world.env.backend.delete_message(world.channel.id, world.table_message().id)
    await ben.slash("start")
    assert "Join" in buttons_of(world.table_message())


@pytest.mark.parametrize("gone", ["channel", "server", "channel, unannounced"])
async def test_a_deleted_channel_or_server_ends_the_game(world, wire, ann, ben, gone):
    await seat(world, ann, ben)
    if gone == "channel":
        world.env.backend.delete_channel(world.channel.id)
    elif gone == "server":
        world.env.backend.remove_guild(world.guild.id)
    else:
        wire.fail(to_table, error(404, 10003))
        await ann.press(ann.dm_hand, "5♥")
    await world.wait(1)
    assert (await world.table()).closure is Closure.CHANNEL_GONE
    assert "Its channel is gone" in text_of(ben.dm_hand)
    wire.calls.clear()
    await world.wait(HOUR)
    assert not wire.calls


@pytest.mark.parametrize(
    "fault",
    [
        {"error": error(400, 50083)},
        {"error": error(400, 30046)},
        {"error": error(429, 30046)},
        {"error": discord.RateLimited(3000)},
        {"delay": HANG},
    ],
    ids=["archived thread", "30046", "30046 as a 429", "30046 raised bare", "30046 slept through"],
)
async def test_messages_that_can_no_longer_be_edited_are_posted_again(world, wire, ann, ben, fault):
    await seat(world, ann, ben, timer="24h")
    await world.wait(HOUR + 1)
    wire.fail(lambda call: call.kind == "edit", **fault, times=2)
    await ann.press(ann.dm_hand, "5♥")
    await world.wait(16)
    (table,) = [message for message in world.messages() if message.flags.components_v2]
    assert "Ann played `5♥`" in text_of(table)
    assert "J♥" in buttons_of(ben.dm_hand)


async def test_a_match_called_off_is_not_left_looking_live(world, wire, ann, ben):
    await seat(world, ann, ben)
    await ann.slash("end")
    wire.fail(edits_table, error(400, 30046))
    await ben.slash("end")
    assert "called off" in text_of(*world.messages())


@pytest.mark.parametrize("code", [50001, 50013, 160005])
async def test_losing_the_channel_pauses_the_game_until_it_is_back(world, wire, ann, ben, code):
    await seat(world, ann, ben)
    wire.fail(to_table, error(403, code))
    wire.calls.clear()
    await ann.press(ann.dm_hand, "5♥")
    await world.wait(10 * MINUTE)
    assert "can no longer post" in text_of(ben.dm_hand)
    assert wire.count(to_table) <= 2
    await ben.press(ben.dm_hand, "Resume")
    assert (await world.table()).stage is Stage.PAUSED
    wire.mend()
    await ben.press(ben.dm_hand, "Resume")
    assert "**Ben** to play" in text_of(*world.messages()[-1:])


async def test_a_table_that_cannot_post_its_next_round_says_so_where_it_is(world, ann, ben):
    await seat(world, ann, ben, hands=("5h", "jh"), target="1000")
    await ann.press(ann.dm_hand, "5♥")
    await forbid(world, send_messages=True)
    await world.restart()  # which loses the token that could have posted it
    await world.wait(21)
    assert "can no longer post" in text_of(world.table_message())
    await forbid(world)
    await ann.press(world.table_message(), "Resume")
    assert "Round 2" in text_of(*world.messages())


async def test_a_table_is_not_opened_where_the_bot_cannot_post(world, ann):
    await forbid(world, send_messages=True)
    assert "Send Messages" in said(await ann.slash("start"))
    assert await world.bot.tables.in_channel(world.channel.id) is None


@pytest.mark.parametrize("parent_goes", [False, True])
async def test_a_thread_holds_its_own_game_which_ends_with_it(world, ann, ben, parent_goes):
    backend, beside = world.env.backend, await seat(world, ann, ben)
    thread = ChannelHandle(
        world.env, world.guild, backend.create_thread(world.channel.id, "side game", ann.id)
    )
    await world.env.settle()
    await seat(world, ann, ben, channel=thread)
    backend.delete_channel(world.channel.id if parent_goes else thread.id)
    await world.wait(1)
    assert (await world.table()).closure is Closure.CHANNEL_GONE
    assert (await world.table(beside)).stage is (Stage.CLOSED if parent_goes else Stage.PLAYING)


async def test_a_finished_table_leaves_nothing_running_or_pinned(world, ann, ben):
    await seat(world, ann, ben, hands=("5h", "jh"), target="0")
    await ann.press(ann.dm_hand, "5♥")
    await world.wait(HOUR + 1)
    gc.collect()
    bot = world.bot
    assert (len(bot.publisher._loaded), len(bot.tables._locks), len(bot.timers.alarms)) == (0, 0, 0)
    assert await bot.tables.store.pending() == []


async def test_where_a_table_was_reposted_is_saved_once_the_database_is_back(world, ann, ben):
    await seat(world, ann, ben)
    with patch.object(GameStore, "save_posts", side_effect=Unavailable("locked")):
        await ann.slash("table")
    await world.wait(5)
    await world.restart()
    board = await world.bot.publisher.messages(await world.table())
    assert [message.id for message in world.messages()] == [board.message_id]
    saved, _ = await world.bot.tables.store.posts(world.table_id)
    assert str(board.message_id).encode() in saved
