"""Whole matches, by buttons alone."""

from random import Random

import pytest

from bot.tables.table import Closure, Stage
from engine.options import PRESETS, preset_of
from tests.harness import buttons_of, said, text_of


@pytest.mark.parametrize("in_channel", [False, True], ids=["by DM", "in the channel"])
@pytest.mark.parametrize("seats", [2, 4, 8])
async def test_a_match_is_played_to_its_end_through_restarts(world, seats, in_channel):
    players, random = [world.player(f"P{n}") for n in range(seats)], Random(seats)
    await world.deal(players, target="100" if seats > 2 else "50")
    moves = 0
    while (table := await world.table()).stage is not Stage.CLOSED:
        assert all(len(player.dms) == table.match.number for player in players)
        if not (player := await world.to_play()):
            await players[0].press(world.table_message(), "Next round")
            continue
        if in_channel:
            await player.press(world.table_message(), "My hand")
        hand = player.channel_hand if in_channel else player.dm_hand
        if (moves := moves + 1) in (3, 17):
            await world.restart()
        await player.take_turn(hand, random)
        assert (await world.table()).move > table.move
    (winner,) = table.match.winners
    assert moves > 17
    assert table.match.scores[winner] >= table.setup.rules.target
    assert f"{table.seats[winner].name} wins the match" in text_of(world.table_message())
    assert list(buttons_of(world.table_message())) == ["Rematch", "Standings", "Review"]


@pytest.mark.parametrize("preset", PRESETS)
async def test_each_preset_is_played_to_the_end(world, ann, ben, preset):
    await world.deal([ann, ben], computers=2, preset=preset)
    table = await world.play_match(random=Random(preset))
    assert preset_of(table.match.round.rules) == preset
    assert table.closure is Closure.FINISHED


async def test_chosen_partners_play_and_win_together(world, ann, ben, cat):
    await world.lobby([ann, ben, cat], computers=1, teams="on", twos="draw-two")
    await ann.pick(world.table_message(), "partner", str(ben.id))
    await ann.press(world.table_message(), "Deal")
    assert "Ann and Ben · **0\xa0points**" in text_of(world.table_message())
    table = await world.play_match()
    winners = {table.seats[seat].name for seat in table.match.winners}
    assert winners in ({"Ann", "Ben"}, {"Cat", "Rosa"})
    assert "win the match" in text_of(world.table_message())


async def test_a_dm_starts_a_match_against_the_computer(world, ann):
    await ann.slash_in_dm("start", computer="June", target="25")
    (table,) = await world.bot.tables.of_person(ann.id)
    assert [seat.name for seat in table.seats] == ["Ann", "June"]
    assert "Scores · Ann:\xa00 · June\xa0🤖:\xa00" in text_of(ann.dm_hand)
    await world.play_match(table.id)
    assert "wins the match" in text_of(ann.dm_hand)
    await ann.press(ann.dm_hand, "Rematch")
    assert "Your turn" in text_of(ann.dm_hand)


async def test_a_rematch_keeps_the_rules_and_lets_each_player_choose(world, ann, ben):
    await world.deal([ann, ben], preset="party", target="0", timer="10m")
    finished = await world.play_match()
    final = world.table_message()
    assert "seated for the rematch" in said(await ben.press(final, "Rematch"))
    await ann.press(final, "Rematch")
    rematch = await world.bot.tables.in_channel(world.channel.id)
    assert (rematch.stage, rematch.setup) == (Stage.LOBBY, finished.setup)
    assert [seat.name for seat in rematch.seats] == ["Ben", "Ann"]


async def test_a_finished_round_stays_in_the_channel_above_the_next(world, ann, ben):
    await world.deal([ann, ben], target="1000")
    await world.play_round()
    outcome, first = (await world.table()).match.outcome, world.table_message()
    await world.wait(21)
    assert f"**{outcome.points} points**" in text_of(first)
    assert not buttons_of(first)
    assert world.table_message().id > first.id
    assert "Round 2" in text_of(world.table_message())


async def test_a_hand_is_enough_for_a_whole_match(world, ann, ben):
    await world.deal([ann, ben], target="0")
    assert "Scores · Ann:\xa00 · Ben:\xa00" in text_of(ann.dm_hand)
    assert said(await ann.press(ann.dm_hand, "Rules"))
    assert "Leave the match" in buttons_of((await ben.press(ben.dm_hand, "Leave")).response)
    await ann.press(ann.dm_hand, "Pause")
    await ben.press(ben.dm_hand, "Resume")
    await world.play_match()
    await ben.press(ben.dm_hand, "Rematch")
    assert (await world.bot.tables.in_channel(world.channel.id)).stage is Stage.LOBBY


async def test_a_classic_turn_takes_at_most_1_15_presses(world, ann, ben):
    await world.deal([ann, ben], target="1000")
    turns, before = 0, len(world.env.http_requests)
    while turns < 300:
        await world.play_round()
        turns += (await world.table()).match.round.turns_taken
        await ann.press(ann.dm_hand, "Next round")
    presses = sum(call.path.endswith("/callback") for call in world.env.http_requests[before:])
    assert turns < presses <= 1.15 * turns
