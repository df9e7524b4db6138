"""Restarts, a failing database, a second process, floods and the bot's own errors."""

import logging
import re
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from bot.storage import sqlite
from bot.storage.schema import tables
from bot.tables import play
from bot.tables.table import Stage
from engine.actions import Play
from engine.cards import cards
from engine.players import cast
from tests.harness import buttons_of, running, said, text_of
from tests.publishing.wire import HANG
from tests.tables.scenes import DAY, HOUR, seat, sqlite_only


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(sqlite, "_BUSY_SECONDS", 0.02)


@pytest.fixture
def other(world):
    return world.guild.create_text_channel("more-cards")


def errors(caplog):
    """Those logged so far, which the test thereby expects."""
    logged = [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]
    caplog.clear()
    return logged


def connect(world):
    return closing(sqlite3.connect(world.bot.database.file, isolation_level=None))


async def overwrite(world, table_id, snapshot):
    change = tables.update().where(tables.c.id == table_id).values(snapshot=snapshot)
    await world.bot.database.write((change, {}))


async def test_a_deadline_survives_a_crash_and_downtime_is_not_charged(world, ann, ben):
    await seat(world, ann, ben)
    await world.wait(61)
    await world.restart(down_for=DAY)
    shown = re.search(r"<t:(\d+):R>", text_of(world.table_message()))
    left = int(shown[1]) - world.env.now().timestamp()
    assert 28 <= left <= 40  # a crash hands back the time since the clock was last saved
    await world.wait(left - 1)
    assert await world.to_play() is ann
    await world.wait(3)
    assert await world.to_play() is ben


async def test_time_without_a_connection_is_not_charged(world, ann, ben):
    await seat(world, ann, ben)
    for event, seconds in (("shard_disconnect", HOUR), ("shard_resumed", 89)):
        with world.env._bot_scope():
            world.bot.dispatch(event, 0)
        await world.wait(seconds)
        assert await world.to_play() is ann
    await world.wait(2)
    assert await world.to_play() is ben


async def test_a_crash_between_commit_and_publish_heals_with_no_click(world, wire, ann, ben):
    await seat(world, ann, ben)
    wire.fail(lambda call: True, delay=HANG)
    await ann.press(ann.dm_hand, "5♥")
    assert "5♥" in buttons_of(ann.dm_hand)
    wire.mend()
    await world.restart()
    assert "Ann played `5♥`" in text_of(world.table_message())
    assert "You played `5♥`" in text_of(ann.dm_hand)
    assert "J♥" in buttons_of(ben.dm_hand)


async def test_a_table_that_closed_before_a_crash_is_not_healed_again(world, wire, ann, ben):
    await seat(world, ann, ben, hands=("5h", "jh"), target="0")
    await ann.press(ann.dm_hand, "5♥")
    wire.calls.clear()
    await world.restart()
    await world.wait(5)
    assert not [call for call in wire.calls if call.body]


async def test_open_tables_heal_before_closed_ones(world, wire, ann, ben, other):
    await seat(world, ann, ben)
    open_hand, cat, dan = ann.dm_hand, world.player("Cat"), world.player("Dan")
    await seat(world, cat, dan, hands=("5h", "jh"), target="0", channel=other)
    wire.fail(lambda call: True, delay=HANG)
    await ann.press(open_hand, "5♥")
    await world.wait(1)
    await cat.press(cat.dm_hand, "5♥")
    wire.mend()
    await world.restart()
    assert "J♥" in buttons_of(ben.dm_hand)
    assert "Rematch" not in buttons_of(world.table_message(other))
    await world.wait(1)
    assert "Rematch" in buttons_of(world.table_message(other))


async def test_tables_in_play_again_do_not_hold_up_the_healing(world, wire, ann, ben):
    await seat(world, ann, ben)
    wire.fail(lambda call: True, delay=HANG)
    await ann.press(ann.dm_hand, "5♥")
    wire.mend()
    hands = []
    for number in range(8):
        await world.wait(0.1)
        host, guest = world.player(f"Host {number}"), world.player(f"Guest {number}")
        await seat(world, host, guest, channel=world.guild.create_text_channel(f"table-{number}"))
        hands.append((host, host.dm_hand))
    await world.restart()
    for host, hand in hands:
        await host.press(hand, "5♥")
    assert "J♥" not in buttons_of(ben.dm_hand)
    await world.wait(0.3)
    assert "J♥" in buttons_of(ben.dm_hand)


@pytest.mark.parametrize("arrives", [False, True], ids=["unsent", "sent but not saved"])
async def test_a_crash_during_the_deal_leaves_one_hand_each(world, wire, ann, ben, arrives):
    await world.lobby([ann, ben])
    wire.fail(lambda call: call.kind == "send", delay=HANG, arrives=arrives)
    await ann.press(world.table_message(), "Deal")
    wire.mend()
    await world.restart()
    assert (len(ann.dms), len(ben.dms)) == (1, 1)


@sqlite_only
async def test_a_locked_database_refuses_the_move_and_charges_nobody(world, ann, ben, caplog):
    await seat(world, ann, ben)
    await world.wait(80)
    before = await world.table()
    with connect(world) as intruder:
        intruder.execute("BEGIN EXCLUSIVE")
        assert "nothing changed" in said(await ann.press(ann.dm_hand, "5♥"))
        await world.wait(20)
    assert await world.table() == before
    assert errors(caplog) == ["The database refused a request: database is locked"]
    await world.wait(60)
    await ann.press(ann.dms[0], "5♥")
    assert (await world.table()).seats[0].timeouts == 0
    assert await world.to_play() is ben


