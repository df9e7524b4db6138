"""Commands typed in a DM, and the hand that lives there."""

import pytest

from bot.tables.table import Stage
from tests.harness import buttons_of, said, text_of
from tests.play.staging import stage
from tests.publishing.wire import error, wired

MINUTE = 60


def hands(player):
    """In a slow game, notices of turns come between them."""
    return [message for message in player.dms if message.flags.components_v2]


@pytest.fixture
async def duel(world, ann, ben):
    await world.deal([ann, ben], timer="24h", target="1000", hints="on", queens="skip")
    await stage(world, "7h 6h 8s", "3h 4h 5s", pile="9h")


@pytest.mark.parametrize("in_dm", [True, False])
async def test_commands_find_a_game_that_was_put_aside_here(world, duel, ann, in_dm):
    match, channel = await world.table(), world.guild.create_text_channel("practice")
    slash = ann.slash_in_dm if in_dm else lambda name: ann.slash(name, channel)
    await (
        ann.slash_in_dm("start", computer="Walter")
        if in_dm
        else world.deal([ann], computers=1, channel=channel)
    )
    await world.wait(41 * MINUTE)
    shown = await slash("hand")
    assert "Resume" in buttons_of(ann.dm_hand if in_dm else shown.response)
    await ann.press((await slash("end")).response, "End the match")
    assert await world.bot.tables.of_person(ann.id) == [match]


async def test_ending_leaving_and_removing_never_reach_into_a_server(world, duel, ann, ben):
    before = await world.table()
    for name, options in [("end", {}), ("leave", {}), ("remove", {"player": ben.user})]:
        assert "no game here" in said(await ann.slash_in_dm(name, **options))
    assert await world.table() == before


async def test_rules_and_resume_find_the_server_table(world, duel, ann):
    assert "Queens skip" in said(await ann.slash_in_dm("rules"))
    await ann.slash_in_dm("pause")
    await ann.slash_in_dm("resume")
    assert (await world.table()).stage is Stage.PLAYING
    assert "7♥" in buttons_of(*hands(ann))


async def test_a_command_keeps_the_dm_hand_live(world, duel, ann, ben):
    assert "💡" in said(await ann.slash_in_dm("hint"))
    assert "up to date" in said(await ann.slash_in_dm("play", card="7h"))
    await world.wait(16 * MINUTE)
    await ben.press(ben.dm_hand, "3♥")
    assert "6♥" in buttons_of(*hands(ann))


@pytest.mark.parametrize("command", ["hand", "table"])
async def test_the_hand_is_brought_to_the_bottom(duel, ann, command):
    for _ in range(2):
        old = ann.dm_hand.id
        await ann.slash_in_dm(command)
        assert ann.dm_hand.id > old
        assert "7♥" in buttons_of(*hands(ann))


async def test_closed_dms_get_the_hand_in_the_answer(world, ann):
    with wired(world) as wire:
        wire.fail(lambda call: call.kind == "send", error(403, 50007))
        (hand,) = (await ann.slash_in_dm("start", computer="Walter")).followups
        assert "Your turn" in text_of(hand)


@pytest.mark.parametrize("restarts", [False, True])
async def test_the_dm_hand_takes_over_from_a_frozen_one(world, duel, ann, ben, restarts):
    await ben.press(world.table_message(), "My hand")
    await (world.restart() if restarts else world.wait(16 * MINUTE))
    await ann.press(ann.dm_hand, "7♥")
    assert "3♥" in buttons_of(ben.dm_hand)


async def test_a_second_start_brings_the_hand_down(ann):
    await ann.slash_in_dm("start", computer="Walter")
    old = ann.dm_hand.id
    assert "your hand is below" in said(await ann.slash_in_dm("start", computer="Walter"))
    assert [hand.id > old for hand in ann.dms] == [True]


@pytest.mark.parametrize("teams", ["off", "on"])
async def test_ending_a_dm_game_shows_the_scores_and_a_rematch(ann, teams):
    await ann.slash_in_dm("start", computer="Walter", teams=teams)
    await ann.press((await ann.slash_in_dm("end")).response, "End the match")
    assert "Final scores" in text_of(ann.dm_hand)
    await ann.press(ann.dm_hand, "Rematch")
    assert "Your turn" in text_of(ann.dm_hand)


async def test_a_dm_team_game_shows_which_side_is_yours(ann):
    await ann.slash_in_dm("start", teams="on")
    assert "🔵 Ann and Walter 🤖 · **0\xa0points**" in text_of(ann.dm_hand)


async def test_a_late_next_round_leaves_the_new_hand_live(world, duel, ben):
    await world.play_round()
    await world.wait(21)
    old, new = hands(ben)
    assert (await ben.press(old, "Next round")).acknowledged
    assert "Round 1" in text_of(old)
    assert "Round 2" in text_of(new)


async def test_being_forgotten_leaves_no_hand_looking_live(duel, ann):
    await ann.press((await ann.slash("forget-me")).response, "Erase my data")
    assert text_of(ann.dm_hand) == "You have left this table."


async def test_a_hand_by_dm_is_enough_to_pause_read_the_rules_and_leave(world, duel, ann, ben):
    assert "Queens skip" in said(await ann.press(hands(ann)[-1], "Rules"))
    await ann.press(hands(ann)[-1], "Pause")
    assert (await world.table()).stage is Stage.PAUSED
    await ben.press(hands(ben)[-1], "Resume")
    await ann.press((await ann.press(hands(ann)[-1], "Leave")).response, "Leave the match")
    assert (await world.table()).seats[0].has_left
