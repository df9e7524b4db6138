"""Voiding a match gives the standings of a league that never played it."""

import asyncio
from functools import partial

import pytest
from msgspec.structs import replace

from bot.league import recount
from bot.refusal import Refused
from bot.storage.database import Unavailable
from bot.storage.league import leagues, schema
from bot.storage.preferences import Preferences
from tests.league.desk import GUILD, OTHER_GUILD, USERS, name_of, random_results, result

VOIDED = 3  # a table
EARLY = list(random_results(1, range(1, 13)))
LATE = list(random_results(2, range(13, 23)))


async def never_played(desk, results, *tables):
    """The figures of another server, which had the same results except for these tables'."""
    kept = [each for reported in results for each in reported if each.table_id not in tables]
    await desk.record([replace(r, guild_id=OTHER_GUILD, table_id=r.table_id + 1000) for r in kept])
    return await desk.everything(OTHER_GUILD)


def match_at(table):
    return list(dict.fromkeys(each[0].table_id for each in EARLY)).index(table) + 1


def interrupt(monkeypatch, interruption):
    """Have something happen once, after the worker has counted and before the switch."""
    real, pending = recount.transact, [interruption]

    async def transact(database, job):
        if pending:
            await pending.pop()()
        return await real(database, job)

    monkeypatch.setattr(recount, "transact", transact)


async def test_voiding_and_restoring(desk):
    await desk.record(*EARLY)
    before = await desk.everything()

    await desk.admin.set_void(match_at(VOIDED), True)
    assert (await desk.board()).league.is_stale
    await desk.league.recount(GUILD)
    assert before != await desk.everything() == await never_played(desk, EARLY, VOIDED)
    assert not (await desk.board()).league.is_stale

    await desk.admin.set_void(match_at(VOIDED), False)
    await desk.league.recount(GUILD)
    assert await desk.everything() == before
    logged = [(entry.action, entry.subject) for entry in await desk.admin.log(0, 10)]
    assert logged == [("restore", str(match_at(VOIDED))), ("void", str(match_at(VOIDED)))]
    for table in (schema.standings, schema.head_to_head):
        ours = table.select().where(table.c.guild_id == GUILD)
        assert {row.generation for row in await desk.database.rows(ours)} == {2}


async def test_rounds_that_arrive_during_a_recount_are_counted(desk, monkeypatch):
    await desk.record(*EARLY)
    await desk.admin.set_void(match_at(VOIDED), True)
    arriving = []

    async def play_on():
        await desk.record(*LATE[:20])
        arriving.append(asyncio.create_task(desk.record(*LATE[20:])))

    interrupt(monkeypatch, play_on)
    await desk.league.recount(GUILD)
    await arriving[0]
    assert await desk.everything() == await never_played(desk, EARLY + LATE, VOIDED)


async def test_a_recount_survives_a_crash(desk, monkeypatch):
    await desk.record(*EARLY)
    before = await desk.points()
    await desk.admin.set_void(match_at(VOIDED), True)

    async def crash():
        raise ConnectionAbortedError

    interrupt(monkeypatch, crash)
    with pytest.raises(ConnectionAbortedError):
        await desk.league.recount(GUILD)
    assert await desk.points() == before

    desk.restart()
    await desk.record(*LATE)
    await desk.league.resume()
    assert await desk.everything() == await never_played(desk, EARLY + LATE, VOIDED)


async def test_a_second_void_during_a_recount_is_not_lost(desk, monkeypatch):
    await desk.record(*EARLY)
    await desk.admin.set_void(match_at(VOIDED), True)
    interrupt(monkeypatch, partial(desk.admin.set_void, match_at(7), True))
    await desk.league.recount(GUILD)
    assert await desk.everything() == await never_played(desk, EARLY, VOIDED, 7)


async def test_a_match_voided_while_in_play_counts_whole_once_restored(desk):
    first, second = result(1, USERS[:2]), result(1, USERS[1::-1], 2, points=30, ends=True)
    await desk.record(first)
    await desk.admin.set_void(1, True)
    await desk.league.recount(GUILD)
    await desk.record(second)
    assert await desk.everything() == {}
    assert await desk.league.movements(1) == []

    await desk.admin.set_void(1, False)
    await desk.league.recount(GUILD)
    assert await desk.everything() == await never_played(desk, [first, second])


async def test_a_recount_does_not_bring_back_someone_forgotten(desk, monkeypatch):
    await desk.record(*EARLY)
    await desk.admin.mark_stale()
    expected = {}

    async def play_and_forget():
        await desk.record(*LATE)
        await desk.league.forget(USERS[0])
        expected.update(await desk.everything())

    interrupt(monkeypatch, play_and_forget)
    await desk.league.recount(GUILD)
    assert await desk.everything() == expected
    assert not any(name_of(USERS[0]) in key for key in expected)


@pytest.mark.parametrize(
    ("match", "void", "reason"), [(9, True, "no-match"), (1, False, "not-void")]
)
async def test_what_cannot_be_done_changes_nothing(desk, match, void, reason):
    await desk.record(result(1, USERS[:2]))
    with pytest.raises(Refused, match=reason):
        await desk.admin.set_void(match, void)
    assert not (await desk.board()).league.is_stale
    assert await desk.admin.log(0, 10) == []


async def test_league_rules_do_not_change_without_their_record(desk, monkeypatch):
    async def disk_full(connection, entry):
        raise OSError("No space left on device")

    monkeypatch.setattr(leagues, "add_to_log", disk_full)
    with pytest.raises(Unavailable):
        await desk.admin.restrict("party")
    assert (await Preferences(desk.database).guild(GUILD)).league_preset is None


async def test_a_recount_rebuilds_head_to_head(desk):
    await desk.record(*EARLY)
    before = await desk.everything()
    await desk.database.write((schema.head_to_head.update().values(ahead=99), {}))
    assert await desk.everything() != before
    await desk.admin.mark_stale()
    await desk.league.recount(GUILD)
    assert await desk.everything() == before


async def test_a_server_that_asks_again_and_again_does_not_hold_up_another(desk):
    await desk.record(result(1, USERS[:2]), result(2, USERS[:2], guild_id=OTHER_GUILD))
    await desk.league.admin(OTHER_GUILD, 1).mark_stale()
    finished = []
    other_is_served = asyncio.Event()

    async def export(guild):
        async with desk.league.export(guild, 1_000_000) as files:
            assert [name async for name, _ in files]
            if guild == GUILD:  # held open, so the order does not depend on a worker's speed
                await other_is_served.wait()
        finished.append(guild)
        other_is_served.set()

    async with asyncio.timeout(60):
        await asyncio.gather(*map(export, [GUILD] * 6 + [OTHER_GUILD]))
    assert finished == [OTHER_GUILD] + [GUILD] * 6


async def test_a_small_league_does_not_wait_for_other_servers_workers(desk):
    await desk.record(*random_results(0, range(1, 15)))
    before = await desk.everything()
    await desk.admin.mark_stale()
    async with desk.league.export(OTHER_GUILD, 10**6), desk.league.export(OTHER_GUILD + 1, 10**6):
        async with desk.league.export(GUILD, 10**6) as files:
            assert [name async for name, _ in files] == ["standings.csv", "results.csv"]
        assert not (await desk.board()).league.is_stale
    assert await desk.everything() == before
