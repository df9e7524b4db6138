from engine.events import Ending, Reversed, Skipped
from engine.rules import Aces, Queens, Twos
from engine.state import OwesCards
from tests.engine.positions import after, offers, outcome, play, position


def teams(*hands, **rules):
    return position(*hands, pile="7h", teams=True, **rules)


def test_the_team_wins_when_both_are_out_and_scores_the_opponents_cards():
    result = outcome(teams("3h", "4h kd", "5h", "2s"), "3h 4h 5h")
    assert (result.winners, result.points, result.places) == ((0, 2), 12, (1, 3, 1, 3))


def test_a_player_who_is_out_has_no_more_turns():
    assert after(teams("3h", "4h kd", "5h kc", "6h ks"), "3h 4h 5h 6h").turn == 1


def test_a_queen_skips_a_player_who_holds_cards():
    state, events = play(teams("qh kc", "", "5h", "6h", queens=Queens.SKIP), "qh")
    assert (events[-1], state.turn) == (Skipped(2), 3)


def test_a_two_falls_on_a_player_who_holds_cards_even_a_partner():
    state = after(teams("2h kc", "", "5h", "6h", twos=Twos.DRAW_TWO), "2h")
    assert (state.turn, state.phase) == (2, OwesCards(2))


def test_an_ace_changes_nothing_between_the_last_two_players():
    assert Reversed() not in play(teams("ah kc", "4h", "", "", aces=Aces.REVERSE), "ah")[1]


def test_the_first_partners_final_card_has_its_full_effect():
    assert after(teams("qh", "4h", "5h", "6h", queens=Queens.SKIP), "qh").turn == 2
    assert after(teams("ah", "4h", "5h", "", aces=Aces.REVERSE), "ah").turn == 2
    assert after(teams("2h", "4h", "5h", "6h", twos=Twos.DRAW_TWO), "2h").phase == OwesCards(2)


def test_only_the_second_partners_final_eight_names_no_suit():
    assert offers(teams("8s", "4h", "5h", "6h"), "8s>h 8s>c 8s>d 8s>s")
    assert offers(teams("8s", "4h", "", "6h"), "8s")


def test_a_block_needs_passes_only_from_those_who_hold_cards():
    assert outcome(teams("kc", "kd", "", "ks"), "pass pass pass").ending is Ending.BLOCKED


def test_a_blocked_round_compares_the_combined_hands():
    result = outcome(teams("ac", "kd qd", "2c 3c 4c 5c", "ks qs"), "pass pass pass pass")
    assert (result.winners, result.points) == ((1, 3), 15)
