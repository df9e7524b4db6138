"""A live token posts the next round's messages, which keeps them outside the global limit."""

from tests.harness import text_of
from tests.tables.scenes import MINUTE, seat


async def test_a_later_round_costs_no_counted_call_while_tokens_live(world, wire, ann, ben):
    await seat(world, ann, ben, hands=("5h 6h", "jh qh"), target="1000")
    for player, card in ((ann, "5♥"), (ben, "J♥"), (ann, "6♥")):
        await player.press(player.dm_hand, card)
    wire.calls.clear()
    await ben.press(ben.dm_hand, "Next round")
    await world.play_round()
    assert "round 2" in text_of(world.table_message())
    assert [call for call in wire.calls if not call.by_token] == []


async def test_a_table_posted_by_token_outlives_it(world, ann, ben):
    await seat(world, ann, ben, hands=("5h", "jh"), target="1000", timer="1h")
    await ann.press(ann.dm_hand, "5♥")
    await ann.press(ann.dm_hand, "Next round")
    await world.wait(16 * MINUTE)
    await world.play_round()
    assert "round 2" in text_of(world.table_message())
