"""`/eights daily`, through the real bot."""

import asyncio
import re

import discord
import pytest
import sqlalchemy as sa

from bot.daily import game
from bot.daily.service import GRACE, KEPT_DAYS, date_of
from bot.storage.solo import daily as stored
from bot.storage.solo import schema
from bot.storage.solo.daily import Score, Verdict
from bot.tables.place import Place
from bot.tables.play import move
from bot.tables.table import Seat, Stage
from engine.players import cast
from engine.view import player_view
from tests.harness import CARD_LABEL, buttons_of, said, text_of
from tests.solo.days import today, until
from tests.tables.scenes import DAY, HOUR, forget, quit_match


@pytest.fixture(autouse=True)
async def morning(world):
    await until(world, 6 * HOUR)


async def begin(world, player, *, in_dm=False):
    await (player.slash_in_dm if in_dm else player.slash)("daily")
    (table,) = [t for t in await world.bot.tables.of_person(player.id) if t.daily]
    world.table_id = table.id
    return player.dm_hand if in_dm else player.channel_hand


async def finish(world, player, hand):
    while (await world.table()).stage is not Stage.CLOSED:
        await player.take_turn(hand)
    return text_of(hand)


async def play(world, player, **where):
    await finish(world, player, hand := await begin(world, player, **where))
    return hand


async def rows(world, table):
    return await world.bot.database.rows(sa.select(table))


async def record(world, player, days_ago, verdict, points=0):
    day, score = today(world) - days_ago, Score(verdict, points, 9)
    await world.bot.database.write(job=lambda db: stored.record(player.id, day, 1, score, db))


async def board(player, *, join=False):
    message = (await player.slash("daily", server_board=True)).response
    if join:
        await player.press(message, "Put me on this board")
    return message


async def test_everyone_gets_the_same_deal_in_private(world, ann, ben):
    hand = await begin(world, ann)
    anns = await world.table()
    await begin(world, ben, in_dm=True)
    assert (await world.table()).match == anns.match
    assert not world.messages()
    assert not ann.dms
    assert "Hint" not in buttons_of(hand)
    assert await world.bot.tables.in_channel(world.channel.id) is None
    await until(world, 2 * HOUR)
    await begin(world, ann)
    assert (await world.table()).match.round.stock != anns.match.round.stock


async def test_the_deal_depends_on_the_databases_secret(world, ann, ben):
    await begin(world, ann)
    anns = await world.table()
    await world.bot.notes.set("secret", "00" * 32)
    await world.restart()
    await begin(world, ben)
    assert (await world.table()).match.round.stock != anns.match.round.stock


async def test_it_waits_all_day_survives_a_kill_and_is_recorded_once(world, ann):
    await ann.take_turn(await begin(world, ann))
    before = await world.table()
    await world.wait(10 * HOUR)
    await world.restart()
    hand = await begin(world, ann, in_dm=True)
    assert await world.table() == before
    shown = await finish(world, ann, hand)
    assert "June with your cards" in shown
    assert "1 day in a row" in shown
    assert "Rematch" not in buttons_of(hand)
    assert "Review of round 1" in said(await ann.press(hand, "Review"))
    await world.restart()
    assert "June with your cards" in said(await ann.slash("daily"))
    assert len(await rows(world, schema.results)) == 1
    assert not await world.bot.tables.of_person(ann.id)


async def test_a_result_that_cannot_be_saved_takes_the_last_move_with_it(world, ann, monkeypatch):
    async def fail(*_):
        raise OSError("the disk is full")

    await begin(world, ann)
    with monkeypatch.context() as patch:
        patch.setattr(stored, "record", fail)
        with pytest.raises(Exception, match="the disk is full"):
            await play_as_june(world, ann)
    assert (await world.table()).stage is Stage.PLAYING
    await play_as_june(world, ann)
    assert "You did as well as June" in said(await ann.slash("daily"))


async def play_as_june(world, player):
    while (table := await world.table()).stage is not Stage.CLOSED:
        action = cast.choose(cast.Character.JUNE, player_view(table.match, game.PLAYER))
        await world.rig(lambda change, action=action: move(change, player.id, action))


async def test_two_starts_at_once_make_one_game(world, ann):
    place, seat = Place(world.guild.id, world.channel.id), Seat("Ann", ann.id)
    with world.env._bot_scope():
        starts = [world.bot.services.daily.play(table_id, place, seat) for table_id in (1, 2)]
        first, second = await asyncio.gather(*starts)
    assert first.id == second.id
    assert len(await world.bot.tables.of_person(ann.id)) == 1


async def test_leaving_uses_up_the_try(world, ann):
    hand = await begin(world, ann)
    await quit_match(ann)
    assert text_of(hand).startswith("You did not finish this deal.\n### Daily deal")
    shown = said(await ann.slash("daily"))
    assert "not finished" in shown
    assert "in a row" not in shown


