"""What decides a season, exclusions, and voiding all of a player's matches."""

import re

import pytest
from msgspec.structs import replace

from bot.league.tally import ALL_TIME, Decider, Sort
from bot.refusal import Refused
from bot.storage import rule_sets
from bot.storage.results import PRACTICE
from engine.options import PRESETS
from engine.rules import Scoring
from tests.harness import said, text_of
from tests.league.desk import (
    GUILD,
    USERS,
    administer,
    name_of,
    random_results,
    record,
    result,
    won_by,
)

ANN, BEN, CAT, DAN = USERS[:4]


async def recounted(desk):
    await desk.admin.mark_stale()
    await desk.league.recount(GUILD)
    return await desk.everything()


@pytest.mark.parametrize("by", [Sort.RATE, Sort.RATING])
async def test_a_season_goes_to_the_best_of_those_who_played_enough(desk, by):
    await desk.record(*(result(1, [ANN, BEN], n, points=1) for n in (1, 2, 3)))
    await desk.record(result(1, [BEN, ANN], 4, points=99))
    await desk.admin.set_decider(Decider(by, 4))
    await desk.league.recount(GUILD)
    await desk.record(*(result(2, [CAT, DAN], n, ends=n == 3) for n in (1, 2, 3)))
    shown = await desk.board(sort=None)
    assert shown.sort is by
    assert [row.user_id for row in shown.rows] == [ANN, BEN, CAT, DAN]
    assert [each.place for each in await desk.league.movements(2)] == [3, 4]

    season = await desk.admin.end_season(1)
    await desk.admin.set_decider(Decider())
    await desk.league.recount(GUILD)
    assert [row.user_id for row in await desk.league.boards.podium(season)] == [ANN, BEN]
    titles = [(await desk.league.boards.stats(GUILD, user, 0)).titles for user in (ANN, BEN, CAT)]
    assert titles == [[1], [], []]


@pytest.mark.parametrize("seed", range(2))
async def test_an_exclusion_survives_a_recount_and_is_undone_exactly(desk, seed):
    await desk.record(*random_results(seed, range(1, 15)))
    before = await desk.everything()
    await desk.admin.set_excluded(ANN, name_of(ANN), True)
    assert name_of(ANN) not in await desk.points() | await desk.points(ALL_TIME)
    await desk.admin.set_excluded(ANN, name_of(ANN), False)
    assert await desk.everything() == before

    await desk.admin.set_excluded(ANN, name_of(ANN), True)
    await desk.record(*random_results(seed, range(15, 25)))
    assert await desk.everything() == await recounted(desk)
    await desk.admin.set_excluded(ANN, name_of(ANN), False)
    assert await desk.everything() == await recounted(desk)


async def test_an_exclusion_outlasts_erasure_and_feeds_nobody_points(desk):
    await desk.admin.set_excluded(ANN, name_of(ANN), True)
    await desk.league.forget(ANN)
    await desk.record(result(1, [BEN, ANN], points=7), result(2, [CAT, ANN, DAN], points=9))
    assert await desk.points() == {name_of(CAT): 9, name_of(DAN): 0}
    assert (await desk.points(PRACTICE))[name_of(BEN)] == 7
    with pytest.raises(Refused):
        await desk.admin.set_excluded(ANN, name_of(ANN), True)
    await desk.admin.set_excluded(ANN, name_of(ANN), False)
    assert name_of(ANN) in await desk.points()


async def test_restoring_a_player_leaves_other_voids_alone(world, boss, ann, ben):
    await record(world, *(won_by(n, ann, ben, points=n) for n in (1, 2, 3)), won_by(4, boss, ben))
    await boss.press((await administer(boss, "void", match=1)).response, "Void match")
    question = (await administer(boss, "void-player", player=ann.member)).response
    assert "(**2**)" in text_of(question)
    await boss.press(question, "Void them all")
    board = said(await ben.slash("leaderboard"))
    assert "Ann" not in board
    assert "Boss" in board
    assert "no match here" in said(await administer(boss, "void-player", player=ann.member))
    question = (await administer(boss, "restore-player", player=ann.member)).response
    await boss.press(question, "Restore them all")
    assert "**Ann** · 5\N{NO-BREAK SPACE}points" in said(await ben.slash("leaderboard"))


