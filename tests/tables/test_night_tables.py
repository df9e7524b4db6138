"""How a card night's table ends when only one side is left."""

import pytest

from bot.tables.table import Stage
from tests.nights.evening import Evening
from tests.play.staging import stage
from tests.tables.scenes import career, quit_match


@pytest.mark.parametrize(("turns", "points"), [(2, 0), (3, 27)])
async def test_leaving_denies_nobody_a_round_that_would_count(world, turns, points):
    evening = Evening(world)
    await evening.start(4, stages=1)
    (table,) = await evening.tables()
    world.table_id, thread, players = table.id, evening.thread_of(table), evening.seated(table)
    for _ in range(turns):
        await stage(world, "2h 2c", "3h 3c", "4h 4c", "5h 5c", pile="9h")
        for player, card in zip(players, ("2h", "3h", "4h", "5h"), strict=True):
            await player.slash("play", thread, card=card)
    await stage(world, "2h", "9c", "9d", "9s", pile="9h")
    winner, *losers = players
    for player in losers:
        await quit_match(player, thread)
    assert ((await world.table()).stage is Stage.PLAYING) == bool(points)
    await winner.slash("play", thread, card="2h")
    tally = await career(world, winner)
    assert ((await world.table()).stage, tally.points if tally else 0) == (Stage.CLOSED, points)
