"""What June infers, and what she does with it. The arena measures how well she plays."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import match as matches
from engine.cards import DECK, Suit, cards
from engine.house.twos import cards_owed
from engine.players import june, walter
from engine.players.beliefs import whereabouts
from engine.players.foresight import sequel
from engine.players.grids import tally
from engine.players.plays import kept_after, plays_in, suit_left
from engine.rules import CLASSIC, SINGLE_ROUND, Queens, Twos
from engine.view import player_view
from tests.engine.players.games import history, on_turn, turns, view_after
from tests.engine.positions import action


def full_table(*hands, pile, stock="", **setting):
    """Like `view_after`, with the rest of the deck at the bottom of the stock."""
    used = set(cards(" ".join([*hands, pile, stock])))
    rest = [card.code for card in DECK if card not in used]
    Random(0).shuffle(rest)
    return view_after(*hands, pile=pile, stock=" ".join([stock, *rest]), **setting)


def expected(view, seat, suit):
    return whereabouts([view])[0, seat] @ [card.suit is suit for card in DECK]


def test_her_beliefs_fit_the_counts_and_rule_out_only_cards_that_she_has_seen():
    for match in turns(each=5):
        state, where = match.round, whereabouts([on_turn(match)])[0]
        truth = tally([*state.hands, state.stock])
        truth[state.turn] = 0
        assert where.sum(1) == pytest.approx(truth.sum(1), abs=0.01)
        assert (where[truth > 0] > 0).all()
        assert not where[:, truth.sum(0) == 0].any()


def test_a_draw_shows_a_missing_suit_until_more_cards_arrive():
    hands = ("3d 4h 9h", "5c 6c 9c 3s")
    view = full_table(*hands, pile="2c", stock="2s", moves="draw 2s")
    assert expected(view, 0, Suit.CLUBS) < 0.05
    view = full_table(*hands, pile="2c", stock="2s 5h 6h 7d 7s", moves="draw 2s 3s 3d draw")
    assert expected(view, 0, Suit.CLUBS) < 0.05
    hands = ("4d 4h 9h", "5c 6c 9c 3s")
    view = full_table(*hands, pile="2c", stock="2s 5h 6h 7d 7s", moves="draw 2s 3s draw 7s")
    assert expected(view, 0, Suit.CLUBS) > 0.6


def test_a_named_suit_is_probably_held():
    view = full_table("8c 4h", "5c 6c 9s", pile="2d", moves="8c>h")
    assert expected(view, 0, Suit.HEARTS) > 0.7


def test_just_after_a_reshuffle_she_all_but_knows_her_only_opponents_hand():
    checked = 0
    for seed in range(200):
        match, _ = matches.start(CLASSIC, 2, str(seed))
        while match.outcome is None and not match.round.reshuffles:
            view = on_turn(match)
            match, _ = matches.apply(match, view.seat, walter.choose(view))
        if match.outcome is None and len(match.round.stock) > 4:
            drawer = match.round.turn
            where = whereabouts([player_view(match, drawer)])[0, 1 - drawer]
            hand = match.round.hands[1 - drawer]
            assert where @ tally([hand])[0] > 0.85 * len(hand)
            checked += 1
    assert checked > 10


def test_she_foresees_who_moves_next_as_the_engine_has_it():
    for match in turns():
        view = on_turn(match)
        for play in plays_in(view):
            state = matches.apply(match, view.seat, play)[0].round
            if kept_after(view.hand, play) and state.turns_taken < 300:
                after = sequel(view, play)
                assert (*after.order, view.seat)[0] == state.turn
                assert after.owes == cards_owed(state.phase)


def test_she_leaves_the_suit_that_an_opponent_with_one_card_lacks():
    view = full_table("3d", "8s 5c 4h 6h 3s", pile="2c", stock="2d", moves="draw 2d")
    assert suit_left(june.choose(view)) is Suit.CLUBS


@pytest.mark.parametrize(
    ("card", "rule"),
    [("qh", {"queens": Queens.SKIP}), ("2h", {"twos": Twos.DRAW_TWO})],
)
def test_she_stops_the_next_player_going_out(card, rule):
    view = full_table(f"{card} 5h kh 4c", "9h", "3c 4d 5d 6s 7s", pile="7h", **rule)
    assert june.choose(view) == action(card)


def test_she_skips_her_way_out_between_two():
    view = full_table("qh 5h", "9h 3c", pile="7h", queens=Queens.SKIP)
    assert june.choose(view) == action("qh")


def test_weighing_many_tables_at_once_changes_no_choice():
    views = [on_turn(match) for match, _ in history(2)]
    choices = [(view, plays_in(view)) for view in views if plays_in(view)]
    assert june.best(choices) == [june.best([choice])[0] for choice in choices]


def test_points_matter_more_near_the_target_and_not_at_all_in_a_single_round():
    def stakes(scores, **rules):
        return june.stakes(view_after("3h", "4h", pile="7h", scores=scores, **rules))

    _, scoring, conceding = stakes((0, 0))
    assert stakes((80, 0))[1] > scoring > stakes((0, 0), target=500)[1] > 0
    assert stakes((0, 80))[2] < conceding < 0
    assert stakes((0, 0), target=SINGLE_ROUND) == (1, 0, 0)


def test_about_to_lose_a_round_she_sheds_more_points_if_they_could_cost_the_match():
    def shed(view, **table):
        play = june.choose(replace(view, table=replace(view.table, **table)))
        return view.table.points(view.seat, (play.card,))

    extra = []
    for seed in range(200):
        match, _ = matches.start(CLASSIC, 2, str(seed))
        while match.outcome is None:
            view = on_turn(match)
            if view.table.counts[1 - view.seat] == 1 and len(plays_in(view)) > 1:
                close = shed(view, scores=(80, 0) if view.seat else (0, 80))
                extra.append(close - shed(view, rules=replace(CLASSIC, target=SINGLE_ROUND)))
            match, _ = matches.apply(match, view.seat, walter.choose(view))
    assert sum(more > 0 for more in extra) > 2 * sum(more < 0 for more in extra)
