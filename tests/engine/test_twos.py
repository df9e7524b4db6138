import pytest

from engine.actions import Refusal
from engine.events import Ending, TookCards
from engine.rules import Aces, EmptyStock, Queens, Twos
from engine.state import OPEN, OwesCards, OwesPair
from tests.engine.positions import after, hand, offers, outcome, play, position, refusal

BOTH_KINDS = pytest.mark.parametrize("kind", [Twos.PLAY_TWO, Twos.DRAW_TWO])


def facing_a_two(kind, held, stock="3h 4h 6h 9h 10h", **rules):
    """Seat 1 holds these cards, and seat 0 has just played the Two of Hearts."""
    return after(position("2h ks", held, "2d kd", pile="7h", stock=stock, twos=kind, **rules), "2h")


@BOTH_KINDS
def test_taking_the_cards_ends_the_turn_even_if_they_fit(kind):
    state, events = play(facing_a_two(kind, "kc"), "draw")
    assert events == [TookCards(1, 2)]
    assert (state.hands[1], state.turn, state.phase) == (hand("kc 3h 4h"), 2, OPEN)


@BOTH_KINDS
def test_taking_is_legal_under_forced_play(kind):
    assert after(facing_a_two(kind, "2c 5c", forced_play=True), "draw").turn == 2


@BOTH_KINDS
def test_taking_nothing_is_still_a_penalty_and_not_a_pass(kind):
    state = facing_a_two(kind, "kc", stock="", empty_stock=EmptyStock.NO_RESHUFFLE)
    state, events = play(state, "draw")
    assert (events, state.passes) == ([TookCards(1, 0)], 0)


@BOTH_KINDS
@pytest.mark.parametrize("held", ["8h", "8h 5h"])
def test_an_eight_is_no_escape(kind, held):
    assert offers(facing_a_two(kind, held), "draw")


@BOTH_KINDS
def test_a_two_that_ends_the_round_costs_nobody_a_card(kind):
    assert outcome(position("2h", "kd", pile="7h", stock="3c 4c", twos=kind), "2h").points == 10


class TestPlayTwo:
    def test_the_first_card_fits_the_two_and_the_second_fits_the_first(self):
        state = facing_a_two(Twos.PLAY_TWO, "5h 2c 5d kc")
        assert offers(state, "5h+5d 2c+kc draw")

    def test_one_card_is_not_enough(self):
        assert refusal(facing_a_two(Twos.PLAY_TWO, "5h kc"), "5h") is Refusal.ANSWER_WITH_A_PAIR

    def test_an_only_card_may_go_alone_if_it_fits(self):
        assert offers(facing_a_two(Twos.PLAY_TWO, "5h"), "5h draw")
        assert offers(facing_a_two(Twos.PLAY_TWO, "5c"), "draw")

    def test_twins_make_a_pair_and_a_pair_can_go_out(self):
        assert outcome(facing_a_two(Twos.PLAY_TWO, "5h 5h"), "5h+5h").ending is Ending.WENT_OUT

    def test_only_the_last_card_has_its_effect(self):
        state = facing_a_two(Twos.PLAY_TWO, "ah qh kc", queens=Queens.SKIP, aces=Aces.REVERSE)
        skipped, turned = after(state, "ah+qh"), after(state, "qh+ah")
        assert (skipped.turn, skipped.direction) == (0, 1)
        assert (turned.turn, turned.direction) == (0, -1)

    def test_a_pair_passes_the_demand_on_only_if_it_ends_in_a_two(self):
        state = facing_a_two(Twos.PLAY_TWO, "2c 2s 5c kd")
        assert after(state, "2s+2c").phase == OwesPair()
        assert after(state, "2c+5c").phase == OPEN


class TestDrawTwo:
    def test_only_another_two_answers(self):
        state = facing_a_two(Twos.DRAW_TWO, "2c 5h")
        assert offers(state, "2c draw")
        assert refusal(state, "5h") is Refusal.ANSWER_WITH_A_TWO

    def test_each_two_adds_to_the_debt(self):
        state = facing_a_two(Twos.DRAW_TWO, "2c 5h")
        assert after(state, "2c 2d").phase == OwesCards(6)
        assert play(state, "2c draw")[1][-1] == TookCards(2, 4)

    def test_a_debt_once_paid_starts_again_from_two(self):
        assert after(facing_a_two(Twos.DRAW_TWO, "kc"), "draw 2d").phase == OwesCards(2)
