"""Leaderboards, stats and what a match moved."""

import pytest

from bot.league.ratings import PROVISIONAL_ROUNDS, START
from bot.league.tally import ALL_TIME, ROUNDS_FOR_A_RATE, Sort
from bot.refusal import Refused
from bot.storage.results import PRACTICE
from tests.league.desk import GUILD, OTHER_GUILD, USERS, name_of, result

A, B, C, D = USERS[:4]


async def test_places_are_shared_across_pages_and_your_own_row_is_found(desk):
    points = [90 - n for n in range(8)] + [50] * 5 + [40 - n for n in range(12)]
    await desk.record(
        *(result(n + 1, [USERS[n], USERS[29]], points=p) for n, p in enumerate(points))
    )

    pages = [await desk.board(page=page, viewer=USERS[29]) for page in range(3)]
    rows = [row for page in pages for row in page.rows]
    assert [row.place for row in rows] == [*range(1, 9), *[9] * 5, *range(14, 27)]
    assert len({row.name for row in rows}) == pages[0].size == 26
    assert pages[0].own == rows[-1]
    assert (await desk.board(page=99)).page == 2
    for user in USERS[8:13]:
        mine = await desk.board(page=None, viewer=user)
        assert mine.own in mine.rows


@pytest.mark.parametrize(
    ("sort", "needed"), [(Sort.RATE, ROUNDS_FOR_A_RATE), (Sort.RATING, PROVISIONAL_ROUNDS)]
)
async def test_a_lucky_newcomer_ranks_below_those_who_have_played_enough(desk, sort, needed):
    await desk.record(*(result(1, [A, B], n) for n in range(1, needed)), result(2, [C, D]))
    assert [row.name for row in (await desk.board(sort=sort)).rows][-1] in map(name_of, [B, D])
    await desk.record(result(1, [A, B], needed))
    order = [row.name for row in (await desk.board(sort=sort)).rows]
    assert order == [name_of(user) for user in (A, B, C, D)]


async def test_a_round_that_does_not_count_touches_only_its_leavers(desk):
    await desk.record(result(1, [B, A]))
    before = await desk.everything()
    await desk.record(result(2, [A, C, B], counts=False, left=[B]))
    after = await desk.everything()

    assert after.keys() == before.keys()
    assert after[name_of(A), name_of(B)] == (0, 1)
    for board in (1, ALL_TIME):
        assert after[board, Sort.POINTS, name_of(A)] == before[board, Sort.POINTS, name_of(A)]
        (_, was), (_, now) = (each[board, Sort.POINTS, name_of(B)] for each in (before, after))
        assert (now.rounds.played, now.rounds.won, now.points) == (2, 1, was.points)
        assert now.skill.rating < was.skill.rating


async def test_leavers_lose_rating_even_if_nobody_stayed(desk):
    await desk.record(result(1, [A, B], counts=False, left=[A, B]))
    one, other = (row.tally for row in (await desk.board()).rows)
    assert one == other
    assert (one.points, one.rounds.won) == (0, 0)
    assert one.skill.rating < START


async def test_practice_and_other_servers_are_kept_apart(desk):
    await desk.record(result(1, [A, B], is_league=False), result(2, [A, B], guild_id=OTHER_GUILD))
    assert await desk.points(PRACTICE) == {name_of(A): 10, name_of(B): 0}
    assert await desk.points() == await desk.points(ALL_TIME) == {}
    assert await desk.league.movements(1) == []
    with pytest.raises(Refused, match="no-match"):
        await desk.league.history.sheet(GUILD, 2)


async def test_a_new_name_replaces_the_old(desk):
    await desk.record(result(1, [A, B]), result(2, [A, B], names={A: "Zoë"}))
    assert await desk.points() == {"Zoë": 20, name_of(B): 0}


async def test_a_match_shows_how_ratings_and_places_moved(desk):
    await desk.record(result(1, [A, D], points=30), result(2, [B, D], points=20))
    before = {row.name: row.tally.skill.rating for row in (await desk.board()).rows}
    await desk.record(result(3, [A, B, C], points=5), result(3, [B, A, C], 2, points=40, ends=True))

    moved = await desk.league.movements(3)
    assert [(m.name, m.place_before, m.place) for m in moved] == [
        (name_of(B), 2, 1),
        (name_of(A), 1, 2),
        (name_of(C), None, 3),
    ]
    assert all(m.rating - m.rating_change == before.get(m.name, 1000) for m in moved)


async def test_the_viewer_is_always_among_a_players_rivals(desk):
    await desk.record(result(1, USERS[:7]), result(1, USERS[:7], 2), result(2, [USERS[9], A]))
    rivalries = (await desk.league.boards.stats(GUILD, A, USERS[9])).rivalries
    assert [(each.ahead, each.behind) for each in rivalries] == [(0, 1)] + [(2, 0)] * 4


async def test_history_is_paged_newest_first(desk):
    await desk.record(*(result(n, [A, B if n % 2 else C]) for n in range(1, 13)))

    async def listed(user, page):
        recent = await desk.league.history.recent(GUILD, user, page)
        return [sheet.latest.match for sheet in recent.sheets], recent.has_older

    assert await listed(None, 0) == ([12, 11, 10, 9, 8], True)
    assert await listed(None, 2) == ([2, 1], False)
    assert await listed(B, 0) == ([11, 9, 7, 5, 3], True)
    assert await listed(B, 1) == ([1], False)
    assert await listed(D, 0) == await listed(None, 9) == ([], False)