@pytest.mark.parametrize("finishes", [True, False])
async def test_the_try_outlasts_an_erasure_for_that_day_only(world, ann, finishes):
    await (play if finishes else begin)(world, ann)
    await board(ann, join=True)
    await forget(ann)
    for table in (schema.results, schema.board_members, schema.tips_seen):
        assert not await rows(world, table)
    assert "had today's try" in said(await ann.slash("daily"))
    await until(world, 2 * HOUR)
    assert not await rows(world, schema.tries)
    assert "Draw" in buttons_of(await begin(world, ann))


async def test_a_game_may_be_finished_for_an_hour_after_midnight(world, ann, ben):
    await until(world, DAY - 60)
    await begin(world, ben)
    await begin(world, ann)
    await world.wait(GRACE / 2)
    hand = await begin(world, ann)
    assert "yesterday's deal" in text_of(hand)
    await finish(world, ann, hand)
    assert "2 days in a row" in text_of(await play(world, ann))
    await world.wait(GRACE)
    missed = await world.bot.services.daily.store.result(ben.id, (await world.table()).daily - 1)
    assert missed.score.verdict is Verdict.UNFINISHED


async def test_a_missed_or_unfinished_day_ends_a_streak_and_the_best_is_kept(world, ann):
    for days_ago in (7, 6, 5, 3):
        await record(world, ann, days_ago, Verdict.LOST)
    await record(world, ann, 2, Verdict.UNFINISHED)
    await record(world, ann, 1, Verdict.WON)
    assert "2 days in a row · best 3" in text_of(await play(world, ann))


async def test_share_posts_one_line_without_cards_or_points(world, ann, ben):
    hand = await play(world, ann)
    await ann.press(hand, "Share")
    assert "already shared" in said(await ann.press(hand, "Share"))
    (line,) = world.messages()
    assert re.search("Ann (won|lost)", line.content)
    assert not CARD_LABEL.search(line.content)
    assert "point" not in line.content
    table = await world.table()
    assert "no result" in said(await ben.press_id(line, f"daily-share:{table.daily}"))
    assert "only the rounds" in said(await ben.press_id(line, f"review:{table.id}:1"))
    for command in ("history", "leaderboard"):
        assert "Ann" not in said(await ben.slash(command))


async def test_a_board_lists_those_who_chose_it_to_those_who_have_played(world, ann, ben, cat):
    await record(world, ann, 0, Verdict.LOST, 12)
    await record(world, ben, 0, Verdict.WON, 31)
    await board(ann, join=True)
    assert "Ben" not in text_of(await board(ann))
    bens = await board(ben, join=True)
    assert re.search("🥇 \\*\\*Ben.*31.points\n🥈 Ann.*lost.by.12", text_of(bens))
    unplayed = text_of(await board(cat))
    assert "2 members have played" in unplayed
    assert "points" not in unplayed
    await ben.press(bens, "Take me off this board")
    assert "Ben" not in text_of(await board(ann))
    elsewhere = world.env.create_guild()
    assert not await world.bot.services.daily.store.day_board(elsewhere.id, today(world))
    assert "only in a server" in said(await ann.slash_in_dm("daily", server_board=True))


async def test_the_month_starts_on_the_first(world, ann):
    await world.wait(2 * DAY)
    day_of_month = date_of(today(world)).day
    for days_ago in range(day_of_month + 1, -1, -1):
        await record(world, ann, days_ago, Verdict.WON, 10)
    shown = text_of(await board(ann, join=True)).replace("\N{NO-BREAK SPACE}", " ")
    assert f"won {day_of_month} of {day_of_month} · {10 * day_of_month} points" in shown


async def test_results_and_places_are_kept_for_a_limited_time(world, ann, ben):
    daily = world.bot.services.daily
    for player, days_ago in ((ann, KEPT_DAYS), (ben, KEPT_DAYS - 1)):
        await record(world, player, days_ago, Verdict.WON)
        await daily.store.join_board(
            world.guild.id, player.id, player.name, today(world) - days_ago
        )
    await world.wait(2 * HOUR)
    for table in (schema.results, schema.board_members):
        assert [row.user_id for row in await rows(world, table)] == [ben.id]
    await daily.erase_guild(world.guild.id)
    assert not await rows(world, schema.board_members)


async def test_a_game_begun_in_one_server_is_finished_in_another(world, ann):
    await ann.take_turn(await begin(world, ann))
    other = world.env.create_guild()
    channel, ann.member = other.create_text_channel("cards"), other.add_member(ann.user)
    hand = (await ann.slash("daily", channel)).response
    assert "June with your cards" in await finish(world, ann, hand)


async def test_someone_who_may_not_write_in_a_channel_cannot_share_there(world, ann):
    await record(world, ann, 0, Verdict.WON)
    muted = {ann.member: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("news", overwrites=muted)
    result = (await ann.slash("daily", channel)).response
    assert "may not send messages" in said(await ann.press(result, "Share"))
    assert not world.messages(channel)
