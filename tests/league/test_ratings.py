"""Ratings for any table, for teams and for leavers."""

from statistics import fmean

import pytest

from bot.league import ratings
from bot.league.ratings import Skill
from bot.league.tally import Tally
from bot.storage.results import Participant
from tests.bench import league_ratings


def rated(places, sides=None):
    seats = [
        Participant(n + 1, "", False, sides[n] if sides else n, place, place == 1, 0, 0, False)
        for n, place in enumerate(places)
    ]
    return [skill.rating for skill in ratings.rate(seats, [Skill()] * len(seats))]


@pytest.mark.parametrize("players", range(2, 9))
def test_a_better_place_earns_more_at_any_table(players):
    after = rated(range(players, 0, -1))
    assert after == sorted(set(after))
    assert after[0] < ratings.START < after[-1]


def test_players_who_are_level_move_alike():
    first, second, third = rated([1, 2, 2])
    assert first > ratings.START > second == third


def test_partners_move_together():
    a, b, c, d = rated([1, 3, 1, 3], sides=[0, 1, 0, 1])
    assert a == c > ratings.START > b == d


def test_a_partner_who_left_loses_and_changes_nothing_for_the_others():
    winner, loser, *_ = rated([1, 3, 1, 3], sides=[0, 1, 0, 1])
    assert rated([1, 2, 4, 2], sides=[0, 1, 0, 1]) == [winner, loser, loser, loser]


def test_a_trail_stays_short_and_spans_the_whole_career():
    career = Tally()
    for rounds in range(1, 3001):
        career.move_to(Skill(rounds, 1, rounds), at=rounds)
        assert min(rounds, 32) <= len(career.trail) <= 64
    assert [point.rounds for point in career.trail] == [*range(64, 3000, 64), 3000]


def test_ratings_recover_the_order_of_players_of_known_strength():
    leagues = [league_ratings.play_league(seed, rounds_each=400) for seed in range(4)]
    finals = [next(league_ratings.strengths(rounds, ratings.MODEL, [400])) for rounds in leagues]
    assert fmean(map(league_ratings.pairs_in_order, finals)) >= league_ratings.REQUIRED
