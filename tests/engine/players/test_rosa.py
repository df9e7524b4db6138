"""Rosa's habits, and the silliness that she is spared."""

from engine.actions import Play
from engine.players import rosa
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
        move, held = rosa.choose(view), {card.suit for card in view.hand if not card.is_eight}
        if isinstance(move, Play) and move.suit and held:
            named += 1
            assert move.suit in held
    assert named > 20
