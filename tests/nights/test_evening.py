"""A night from its sign-up sheet to its podium."""

import discord
import pytest

from bot.nights import deadlines
from bot.nights.night import Bell, Ending, Phase
from bot.nights.standings import final_order, standings
from bot.storage.league.schema import nights_won
from bot.storage.nights.store import exported
from bot.tables.table import Closure, Stage
from tests.harness import buttons_of, said, text_of
from tests.publishing.wire import error


async def wins(world):
    return len(await world.bot.database.rows(nights_won.select()))


async def test_nine_people_play_two_stages_and_a_final(world, evening):
    await evening.start(9)
    tables = await evening.tables()
    assert [len(table.seats) for table in tables] == [3, 3, 3]
    assert {table.channel_id for table in tables} == {thread.id for thread in evening.threads}
    assert "Stage 1 of 2" in await evening.shown()
    assert world.messages()[-1].id == evening.board.id
    for table, thread in zip(tables, evening.threads, strict=True):
        call, player = world.messages(thread)[0], evening.seated(table)[0]
        assert all(f"<@{seat.user_id}>" in call.content for seat in table.seats)
        assert f"<#{thread.id}>" in said(await evening.press(player, "My table"))
        assert "Round 1" in said(await player.press(world.table_message(thread), "My hand"))

    await evening.play_table(tables[0])
    assert "2 tables are playing" in await evening.shown()
    await evening.play_stage()
    assert "A short break" in await evening.shown()
    assert "Your next table" in said(await evening.press(evening.players[0], "My table"))
    await evening.play_stage()
    night = await evening.night()
    assert night.sittings[0].players == tuple(row.player for row in standings(night)[:4])

    await evening.end_break()
    final = await evening.play_table((await evening.tables())[0])
    night = await evening.play_out()
    winner = final.seats[final.match.winners[0]]
    (podium,) = evening.podiums
    assert f"{winner.name} wins the night" in text_of(podium)
    assert len(podium.attachments) == 1
    assert night.is_settled
    assert len(evening.threads) == 3
    assert list(buttons_of(evening.board)) == ["Standings"]
    assert all(result.is_league for result in await evening.results(final))
    assert await wins(world) == 1
    rows = await exported(world.bot.database, world.guild.id)
    assert [row[2:4] for row in rows[:1]] == [(winner.user_id, 1)]
    assert len(rows) == len(final_order(night)) == 9


async def test_only_an_organiser_opens_starts_or_organises(evening, ann):
    assert "Manage Events" in said(await ann.slash("night"))
    await evening.open(3)
    for label in ("Start now", "Organise"):
        assert "Manage Events" in said(await evening.press(ann, label))
    assert "needs 4 people" in said(await evening.press(evening.organiser, "Start now"))
    assert "already has a card night" in said(await evening.organiser.slash("night"))
    assert "in already" in said(await evening.press(evening.players[0], "Join"))
    await evening.leave(evening.players[0])
    assert "Signed up: 2" in await evening.shown()


@pytest.mark.parametrize("route", ["pause", "resume", "skip", "call-off", "choose", "drop"])
async def test_a_forged_press_does_nothing(evening, route):
    await evening.start(4)
    before, cheat = await evening.night(), evening.players[0]
    custom_id = f"night-{route}:{evening.id}" + f":{evening.players[1].id}" * (route == "drop")
    assert "Manage Events" in said(await cheat.press_id(evening.board, custom_id))
    assert await evening.night() == before


async def test_another_servers_admin_cannot_reach_it(world, evening):
    await evening.open(4)
    guild = world.env.create_guild()
    channel, admin = guild.create_text_channel("x"), world.player("Eve", admin=True, guild=guild)
    await admin.slash("night", channel)
    answer = await admin.press_id(world.table_message(channel), f"night-call-off:{evening.id}")
    assert "no longer have" in said(answer)


