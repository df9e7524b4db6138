"""Every hint's facts are checked against the real cards, and against what was really played."""

import re
from collections import Counter
from functools import cache
from importlib.resources import files

import pytest
from fluent.runtime import FluentBundle, FluentResource

from engine import match as matches
from engine.actions import CALL_LAST_CARD, DRAW, PASS, AnyPlay, cards_of
from engine.card_rules import points
from engine.cards import Suit
from engine.house.twos import cards_owed
from engine.legal import legal_actions
from engine.players import june
from engine.players.hints import CLOSE, Comparison, Hint, Reason, compare, hint
from engine.players.reasons import contrast
from engine.rules import Twos
from engine.state import Open, OwesCards, OwesPair
from tests.engine.players.games import SEEDS, history, on_turn, view_after
from tests.engine.positions import action


class Case:
    """A hint, with the true state before and after its move."""

    def __init__(self, match, earlier):
        self.view = on_turn(match)
        self.hint, self.earlier = hint(self.view), earlier
        self.before, self.seat = match.round, match.round.turn
        after, _ = matches.apply(match, self.seat, self.hint.action)
        self.after = after.round
        if self.hint.action == CALL_LAST_CARD:
            self.next_move = hint(on_turn(after)).action
        self.plays = {a for a in legal_actions(self.before) if isinstance(a, AnyPlay)}
        hands = [hand for seat, hand in enumerate(self.before.hands) if seat != self.seat]
        self.hidden = [card for cards in (*hands, self.before.stock) for card in cards]
        self.kept = self.after.hands[self.seat]
        if self.hint.instead:
            self.otherwise = matches.apply(match, self.seat, self.hint.instead)[0].round

    def both(self, measure):
        """A measure of the cards kept and the state, after the hinted play and the next best."""
        held, plays = Counter(self.view.hand), (self.hint.action, self.hint.instead)
        kept = [list((held - Counter(cards_of(play))).elements()) for play in plays]
        return tuple(map(measure, kept, (self.after, self.otherwise)))

    def plain(self, cards):
        return {card for card in cards if card.rank is not self.before.wild_rank(self.seat)}

    def by_them(self):
        """The states that the named opponent faced, and what they did, latest first."""
        return [(m.round, a) for m, a in self.earlier[::-1] if m.round.turn == self.hint.seat]


@cache
def cases():
    return [
        Case(match, history(seed)[:place])
        for seed in SEEDS
        for place, (match, _) in enumerate(history(seed))
        if place < 40 or place == len(history(seed)) - 1
    ]


def last_card(case):
    assert case.hint.action == CALL_LAST_CARD
    assert len(case.kept) - len(cards_of(case.next_move)) == 1
    assert case.hint.count == case.before.rules.last_card


def nothing_fits(case):
    assert case.hint.action in (DRAW, PASS)
    assert isinstance(case.before.phase, Open)
    assert not case.plays


def cannot_answer(case):
    assert isinstance(case.before.phase, (OwesPair, OwesCards))
    assert not case.plays


def goes_out(case):
    assert not case.kept


def only_play(case):
    assert case.plays == {case.hint.action}


def close(case):
    assert compare(case.view, case.hint.instead).gap < CLOSE


def judgement(case):
    assert compare(case.view, case.hint.instead).gap >= CLOSE


def delays(case):
    assert case.otherwise.turn == case.hint.seat != case.after.turn
    assert len(case.before.hands[case.hint.seat]) == case.hint.count


def attacks(case):
    def cost(_, state):
        owed = cards_owed(state.phase) * (state.turn == case.hint.seat)
        return len(state.hands[case.hint.seat]) + owed

    ours, other = case.both(cost)
    assert ours > other or not case.after.stock
    assert len(case.before.hands[case.hint.seat]) == case.hint.count


def drew(case):
    faced = next(state for state, action in case.by_them() if action == DRAW)
    assert isinstance(faced.phase, Open)
    assert faced.suit is case.hint.suit is case.after.suit is not case.otherwise.suit
    assert case.after.turn == case.hint.seat
    return faced


def had_to_draw(case):
    assert case.before.rules.forced_play  # otherwise the hint would give away their hand
    assert legal_actions(drew(case)) == [DRAW]


def avoids_named(case):
    last = next(action for _, action in case.by_them() if isinstance(action, AnyPlay))
    assert last.suit is case.hint.suit is case.otherwise.suit is not case.after.suit


def saves_wild(case):
    assert case.both(lambda _, state: bool(case.plain(state.pile[-1:]))) == (True, False)


def sheds_cards(case):
    assert case.hint.count == len(cards_of(case.hint.action)) > len(cards_of(case.hint.instead))


def long_suit(case):
    ours, other = case.both(lambda kept, state: [card.suit for card in kept].count(state.suit))
    assert case.hint.suit is case.after.suit is not case.otherwise.suit
    assert case.hint.count == ours > other


