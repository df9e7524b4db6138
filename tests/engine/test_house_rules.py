import pytest
from msgspec.structs import replace

from engine.actions import Refusal
from engine.cards import Rank, Suit, cards
from engine.events import (
    CalledLastCard,
    Drew,
    Ending,
    ForgotLastCard,
    Passed,
    Reshuffled,
    Reversed,
    Skipped,
)
from engine.house.dealing import deal
from engine.options import PRESETS, preset_of
from engine.rules import (
    Aces,
    Deal,
    Drawing,
    Eights,
    EmptyStock,
    Queens,
    Rules,
    Twos,
)
from engine.state import OPEN
from tests.engine.positions import after, hand, offers, outcome, play, position, refusal


class TestOptions:
    @pytest.mark.parametrize("rule", [{"target": 24}, {"target": 1001}, {"last_card": 6}])
    def test_a_number_out_of_range_is_refused(self, rule):
        with pytest.raises(ValueError, match="out of range"):
            Rules(**rule)

    @pytest.mark.parametrize("name", [name for name in PRESETS if name != "countdown"])
    def test_a_preset_keeps_its_name_with_teams_or_another_target(self, name):
        assert preset_of(replace(PRESETS[name], teams=True, target=500)) == name
        assert preset_of(replace(PRESETS[name], drawing=Drawing.UP_TO_THREE)) is None

    def test_a_starter_has_no_special_effect(self):
        deals = [deal(PRESETS["party"], 3, 0, str(seed)) for seed in range(60)]
        assert {Rank.QUEEN, Rank.ACE, Rank.TWO} <= {state.pile[0].rank for state in deals}
        assert {(state.turn, state.direction, state.phase) for state in deals} == {(1, 1, OPEN)}


def test_deal_five_gives_two_players_five_cards():
    assert [len(held) for held in deal(Rules(deal=Deal.FIVE), 2, 0, "seed").hands] == [5, 5]


def test_forced_play_allows_a_draw_only_when_nothing_fits():
    state = position("3h kc", "kd", pile="7h", stock="2c", forced_play=True)
    assert refusal(state, "draw") is Refusal.MUST_PLAY
    assert offers(after(state, "3h"), "draw")


class TestDrawOne:
    @pytest.mark.parametrize("held", ["kc", "3h"])
    @pytest.mark.parametrize("stock", ["2c 4h", "2c"], ids=["more to draw", "the last card"])
    def test_a_card_that_does_not_fit_ends_the_turn(self, held, stock):
        state = after(position(held, "kd", pile="7h", stock=stock, drawing=Drawing.ONE), "draw")
        assert (state.hands[0], state.turn) == (hand(f"{held} 2c"), 1)

    def test_a_card_that_fits_is_played(self):
        state = position("kc", "kd", pile="7h", stock="4h 2c", drawing=Drawing.ONE)
        assert offers(after(state, "draw"), "4h")


class TestEmptyStock:
    def test_pass_then_reshuffle_waits_for_the_pass(self):
        rule = EmptyStock.PASS_THEN_RESHUFFLE
        state = position("kc", "kd", pile="4h 7h", stock="2c", empty_stock=rule)
        state, events = play(state, "draw pass")
        assert events == [Drew(0, 1), Passed(0), Reshuffled()]
        assert (state.turn, state.stock) == (1, cards("4h"))

    def test_a_round_is_not_blocked_while_there_is_a_card_to_draw(self):
        rule = EmptyStock.PASS_THEN_RESHUFFLE
        state = replace(position("kc", "kd", pile="4h 7h", empty_stock=rule), passes=1)
        assert offers(after(state, "pass"), "draw")

    def test_no_reshuffle_blocks_the_round(self):
        state = position("kc", "kd", pile="4h 7h", empty_stock=EmptyStock.NO_RESHUFFLE)
        assert outcome(state, "pass pass").ending is Ending.BLOCKED

    def test_only_passes_in_succession_block(self):
        state = position("kc", "3h 4h kd", pile="7h", empty_stock=EmptyStock.NO_RESHUFFLE)
        assert offers(after(state, "pass 3h pass"), "4h")


class TestEights:
    def test_on_suit_an_eight_must_follow_suit_and_still_names_one(self):
        state = position("8h 8s", "kd", pile="7h", eights=Eights.ON_SUIT)
        assert offers(state, "8h>h 8h>c 8h>d 8h>s")

    def test_on_suit_an_eight_goes_on_another_eight(self):
        state = position("8h kc", "8s kd", pile="7h", eights=Eights.ON_SUIT)
        assert after(state, "8h>d 8s>c").suit is Suit.CLUBS

    def test_without_naming_an_eight_goes_on_anything_and_its_own_suit_is_followed(self):
        state = position("8s kc", "3s 3h", pile="7h", eights=Eights.NO_NAMING)
        assert offers(state, "8s")
        assert offers(after(state, "8s"), "3s draw")


