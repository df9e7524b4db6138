"""Rosa's habits, and the silliness that she is spared."""

from engine.actions import Play
from engine.players import rosa
from engine.rules import QueenOfSpades, Twos
from tests.engine.players.games import on_turn, turns, view_after
from tests.engine.positions import action


def test_she_plays_out_her_shortest_suit_from_the_bottom():
    view = view_after("3h 9h 7c 2c 4c", "9d 9c", pile="7h")
    assert rosa.choose(view) == action("3h")


def test_she_spends_an_eight_to_change_suit_but_not_to_keep_it():
    assert rosa.choose(view_after("3h 9h 8d 4s", "9d 9c", pile="7h")) == action("8d>s")
    assert rosa.choose(view_after("3h 9h 8d", "9d 9c", pile="7h")) == action("3h")


def test_she_avoids_the_suit_of_a_player_with_one_card():
    view = view_after("7h 9h", "3h 7c 2c 4c", pile="6h", moves="7h")
    assert rosa.choose(view) == action("7c")


def test_she_names_only_suits_that_she_holds():
    named = 0
    for view in map(on_turn, turns()):
        move = rosa.choose(view)
        held = {card.suit for card in view.hand if not view.is_wild(card)}
        if isinstance(move, Play) and move.suit and held:
            named += 1
            assert move.suit in held
    assert named > 20


def test_she_plays_a_set_unless_its_effects_would_add_up():
    def choice(**rules):
        return rosa.choose(view_after("2h 2c 4c 5s 6s", "9d 9c", pile="7h", sets=True, **rules))

    assert (choice(), choice(twos=Twos.DRAW_TWO)) == (action("2h,2c"), action("2h"))


def test_she_holds_back_the_queen_of_spades():
    def choice(**rules):
        return rosa.choose(view_after("qs 7c 2c", "9d 9c", pile="7s", **rules))

    assert choice() == action("qs")
    assert choice(queen_of_spades=QueenOfSpades.DRAW_FIVE) == action("7c")
