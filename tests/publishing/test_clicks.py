"""Clicks that are doubled, old or slow to be answered."""

import asyncio

import pytest

from bot.storage.preferences import Preferences
from bot.tables.service import Tables
from engine.cards import cards
from tests.harness import buttons_of, said, text_of
from tests.publishing.wire import HANG, answers, error, to_hand_of, to_table
from tests.tables.scenes import MINUTE, seat


def slow_down(monkeypatch, owner, name):
    """For longer than Discord waits for an answer."""
    method = getattr(owner, name)

    async def slowly(*args, **kwargs):
        await asyncio.sleep(2.5)
        return await method(*args, **kwargs)

    monkeypatch.setattr(owner, name, slowly)


async def test_a_play_costs_three_calls(world, wire, ann, ben, cat):
    await seat(world, ann, ben, cat)
    wire.calls.clear()
    await ann.press(ann.dm_hand, "5♥")
    made = {(call.kind, call.reader) for call in wire.calls}
    assert (len(wire.calls), made) == (3, {("answer", ann.id), ("edit", None), ("edit", ben.id)})


@pytest.mark.parametrize("second", ["5♥", "6♥"])
async def test_two_clicks_together_make_one_move_and_both_are_answered(
    world, wire, ann, ben, second
):
    await seat(world, ann, ben)
    async with wire.together():
        results = [await ann.press(ann.dm_hand, card) for card in ("5♥", second)]
    assert all(result.acknowledged for result in results)
    assert (await world.table()).match.round.pile == cards("4d 5h")
    assert "You played `5♥`" in text_of(ann.dm_hand)


async def test_a_click_on_an_old_copy_changes_nothing_and_shows_the_hand(world, ann, ben):
    await seat(world, ann, ben)
    await ann.slash("hand")
    old = ann.channel_hand
    await world.restart()  # which loses the token that could have updated it
    await ann.slash("play", card="5h")
    await ben.press(ben.dm_hand, "J♥")
    before = await world.table()
    await ann.press(old, "6♥")
    assert await world.table() == before
    assert "out of date" in text_of(old)
    assert "Ben played `J♥`" in text_of(old)
    assert ann.channel_hand.id == old.id


async def test_somebody_elses_button_plays_nothing(world, ann, ben):
    await seat(world, ann, ben)
    before = await world.table()
    await ben.press_id(ben.dm_hand, buttons_of(ann.dm_hand)["5♥"])
    assert await world.table() == before
    assert "not your turn" in text_of(ben.dm_hand)


async def test_after_fifteen_minutes_the_table_and_dm_hands_still_update(world, ann, ben, cat):
    await seat(world, ann, ben, cat, timer="1h")
    await ben.press(world.table_message(), "My hand")
    await ann.press(ann.dm_hand, "5♥")
    await ben.press(ben.channel_hand, "J♥")
    await world.wait(16 * MINUTE)
    await cat.press(cat.dm_hand, "2♥")
    assert "Cat played `2♥`" in text_of(world.table_message())
    await ann.press(ann.dm_hand, "6♥")
    await ben.press(world.table_message(), "My hand")
    assert "Q♥" in buttons_of(ben.channel_hand)


@pytest.mark.parametrize("code", [10015, 50027])
async def test_a_token_that_dies_early_is_dropped_for_the_channel(world, wire, ann, ben, code):
    await seat(world, ann, ben)
    wire.fail(lambda call: call.by_token and call.kind == "edit", error(401, code))
    wire.calls.clear()
    await ann.press(ann.dm_hand, "5♥")
    await ben.press(ben.dm_hand, "J♥")
    assert "6♥" in buttons_of(ann.dm_hand)
    assert "Ben played `J♥`" in text_of(world.table_message())
    assert wire.count(lambda call: call.by_token and to_table(call)) == 1


async def test_a_click_during_an_edit_is_not_overwritten_by_it(world, wire, ann, ben):
    await seat(world, ann, ben)
    wire.fail(to_hand_of(ben), delay=5, times=1)
    await ann.press(ann.dm_hand, "5♥")
    table = await world.table()
    assert (await ben.press_id(ben.dm_hand, f"draw:{table.id}:{table.move}")).acknowledged
    await world.wait(6)
    assert "You drew" in text_of(ben.dm_hand)


async def test_a_click_on_a_table_being_replaced_does_not_strand_the_new_one(world, wire, ann, ben):
    await seat(world, ann, ben, hands=("5h", "jh"), target="1000")
    await ann.press(ann.dm_hand, "5♥")
    old = world.table_message()
    wire.fail(lambda call: to_table(call) and call.kind == "send", delay=1, times=1)
    wire.fail(lambda call: answers(call) and call.reader is None, delay=2, times=1)
    await ann.press(ann.dm_hand, "Next round")
    await ben.press_id(old, f"pause:{world.table_id}")
    await world.wait(3)
    await ann.press(ann.dm_hand, "Resume")
    assert "to play" in text_of(world.table_message())
    assert "wins round 1" in text_of(old)


async def test_a_hand_opened_after_a_deferral_never_lands_on_the_table(
    world, ann, ben, monkeypatch
):
    await seat(world, ann, ben)
    slow_down(monkeypatch, Preferences, "person")
    await ben.press(world.table_message(), "My hand")
    await world.wait(3)
    await ann.press(ann.dm_hand, "5♥")
    await world.wait(6)
    assert "Q♥" not in text_of(world.table_message())
    assert "Q♥" in buttons_of(ben.channel_hand)


async def test_a_slow_move_is_deferred_and_then_shown_in_the_same_hand(
    world, ann, ben, monkeypatch
):
    await seat(world, ann, ben)
    slow_down(monkeypatch, Tables, "change")
    result = await ann.press(ann.dm_hand, "5♥")
    await world.wait(3)
    assert (result.deferred, result.followups) == (True, [])
    assert "Your hand" in text_of(ann.dm_hand)
    assert "6♥" in text_of(ann.dm_hand)


@pytest.mark.parametrize("arrives", [False, True])
async def test_a_click_is_answered_through_a_connection_reset(world, wire, ann, ben, arrives):
    await seat(world, ann, ben)
    wire.fail(answers, ConnectionResetError(), arrives=arrives, times=1)
    assert (await ann.press(ann.dm_hand, "5♥")).acknowledged
    assert "You played `5♥`" in text_of(ann.dm_hand)


@pytest.mark.parametrize("fault", [{"error": error(404, 10062)}, {"delay": HANG}])
async def test_a_move_whose_answer_is_lost_stands_and_is_shown(world, wire, ann, ben, fault):
    await seat(world, ann, ben)
    wire.fail(answers, **fault, times=1)
    await ann.press(ann.dm_hand, "5♥")
    assert "J♥" in buttons_of(ben.dm_hand)
    await world.wait(16)
    assert "You played `5♥`" in text_of(ann.dm_hand)


async def test_an_answer_that_discord_rejects_is_replaced_by_an_apology(world, wire, ann, caplog):
    wire.fail(answers, error(400, 50035), times=1)
    assert "Something went wrong" in said(await ann.slash("help"))
    assert "50035" in caplog.text
    caplog.clear()