class TestQueensSkip:
    def test_the_next_player_misses_a_turn(self):
        state, events = play(position("qh kc", "kd", "ks", pile="7h", queens=Queens.SKIP), "qh")
        assert (events[-1], state.turn) == (Skipped(1), 2)

    def test_with_two_players_the_same_one_plays_again(self):
        assert after(position("qh kc", "kd", pile="7h", queens=Queens.SKIP), "qh").turn == 0

    def test_the_card_that_ends_the_round_has_no_effect(self):
        _, events = play(position("qh", "kd", "ks", pile="7h", queens=Queens.SKIP), "qh")
        assert Skipped(1) not in events


class TestAcesReverse:
    def test_the_direction_changes_until_the_next_ace(self):
        state = position("ah kc", "ac kd", "ks", "3h qs", pile="7h", aces=Aces.REVERSE)
        assert [after(state, moves).turn for moves in ("ah", "ah 3h")] == [3, 2]
        state = position("ah kc", "kd", "ac ks", pile="7h", aces=Aces.REVERSE)
        assert after(state, "ah ac").turn == 0

    def test_with_two_players_nothing_changes(self):
        state, events = play(position("ah kc", "kd", pile="7h", aces=Aces.REVERSE), "ah")
        assert state.turn == 1
        assert Reversed() not in events

    def test_a_queen_skips_in_the_new_direction(self):
        rules = {"aces": Aces.REVERSE, "queens": Queens.SKIP}
        state = position("ah kc", "kd", "ks", "qh qs", pile="7h", **rules)
        assert after(state, "ah qh").turn == 1


class TestLastCard:
    def two_left(self, stock="2c 3c 4c 5c 6c 9c", pile="7h", last_card=2, **rules):
        return position("3h kc", "4h kd", pile=pile, stock=stock, last_card=last_card, **rules)

    def test_a_call_before_the_play_avoids_the_penalty(self):
        state, events = play(self.two_left(), "call 3h")
        assert (events[0], state.hands[0]) == (CalledLastCard(0), cards("kc"))

    @pytest.mark.parametrize("penalty", range(1, 6))
    def test_forgetting_draws_the_penalty_at_once(self, penalty):
        state, events = play(self.two_left(last_card=penalty), "3h")
        assert events[-1] == ForgotLastCard(0, penalty)
        assert (len(state.hands[0]), state.turn) == (1 + penalty, 1)

    def test_a_call_is_offered_once_and_only_before_a_play_that_leaves_one_card(self):
        assert offers(self.two_left(), "3h draw call")
        assert offers(after(self.two_left(), "call"), "3h draw")
        assert offers(after(self.two_left(), "draw"), "3h draw")
        assert offers(self.two_left(pile="7s"), "draw")

    def test_a_call_lapses_with_the_turn(self):
        _, events = play(self.two_left(), "call 3h 4h")
        assert events[-1] == ForgotLastCard(1, 2)

    def test_a_drawn_card_can_be_called(self):
        state = position("kc", "kd", pile="7h", stock="4h 2c", last_card=2)
        assert offers(after(state, "draw"), "4h call")

    def test_a_pair_that_leaves_one_card_needs_the_call(self):
        state = position("2h kc qc", "5h 5c kd", pile="7h", last_card=1, twos=Twos.PLAY_TWO)
        assert offers(after(state, "2h"), "5h+5c draw call")
        assert play(state, "2h 5h+5c")[1][-1] == ForgotLastCard(1, 1)

    def test_a_penalty_card_that_fits_is_not_played(self):
        state = after(self.two_left(stock="5h 6h 9h"), "3h")
        assert (state.turn, state.phase) == (1, OPEN)

    @pytest.mark.parametrize(
        ("rule", "taken"),
        [
            (EmptyStock.RESHUFFLE, 3),
            (EmptyStock.PASS_THEN_RESHUFFLE, 3),
            (EmptyStock.NO_RESHUFFLE, 1),
        ],
    )
    def test_a_penalty_reshuffles_if_the_rules_ever_do_and_then_stops_short(self, rule, taken):
        state = self.two_left(stock="2c", pile="9h 7h", last_card=5, empty_stock=rule)
        assert play(state, "3h")[1][-1] == ForgotLastCard(0, taken)
