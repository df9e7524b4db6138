from collections import Counter

import pytest

from engine import round as rounds
from engine.actions import Refusal
from engine.card_rules import points
from engine.cards import DECK, Rank, Suit, cards, shuffled
from engine.events import Drew, Ending, Passed, Played, Reshuffled
from engine.house import dealing
from engine.rules import CLASSIC
from tests.engine.positions import (
    action,
    after,
    hand,
    offers,
    outcome,
    play,
    position,
    refusal,
    with_turns_left,
)


class TestDeal:
    @pytest.mark.parametrize(
        ("players", "size", "decks"), [(2, 7, 1), (3, 5, 1), (4, 5, 1), (5, 5, 2), (8, 5, 2)]
    )
    def test_the_table_decides_the_hand_size_and_the_decks(self, players, size, decks):
        state = dealing.deal(CLASSIC, players, 0, "seed")
        assert [len(held) for held in state.hands] == [size] * players
        assert Counter(sum(state.hands, state.stock + state.pile)) == Counter(DECK * decks)

    def test_play_starts_left_of_the_dealer(self):
        assert [dealing.deal(CLASSIC, 3, dealer, "seed").turn for dealer in range(3)] == [1, 2, 0]

    def test_an_eight_turned_up_as_starter_is_buried(self):
        seed = next(
            seed for seed in map(str, range(99)) if shuffled(DECK, seed)[14].rank is Rank.EIGHT
        )
        eight, next_card = shuffled(DECK, seed)[14:16]
        state = dealing.deal(CLASSIC, 2, 0, seed)
        assert (state.pile, state.suit) == ((next_card,), next_card.suit)
        assert eight in state.stock[1:]

    def test_the_shuffle_of_a_seed_never_changes(self):
        """Saved games are dealt on from their seeds."""
        assert shuffled(DECK, "seed")[:5] == cards("5h js 2d 9s 2s")


class TestPlaying:
    def test_a_card_fits_by_suit_or_rank_and_an_eight_always(self):
        state = position("3h 7c 9c 8s", "kd", pile="7h", stock="2d")
        assert offers(state, "3h 7c 8s>h 8s>c 8s>d 8s>s draw")

    def test_play_goes_left(self):
        state = position("3h kd", "4h kc", "5h ks", pile="7h")
        assert [after(state, moves).turn for moves in ("3h", "3h 4h", "3h 4h 5h")] == [1, 2, 0]

    def test_an_eight_names_the_suit_in_the_same_action(self):
        state, events = play(position("8s 3h", "4d 4s 7c", pile="7h", stock="2c"), "8s>d")
        assert events == [Played(0, cards("8s"), Suit.DIAMONDS, cards_left=1)]
        assert offers(state, "4d draw")

    def test_an_eight_goes_on_an_eight(self):
        assert after(position("8s 3h", "8c 4s", pile="7h"), "8s>d 8c>h").suit is Suit.HEARTS

    def test_the_named_suit_stands_through_draws_reshuffles_and_passes(self):
        state = position("8s 3d 3s", "4s", pile="7h", stock="5c")
        state, events = play(state, "8s>d draw pass")
        assert events[1:] == [Drew(1, 1), Reshuffled(), Drew(1, 1), Passed(1)]
        assert offers(state, "3d")

    def test_the_named_suit_ends_with_the_next_card(self):
        assert offers(after(position("8s 3d 4c", "4d ks", pile="7h"), "8s>d 4d"), "4c 3d draw")

    def test_an_eight_that_ends_the_round_names_no_suit(self):
        assert offers(position("8s", "4d", pile="7h"), "8s")

    def test_queens_aces_and_twos_are_plain(self):
        state = position("qh 3h kd", "ah kc", "2h ks", pile="7h")
        assert offers(after(state, "qh ah 2h"), "3h draw")

    def test_twin_cards_are_offered_once_and_played_singly(self):
        state = position("3h 3h", "kd", pile="7h")
        assert offers(state, "3h")
        assert after(state, "3h").hands[0] == cards("3h")

    def test_every_legal_card_of_a_huge_hand_is_offered(self):
        everything = " ".join(card.code for card in DECK if card.rank is not Rank.EIGHT)
        state = position(f"{everything} {everything}", "8d", pile="8h")
        assert offers(state, "ah 2h 3h 4h 5h 6h 7h 9h 10h jh qh kh")