async def test_voiding_a_player_tells_the_table_that_is_still_playing(world, boss, ann, ben):
    await world.deal([ann, ben], target="1000")
    await world.play_round()
    question = (await administer(boss, "void-player", player=ann.member)).response
    await boss.press(question, "Void them all")
    assert "voided your match 1" in text_of(world.messages()[-1])


async def test_each_change_is_logged_and_an_erased_name_leaves_the_log(world, boss, ann):
    await administer(boss, "decide", decided_by="rating", minimum_rounds=5)
    await administer(boss, "hints", enabled=False)
    await administer(boss, "exclude", player=ann.member)
    assert "Decided by rating, with at least 5 rounds" in said(await ann.slash("leaderboard"))
    log = said(await administer(boss, "log"))
    assert log.index("Excluded Ann") < log.index("Ruled out hints") < log.index("at least 5 rounds")
    await ann.press((await ann.slash("forget-me")).response, "Erase my data")
    assert "Excluded Former player" in said(await administer(boss, "log"))
    assert "already excluded" in said(await administer(boss, "exclude", player=ann.member))


@pytest.mark.parametrize("enabled", [True, False])
async def test_hints_can_be_ruled_out_whatever_the_host_chooses(world, boss, ann, ben, enabled):
    await administer(boss, "hints", enabled=enabled)
    await world.deal([ann, ben], hints="on")
    assert (await world.table()).hints_allowed is enabled


async def test_the_league_can_require_one_of_the_servers_rule_sets(world, boss, ann, ben):
    saved = rule_sets.RuleSet(1, "*Ours*", PRESETS["party"])
    await rule_sets.add(world.bot.database, world.guild.id, saved, replacing=False)
    assert "no rules called" in said(await administer(boss, "rules", allowed="Theirs"))
    assert "\\*Ours\\* rules" in said(await administer(boss, "rules", allowed="*ours*"))
    assert "league to \\*Ours\\*" in said(await administer(boss, "log"))
    await world.deal([ann, ben], preset="classic")
    assert not (await world.table()).is_league
    await world.deal([boss, world.player("Cat")], channel=world.guild.create_text_channel("more"))
    assert (await world.table()).is_league


@pytest.mark.parametrize("preset", ["countdown", "mau-mau"])
async def test_a_rounds_sum_follows_the_rules_played(world, ann, ben, preset):
    await world.deal([ann, ben], preset=preset)
    await world.play_round()
    worth = (await world.table()).match.outcome.points
    message = (await ann.slash("history", match=1)).response
    await ann.press_id(message, "moves:0:0:1:1:99")
    while "Final hands" not in text_of(message):
        await ann.press(message, "Previous")
    assert len(re.findall(rf"\b{worth} points?", text_of(message))) == 2


async def test_a_no_show_neither_is_rated_nor_feeds_a_rating(desk):
    (played,) = result(1, [ANN, BEN, CAT])
    *came, absent = played.participants
    stand_in = replace(absent, user_id=None, name="Walter", is_computer=True, left=True)
    await desk.record([replace(played, participants=(*came, stand_in))], result(2, USERS[4:6]))
    ratings = {row.user_id: row.tally.skill for row in (await desk.board()).rows}
    assert [ratings[ANN], ratings[BEN]] == [ratings[user] for user in USERS[4:6]]


async def test_where_the_lowest_score_wins_it_leads_the_sheet(desk):
    (played,) = result(1, [ANN, BEN], points=30, scoring=Scoring.LOWEST_WINS)
    ann, ben = played.participants
    await desk.record(
        [replace(played, participants=(replace(ben, score=30), replace(ann, score=0)))]
    )
    sheet = await desk.league.history.sheet(GUILD, 1)
    assert [each.user_id for each in sheet.participants] == [ANN, BEN]
