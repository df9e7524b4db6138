"""Every hint's facts are checked against the real cards, and against what was really played."""

import re
from collections import Counter
from functools import cache
from importlib.resources import files

import pytest
from fluent.runtime import FluentBundle, FluentResource

from engine import match as matches
from engine.actions import CALL_LAST_CARD, DRAW, PASS, Play, PlayPair
from engine.cards import Rank, Suit
from engine.legal import legal_actions
from engine.players import june
from engine.players.hints import Hint, Reason, hint
from engine.rules import Twos
from engine.state import Open, OwesCards, OwesPair
from tests.engine.players.games import SEEDS, history, on_turn, view_after
from tests.engine.positions import action


class Case:
    """A hint, with the true state before and after its move."""

    def __init__(self, match, earlier):
        self.hint, self.earlier = hint(on_turn(match)), earlier
        self.before, self.seat = match.round, match.round.turn
        self.after = matches.apply(match, self.seat, self.hint.action)[0].round
        self.plays = {a for a in legal_actions(self.before) if isinstance(a, (Play, PlayPair))}
        hands = [hand for seat, hand in enumerate(self.before.hands) if seat != self.seat]
        self.hidden = [card for cards in (*hands, self.before.stock) for card in cards]
        self.kept = self.after.hands[self.seat]

    def by_them(self):
        """The states that the named opponent faced, and what they did, latest first."""
        return [(m.round, a) for m, a in self.earlier[::-1] if m.round.turn == self.hint.seat]

    def holds_more(self):
        more = [card for card in self.kept if card.suit is self.hint.suit and not card.is_eight]
        return self.after.suit is self.hint.suit and len(more) == self.hint.count


@cache
def cases():
    return [
        Case(match, history(seed)[:place])
        for seed in SEEDS
        for place, (match, _) in enumerate(history(seed))
        if place < 40 or place == len(history(seed)) - 1
    ]


def last_card(case):
    (spent,) = {2 if isinstance(play, PlayPair) else 1 for play in case.plays}
    assert case.hint.action == CALL_LAST_CARD
    assert (len(case.kept) - spent, case.hint.count) == (1, case.before.rules.last_card)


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


def delays(case):
    assert case.before.seat_after(case.seat) == case.hint.seat != case.after.turn
    assert len(case.before.hands[case.hint.seat]) == case.hint.count


def two(case):
    assert case.after.turn == case.hint.seat
    assert isinstance(case.after.phase, (OwesPair, OwesCards))
    assert len(case.before.hands[case.hint.seat]) == case.hint.count


def drew(case):
    faced = next(state for state, action in case.by_them() if action == DRAW)
    assert isinstance(faced.phase, Open)
    assert (faced.suit, case.after.turn) == (case.hint.suit, case.hint.seat)
    assert case.holds_more()
    return faced


def had_to_draw(case):
    assert case.before.rules.forced_play  # otherwise the hint would give away their hand
    assert legal_actions(drew(case)) == [DRAW]


def avoids_named(case):
    last = next(action for _, action in case.by_them() if isinstance(action, (Play, PlayPair)))
    assert last.suit is case.hint.suit is not case.after.suit


def saves_eight(case):
    assert {play.card.rank for play in case.plays - {case.hint.action}} == {Rank.EIGHT}
    assert not case.hint.action.card.is_eight


def long_suit(case):
    assert case.holds_more()
    assert case.hint.count > 0


def scarce_suit(case):
    assert case.after.suit is case.hint.suit
    assert [card.suit for card in case.hidden].count(case.hint.suit) == case.hint.count


def keeps_cover(case):
    kept = [card for card in case.kept if not card.is_eight]
    followed = [
        card
        for card in case.hidden
        if not card.is_eight and any(card.suit is own.suit or card.rank is own.rank for own in kept)
    ]
    assert len(followed) == case.hint.count > 0


def sheds_points(case):
    shed = Counter(case.before.hands[case.seat]) - Counter(case.kept)
    assert sum(card.points for card in shed.elements()) == case.hint.count


@pytest.mark.parametrize("reason", Reason)
def test_the_reason_is_given_and_is_always_true(reason):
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
    assert hint(view) == Hint(action("8s>c"), reason, seat=0, suit=Suit.CLUBS, count=4)


def test_taking_a_twos_cards_is_not_a_sign_of_lacking_its_suit():
    hands = ("2h 5h 6h 2c 9c", "3h 4d")
    view = view_after(*hands, pile="7h", stock="jd qd kd", moves="2h draw", twos=Twos.PLAY_TWO)
    assert hint(view).reason is not Reason.DREW