class TestDrawing:
    def test_a_player_who_cannot_play_draws_until_a_card_fits(self):
        state, events = play(position("kc", "kd", pile="7h", stock="2c 3c 4h 5h"), "draw")
        assert events == [Drew(0, 3)]
        assert (state.hands[0], state.stock) == (hand("kc 2c 3c 4h"), cards("5h"))

    def test_a_player_who_can_play_draws_one_card_and_may_still_play(self):
        state = after(position("3h", "kd", pile="7h", stock="2c 3c 4h"), "draw")
        assert state.hands[0] == hand("3h 2c")
        assert offers(state, "3h draw")

    def test_a_drawn_card_that_fits_is_the_only_play(self):
        assert offers(after(position("3h", "kd", pile="7h", stock="4h 5h"), "draw"), "4h")

    def test_a_drawn_eight_still_names_a_suit(self):
        state = after(position("kc", "kd", pile="7h", stock="8s 5h"), "draw")
        assert offers(state, "8s>h 8s>c 8s>d 8s>s")

    def test_drawing_goes_on_through_a_reshuffle(self):
        state, events = play(position("kc", "kd", pile="4h 7h", stock="2c"), "draw")
        assert events == [Drew(0, 1), Reshuffled(), Drew(0, 1)]
        assert offers(state, "4h")

    def test_a_play_refills_an_empty_stock(self):
        state = after(position("3h kc", "kd", pile="7h"), "3h")
        assert (state.stock, state.pile) == (cards("7h"), cards("3h"))

    def test_only_a_player_who_can_neither_play_nor_draw_passes(self):
        assert offers(position("kc", "kd", pile="7h"), "pass")
        assert offers(position("kh", "kd", pile="7h"), "kh")
        assert offers(position("kc", "kd", pile="7h", stock="2c"), "draw")


class TestEndOfARound:
    def test_the_first_player_out_scores_the_other_hands(self):
        result = outcome(position("3h", "8c kd", "as 9s", pile="7h"), "3h")
        assert (result.ending, result.winners, result.points) == (Ending.WENT_OUT, (0,), 70)

    def test_what_each_card_scores(self):
        scores = [points([card], Rank.EIGHT) for card in DECK[:13]]
        assert scores == [1, 2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10]

    def test_the_others_place_by_fewest_points(self):
        state = position("3h", "8c", "as 2s 3s", "6d", pile="7h")
        assert outcome(state, "3h").places == (1, 4, 2, 2)

    def test_a_blocked_round_goes_to_the_fewest_cards(self):
        result = outcome(position("ac 2c", "kd", pile="7h"), "pass pass")
        assert (result.ending, result.winners, result.points) == (Ending.BLOCKED, (1,), 3)

    def test_then_to_the_fewest_points(self):
        assert outcome(position("kc", "2d", pile="7h"), "pass pass").winners == (1,)

    def test_players_still_level_share_the_win(self):
        result = outcome(position("kc", "2s 3s", "qd", pile="7h"), "pass pass pass")
        assert (result.winners, result.points, result.places) == ((0, 2), 5, (1, 3, 1))

    def test_a_round_is_blocked_after_300_turns(self):
        state = with_turns_left(position("3h kc", "4h kd qd", pile="7h"), 2)
        assert outcome(state, "3h 4h").ending is Ending.BLOCKED

    def test_going_out_on_the_last_turn_counts(self):
        state = with_turns_left(position("3h", "kd", pile="7h"), 1)
        assert outcome(state, "3h").ending is Ending.WENT_OUT


class TestRefusals:
    @pytest.mark.parametrize(
        ("before", "move", "reason"),
        [
            ("", "4h", Refusal.NOT_IN_HAND),
            ("", "3h+3h", Refusal.NOT_IN_HAND),
            ("", "kc", Refusal.DOES_NOT_FIT),
            ("", "8s", Refusal.NAME_A_SUIT),
            ("", "3h>c", Refusal.NO_SUIT_TO_NAME),
            ("", "3h+kc", Refusal.ONE_CARD_ONLY),
            ("", "pass", Refusal.CANNOT_PASS),
            ("", "call", Refusal.NOTHING_TO_CALL),
            ("draw", "3h", Refusal.PLAY_THE_DRAWN_CARD),
            ("draw", "draw", Refusal.PLAY_THE_DRAWN_CARD),
            ("3h 3d", "8s>d", Refusal.ROUND_OVER),
        ],
    )
    def test_a_refusal_names_its_cause(self, before, move, reason):
        state = position("3h kc 8s", "3d", pile="7h", stock="4h 5h")
        assert refusal(after(state, before), move) is reason

    def test_out_of_turn(self):
        state = position("3h", "4h", pile="7h")
        assert rounds.apply(state, 1, action("4h")) is Refusal.NOT_YOUR_TURN

    def test_nothing_to_draw(self):
        assert refusal(position("kc", "kd", pile="7h"), "draw") is Refusal.NOTHING_TO_DRAW
