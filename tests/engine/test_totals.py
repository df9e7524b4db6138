"""Lowest wins and Countdown."""

import pytest
from msgspec.structs import replace

from engine import match as matches
from engine.cards import Rank
from engine.options import PRESETS
from engine.rules import BY_SIDES, Queens, Rules, Scoring, Twos
from engine.state import OPEN
from engine.view import public_view
from tests.engine.positions import after, match_after, match_at, offers, position

LOWEST = {"scoring": Scoring.LOWEST_WINS, "pile": "7h"}


class TestLowestWins:
    def ended(self, scores, left=()):
        state = replace(position("3h", "kc 2c", "8s", **LOWEST), left=left)
        return match_after(match_at(state, scores), "3h")

    def test_each_loser_adds_their_own_cards_and_the_leagues_points_are_as_ever(self):
        match = self.ended((5, 0, 10))
        assert (match.scores, match.winners, match.outcome.points) == ((5, 12, 60), None, 62)
        assert public_view(match).changes == (0, 12, 50)

    def test_the_lowest_total_wins_when_someone_reaches_the_target(self):
        assert self.ended((40, 20, 50)).winners == (1,)

    def test_level_leaders_play_on(self):
        assert self.ended((32, 20, 50)).winners is None

    def test_an_absent_player_does_not_win_the_match(self):
        assert self.ended((40, 20, 50), left=(1,)).winners == (0,)

    def test_partners_each_carry_both_hands(self):
        state = position("3h", "kc", "", "2c", teams=True, **LOWEST)
        assert match_after(match_at(state), "3h").scores == (0, 12, 0, 12)

    def test_a_latecomer_starts_on_the_highest_total(self):
        assert matches.deal_next(self.ended((5, 0, 10)), 1)[0].scores == (5, 12, 60, 60)

    @pytest.mark.parametrize("players", [2, 5])
    def test_the_default_target_is_100_at_any_size(self, players):
        rules = Rules(scoring=Scoring.LOWEST_WINS, target=BY_SIDES)
        assert matches.start(rules, players, "seed")[0].round.rules.target == 100


class TestCountdown:
    def table(self, levels, *hands, **rules):
        state = position(*hands, pile="7h", scoring=Scoring.COUNTDOWN, **rules)
        return replace(state, levels=tuple(map(Rank, levels)))

    def won(self, levels):
        return match_after(match_at(self.table(levels, "kh", "5c 8c", "9d"), levels), "kh")

    @pytest.mark.parametrize("level", [8, 5, 3])
    def test_everyone_starts_on_the_chosen_level(self, level):
        match, _ = matches.start(replace(PRESETS["countdown"], start_level=level), 3, "seed")
        assert match.scores == tuple(map(len, match.round.hands)) == (level,) * 3

    def test_the_winner_drops_a_level_and_is_dealt_fewer_cards(self):
        match = self.won((4, 5, 2))
        assert (match.scores, match.winners) == ((3, 5, 2), None)
        assert tuple(map(len, matches.deal_next(match, 1)[0].round.hands)) == (3, 5, 2, 5)

    def test_winning_at_level_one_wins_the_match(self):
        assert self.won((1, 5, 1)).winners == (0,)

    def test_a_card_is_worth_fifty_only_to_a_player_on_its_level(self):
        match = self.won((8, 5, 2))
        assert match.outcome.points == 50 + 8 + 9
        assert public_view(match).points(1, match.outcome.hands[1]) == 58

    def test_others_may_match_a_wild_card_by_rank_after_a_suit_is_named(self):
        state = self.table((5, 1), "5c 8c kd", "5d 8h ah 3s")
        assert offers(state, "5c>h 5c>c 5c>d 5c>s")
        assert offers(after(state, "5c>s"), "ah>h ah>c ah>d ah>s 5d 3s draw")

    def test_a_players_wild_rank_has_no_effect_and_answers_none(self):
        state = self.table((2, 8), "2h 2c kd", "2d 3s", twos=Twos.DRAW_TWO)
        assert after(state, "2h>h").phase == OPEN
        assert offers(after(state, "2h>h 2d"), "draw")

    def test_an_eight_can_have_an_effect_for_those_on_other_levels(self):
        state = self.table((7, 8), "8h kd", "3s", queens=Queens.SKIP, skip_rank=Rank.EIGHT)
        assert after(state, "8h").turn == 0

    def test_no_starter_is_buried(self):
        starts = [matches.start(PRESETS["countdown"], 2, str(seed))[0] for seed in range(200)]
        assert {match.round.pile[0].rank for match in starts} == set(Rank)
