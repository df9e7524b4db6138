"""Seasons, by hand and by the month."""

import pytest

from bot.league.tally import ALL_TIME
from bot.refusal import Refused
from tests.league.desk import USERS, moment, name_of, result

A, B, C, D = USERS[:4]
CHANNEL = 5


async def winners(desk, board):
    return [name for name, points in (await desk.points(board)).items() if points]


async def test_a_season_is_kept_and_ratings_carry_over(desk):
    await desk.record(result(1, [A, B], points=30), result(2, [C, D], points=20))
    first = (await desk.board()).rows
    podium = await desk.league.boards.podium(await desk.admin.end_season(1))
    assert [row.name for row in podium] == [name_of(A), name_of(C)]  # no medal for no points

    await desk.record(result(1, [A, B], 2, points=5))
    assert (await desk.board(1)).rows == first
    leader = (await desk.board()).rows[0].tally
    assert (leader.points, leader.skill.rounds) == (5, 2)
    assert leader.skill.rating > first[0].tally.skill.rating
    assert (await desk.points(ALL_TIME))[name_of(A)] == 35


async def test_a_season_ends_once_and_only_after_play(desk):
    await desk.record(result(1, [A, B]))
    await desk.admin.end_season(1)
    await desk.record(result(2, [A, B], is_league=False))
    for season, reason in ((1, "season-over"), (2, "season-empty")):
        with pytest.raises(Refused, match=reason):
            await desk.admin.end_season(season)
    with pytest.raises(Refused, match="no-season"):
        await desk.board(3)


async def test_a_round_lands_in_its_month_however_late_the_month_is_closed(desk):
    await desk.admin.set_monthly(True, CHANNEL, "en")
    await desk.record(
        result(1, [A, D], at=moment(2027, 1, 31, 23, 59, 58)),
        result(2, [B, D], at=moment(2027, 2, 1)),
        result(3, [C, D], at=moment(2027, 1, 31, 23, 59, 59)),  # overtaken on its way in
    )
    assert sorted(await winners(desk, 1)) == [name_of(A), name_of(C)]
    assert await winners(desk, 2) == [name_of(B)]

    desk.now = moment(2027, 2, 1, 9)
    ((state, season),) = await desk.league.close_due_seasons()
    assert (state.channel_id, season.number, season.ended) == (CHANNEL, 1, moment(2027, 2, 1))
    assert await desk.league.close_due_seasons() == [(state, season)]
    await desk.league.mark_announced(season)
    assert await desk.league.close_due_seasons() == []


async def test_months_without_play_make_no_seasons(desk):
    await desk.admin.set_monthly(True, CHANNEL, "en")
    await desk.record(result(1, [A, B]))
    for desk.now in (moment(2027, 2, 1), moment(2027, 3, 1), moment(2027, 12, 31)):
        await desk.league.close_due_seasons()
    league = (await desk.board()).league
    assert (league.season, league.started) == (2, moment(2027, 12, 1))
    assert league.closes == moment(2028, 1, 1)


async def test_monthly_seasons_can_be_switched_off(desk):
    await desk.admin.set_monthly(True, CHANNEL, "en")
    await desk.record(result(1, [A, B]))
    await desk.admin.set_monthly(False, CHANNEL, "en")
    desk.now = moment(2027, 2, 2)
    assert await desk.league.close_due_seasons() == []
    assert (await desk.board()).league.season == 1
