"""Lobbies, hosts, and one table to a channel."""

import asyncio

from bot.tables.table import Closure, Stage
from tests.harness import buttons_of, said, text_of
from tests.tables.scenes import MINUTE, quit_match, seat


async def test_a_lobby_that_its_host_ignores_expires_and_frees_the_channel(world, ann, ben):
    await world.lobby([ann, ben])
    await world.wait(14 * MINUTE)
    assert (await world.table()).stage is Stage.LOBBY
    await world.wait(2 * MINUTE)
    assert "never dealt" in text_of(world.table_message())
    assert "Your table is open" in said(await ben.slash("start"))


async def test_the_next_player_hosts_when_the_host_leaves(world, ann, ben, cat):
    await world.lobby([ann, ben, cat])
    await ann.press(world.table_message(), "Leave")
    assert f"<@{ben.id}>" in said(await cat.press(world.table_message(), "Deal"))
    await ben.press(world.table_message(), "Deal")
    assert [seat.name for seat in (await world.table()).seats] == ["Ben", "Cat"]


async def test_the_hosts_role_passes_on_during_a_match(world, ann, ben, cat):
    await seat(world, ann, ben, cat)
    await quit_match(ann)
    assert (await world.table()).host == ben.id


async def test_a_lobby_with_only_computers_left_closes(world, ann):
    await world.lobby([ann], computers=2)
    await ann.slash("leave")
    assert (await world.table()).closure is Closure.DESERTED


async def test_a_guest_who_ends_a_lobby_only_leaves_it(world, ann, ben):
    await world.lobby([ann, ben])
    await ben.slash("end")
    assert [seat.name for seat in (await world.table()).seats] == ["Ann"]
    await ann.slash("end")
    assert (await world.table()).closure is Closure.CALLED_OFF


async def test_a_second_start_points_privately_to_the_untouched_table(world, ann, ben, cat):
    await seat(world, ann, ben)
    before, message = await world.table(), world.table_message()
    result = await cat.slash("start")
    assert "already running" in said(result)
    assert f"/{message.id}" in str(result.response.components)
    assert await world.table() == before
    assert [m.id for m in world.messages()] == [message.id]


async def test_two_starts_together_open_one_table(world, wire, ann, ben):
    async with wire.together():
        results = [await ann.slash("start"), await ben.slash("start")]
    assert sorted("already running" in said(result) for result in results) == [False, True]
    assert len(world.messages()) == 1


async def test_a_doubled_deal_deals_once(world, wire, ann, ben):
    await world.lobby([ann, ben])
    async with wire.together():
        results = [await ann.press(world.table_message(), "Deal") for _ in range(2)]
    assert all(result.acknowledged for result in results)
    assert (len(ann.dms), len(ben.dms), len(world.messages())) == (1, 1, 1)


async def test_leaving_a_lobby_just_as_it_is_dealt_costs_no_loss(world, wire, ann, ben):
    await world.lobby([ann, ben])
    async with wire.together():
        await ann.press(world.table_message(), "Deal")
        while not world.bot.tables._lock(world.table_id).locked():  # noqa: ASYNC110
            await asyncio.sleep(0)
        result = await ben.press(world.table_message(), "Leave")
    assert "loses the match" in said(result)
    assert (await world.table()).stage is Stage.PLAYING


async def test_the_table_command_brings_a_buried_table_to_the_bottom(world, ann, ben):
    await seat(world, ann, ben)
    await ben.member.send(world.channel, "chatter")
    await ben.slash("table")
    chatter, table = world.messages()
    assert chatter.content == "chatter"
    await ann.press(ann.dm_hand, "5♥")
    assert "Ann played `5♥`" in text_of(table)


async def test_one_person_plays_at_two_tables_and_each_dm_says_which(world, ann, ben, cat):
    other = world.guild.create_text_channel("more-cards")
    first, second = await seat(world, ann, ben), await seat(world, ann, cat, channel=other)
    here, there = ann.dms
    assert world.channel.mention in text_of(here)
    assert other.mention in text_of(there)
    assert "several tables" in said(await ann.slash_in_dm("draw"))
    await ann.press(here, "5♥")
    assert ((await world.table(first)).turn, (await world.table(second)).turn) == (1, 0)
    assert "5♥" in buttons_of(there)


async def test_two_rematches_together_seat_both(world, wire, ann, ben):
    await world.deal([ann, ben], target="0")
    await world.play_match()
    final = world.table_message()
    async with wire.together():
        for player in (ann, ben):
            await player.press(final, "Rematch")
    rematch = await world.bot.tables.in_channel(world.channel.id)
    assert {seat.name for seat in rematch.seats} == {"Ann", "Ben"}
