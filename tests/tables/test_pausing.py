"""Pauses hold nobody hostage, and get nobody out of a loss."""

from bot.tables import deadlines
from bot.tables.table import Closure, Stage
from tests.harness import buttons_of, said, text_of
from tests.tables.scenes import HOUR, MINUTE, pings, seat


async def test_a_pause_stops_the_timer_and_anyone_can_resume(world, ann, ben):
    await seat(world, ann, ben)
    await world.wait(40)
    await ann.press(world.table_message(), "Pause")
    await world.wait(10 * MINUTE)
    assert "paused" in said(await ann.slash("draw"))
    assert not pings(world)
    await ben.press(ben.dm_hand, "Resume")
    await world.wait(49)
    assert await world.to_play() is ann
    await world.wait(2)
    assert await world.to_play() is ben


async def test_pauses_are_rationed_and_only_for_players(world, ann, ben, cat):
    await seat(world, ann, ben)
    for _ in range(2):
        await ann.slash("pause")
        await ben.slash("resume")
    assert "used your 2 pauses" in said(await ann.slash("pause"))
    assert "not playing" in said(await cat.slash("pause"))
    assert (await world.table()).stage is Stage.PLAYING


async def test_a_paused_game_is_put_aside_and_resumes_once_the_channel_is_free(
    world, ann, ben, cat
):
    first = await seat(world, ann, ben, computers=1)
    await ann.slash("pause")
    match = (await world.table()).match
    await world.wait(HOUR)
    await world.restart()
    await world.lobby([cat])
    assert "already running" in said(await ben.slash("resume"))
    await cat.slash("end")
    await ben.slash("resume")
    assert (await world.table(first)).match == match
    assert "**Ann** to play" in text_of(world.table_message())


async def test_a_solo_game_that_is_never_resumed_expires(world, ann, monkeypatch):
    monkeypatch.setattr(deadlines, "KEPT_ASIDE", HOUR)
    await seat(world, ann, computers=1)
    await world.wait(2 * HOUR)
    assert (await world.table()).closure is Closure.EXPIRED


async def test_nobody_wins_a_league_match_by_resuming_it_while_the_rival_sleeps(world, ann, ben):
    await seat(world, ann, ben)
    await ann.slash("pause")
    await world.wait(HOUR)
    await ann.slash("resume")
    await ann.press(ann.channel_hand, "5♥")
    await world.wait(35 * MINUTE)
    assert "not holding up" in said(await ann.slash("remove", player=ben.member))
    assert (await world.to_play(), len(pings(world))) == (ben, 1)
    await ben.slash("end")  # any sign of life brings the timer back, so he cannot stall
    await world.wait(89)
    assert await world.to_play() is ben
    await world.wait(2)
    assert (await world.table()).seats[1].timeouts == 1


async def test_a_press_during_a_pause_leaves_no_notice_behind(world, ann, ben):
    await seat(world, ann, ben)
    card = buttons_of(ann.dm_hand)["5♥"]
    await ben.slash("pause")
    await ann.press_id(ann.dm_hand, card)
    assert "Paused" in text_of(ann.dm_hand)
    await ben.slash("resume")
    assert "paused" not in text_of(ann.dm_hand).lower()
