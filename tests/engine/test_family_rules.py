"""Wild ranks, moved effects, the Queen of Spades, larger deals and limits on drawing."""

import pytest

from engine import match as matches
from engine.actions import Refusal
from engine.cards import Rank
from engine.events import Drew, Reversed, Skipped, TookCards
from engine.house.dealing import deal
from engine.rules import HAND_LIMIT, Aces, Deal, Drawing, Eights, QueenOfSpades, Queens, Rules, Twos
from engine.state import OPEN, OwesCards, OwesPair
from tests.engine.positions import after, hand, offers, outcome, play, position, refusal

FIVE = {"queen_of_spades": QueenOfSpades.DRAW_FIVE, "stock": "3c 4c 5c 6c 7c 9c 10c jc kc ac"}


class TestWildRank:
    def test_it_goes_on_anything_and_names_a_suit_and_an_eight_does_not(self):
        state = position("jc 8c 8h", "kd", pile="7h", wild_rank=Rank.JACK)
        assert offers(state, "8h jc>h jc>c jc>d jc>s")

    def test_it_is_worth_fifty_and_an_eight_eight(self):
        assert outcome(position("3h", "jc 8c", pile="7h", wild_rank=Rank.JACK), "3h").points == 58

    def test_it_plays_as_the_table_plays_eights(self):
        state = position("jc jh", "kd", pile="7h", wild_rank=Rank.JACK, eights=Eights.ON_SUIT)
        assert offers(state, "jh>h jh>c jh>d jh>s")

    def test_it_is_buried_as_a_starter_and_an_eight_is_not(self):
        deals = [deal(Rules(wild_rank=Rank.JACK), 2, 0, str(seed)) for seed in range(200)]
        assert {state.pile[0].rank for state in deals} == set(Rank) - {Rank.JACK}

    def test_it_is_no_part_of_a_pair(self):
        state = position("2h kc", "jh 5h 8h", pile="7h", wild_rank=Rank.JACK, twos=Twos.PLAY_TWO)
        assert offers(after(state, "2h"), "5h+8h 8h+5h draw")


class TestMovedEffects:
    def table(self, **rules):
        return position("9h qh ah 2h kc", "9c 2c 5c", "kd", pile="7h", **rules)

    def test_skip(self):
        state = self.table(queens=Queens.SKIP, skip_rank=Rank.NINE)
        assert (after(state, "9h").turn, after(state, "qh").turn) == (2, 1)

    def test_reverse(self):
        state = self.table(aces=Aces.REVERSE, reverse_rank=Rank.NINE)
        assert (after(state, "9h").turn, after(state, "ah").turn) == (2, 1)

    def test_draw_two_is_answered_by_its_new_rank(self):
        state = self.table(twos=Twos.DRAW_TWO, two_rank=Rank.NINE)
        assert offers(after(state, "9h"), "9c draw")
        assert after(state, "2h").phase == OPEN

    def test_a_pair_must_fit_its_new_rank(self):
        state = self.table(twos=Twos.PLAY_TWO, two_rank=Rank.NINE)
        assert offers(after(state, "9h"), "9c+2c 9c+5c draw")


class TestQueenOfSpades:
    def test_the_next_player_takes_five_with_no_answer_and_loses_the_turn(self):
        state, events = play(position("qs kd", "qh 2s", "kh", pile="7s", **FIVE), "qs")
        assert events[1:] == [TookCards(1, 5), Skipped(1)]
        assert (state.hands[1], state.turn, state.phase) == (hand("qh 2s 3c 4c 5c 6c 7c"), 2, OPEN)

    @pytest.mark.parametrize(
        "rule",
        [
            {"queens": Queens.SKIP},
            {"aces": Aces.REVERSE, "reverse_rank": Rank.QUEEN},
            {"twos": Twos.DRAW_TWO, "two_rank": Rank.QUEEN},
        ],
    )
    def test_she_has_no_other_effect(self, rule):
        state = after(position("qs kd", "3h", "kh", "4h", pile="7s", **FIVE, **rule), "qs")
        assert (len(state.hands[1]), state.turn, state.phase, state.direction) == (6, 2, OPEN, 1)

    def test_she_answers_no_debt(self):
        rule = {"twos": Twos.DRAW_TWO, "two_rank": Rank.QUEEN}
        assert offers(after(position("qh kd", "qs 3d", pile="7h", **FIVE, **rule), "qh"), "draw")

    def test_she_costs_nothing_as_the_last_card_of_a_round(self):
        assert outcome(position("qs", "3h", pile="7s", **FIVE), "qs").points == 3

    def test_in_a_pair_she_acts_only_on_top(self):
        state = after(position("2s kd", "qs 5s 3d", pile="7s", twos=Twos.PLAY_TWO, **FIVE), "2s")
        assert [len(after(state, pair).hands[0]) for pair in ("qs+5s", "5s+qs")] == [1, 6]


