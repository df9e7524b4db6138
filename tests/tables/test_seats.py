"""Joining, leaving, removing and ending, and that none of them gets anyone out of a loss."""

import pytest

from bot.tables.table import Closure, Presence, Stage
from tests.harness import buttons_of, said, text_of
from tests.tables.scenes import end_match, every_card_exists_once, forget, quit_match, seat, won


@pytest.fixture
def mod(world):
    return world.player("Mod", moderator=True)


async def names(world):
    return [seat.name for seat in (await world.table()).seats]


async def test_leaving_a_match_is_asked_twice(world, ann, ben):
    await seat(world, ann, ben)
    assert "loses the match" in said(await ann.press(world.table_message(), "Leave"))
    assert (await world.table()).stage is Stage.PLAYING


async def test_walter_finishes_a_leavers_round_and_the_seat_is_then_dropped(world, ann, ben, cat):
    await seat(world, ann, ben, cat, target="1000")
    await ann.press(ann.dm_hand, "8♠")  # and she leaves with the suit buttons open
    await quit_match(ann)
    table = await world.table()
    assert (table.turn, len(table.match.round.hands[0])) == (1, 4)
    assert every_card_exists_once(table.match.round)
    assert "You have left" in text_of(ann.dm_hand)
    assert "You left this match" in said(await ann.press(world.table_message(), "Join"))
    await world.play_round()
    assert (await world.table()).match.outcome.places[0] == 3
    await world.wait(21)
    assert await names(world) == ["Ben", "Cat"]


async def test_in_teams_walter_stays_in_a_leavers_seat(world, ann, ben, cat, mod):
    await seat(world, ann, ben, cat, mod, teams="on", target="1000")
    await quit_match(ben)
    await world.play_round()
    await world.wait(21)
    assert await names(world) == ["Ann", "Walter", "Cat", "Mod"]
    await quit_match(mod)
    await ann.press(world.table_message(), "Stop here")
    assert await won(world) == {"Ann": True, "Cat": True, "Ben": False, "Mod": False}


async def test_the_game_ends_when_the_last_person_leaves_the_computers(world, ann):
    await seat(world, ann, computers=3)
    await quit_match(ann)
    table = await world.table()
    assert (table.closure, len(table.match.round.pile)) == (Closure.DESERTED, 1)


async def test_joining_takes_effect_at_the_next_deal(world, ann, ben, cat):
    await seat(world, ann, ben, target="1000")
    buttons = buttons_of(ann.dm_hand)
    assert "next deal" in said(await cat.press(world.table_message(), "Join"))
    assert (await names(world), cat.dms, buttons_of(ann.dm_hand)) == (["Ann", "Ben"], [], buttons)
    await world.play_round()
    await ann.press(ann.dm_hand, "Next round")
    assert (await names(world), len(cat.dms)) == (["Ann", "Ben", "Cat"], 1)


async def test_removing_a_player_takes_everyone_else(world, ann, ben, cat):
    await seat(world, ann, ben, cat)
    for _ in range(2):
        assert "once everyone else" in said(await ann.slash("remove", player=cat.member))
    assert "has been removed" in said(await ben.slash("remove", player=cat.member))
    table = await world.table()
    assert (table.seats[2].presence, table.turn, table.votes) == (Presence.GONE, 0, ())
    assert every_card_exists_once(table.match.round)


async def test_someone_removed_while_waiting_to_join_leaves_no_votes_behind(world, ann, ben, cat):
    await seat(world, ann, ben)
    await cat.press(world.table_message(), "Join")
    await ann.slash("remove", player=cat.member)
    assert "has been removed" in said(await ben.slash("remove", player=cat.member))


async def test_a_moderator_removes_and_ends_where_a_bystander_cannot(world, ann, ben, cat, mod):
    await seat(world, ann, ben, cat)
    bystander = world.player("Dan")
    assert "not playing" in said(await bystander.slash("remove", player=ann.member))
    assert "not playing" in said(await bystander.slash("end"))
    await mod.slash("remove", player=ann.member)
    asked = await mod.slash("end")
    assert (await world.table()).stage is Stage.PLAYING
    await mod.press(asked.response, "End the match")
    assert "A moderator called it off" in text_of(world.table_message())
    assert await won(world) == {"Ann": False, "Ben": None, "Cat": None}


