"""Which sets may be played, how they are listed, and building one a card at a time."""

from itertools import permutations

import pytest

from engine.actions import PlaySet, Refusal
from engine.cards import Suit, cards
from engine.events import Ending, ForgotLastCard
from engine.legal import is_legal, legal_actions
from engine.view import player_view
from tests.engine.positions import after, match_at, offers, outcome, play, position, refusal


def table(held, pile="7h", **setting):
    return position(held, "kd qd", pile=pile, sets=True, **setting)


def test_the_first_card_fits_and_the_last_gives_the_suit():
    state = table("9h 9c 9s kc")
    assert offers(state, "9h 9h,9c 9h,9s 9h,9s,9c 9h,9c,9s")
    assert after(state, "9h,9s,9c").suit is Suit.CLUBS


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("9c,9h", Refusal.DOES_NOT_FIT),
        ("9h,5h", Refusal.NOT_A_SET),
        ("9h,", Refusal.NOT_A_SET),
        (",", Refusal.NOT_A_SET),
        ("9h,9h", Refusal.NOT_IN_HAND),
        ("8h,8c", Refusal.WILD_GOES_ALONE),
    ],
)
def test_a_bad_set_is_refused_with_the_reason(move, reason):
    assert refusal(table("9h 9c 5h 8h 8c"), move) is reason


def test_sets_are_off_in_classic():
    assert refusal(position("9h 9c", "kd", pile="7h"), "9h,9c") is Refusal.ONE_CARD_ONLY


def test_a_drawn_card_may_lead_a_set_and_nothing_else_may():
    state = after(table("7c 7s kh", stock="7d 2c"), "draw")
    assert offers(state, "7d 7d,7c 7d,7s 7d,7s,7c 7d,7c,7s")
    assert refusal(state, "7c,7d") is Refusal.PLAY_THE_DRAWN_CARD


def test_a_set_can_go_out_with_no_call():
    assert outcome(table("9h 9c 9s", last_card=2), "9h,9c,9s").ending is Ending.WENT_OUT


def test_a_set_that_leaves_one_card_needs_the_call():
    state = table("9h 9c 9s kc", last_card=2, stock="2c 3c 4c")
    assert play(state, "9h,9c,9s")[1][-1] == ForgotLastCard(0, 2)
    assert len(after(state, "call 9h,9c,9s").hands[0]) == 1


def test_eight_of_a_rank_are_listed_once_for_each_choice_of_cards_and_top():
    legal = legal_actions(table("9h 9c 9d 9s 9h 9c 9d 9s", pile="9h"))
    # Four top cards, each over up to one twin and up to two of each other suit.
    assert len(legal) == len(set(legal)) == 4 * 2 * 3**3


@pytest.mark.parametrize("pile", ["7h", "7d", "5c", "9d"])
def test_pressing_cards_one_by_one_reaches_exactly_the_legal_sets(pile):
    state = table("9h 9h 9c 9s 5h 8h 8c", pile)
    view = player_view(match_at(state), 0)

    def reachable(picked):
        for card in view.next_in_set(picked):
            if picked:
                yield (*picked, card)
            yield from reachable((*picked, card))

    tried = {order for size in range(2, 6) for order in permutations(view.hand, size)}
    assert set(reachable(())) == {order for order in tried if is_legal(state, PlaySet(order))}


def test_a_hand_with_no_set_and_a_waiting_hand_are_offered_none():
    assert player_view(match_at(table("9h 5h 3c 3s")), 0).next_in_set() == ()
    state = position("kh", "9h 9c", pile="7h", sets=True)
    assert player_view(match_at(state), 1).next_in_set(cards("9h")) == ()