class TestSetsAddUp:
    def played(self, move, players=4, **rules):
        others = ["2d 2s 3d"] + ["kd"] * (players - 2)
        held = "qh qc qd qs 2h 2c kc"
        return play(position(held, *others, pile="7h", sets=True, **rules), move)

    @pytest.mark.parametrize(("players", "turn"), [(2, 0), (3, 0), (4, 3)])
    def test_two_skips_pass_over_two_turns_but_never_the_players_own(self, players, turn):
        state, events = self.played("qh,qc", players, queens=Queens.SKIP)
        assert state.turn == turn
        assert Skipped(0) not in events

    def test_two_reverses_cancel_and_three_do_not(self):
        rule = {"aces": Aces.REVERSE, "reverse_rank": Rank.QUEEN}
        assert Reversed() not in self.played("qh,qc", **rule)[1]
        assert self.played("qh,qc,qd", **rule)[0].turn == 3

    def test_two_twos_owe_four_and_a_set_answers_them(self):
        assert self.played("2h,2c", twos=Twos.DRAW_TWO)[0].phase == OwesCards(4)
        assert self.played("2h,2c 2s,2d", twos=Twos.DRAW_TWO)[0].phase == OwesCards(8)

    def test_play_two_is_owed_once_and_is_not_answered_by_a_set(self):
        state, _ = self.played("2h,2c", twos=Twos.PLAY_TWO)
        assert state.phase == OwesPair()
        assert refusal(state, "2d,2s") is Refusal.ANSWER_WITH_A_PAIR

    def test_the_queen_of_spades_acts_from_anywhere_in_a_set_and_skips_come_after_her(self):
        _, events = self.played("qh,qs,qc", queens=Queens.SKIP, **FIVE)
        assert events[1:] == [TookCards(1, 5), Skipped(1), Skipped(2), Skipped(3)]

    def test_a_debt_in_her_set_is_taken_with_her_five(self):
        state, events = self.played("qh,qs", 2, twos=Twos.DRAW_TWO, two_rank=Rank.QUEEN, **FIVE)
        assert (events[1], state.turn, state.phase) == (TookCards(1, 7), 0, OPEN)


class TestUpToThree:
    def table(self, held, stock):
        return position(held, "kd qd", pile="7h", stock=stock, drawing=Drawing.UP_TO_THREE)

    def test_the_turn_ends_if_the_third_card_does_not_fit(self):
        state, events = play(self.table("kc", "2c 3c 4c 5h 6c"), "draw")
        assert (events, state.turn) == ([Drew(0, 3)], 1)

    def test_a_third_card_that_fits_is_played(self):
        assert offers(after(self.table("kc", "2c 3c 5h 6c"), "draw"), "5h")

    def test_draws_by_choice_come_singly_and_are_counted_afresh_each_turn(self):
        state = after(self.table("kh", "2c 3c 4c 5c 6c 9c 10c"), "draw draw")
        assert offers(state, "kh draw")
        assert play(state, "draw draw")[1] == [Drew(0, 1), Drew(1, 3)]

    def test_the_count_runs_on_through_a_reshuffle(self):
        state = position("kc", "kd", pile="2c 3c 4c 7h", stock="5c", drawing=Drawing.UP_TO_THREE)
        assert len(after(state, "draw").hands[0]) == 4


class TestHandLimit:
    def table(self, size, pile):
        held = " ".join(f"{rank.label.lower()}c" for rank in Rank if rank is not Rank.EIGHT)
        cards = [*held.split(), "ad", "2d", "3d"][:size]
        return position(" ".join(cards), "kd", pile=pile, stock="5s 8s", hand_limit=HAND_LIMIT)

    def test_a_full_hand_cannot_draw_by_choice(self):
        state = after(self.table(HAND_LIMIT - 1, "ah"), "draw")
        assert offers(state, "ac")
        assert refusal(state, "draw") is Refusal.HAND_TOO_LARGE

    def test_a_full_hand_that_is_stuck_still_draws(self):
        assert offers(self.table(HAND_LIMIT, "8h"), "draw")


@pytest.mark.parametrize("players", range(2, 9))
def test_deal_eight(players):
    match, _ = matches.start(Rules(deal=Deal.EIGHT), players, "seed")
    assert set(map(len, match.round.hands)) == {8}