async def test_it_says_what_is_missing_before_anyone_signs_up(world, evening):
    denied = {world.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    channel = world.guild.create_text_channel("strict", overwrites=denied)
    assert "**Create Public Threads**" in said(await evening.organiser.slash("night", channel))
    assert "time zone" in said(await evening.organiser.slash("night", start="20:00"))
    assert not world.messages(channel)
    assert not world.messages()


async def test_without_attach_files_the_podium_is_text(world, wire, evening):
    await evening.start(4)
    wire.fail(lambda call: "attachment://podium" in str(call.body), error(403, 50013))
    await evening.play_out()
    (podium,) = evening.podiums
    assert not podium.attachments
    assert "🥉" in text_of(podium)


async def test_a_start_time_holds_across_a_restart(world, evening):
    await evening.open(4, start="30m")
    await world.restart(down_for=20 * 60)
    await world.wait(9 * 60)
    assert (await evening.night()).phase is Phase.SIGN_UP
    await world.wait(61)
    assert len(await evening.tables()) == 1


async def test_a_short_field_starts_when_its_fourth_arrives(world, evening):
    await evening.open(3, start="5m")
    await world.wait(6 * 60)
    await evening.newcomer()
    assert len(await evening.tables()) == 1


async def test_a_start_long_missed_waits_for_the_organiser_and_then_expires(world, evening):
    await evening.open(4, start="5m")
    await world.restart(down_for=3600)
    assert (await evening.night()).phase is Phase.SIGN_UP
    await world.restart(down_for=deadlines.KEPT_WAITING)
    assert "waiting a day" in await evening.shown()


async def dawdle(evening, table, seconds):
    """One move a minute, which no timer objects to."""
    for _ in range(seconds // 60):
        await evening.play_round(table, moves=1)
        await evening.world.wait(60)


async def test_a_slow_table_finishes_its_round_and_is_placed_by_score(world, evening):
    await evening.start(4, minutes=5, turn_timer=120)
    (table,) = await evening.tables()
    await dawdle(evening, table, 300)
    assert "Last round" in await evening.shown()
    table = await evening.play_round(table)
    assert table.closure is Closure.CALLED_OFF
    night = await evening.night()
    leader = table.seats[table.match.outcome.winners[0]]
    assert night.entrants[standings(night)[0].player].user_id == leader.user_id
    assert [row.points for row in standings(night)] == [100, 33, 33, 33]
    round, match = await evening.results(table)
    assert round.counts
    assert {each.won for each in match.participants} == {None}


async def test_a_round_that_is_dragged_out_is_cut_short(world, evening):
    await evening.start(8, table_size=8, minutes=5, turn_timer=120)
    (table,) = await evening.tables()
    await dawdle(evening, table, 300 + deadlines.OVERTIME)
    assert (await world.table(table.id)).stage is Stage.CLOSED
    assert {row.points for row in standings(await evening.night())} == {50}


async def test_an_outage_costs_a_stage_nothing(world, evening):
    await evening.start(4, minutes=5, turn_timer=120)
    await world.restart(down_for=3600)
    await world.wait(60)
    assert (await evening.night()).bell is Bell.NONE


async def test_a_pause_stops_every_table_and_the_stages_clock(world, evening):
    await evening.start(8, minutes=5)
    await evening.organise("Pause")
    await world.wait(3600)
    assert {table.stage for table in await evening.tables()} == {Stage.PAUSED}
    assert "Paused" in await evening.shown()
    await evening.organise("Resume")
    await world.wait(10)
    assert {table.stage for table in await evening.tables()} == {Stage.PLAYING}
    assert not any(seat.timeouts for table in await evening.tables() for seat in table.seats)
    assert (await evening.night()).bell is Bell.NONE


async def test_a_pause_that_nobody_ends_closes_the_night(world, evening):
    await evening.start(4)
    await evening.organise("Pause")
    await world.wait(deadlines.KEPT_WAITING + 60)
    assert (await evening.night()).ending is Ending.EXPIRED
    assert (await evening.tables())[0].stage is Stage.CLOSED


@pytest.mark.parametrize("in_break", [False, True])
async def test_skipping_to_the_final(evening, in_break):
    await evening.start(8, stages=4)
    if in_break:
        await evening.play_stage()
    await evening.organise("Skip to the final", "Skip to the final")
    for table in await evening.tables():
        assert (await evening.play_round(table)).stage is Stage.CLOSED
    night = await evening.play_out()
    assert [len(stage) for stage in night.stages] == [2, 1]
    assert night.ending is Ending.FINISHED


async def test_calling_it_off_closes_its_tables_and_frees_the_channel(world, evening):
    await evening.start(8)
    await evening.organise("Call it off", "Call it off")
    assert {table.closure for table in await evening.tables()} == {Closure.CALLED_OFF}
    assert "called it off" in await evening.shown()
    assert not evening.podiums
    assert not await wins(world)
    assert "sheet is open" in said(await evening.organiser.slash("night"))
    await world.restart(down_for=8 * 24 * 3600)
    await world.bot.nights.discard_old()
    assert await world.bot.nights.store.snapshot(evening.id) is None


async def test_it_cannot_be_opened_in_a_thread_or_a_dm(evening):
    await evening.start(4)
    organiser, (thread,) = evening.organiser, evening.threads
    assert "ordinary text channel" in said(await organiser.slash("night", thread))
    assert "only in a server" in said(await organiser.slash_in_dm("night"))


async def test_the_standings_open_on_the_viewers_page(evening):
    await evening.start(22)
    standings = (await evening.press(last := evening.players[-1], "Standings")).response
    assert "P21 · **0** 👈" in text_of(standings)
    await last.press(standings, "Previous")
    assert "page 1 of 2" in text_of(standings)


async def test_a_paused_table_offers_no_resume_that_it_would_refuse(world, evening):
    await evening.start(4)
    await evening.organise("Pause")
    for message in (world.table_message(evening.threads[0]), evening.players[0].dm_hand):
        assert "when an organiser resumes" in text_of(message)
        assert "Resume" not in buttons_of(message)


async def test_a_result_by_dm_says_why_it_ended_and_what_comes_next(world, evening):
    await evening.start(8, stages=2)
    await evening.organise("Skip to the final", "Skip to the final")
    first, second = await evening.tables()
    first = await evening.play_round(first)
    winner = evening.seated(first)[first.match.outcome.winners[0]]
    result = winner.dm_hand
    assert "has called time" in text_of(result)
    assert "once every table has finished" in said(await winner.press(result, "What next?"))
    assert f"{winner.name} · **100** 👈" in said(await winner.press(result, "Standings"))
    await evening.play_round(second)
    assert "Your next table" in said(await winner.press(result, "What next?"))
    assert "no longer have" in said(await winner.press_id(result, f"night-leave:{evening.id}"))
