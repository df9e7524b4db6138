"""Turn timers, pings, and tables that people walk away from."""

import pytest

from bot.tables.table import Closure, Presence, Stage
from engine.events import Played, TimedOut
from tests.harness import buttons_of, moves_of, said, text_of
from tests.tables.scenes import HOUR, MINUTE, every_card_exists_once, pings, seat


async def test_a_turn_lasts_ninety_seconds_and_then_walter_plays_it(world, ann, ben):
    await seat(world, ann, ben)
    ends = f"<t:{int(world.env.now().timestamp()) + 90}:R>"
    assert ends in text_of(world.table_message())
    assert ends in text_of(ann.dm_hand)
    await world.wait(89)
    assert await world.to_play() is ann
    await world.wait(2)
    assert await world.to_play() is ben
    assert "Ann ran out of time" in text_of(world.table_message())
    assert "5♥" not in buttons_of(ann.dm_hand)


@pytest.mark.parametrize(
    ("typed", "seconds"), [("30", 30), ("1d", 24 * HOUR), ("7 days", 168 * HOUR), ("0", 0)]
)
async def test_timers_run_from_thirty_seconds_to_a_week_or_are_off(world, ann, typed, seconds):
    for outside in ("29", "169h"):
        assert "30 seconds to 7 days" in said(await ann.slash("start", timer=outside))
    await world.lobby([ann], timer=typed)
    assert (await world.table()).setup.timer == seconds


async def test_a_solo_game_waits_and_is_then_put_aside(world, ann):
    await seat(world, ann, computers=1)
    match = (await world.table()).match
    assert "<t:" not in text_of(world.table_message())
    await world.wait(39 * MINUTE)
    assert (await world.to_play(), len(pings(world))) == (ann, 0)
    await world.wait(2 * MINUTE)
    assert await world.bot.tables.in_channel(world.channel.id) is None
    await ann.slash("resume")
    assert (await world.table()).match == match
    assert "5♥" in buttons_of(ann.channel_hand)


async def test_walter_keeps_the_seat_after_three_timeouts_until_it_is_taken_back(world, ann, ben):
    await seat(world, ann, ben)
    for card in ("J♥", "Q♥", "K♥"):
        assert (await world.table()).seats[0].is_present
        await world.wait(91)
        await ben.press(ben.dm_hand, card)
    assert await world.to_play() is ben  # without a wait
    await ann.press(ann.dm_hand, "Take my seat back")
    table = await world.table()
    assert (table.seats[0].presence, table.seats[0].timeouts) == (Presence.HERE, 0)
    assert table.match.round.left == ()


async def test_a_move_starts_the_count_of_timeouts_again(world, ann, ben):
    await seat(world, ann, ben)
    await world.wait(91)
    await ben.press(ben.dm_hand, "J♥")
    await ann.take_turn(ann.dm_hand)
    assert (await world.table()).seats[0].timeouts == 0


async def test_a_timeout_with_the_suit_buttons_open_leaves_no_eight_unnamed(world, ann, ben):
    await seat(world, ann, ben, hands=("8s 5c 6c", "jh qh"))
    assert "♣ Clubs (2)" in buttons_of(ann.dm_hand)
    await world.wait(91)
    *_, timeout, play = (await world.table()).match.record
    assert (timeout, type(play), play.named) == (TimedOut(0), Played, "c")
    assert not moves_of(ann.dm_hand)


async def test_backing_out_of_the_suits_leaves_every_move_open(world, ann, ben):
    await seat(world, ann, ben)
    before, buttons = await world.table(), buttons_of(ann.dm_hand)
    await ann.press(ann.dm_hand, "8♠")
    await ann.press(ann.dm_hand, "Back")
    assert (await world.table(), buttons_of(ann.dm_hand)) == (before, buttons)


async def test_a_slow_player_gets_one_ping_which_is_tidied_away(world, wire, ann, ben):
    await seat(world, ann, ben)
    await world.wait(29)
    assert not pings(world)
    await world.wait(2)
    await world.restart()
    await world.wait(40)
    (ping,) = pings(world)
    assert ping.content.startswith(f"<@{ann.id}>")
    assert not ping.flags.components_v2
    assert wire.count(lambda call: call.kind == "send" and call.body["content"]) == 1
    await ann.press(ping, "My hand")
    await ann.press(ann.channel_hand, "5♥")
    assert not pings(world)


async def test_computers_stop_when_everyone_is_away_and_the_channel_is_freed(world, ann, ben):
    await seat(world, ann, ben, computers=2, target="1000")
    await world.wait(15 * MINUTE)
    stopped = await world.table()
    assert not any(seat.is_present for seat in stopped.seats)
    await world.wait(20 * MINUTE)
    assert (await world.table()).match == stopped.match
    await world.wait(25 * MINUTE)
    table = await world.table()
    assert table.closure is Closure.ABANDONED
    assert every_card_exists_once(table.match.round)
    assert not pings(world)
    assert not len(world.bot.timers.alarms)


@pytest.mark.parametrize(("timer", "players", "within"), [(299, 8, HOUR), (HOUR, 2, 4 * HOUR)])
async def test_an_abandoned_table_frees_its_channel(world, timer, players, within):
    await world.deal([world.player(f"P{n}") for n in range(players)], timer=str(timer))
    await world.wait(within)
    assert (await world.table()).stage is Stage.CLOSED


async def test_a_move_made_from_an_away_seat_gets_a_whole_turn(world, ann, ben):
    await seat(world, ann, ben, hands=("5c 6c", "jh qh"), drawing="until-playable")

    def walk_away(change):
        for index in (0, 1):
            change.set_seat(index, presence=Presence.AWAY, timeouts=3)

    await world.rig(walk_away)
    await world.wait(10 * MINUTE)
    await ann.slash("draw")
    await world.wait(60)
    table = await world.table()
    assert (table.turn, table.seats[0].timeouts) == (0, 0)


async def test_a_hand_loses_its_countdown_when_its_player_is_left_alone(world, ann, ben):
    await seat(world, ann, ben, computers=1)
    await ben.press((await ben.slash("leave")).response, "Leave the match")
    assert "Your turn" in text_of(ann.dm_hand)
    assert "<t:" not in text_of(ann.dm_hand)
