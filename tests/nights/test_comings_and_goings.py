"""Latecomers, leavers, no-shows, second accounts and erasure."""

import msgspec
import pytest

from bot.housekeeping import KEPT_AFTER_REMOVAL, keep_house
from bot.nights.night import Ending, Phase, Status
from bot.nights.standings import final_order, standings
from bot.storage.league.schema import nights_won
from bot.tables.table import Presence, Stage
from bot.ui.i18n import words_in
from tests.harness import buttons_of, said, text_of
from tests.league.desk import administer

FORGET = words_in("en")("forget-confirm")


def points_of(night, player):
    return next(row.points for row in standings(night) if row.player == night.find(player.id))


async def rated(evening, table):
    results = await evening.results(table)
    return {each.user_id for result in results for each in result.participants} - {None}


@pytest.mark.parametrize("in_break", [False, True])
async def test_a_latecomer_enters_at_the_next_stage_but_never_the_final(world, evening, in_break):
    await evening.start(4, stages=2)
    if in_break:
        await evening.play_stage()
    late = await evening.newcomer()
    if not in_break:
        assert "next stage is seated" in said(await evening.press(late, "My table"))
        await evening.play_stage()
    await evening.end_break()
    assert [len(table.seats) for table in await evening.tables()] == [3, 2]
    assert any(table.is_in(late.id) for table in await evening.tables())
    assert "too late" in said(await evening.press(world.player("Later"), "Join"))


@pytest.mark.parametrize("at_the_table", [False, True])
async def test_a_leaver_gets_nothing_for_the_stage_and_may_come_back(world, evening, at_the_table):
    await evening.start(4, stages=2)
    (table,) = await evening.tables()
    await evening.play_round(table, moves=12)
    leaver = evening.players[0]
    if at_the_table:
        question = (await leaver.slash("leave", evening.thread_of(table))).response
        await leaver.press(question, next(iter(buttons_of(question))))
    else:
        await evening.leave(leaver)
    assert (await world.table(table.id)).find(leaver.id).presence is Presence.GONE
    assert "from the next stage" in said(await evening.press(leaver, "Join"))
    await evening.play_stage()
    assert points_of(await evening.night(), leaver) == 0
    await evening.end_break()
    assert (await evening.tables())[0].is_in(leaver.id)


async def test_a_no_show_is_dropped_unrated_and_pads_nobodys_points(evening):
    await evening.start(4, stages=2)
    (table,), absent = await evening.tables(), evening.players[0]
    await evening.play_stage(idle=[absent])
    night = await evening.night()
    assert night.entrants[0].status is Status.OUT
    assert sum(row.points for row in standings(night)) == 150
    assert await rated(evening, table) == {player.id for player in evening.players[1:]}
    assert 0 not in night.sittings[0].players


async def test_someone_who_stops_answering_comes_last_and_is_out(evening):
    await evening.start(4, stages=2)
    (table,), staller = await evening.tables(), evening.players[0]
    await evening.play_round(table, moves=12)
    await evening.play_stage(idle=[staller])
    night = await evening.night()
    assert (night.entrants[0].status, points_of(night, staller)) == (Status.OUT, 0)


async def test_a_night_against_idle_second_accounts_earns_nothing(world, evening):
    await evening.start(4)
    (table,) = await evening.tables()
    await evening.play_stage(idle=evening.players[1:])
    night = await evening.play_out()
    assert [row.player for row in final_order(night)] == [0]
    assert not await evening.results(table)
    assert not await world.bot.database.rows(nights_won.select())


async def test_a_night_that_nobody_comes_to_ends_by_itself(world, evening):
    await evening.start(6)
    await world.wait(30 * 60)
    assert (await evening.night()).ending is Ending.DESERTED
    assert not any([await evening.results(table) for table in await evening.tables()])
    assert not evening.podiums