@sqlite_only
async def test_a_full_database_refuses_the_move_and_leaves_the_game(world, ann, ben, caplog):
    await seat(world, ann, ben)

    async def limit(pages):
        pragma = sa.text(f"PRAGMA max_page_count = {pages}")  # it holds for one connection
        await world.bot.database.write(job=lambda connection: connection.execute(pragma))

    await limit(1)  # which SQLite reads as the present size
    with connect(world) as filler:
        filler.execute("CREATE TABLE ballast (filling)")
        filler.execute(  # so that the very next move needs new pages
            "CREATE TRIGGER fill AFTER INSERT ON moves"
            " BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
        )
    before = await world.table()
    assert "disk may be full" in said(await ann.press(ann.dms[0], "5♥"))
    assert await world.table() == before
    assert errors(caplog) == ["The database refused a request: database or disk is full"]
    await limit(10**6)
    await ann.press(ann.dms[0], "5♥")
    assert await world.to_play() is ben


@pytest.mark.parametrize("damage", [b"", b"\xff\xfe", b'{"format": 2}'])
async def test_an_unreadable_game_affects_no_other(world, ann, ben, cat, other, caplog, damage):
    damaged = await seat(world, cat, ben, channel=other)
    await seat(world, ann, ben)
    await overwrite(world, damaged, damage)
    await world.restart()
    await world.wait(1)
    assert "damaged" in said(await cat.press(cat.dm_hand, "5♥"))
    assert "Your table is open" in said(await cat.slash("start", other))
    await ann.press(ann.dm_hand, "5♥")
    assert await world.to_play() is ben
    await world.wait(8 * DAY)
    assert await world.bot.tables.store.snapshot(damaged) == damage
    assert "damaged" in said(await cat.slash("hand"))
    assert all("cannot be read" in line for line in errors(caplog))


async def test_a_game_that_reads_but_makes_no_sense_stops_no_other_from_healing(
    world, wire, ann, ben, cat, other, caplog
):
    await seat(world, ann, ben)
    wire.fail(lambda call: True, delay=HANG)
    await ann.press(ann.dm_hand, "5♥")
    wire.mend()
    await world.wait(1)
    damaged = await seat(world, cat, ben, channel=other)
    snapshot = await world.bot.tables.store.snapshot(damaged)
    await overwrite(world, damaged, snapshot.replace(b'"hands":[[', b'"hands":[],"lost":[['))
    await world.restart()
    await world.wait(1)
    assert "Ann played `5♥`" in text_of(world.table_message())
    assert errors(caplog)


async def test_a_second_bot_on_the_same_database_cannot_fork_a_game(world, ann, ben):
    table_id = await seat(world, ann, ben)
    second = world.new_bot()
    second.tables.listeners.clear()  # it has no connection to Discord
    await second.tables.change(table_id, play.move, ann.id, Play(*cards("6h")))
    await second.release()
    await ann.press(ann.dm_hand, "5♥")
    assert "out of date" in text_of(ann.dm_hand)
    assert (await world.table()).match.round.pile == cards("4d 6h")
    await ben.slash("play", card="jh")
    assert (await world.table()).match.round.pile == cards("4d 6h jh")


async def test_a_flood_is_refused_at_a_stated_rate_and_slows_nobody_else(database_url):
    async with running(database_url, flood_limit=5) as world:
        ann, ben, cat = map(world.player, ("Ann", "Ben", "Cat"))
        await seat(world, ann, ben)
        for _ in range(5):
            await cat.slash("table")
        before = await world.table()
        assert "more than 5 presses and commands in 10 seconds" in said(await cat.slash("table"))
        assert "more than 5" in said(await cat.press(world.table_message(), "Join"))
        assert await world.table() == before
        for player in (ann, ben) * 4:  # playing quickly is no flood
            await player.take_turn(player.dm_hand)
        assert (await world.table()).move == before.move + 8
        await world.wait(11)
        assert "bottom of the channel" in said(await cat.slash("table"))


async def test_a_floods_ten_seconds_run_from_its_first_command(database_url):
    async with running(database_url, flood_limit=5) as world:
        ann = world.player("Ann")
        for _ in range(5):
            await ann.slash("help")
        await world.wait(15)
        for _ in range(5):
            await ann.slash("help")
        await world.wait(9)
        assert "more than 5" in said(await ann.slash("help"))


async def test_an_unexpected_error_is_answered_and_harms_no_other_table(
    world, ann, ben, cat, other, caplog, monkeypatch
):
    broken = await seat(world, cat, computers=1, channel=other)
    await seat(world, ann, ben)
    before = await world.table(broken)
    monkeypatch.setattr(cast, "choose", lambda *_: 1 / 0)
    assert "Your game is safe" in said(await cat.press(cat.dm_hand, "5♥"))
    assert await world.table(broken) == before
    await ann.press(ann.dm_hand, "5♥")
    assert await world.to_play() is ben
    assert errors(caplog) == ["An interaction failed"]


async def test_a_deadline_that_keeps_failing_does_not_hold_the_channel(
    world, ann, ben, caplog, monkeypatch
):
    await seat(world, ann, ben)
    monkeypatch.setattr(cast, "choose", lambda *_: 1 / 0)
    await world.wait(HOUR)
    assert (await world.table()).stage is Stage.ASIDE
    assert len(errors(caplog)) == 1


async def test_a_flood_of_keystrokes_goes_without_suggestions(database_url):
    async with running(database_url, flood_limit=5) as world:
        ann, ben = map(world.player, ("Ann", "Ben"))
        await seat(world, ann, ben)
        typing = (world.channel, "eights play", "card", "")
        offered = [bool(await ann.member.autocomplete(*typing)) for _ in range(26)]
        assert offered == [True] * 25 + [False]