def scarce_suit(case):
    ours, other = case.both(lambda _, state: [card.suit for card in case.hidden].count(state.suit))
    assert case.after.suit is case.hint.suit
    assert case.hint.count == ours < other


def scarce_rank(case):
    ranks = [card.rank for card in case.hidden]
    ours, other = case.both(lambda _, state: ranks.count(state.pile[-1].rank))
    assert ours < other


def keeps_cover(case):
    def followed(kept, _):
        return sum(
            any(card.suit is own.suit or card.rank is own.rank for own in case.plain(kept))
            for card in case.hidden
            if case.plain([card])
        )

    ours, other = case.both(followed)
    assert ours > other


def keeps_match(case):
    def matches(kept, _):
        return sum(size - 1 for size in Counter(card.rank for card in case.plain(kept)).values())

    ours, other = case.both(matches)
    assert ours > other


def sheds_points(case):
    wild = case.before.wild_rank(case.seat)
    ours, other = case.both(lambda kept, _: points(case.view.hand, wild) - points(kept, wild))
    assert case.hint.count == ours > other


@pytest.mark.parametrize("reason", sorted(set(Reason) - {Reason.PLAY_FIRST}))
def test_the_reason_is_given_and_is_true_of_this_play_and_not_of_the_next_best(reason):
    given = [case for case in cases() if case.hint.reason is reason]
    assert given
    for case in given:
        globals()[reason.name.lower()](case)


def test_hints_name_only_opponents():
    named = [case for case in cases() if case.hint.seat is not None]
    assert any(case.before.rules.teams for case in named)
    for case in named:
        assert case.hint.seat != case.seat
        assert not case.before.rules.teams or (case.hint.seat - case.seat) % 2


def test_a_hint_is_what_june_would_do():
    for match, _ in history(0):
        assert hint(on_turn(match)).action == june.choose(on_turn(match))


def test_every_hint_fills_its_sentence():
    source = files("bot.ui").joinpath("i18n/en/hints.ftl").read_text(encoding="utf-8")
    assert set(re.findall(r"^hint-(\S+) =", source, re.MULTILINE)) == set(Reason)
    bundle = FluentBundle(["en"])
    bundle.add_resource(FluentResource(source))
    for given in {case.hint for case in cases()}:
        facts = {"name": given.seat, "suit": given.suit, "count": given.count}
        known = {name: fact for name, fact in facts.items() if fact is not None}
        _, errors = bundle.format_pattern(bundle.get_message(f"hint-{given.reason}").value, known)
        assert not errors


@pytest.mark.parametrize(("forced", "reason"), [(True, Reason.HAD_TO_DRAW), (False, Reason.DREW)])
def test_a_draw_is_called_forced_only_under_forced_play(forced, reason):
    hands = ("3d 4h", "5c 6c 9c kc 8s")
    view = view_after(*hands, pile="2c", stock="2s jd", moves="draw 2s", forced_play=forced)
    given = contrast(view, action("8s>c"), action("8s>h"))
    assert (given.reason, given.seat, given.suit) == (reason, 0, Suit.CLUBS)


def test_taking_a_twos_cards_is_not_a_sign_of_lacking_its_suit():
    hands = ("2h 5h 6h 2c 9c", "3h 4d")
    view = view_after(*hands, pile="7h", stock="jd qd kd", moves="2h draw", twos=Twos.PLAY_TWO)
    assert hint(view).reason is not Reason.DREW


def test_a_suit_is_counted_as_the_hand_shows_it():
    view = view_after("6s 8s js 7d", "9h 3c", pile="7s")
    given = contrast(view, action("js"), action("7d"))
    assert (given.reason, given.suit, given.count) == (Reason.LONG_SUIT, Suit.SPADES, 2)


def test_a_move_is_compared_with_junes():
    for case in cases()[::5]:
        advice = case.hint
        assert compare(case.view, advice.action) == Comparison(advice, 0)
        if advice.instead:
            gaps = {play: compare(case.view, play).gap for play in case.plays - {advice.action}}
            weighed = [gap for gap in gaps.values() if gap is not None]
            assert gaps[advice.instead] is None or gaps[advice.instead] == min(weighed) >= 0


def test_drawing_by_choice_and_forgetting_to_call_are_moves_that_she_never_considers():
    view = view_after("6s 7d", "9h 3c", pile="9s", stock="2c", last_card=2)
    assert compare(view, DRAW) == Comparison(Hint(action("6s"), Reason.PLAY_FIRST), None)
    assert compare(view, action("6s")) == Comparison(hint(view), None)
    assert hint(view).action == CALL_LAST_CARD


def test_a_set_is_compared_whatever_the_order_under_its_top_card():
    view = view_after("7c 7d 7s 2s 3s", "9h 3c", pile="7h", sets=True)
    assert compare(view, action("7c,7d,7s")) == compare(view, action("7d,7c,7s"))
