"""Votes to end and to remove, and what a host may do."""

import pytest

from bot.tables.table import Closure, Presence, Stage
from tests.harness import buttons_of, said, text_of
from tests.tables.scenes import MINUTE, forget, seat


@pytest.fixture
async def trio(world, ann, ben, cat):
    await seat(world, ann, ben, cat, hands=("5h", "jh qh", "2h ah 3c"), target="1000")


async def test_a_vote_to_end_shows_its_voters_and_carries_by_button(world, trio, ann, ben, cat):
    await ann.slash("end")
    await ben.press(world.table_message(), "Agree")
    assert "In favour: Ann and Ben\n-# Yet to agree: Cat" in text_of(world.table_message())
    assert "In favour: Ann and Ben" in text_of(ann.dm_hand)
    assert "In favour: Ann and Ben" in text_of(cat.dm_hand)
    await cat.press(world.table_message(), "Agree")
    assert (await world.table()).closure is Closure.CALLED_OFF


async def test_only_its_voter_withdraws_a_vote_and_a_late_press_opens_none(world, trio, ann, ben):
    await ann.slash("end")
    agree = buttons_of(world.table_message())["Agree"]
    assert "not voted" in said(await ben.press(world.table_message(), "Withdraw"))
    assert "not playing" in said(await world.player("Dan").press(world.table_message(), "Agree"))
    await ann.press(world.table_message(), "Withdraw")
    assert "Agree" not in buttons_of(world.table_message())
    assert "no longer open" in said(await ben.press_id(world.table_message(), agree))


async def test_votes_cast_between_rounds_outlast_the_deal(world, trio, ann, ben, cat):
    await ann.press(ann.dm_hand, "5♥")
    await ben.slash("end")
    await ann.slash("remove", player=cat.member)
    assert {"Agree", "Agree · Cat"} <= set(buttons_of(world.table_message()))
    await world.wait(21)
    shown = text_of(world.table_message())
    assert "Round 2" in shown
    assert "**Call the match off?**\nIn favour: Ben" in shown
    assert "**Remove Cat?**\nIn favour: Ann" in shown


async def test_a_removal_carries_by_button_and_is_said(world, trio, ann, ben, cat):
    await ann.slash("remove", player=cat.member)
    assert "about you" in said(await cat.press(world.table_message(), "Agree"))
    await ben.press(world.table_message(), "Agree")
    assert (await world.table()).seats[2].presence is Presence.GONE
    assert "Cat was removed" in text_of(world.table_message())


async def test_every_vote_at_a_full_table_fits_its_message(world):
    players = [world.player(f"{'_' * 30}{number}") for number in range(8)]
    await world.deal(players[:7], computers=1)
    for voter, target in zip(players[:7], players[1:7] + players[:1], strict=True):
        await voter.slash("remove", player=target.member)
    await players[0].slash("end")
    assert text_of(world.table_message()).count("In favour") == 8


async def test_in_a_lobby_only_the_host_removes(world, ann, ben):
    await world.lobby([ann, ben])
    assert "Only the host" in said(await ben.slash("remove", player=ann.member))
    assert "has been removed" in said(await ann.slash("remove", player=ben.member))
    assert [seat.name for seat in (await world.table()).seats] == ["Ann"]


@pytest.mark.parametrize("erases", [False, True])
@pytest.mark.parametrize("when", ["in the lobby", "waiting to join", "playing"])
async def test_whoever_is_removed_stays_out(world, ann, ben, cat, when, erases):
    players = [ann, ben] if when == "waiting to join" else [ann, ben, cat]
    await (world.lobby(players) if when == "in the lobby" else seat(world, *players))
    if when == "waiting to join":
        await cat.press(world.table_message(), "Join")
    await world.player("Mod", moderator=True).slash("remove", player=cat.member)
    if erases:
        await forget(cat)
    await world.restart()
    assert "were removed" in said(await cat.press(world.table_message(), "Join"))


async def test_anyone_seated_deals_once_the_host_has_idled_two_minutes(world, ann, ben, cat):
    await world.lobby([ann, ben])
    await world.wait(MINUTE)
    await ann.press(world.table_message(), "Add computer")
    await world.wait(2 * MINUTE - 5)
    assert "two minutes" in said(await ben.press(world.table_message(), "Deal"))
    await world.wait(10)
    assert "not playing" in said(await cat.press(world.table_message(), "Deal"))
    await cat.press(world.table_message(), "Join")
    await ben.press(world.table_message(), "Deal")
    assert (await world.table()).stage is Stage.PLAYING


async def test_a_new_timer_is_proposed_under_rules_and_agreed_there(world, ann, ben):
    await seat(world, ann, ben)
    panel = (await ann.press(ann.dm_hand, "Rules")).response
    assert "proposed 3 days" in said(await ann.pick(panel, "another timer", "timer=259200"))
    assert "Change to 3 days a turn?" in text_of(world.table_message())
    await ben.press((await ben.press(ben.dm_hand, "Rules")).response, "Agree")
    await world.wait(600)
    assert await world.to_play() is ann
