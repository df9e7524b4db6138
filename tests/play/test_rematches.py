"""Who can open a rematch, and where everyone sits at it."""

import asyncio
from itertools import count

import pytest

from tests.harness import buttons_of, said, text_of
from tests.publishing.wire import error, to_table, wired
from tests.tables.scenes import end_match


@pytest.fixture
async def final(world, ann, ben):
    await world.deal([ann, ben], target="0")
    await world.play_match()
    return world.table_message()


async def seated(world):
    return [seat.name for seat in (await world.bot.tables.in_channel(world.channel.id)).seats]


@pytest.mark.parametrize("cat_returns", [True, False])
async def test_partners_stay_together(world, ann, ben, cat, cat_returns):
    await world.deal([ann, cat, ben], computers=1, teams="on", target="0")
    await world.play_match()
    await ben.press(world.table_message(), "Rematch")
    await ann.press(world.table_message(), "Join")
    if cat_returns:
        await cat.press(world.table_message(), "Join")
    else:
        await ben.press(world.table_message(), "Add computer")
    assert await seated(world) == ["Ann", "Cat" if cat_returns else "Walter", "Ben", "Rosa"]


async def test_another_lobby_is_pointed_to_and_not_joined(world, final, ann, cat):
    await cat.slash("start")
    assert "already running" in said(await ann.press(final, "Rematch"))
    assert await seated(world) == ["Cat"]


async def test_a_servers_rematch_is_opened_and_joined_from_hands_by_dm(world, final, ann, ben):
    for player in (ann, ben):
        hand = next(dm for dm in reversed(player.dms) if "Rematch" in buttons_of(dm))
        assert "seated for the rematch" in said(await player.press(hand, "Rematch"))
    assert await seated(world) == ["Ann", "Ben"]
    assert (await world.bot.tables.in_channel(world.channel.id)).guild_id == world.guild.id


@pytest.mark.parametrize("how", ["left the server", "lost the channel"])
async def test_a_rematch_by_dm_takes_access_to_the_channel(world, final, ann, how):
    if how == "left the server":
        world.guild.remove_member(ann.member)
    else:
        with world.env._bot_scope():
            channel = world.bot.get_channel(world.channel.id)
            await channel.set_permissions(
                await channel.guild.fetch_member(ann.id), view_channel=False
            )
    await world.env.settle()
    assert "no longer use" in said(await ann.press(ann.dm_hand, "Rematch"))
    assert await world.bot.tables.in_channel(world.channel.id) is None


async def test_whoever_was_removed_cannot_open_it(world, ann, ben, cat):
    await world.deal([ann, ben, cat])
    moderator = world.player("Mod", moderator=True)
    await moderator.slash("remove", player=cat.member)
    await end_match(moderator)
    assert "were removed" in said(await cat.press(world.table_message(), "Rematch"))
    assert await world.bot.tables.in_channel(world.channel.id) is None


async def test_someone_who_was_waiting_to_join_can_open_it(world, ann, cat):
    await world.deal([ann], computers=1, target="0")
    await cat.press(world.table_message(), "Join")
    await world.play_match()
    assert "next deal" not in text_of(world.table_message())
    await cat.press(world.table_message(), "Rematch")
    assert await seated(world) == ["Cat", "Rosa"]


@pytest.mark.parametrize("refusal", [(404, 10003), (403, 50013), (403, 160005), (400, 200000)])
async def test_a_table_that_cannot_be_posted_is_closed_and_says_so(world, ann, refusal):
    await world.deal([ann], computers=1)
    await end_match(ann)
    with wired(world) as wire:
        wire.fail(to_table, error(*refusal))
        assert "would not let me post" in said(await ann.press(world.table_message(), "Rematch"))
        assert "would not let me post" in said(await ann.slash("start"))
    assert await world.bot.tables.in_channel(world.channel.id) is None


@pytest.mark.parametrize("lag", range(4))
async def test_a_refusal_is_told_while_the_post_is_being_tried_again(world, ann, monkeypatch, lag):
    await world.deal([ann], computers=1)
    await end_match(ann)
    reads, tried = count(), asyncio.Event()

    async def no_posts_yet(table_id):
        if next(reads):  # the press and the publisher both ask, and the second is kept waiting
            await tried.wait()
            for _ in range(lag):
                await asyncio.sleep(0)
        await asyncio.sleep(0)
        return None, 0

    monkeypatch.setattr(world.bot.tables.store, "posts", no_posts_yet)
    with wired(world) as wire:
        wire.fail(lambda call: to_table(call) and not tried.set(), error(400, 200000))
        assert "would not let me post" in said(await ann.press(world.table_message(), "Rematch"))
    assert await world.bot.tables.in_channel(world.channel.id) is None


async def test_a_lobby_that_is_refused_only_later_frees_its_channel(world, ann):
    with wired(world) as wire:
        wire.fail(to_table, error(503), times=2)
        wire.fail(to_table, error(400, 200000))
        assert "table is open" in said(await ann.slash("start"))
        await world.wait(10)
    assert await world.bot.tables.in_channel(world.channel.id) is None
