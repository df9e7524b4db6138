"""A turn's timer runs only while its player could see the turn and answer it."""

import re
from random import Random
from unittest.mock import patch

import pytest

from bot.storage.database import Database, Unavailable
from bot.tables.outages import Outage, overlap
from tests.harness import text_of
from tests.outages import OUTAGES, lose_shard, step_wall_clock
from tests.publishing.wire import error, to_hand_of
from tests.tables.scenes import DAY, HOUR, MINUTE, seat


async def timeouts(world, table_id=None):
    return sum(seat.timeouts for seat in (await world.table(table_id)).seats)


def seconds_shown(world, message):
    with world.env._bot_scope():
        return int(re.search(r"<t:(\d+):R>", text_of(message))[1]) - world.bot.tables.clock.wall()


@pytest.mark.parametrize("kind", OUTAGES)
@pytest.mark.parametrize(("begins", "lasts"), [(0, 45 * MINUTE), (80, 35), (20, 60)])
async def test_an_outage_is_charged_to_nobody(world, wire, ann, ben, kind, begins, lasts):
    await seat(world, ann, ben)
    await world.wait(begins)
    await OUTAGES[kind](world, wire, lasts)
    await world.wait(90 - begins - 1)
    assert not await timeouts(world)
    await world.wait(150)
    assert (await world.table()).seats[0].timeouts == 1


@pytest.mark.parametrize("step", [5 * HOUR, -5 * HOUR])
async def test_a_step_of_the_wall_clock_moves_no_timer(world, ann, ben, step):
    await seat(world, ann, ben)
    step_wall_clock(world, step)
    await world.wait(60)
    assert seconds_shown(world, ann.dm_hand) == pytest.approx(30, abs=1)
    await world.wait(29)
    assert not await timeouts(world)
    await world.wait(2)
    assert await timeouts(world) == 1


async def test_the_countdown_is_redrawn_after_an_outage(world, wire, ann, ben):
    await seat(world, ann, ben, timer="1h")
    await OUTAGES["sleep"](world, wire, DAY)
    await world.wait(10 * MINUTE)
    assert seconds_shown(world, world.table_message()) == pytest.approx(HOUR - 10 * MINUTE, abs=400)


async def test_a_turn_starts_when_its_hand_arrives(world, wire, ann, ben):
    await seat(world, ann, ben)
    wire.fail(to_hand_of(ben), error(503))
    await ann.press(ann.dm_hand, "5♥")
    await world.wait(10 * MINUTE)
    assert not await timeouts(world)
    wire.mend()
    await world.wait(5 * MINUTE)
    assert (await world.table()).seats[1].timeouts


@pytest.mark.parametrize("code", [50007, 10008], ids=["closed DMs", "dismissed hand"])
async def test_a_player_cannot_stall_by_hiding_their_hand(world, wire, ann, ben, code):
    wire.fail(lambda call: to_hand_of(ben)(call) and call.kind == "send", error(403, 50007))
    await seat(world, ann, ben)
    if code == 10008:
        await ben.press(world.table_message(), "My hand")
        wire.fail(to_hand_of(ben), error(404, code))
    await ann.press(ann.dm_hand, "5♥")
    await world.wait(91)
    assert (await world.table()).seats[1].timeouts == 1


@pytest.mark.parametrize(
    ("lost", "by_dm", "runs"),
    [(2, True, True), (1, False, False), (0, True, False), (0, False, True)],
)
async def test_a_lost_shard_stops_only_the_timers_that_need_it(world, ann, ben, lost, by_dm, runs):
    await world.bot.services.preferences.set_person(ann.id, hands_by_dm=by_dm)
    await seat(world, ann, ben)
    with patch.object(world.bot.reachability, "_shard_of", lambda guild_id: int(bool(guild_id))):
        await lose_shard(world, lost, 100, of=3)
        assert bool(await timeouts(world)) == runs
        await world.wait(105)
        assert (await world.table()).seats[0].timeouts == 1


async def test_a_move_that_was_saved_but_not_acknowledged_is_shown(world, ann, ben, caplog):
    await seat(world, ann, ben)

    async def unanswered(database, *arguments, commit=Database._commit):
        await commit(database, *arguments)
        raise Unavailable("the connection closed")

    with patch.object(Database, "_commit", unanswered):
        await ann.press(ann.dm_hand, "5♥")
    await world.wait(3)
    assert "Your turn" in text_of(ben.dm_hand)
    caplog.clear()


def test_overlap_counts_each_second_once():
    random = Random(0)
    for _ in range(300):
        outages = [Outage(*sorted(random.sample(range(40), 2))) for _ in range(random.randrange(5))]
        start, end = sorted(random.sample(range(40), 2))
        seconds = [t for t in range(start, end) if any(a <= t < b for a, b in outages)]
        assert overlap(outages, start, end) == len(seconds)
