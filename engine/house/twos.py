"""The two kinds of Two. Each leaves the next player something to answer."""

from msgspec.structs import replace

from engine.actions import Action, Play, PlayPair
from engine.cards import Rank
from engine.events import Event, TookTwos
from engine.house import eights, stock
from engine.rules import Twos
from engine.state import OwesCards, OwesPair, Round

CARDS_FOR_A_TWO = 2


def effect(state: Round, events: list[Event]) -> Round:
    if state.rules.twos is Twos.PLAY_TWO:
        return replace(state, phase=OwesPair())
    if state.rules.twos is Twos.DRAW_TWO:
        return replace(state, phase=OwesCards(_debt(state) + CARDS_FOR_A_TWO))
    return state


def pairs(state: Round) -> list[Action]:
    """The answers under "play two": two cards that follow on, or a player's only card."""
    hand, kind = state.hands[state.turn], state.rules.eights
    plain = [card for card in dict.fromkeys(hand) if not card.is_eight]
    openers = [card for card in plain if card in eights.fitting(kind, Rank.TWO, state.suit)]
    if len(hand) == 1:
        return [Play(card) for card in openers]
    return [
        PlayPair(first, second)
        for first in openers
        for second in plain
        if second in eights.fitting(kind, first.rank, first.suit)
        and (second is not first or hand.count(first) > 1)
    ]


def further_twos(state: Round) -> list[Action]:
    """The answers under "draw two"."""
    return [Play(card) for card in dict.fromkeys(state.hands[state.turn]) if card.rank is Rank.TWO]


def take(state: Round, events: list[Event]) -> Round:
    state, taken = stock.take_penalty(state, _debt(state) or CARDS_FOR_A_TWO, events)
    events.append(TookTwos(state.turn, taken))
    return state


def _debt(state: Round) -> int:
    return state.phase.count if isinstance(state.phase, OwesCards) else 0
