"""The four rules of sound ordinary play, in their order."""

from engine.cards import Rank
from engine.players import walter
from engine.rules import Twos
from tests.engine.players.games import view_after
from tests.engine.positions import action


def plays(move, *hands, **setting):
    return walter.choose(view_after(*hands, **setting)) == action(move)


def test_he_plays_an_eight_only_when_nothing_else_fits():
    assert plays("3h", "3h 8c 4s 5s 6s", "9d 9c", pile="7h", stock="kd")
    assert plays("8c>s", "3d 8c 4s 5s", "9d 9c", pile="7h", stock="kd")


def test_he_saves_his_eight_even_from_a_player_with_one_card():
    assert plays("3h", "7h 9h", "3h 8c 4s", pile="6h", moves="7h")


def test_he_avoids_the_suit_last_played_by_an_opponent_with_one_card():
    assert plays("7c", "7h 9h", "3h 4h kh 7c", pile="6h", moves="7h")
    assert plays("kh", "7h 9h 10h", "3h 4h kh 7c", pile="6h", moves="7h")


def test_the_suit_that_an_eight_named_counts_as_played():
    hands = ("8c 9h", "5h 2d 3d", "3h 4h kh 5c")
    assert plays("5c", *hands, pile="6s", moves="8c>h 5h")


def test_his_partner_is_no_threat():
    hands = ("7h 9h", "10h 2c 3c", "3h 4h kh 10c", "2d 3d")
    assert plays("kh", *hands, pile="6h", moves="7h 10h", teams=True)
    assert plays("10c", *hands, pile="6h", moves="7h 10h")


def test_he_leaves_his_longest_suit_not_counting_eights():
    assert plays("7c", "kh 8h 7c 2c", "9d 9c", pile="7h")


def test_he_then_sheds_the_most_points():
    assert plays("9h", "ah 9h 4h", "9d 9c", pile="7h")


def test_he_judges_a_pair_by_the_suit_that_it_leaves():
    hands = ("2h 9d 9s", "5h kh 5c 3c 4c")
    assert plays("5h+5c", *hands, pile="7h", moves="2h", twos=Twos.PLAY_TWO)


def test_he_saves_whichever_rank_is_wild():
    assert plays("8h", "8h jh 4s 5s", "9d 9c", pile="7h", wild_rank=Rank.JACK)


def test_he_plays_his_largest_set_with_his_longest_suit_on_top():
    assert plays("3h,3s,3c", "kh 3h 3c 3s 4c", "9d 9c", pile="7h", sets=True)