async def test_a_dropped_player_loses_their_seat_and_stays_out_even_after_erasure(world, evening):
    await evening.start(4, stages=2)
    await evening.drop(dropped := evening.players[1])
    assert not (await evening.tables())[0].is_in(dropped.id)
    await dropped.press((await dropped.slash("forget-me")).response, FORGET)
    assert "dropped you" in said(await evening.press(dropped, "Join"))
    assert 1 not in [row.player for row in final_order(await evening.play_out())]


@pytest.mark.parametrize("phase", list(Phase))
async def test_erasure_leaves_no_trace_and_the_night_goes_on(world, evening, phase):
    await evening.open(5)
    erased = evening.players[2]
    if phase is not Phase.SIGN_UP:
        await evening.press(evening.organiser, "Start now")
    if phase is Phase.BREAK:
        await evening.play_stage()
    if phase is Phase.CLOSED:
        await evening.play_out()
    before = standings(await evening.night())
    await erased.press((await erased.slash("forget-me")).response, FORGET)
    night = await evening.night()
    assert str(erased.id).encode() not in msgspec.json.encode(night)
    assert b'"P2"' not in msgspec.json.encode(night)
    assert not await world.bot.nights.store.naming(erased.id)
    if phase in (Phase.BREAK, Phase.CLOSED):
        assert standings(night) == before
    if phase is Phase.SIGN_UP:
        await evening.press(evening.organiser, "Start now")
    assert (await evening.play_out()).ending is Ending.FINISHED


async def test_twins_are_told_apart_and_names_stay_text(world, evening):
    await evening.open(0)
    for name in ("**@everyone**", "**@everyone**"):
        await evening.press(world.player(name), "Join")
    assert len({entrant.name for entrant in (await evening.night()).entrants}) == 2
    await evening.shown()
    assert r"\*\*\@everyone\*\*" in text_of(evening.board)


async def test_a_servers_erasure_takes_its_nights(world, evening):
    await evening.start(4)
    with world.env._bot_scope():
        await world.bot.on_guild_remove(world.bot.get_guild(world.guild.id))
    await world.wait(1)
    assert (await evening.night()).ending is Ending.CHANNEL_GONE
    assert (await evening.tables())[0].stage is Stage.CLOSED
    await world.restart(down_for=KEPT_AFTER_REMOVAL + 1)
    bot = world.bot
    with world.env._bot_scope():
        await keep_house(bot.services, bot.timers, bot.database, lambda guild_id: False)
    assert await bot.nights.store.snapshot(evening.id) is None
    assert not await bot.nights.store.naming(evening.players[0].id)


async def test_a_leader_who_is_out_can_come_back_until_the_final_is_dealt(evening):
    await evening.start(4)
    await evening.play_stage()
    leader = evening.players[standings(await evening.night())[0].player]
    await evening.leave(leader)
    await evening.shown()
    assert "press **Join**" in said(await evening.press(leader, "My table"))
    await evening.press(leader, "Join")
    await evening.end_break()
    assert (await evening.tables())[0].is_in(leader.id)
    await evening.shown()
    assert "Join" not in buttons_of(evening.board)


async def test_a_namesakes_username_reaches_no_result_and_is_erased(world, evening):
    await evening.open(2)
    for _ in range(2):
        await evening.press(twin := world.player("Sam"), "Join")
    await evening.press(evening.organiser, "Start now")
    (table,) = await evening.tables()
    await evening.play_stage()
    *_, match = await evening.results(table)
    assert table.find(twin.id).name == "Sam (Sam)"
    assert sorted(each.name for each in match.participants) == ["P0", "P1", "Sam", "Sam (2)"]
    await twin.press((await twin.slash("forget-me")).response, FORGET)
    assert msgspec.json.encode(await evening.night()).count(b"Sam") == 1


async def test_a_table_knows_who_is_excluded_from_the_league(world, evening):
    await evening.open(3)
    cheat = world.player("Cheat")
    await administer(world.player("Boss", admin=True), "exclude", player=cheat.member)
    await evening.press(cheat, "Join")
    await evening.press(evening.organiser, "Start now")
    (table,) = await evening.tables()
    assert [seat.name for seat in table.seats if seat.excluded] == ["Cheat"]
