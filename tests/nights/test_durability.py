"""A night outlasts kills and failures, and makes nothing twice."""

from unittest.mock import patch

import pytest

from bot.nights.night import Ending, Phase
from bot.storage.database import Unavailable
from bot.storage.games import GameStore
from bot.storage.league.schema import nights_won
from bot.storage.nights.schema import nights
from bot.storage.nights.store import NightStore
from bot.storage.schema import tables
from tests.harness import said, text_of
from tests.publishing.wire import error


def makes_a_thread(call):
    return "auto_archive_duration" in (call.body or {})


def calls_in(world, thread):
    return [m for m in world.messages(thread) if "this is your table" in text_of(m)]


async def assert_played_once(world, evening):
    night = await evening.play_out()
    assert (night.ending, night.is_settled) == (Ending.FINISHED, True)
    assert [len(calls_in(world, thread)) for thread in evening.threads] == [2, 1]
    assert len(await world.bot.database.rows(tables.select())) == 3
    assert len(await world.bot.database.rows(nights_won.select())) == 1
    assert len(evening.podiums) == 1


@pytest.mark.parametrize("is_saved", [False, True])
async def test_a_kill_at_every_commit(world, evening, caplog, is_saved):
    """The process dies at each commit after the start, just before it or just after."""
    await evening.open(6)
    commit, tried, killed = NightStore.commit, set(), []

    async def dying(store, change):
        if store in killed:
            raise Unavailable("killed")
        is_spared = change.version in tried
        tried.add(change.version)
        if is_spared or is_saved:
            await commit(store, change)
        if not is_spared:
            killed.append(store)
            raise Unavailable("killed")

    async def revive():
        while world.bot.nights.store in killed:
            await world.restart()

    with patch.object(NightStore, "commit", dying):
        while not (night := await evening.night()).is_settled:
            if night.phase is Phase.SIGN_UP:
                await evening.press(evening.organiser, "Start now")
            elif night.phase is Phase.PLAYING:
                await evening.play_stage()
            await revive()
            await world.wait(10)
            await revive()
    caplog.clear()  # the press that died with the process was logged
    assert len(killed) >= 15
    await assert_played_once(world, evening)


async def test_a_deal_whose_commit_went_unanswered_is_not_made_again(world, evening):
    await evening.open(6)
    commit = GameStore.commit

    async def unanswered(store, change):
        await commit(store, change)
        if change.version == 1:
            raise Unavailable("no answer")

    with patch.object(GameStore, "commit", unanswered):
        await evening.press(evening.organiser, "Start now")
        await world.wait(20)
    await assert_played_once(world, evening)


@pytest.mark.parametrize("arrives", [False, True])
async def test_a_thread_whose_request_failed_is_made_once(world, wire, evening, arrives):
    wire.fail(makes_a_thread, error(503), arrives=arrives, times=2)
    await evening.start(6)
    await world.wait(20)
    await assert_played_once(world, evening)


async def test_a_refused_thread_pauses_the_night_until_it_is_mended(world, wire, evening):
    wire.fail(makes_a_thread, error(403, 50013))
    await evening.start(6)
    assert "Discord refused me a thread" in await evening.shown()
    assert wire.count(makes_a_thread) == 1
    wire.mend()
    await evening.organise("Resume")
    await assert_played_once(world, evening)


@pytest.mark.parametrize("fate", ["deleted", "taken"])
async def test_a_thread_lost_between_stages_is_replaced(world, evening, fate):
    await evening.start(4)
    await evening.play_stage()
    (old,) = evening.threads
    if fate == "deleted":
        world.env.backend.delete_channel(old.id)
    else:
        await world.player("Squatter").slash("start", old)
    await evening.end_break()
    (final,) = await evening.tables()
    assert final.channel_id != old.id


async def test_a_thread_deleted_in_play_does_not_hold_up_the_rest(world, evening):
    await evening.start(6)
    world.env.backend.delete_channel(evening.threads[0].id)
    await world.wait(1)
    assert (await evening.play_out()).ending is Ending.FINISHED


async def test_a_deleted_live_message_comes_back(world, evening):
    await evening.start(6)
    world.env.backend.delete_message(world.channel.id, evening.board.id)
    await evening.play_stage()
    assert "A short break" in await evening.shown()


async def test_an_unreadable_night_frees_its_channel(world, evening, caplog):
    await evening.open(4)
    await world.bot.database.write((nights.update().values(snapshot=b"{"), {}))
    await world.restart()
    assert "cannot be read" in caplog.text
    caplog.clear()
    assert "sheet is open" in said(await evening.organiser.slash("night"))
