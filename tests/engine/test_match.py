import pytest
from msgspec import json

from engine import match as matches
from engine.actions import Refusal
from engine.cards import Suit, cards
from engine.events import CameBack, Dealt, Drew, Ending, Event, Left, Played, TimedOut
from engine.rules import BY_SIDES, CLASSIC, SINGLE_ROUND, EmptyStock, Rules
from engine.view import player_view, public_view
from tests.engine.positions import action, match_after, match_at, offers, position


def about_to_win(scores=None, dealer=0, **rules):
    """Seat 0 goes out with the Three of Hearts, for 15 points."""
    return match_at(position("3h", "kd", "5s", pile="7h", **rules), scores, dealer)


def won(*args, **rules):
    return match_after(about_to_win(*args, **rules), "3h")


def team_match():
    return match_at(position("3h", "4h kd", "5h", "2s", pile="7h", teams=True))


def leave(match, *seats, for_good=True):
    for seat in seats:
        match, _ = matches.leave(match, seat, for_good=for_good)
    return match


def dealt(match, newcomers=0):
    return matches.deal_next(match, newcomers)[0]


class TestDealing:
    def test_the_seed_chooses_the_first_dealer(self):
        assert {matches.start(CLASSIC, 4, str(seed))[0].dealer for seed in range(40)} == {
            0,
            1,
            2,
            3,
        }
        assert matches.start(CLASSIC, 4, "seed") == matches.start(CLASSIC, 4, "seed")

    @pytest.mark.parametrize(("players", "teams"), [(1, False), (9, False), (3, True), (6, True)])
    def test_a_table_that_the_rules_cannot_seat_is_refused(self, players, teams):
        with pytest.raises(ValueError, match=f"cannot seat {players}"):
            matches.start(Rules(teams=teams), players, "seed")

    @pytest.mark.parametrize(
        ("players", "teams", "target"), [(2, False, 100), (8, False, 400), (4, True, 100)]
    )
    def test_fifty_a_side_is_fixed_at_the_first_deal(self, players, teams, target):
        match, _ = matches.start(Rules(teams=teams, target=BY_SIDES), players, "seed")
        assert match.round.rules.target == target

    def test_what_the_first_release_saved_keeps_its_meaning(self):
        assert json.decode("{}", type=Rules).target == 100
        assert json.decode('["leave",1,true]', type=Event) == Left(1, for_good=True)

    def test_the_deal_moves_one_seat_left(self):
        assert [dealt(won(dealer=dealer)).dealer for dealer in range(3)] == [1, 2, 0]

    def test_a_new_round_keeps_the_scores_and_starts_a_new_record(self):
        match = dealt(won((1, 2, 3)))
        assert (match.number, match.scores) == (2, (16, 2, 3))
        assert match.record == (Dealt(1, match.round.pile[0], hand_size=5),)

    @pytest.mark.parametrize("named", Suit)
    def test_a_named_suit_does_not_outlive_its_round(self, named):
        state = position("8s 2h 2c 2d 2s", f"3{named}", pile="7h")
        state = dealt(match_after(match_at(state), f"8s>{named} 3{named}")).round
        assert state.suit is state.pile[-1].suit

    def test_there_is_no_deal_during_a_round_or_after_the_match(self):
        for match in (about_to_win(), won((99, 0, 0))):
            with pytest.raises(ValueError, match="only between the rounds"):
                dealt(match)

    def test_newcomers_sit_at_the_end_with_no_points(self):
        match = dealt(won((1, 2, 3), dealer=2), newcomers=2)
        assert (match.scores, match.dealer) == ((16, 2, 3, 0, 0), 3)

    @pytest.mark.parametrize(("dealer", "next_dealer"), [(0, 1), (1, 1), (2, 0)])
    def test_an_empty_seat_is_dropped_and_the_deal_passes_it(self, dealer, next_dealer):
        match = dealt(leave(won((1, 2, 3), dealer), 1))
        assert (match.scores, match.dealer, match.gone) == ((16, 3), next_dealer, ())


class TestWinning:
    def test_the_match_ends_when_the_target_is_reached(self):
        assert won((84, 0, 0)).winners is None
        assert won((85, 0, 0)).winners == (0,)
        assert won((85, 0, 0), target=300).winners is None

    def test_level_leaders_play_another_round(self):
        match = match_at(position("kc", "qd", "5s 5d", pile="7h"), (95, 95, 0))
        match = match_after(match, "pass pass pass")
        assert (match.scores, match.winners) == ((105, 105, 0), None)

    def test_the_leader_wins_even_if_another_player_took_the_round(self):
        assert won((90, 110, 0)).winners == (1,)

    def test_a_single_round_ends_the_match_and_can_be_shared(self):
        assert won(target=SINGLE_ROUND).winners == (0,)
        match = match_at(position("kc", "qd", pile="7h", target=SINGLE_ROUND))
        assert match_after(match, "pass pass").winners == (0, 1)

    def test_partners_each_carry_the_teams_score_and_win_together(self):
        match = match_after(match_at(team_match().round, (90, 0, 90, 0)), "3h 4h 5h")
        assert (match.scores, match.winners) == ((102, 0, 102, 0), (0, 2))

    @pytest.mark.parametrize("target", [SINGLE_ROUND, 25])
    def test_a_round_cut_short_has_no_winner_and_no_points(self, target):
        match, _ = matches.cut_short(leave(about_to_win((0, 50, 0), target=target), 2))
        assert (match.scores, match.winners) == ((0, 50, 0), None)
        assert (match.outcome.winners, match.outcome.places) == ((), (1, 1, 3))

    def test_a_result_stands_when_the_winner_leaves_afterwards(self):
        match = leave(won((99, 0, 0)), 0, 1)
        assert match.winners == (0,)
        assert matches.cut_short(match) == (match, [])


