"""Positions drawn from card codes, and moves written as a player would say them."""

from msgspec.structs import replace

from engine import match as matches
from engine import round as rounds
from engine.actions import CALL_LAST_CARD, DRAW, PASS, Play, PlayPair, PlaySet, Refusal
from engine.cards import Suit, cards
from engine.legal import legal_actions
from engine.match import Match
from engine.rules import Rules
from engine.state import Round

WORDS = {"draw": DRAW, "pass": PASS, "call": CALL_LAST_CARD}


def position(*hands, pile, stock="", **rules):
    """Seat 0 is to move. The pile's top card is written last, and the stock's top card first."""
    return Round(
        Rules(**rules),
        "seed",
        tuple(map(hand, hands)),
        cards(stock),
        cards(pile),
        suit=cards(pile)[-1].suit,
        turn=0,
        just_drawn=((),) * len(hands),
    )


def hand(codes):
    return tuple(sorted(cards(codes)))


def action(move):
    """Read `7h`, `8s>d` (naming Diamonds), `5h+5c` (a pair), `5h,5c` (a set), `draw`,
    `pass` or `call`."""
    if move in WORDS:
        return WORDS[move]
    if "," in move:
        return PlaySet(cards(move.replace(",", " ")))
    if "+" in move:
        return PlayPair(*cards(move.replace("+", " ")))
    code, _, named = move.partition(">")
    return Play(*cards(code), Suit(named) if named else None)


def offers(state, moves):
    """Whether exactly these moves are legal, in this order."""
    return legal_actions(state) == [action(move) for move in moves.split()]


def play(state, moves):
    """Make the moves, each for whoever is to move. Gives the state and all that happened."""
    happened = []
    for move in moves.split():
        result = rounds.apply(state, state.turn, action(move))
        assert not isinstance(result, Refusal), f"{move}: {result}"
        state, events = result
        happened += events
    return state, happened


def after(state, moves):
    return play(state, moves)[0]


def outcome(state, moves):
    return after(state, moves).phase.outcome


def refusal(state, move):
    return rounds.apply(state, state.turn, action(move))


def match_at(state, scores=None, dealer=0):
    return Match("seed", 1, dealer, scores or (0,) * len(state.hands), state, ())


def match_after(match, moves):
    for move in moves.split():
        match, _ = matches.apply(match, match.round.turn, action(move))
    return match


def with_turns_left(state, turns):
    return replace(state, turns_taken=300 - turns)