async def test_ending_takes_everyone_and_is_otherwise_leaving(world, ann, ben):
    await seat(world, ann, ben)
    proposal = await ann.slash("end")
    assert "1 of 2" in said(proposal)
    assert list(buttons_of(proposal.response)) == ["Leave the match"]
    await ben.slash("end")
    assert await won(world) == {"Ann": None, "Ben": None}


async def test_an_old_offer_to_call_it_off_cannot_be_taken_up_when_losing(world, ann, ben):
    await seat(world, ann, ben)
    await ann.slash("end")
    await ann.press(ann.dm_hand, "5♥")
    await ben.slash("end")
    assert (await world.table()).stage is Stage.PLAYING


async def test_a_moderator_who_plays_in_the_league_has_only_a_vote(world, ann, ben, mod):
    await seat(world, ann, ben, mod)
    assert "once everyone else" in said(await mod.slash("remove", player=ann.member))


async def test_the_leader_cannot_be_voted_out(world, ann, ben, cat):
    await seat(world, ann, ben, cat, hands=("5h 6h", "jh qh", "2h ah"))
    await ben.slash("remove", player=ann.member)
    await ann.press(ann.dm_hand, "5♥")
    assert "spare you a league loss" in said(await cat.slash("remove", player=ann.member))


async def test_one_timeout_does_not_let_a_rival_be_removed_but_losing_the_seat_does(
    world, ann, ben
):
    await seat(world, ann, ben)
    for card in ("J♥", "Q♥", "K♥"):
        assert "not holding up" in said(await ben.slash("remove", player=ann.member))
        await world.wait(91)
        await ben.press(ben.dm_hand, card)
    assert "has been removed" in said(await ben.slash("remove", player=ann.member))


async def test_someone_who_is_away_cannot_remove_the_only_one_still_playing(world, ann, ben, cat):
    await seat(world, ann, ben, cat)
    for index in (1, 2):
        await world.rig(lambda change, index=index: change.set_seat(index, presence=Presence.AWAY))
    assert "not holding up" in said(await ben.slash("remove", player=ann.member))


async def test_removing_oneself_is_asked_twice_like_leaving(world, ann, ben):
    await seat(world, ann, ben)
    assert "loses the match" in said(await ann.slash("remove", player=ann.member))
    assert (await world.table()).stage is Stage.PLAYING


@pytest.mark.parametrize("presses", [False, True])
async def test_a_newcomer_need_not_wait_for_someone_alone_to_deal(world, ann, cat, presses):
    await seat(world, ann, computers=1, target="1000")
    await cat.press(world.table_message(), "Join")
    assert "from the next deal" in said(await cat.press(world.table_message(), "My hand"))
    await world.play_round()
    await (cat.press(world.table_message(), "Next round") if presses else world.wait(21))
    assert await names(world) == ["Ann", "Rosa", "Cat"]


async def test_someone_left_waiting_by_the_end_of_a_match_can_be_forgotten(world, ann, ben, cat):
    await seat(world, ann, ben)
    await cat.press(world.table_message(), "Join")
    await end_match(world.player("Mod", moderator=True))
    await forget(cat)
    assert "Cat" not in repr(await world.table())


async def test_a_vote_to_end_carries_when_the_last_dissenter_leaves(world, ann, ben, cat):
    await seat(world, ann, ben, cat)
    await ann.slash("end")
    await ben.slash("end")
    await quit_match(cat)
    assert await won(world) == {"Ann": None, "Ben": None, "Cat": False}


async def test_a_table_where_everyone_is_away_says_that_it_is_waiting(world, ann, ben):
    await seat(world, ann, ben)
    for index in (1, 0):
        await world.rig(lambda change, index=index: change.set_seat(index, presence=Presence.AWAY))
    for message in (world.table_message(), ann.dm_hand, ben.dm_hand):
        assert "Play waits" in text_of(message)
        assert "is playing" not in text_of(message)
    await ann.press(world.table_message(), "Join")
    assert "**Ann** to play" in text_of(world.table_message())
    assert "is playing" in text_of(ben.dm_hand)


async def test_a_stand_in_is_told_apart_from_an_invited_walter(world, ann, ben):
    await seat(world, ann, ben, computers=2, teams="on", target="1000")
    await quit_match(ben)
    await world.play_round()
    await ann.press(ann.dm_hand, "Next round")
    assert await names(world) == ["Ann", "Walter 2", "Rosa", "Walter"]