class TestLeaving:
    @pytest.mark.parametrize("for_good", [True, False])
    def test_no_card_vanishes_and_the_turn_order_holds(self, for_good):
        before = about_to_win()
        match, events = matches.leave(before, 0, for_good=for_good)
        assert events == [Left(0, for_good)]
        assert (match.round.hands, match.round.turn) == (before.round.hands, 0)

    def test_a_leaver_places_last_and_their_cards_still_count(self):
        result = match_after(leave(about_to_win(), 2), "3h").outcome
        assert (result.places, result.points) == ((1, 2, 3), 15)

    def test_play_goes_on_when_a_stand_in_goes_out(self):
        match = match_after(leave(match_at(position("3h", "kh", "5s", pile="7h")), 0), "3h")
        assert (match.outcome, match.round.turn) == (None, 1)
        match = match_after(match, "kh")
        assert (match.scores, match.outcome.places) == ((0, 5, 0), (3, 1, 2))

    def test_a_stand_ins_last_eight_names_a_suit_if_play_goes_on(self):
        match = leave(match_at(position("8s", "kh", "5s", pile="7h")), 0)
        assert offers(match.round, "8s>h 8s>c 8s>d 8s>s")

    @pytest.mark.parametrize("target", [SINGLE_ROUND, 100])
    def test_the_round_is_unscored_when_that_leaves_one_side_holding_cards(self, target):
        match = match_at(position("3h", "kh", pile="7h", target=target))
        match = match_after(leave(match, 0, for_good=False), "3h")
        assert (match.outcome.ending, match.outcome.winners) == (Ending.STAND_IN_OUT, ())
        assert (match.scores, match.winners, dealt(match).number) == ((0, 0), None, 2)

    def test_a_player_who_takes_the_seat_back_can_win(self):
        match, events = matches.come_back(leave(about_to_win(), 0, for_good=False), 0)
        assert (events, match_after(match, "3h").scores) == ([CameBack(0)], (15, 0, 0))

    def test_a_seat_that_was_played_out_or_left_for_good_cannot_be_taken_back(self):
        played_out = match_after(leave(about_to_win(), 0, for_good=False), "3h")
        for match in (played_out, leave(about_to_win(), 0)):
            assert matches.come_back(match, 0) == (match, [])

    def test_a_leaver_cannot_win_a_blocked_round(self):
        match = leave(match_at(position("ac", "kd", "5s", pile="7h")), 0)
        assert match_after(match, "pass pass pass").outcome.winners == (2,)

    def test_a_leaver_cannot_win_the_match(self):
        assert match_after(leave(about_to_win((90, 200, 0)), 1), "3h").winners == (0,)

    def test_the_last_player_left_can_play_the_round_out(self):
        match = leave(about_to_win(), 1, 2)
        assert (match.outcome, matches.sides_left(match)) == (None, [(0,)])
        assert match_after(match, "3h").scores == (15, 0, 0)

    def test_leaving_twice_changes_nothing(self):
        match = leave(about_to_win(), 1)
        assert matches.leave(match, 1, for_good=True) == (match, [])

    def test_a_seat_that_timed_out_forfeits_nothing_and_is_dealt_in_again(self):
        match = match_after(leave(about_to_win(), 1, 2, for_good=False), "3h")
        assert (match.outcome.places, match.winners) == ((1, 2, 2), None)
        assert (len(dealt(match).scores), dealt(match).round.left) == (3, ())

    def test_a_team_plays_on_without_one_partner_who_places_last_each_round(self):
        match = match_after(leave(team_match(), 0), "3h 4h 5h")
        assert (match.scores, match.outcome.places) == ((12, 0, 12, 0), (4, 2, 1, 2))
        assert (len(dealt(match).scores), dealt(match).round.left) == (4, (0,))

    def test_a_team_of_stand_ins_cannot_win(self):
        match = match_after(leave(team_match(), 0, 2), "3h 4h 5h")
        assert (match.outcome.ending, match.scores) == (Ending.STAND_IN_OUT, (0, 0, 0, 0))


class TestRecordAndViews:
    def test_a_move_made_twice_counts_once(self):
        match = match_after(match_at(position("3h 3h kc", "kd", pile="7h")), "3h")
        assert matches.apply(match, 0, action("3h")) is Refusal.NOT_YOUR_TURN

    def test_the_record_names_whoever_acted(self):
        match = match_at(position("3h kc", "kd", pile="7h", stock="2c"))
        match, _ = matches.note(match, TimedOut(0))
        assert match_after(match, "3h").record == (TimedOut(0), Played(0, cards("3h"), None, 1))

    def test_the_table_cannot_tell_drawing_by_choice_from_being_stuck(self):
        rest = {"pile": "7h", "stock": "2c 4h 5h", "empty_stock": EmptyStock.NO_RESHUFFLE}
        by_choice = match_after(match_at(position("3h", "kd", **rest)), "draw draw")
        stuck = match_after(match_at(position("3s", "kd", **rest)), "draw")
        assert public_view(by_choice) == public_view(stuck)
        assert stuck.record == (Drew(0, 2),)

    def test_only_the_player_who_drew_sees_the_cards(self):
        match = match_after(match_at(position("3s", "kd", pile="7h", stock="2c 4h 5h")), "draw")
        mine, theirs = player_view(match, 0), player_view(match, 1)
        assert (mine.just_drawn, mine.must_play) == (cards("2c 4h"), *cards("4h"))
        assert (theirs.just_drawn, theirs.must_play, theirs.legal) == ((), None, ())

    def test_a_log_line_shows_neither_cards_nor_seed(self):
        match, _ = matches.start(CLASSIC, 2, "secret")
        assert f"{match} {match.round}" == "<Match, round 1> <Round>"
