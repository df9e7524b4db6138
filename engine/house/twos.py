"""The Two's two effects, on whichever rank has them. Each leaves the next player a demand."""

from msgspec.structs import replace

from engine.actions import Action, Play, PlayPair
from engine.card_rules import effects, fitting
from engine.cards import Card
from engine.events import Event, TookCards
from engine.house import stock
from engine.rules import Effect
from engine.state import OwesCards, OwesPair, Phase, Round

CARDS_FOR_A_TWO = 2


def demand_pair(state: Round, player: int, count: int, events: list[Event]) -> Round:
    return replace(state, phase=OwesPair())


def add_debt(state: Round, player: int, count: int, events: list[Event]) -> Round:
    return replace(state, phase=OwesCards(cards_owed(state.phase) + CARDS_FOR_A_TWO * count))


def cards_owed(phase: Phase | None) -> int:
    """How many cards the player takes by not answering."""
    if isinstance(phase, OwesCards):
        return phase.count
    return CARDS_FOR_A_TWO if isinstance(phase, OwesPair) else 0


def pairs(state: Round) -> list[Action]:
    """The answers under "play two": two cards that follow on, or a player's only card."""
    hand, wild, fits = state.hands[state.turn], state.wild_rank(state.turn), state.fitting()
    plain = [card for card in dict.fromkeys(hand) if card.rank is not wild]
    openers = [card for card in plain if card in fits]
    if len(hand) == 1:
        return [Play(card) for card in openers]
    return [
        PlayPair(first, second)
        for first in openers
        for second in plain
        if second in fitting(state.rules.eights, wild, first.rank, first.suit)
        and (second is not first or hand.count(first) > 1)
    ]


def further_twos(state: Round) -> list[Card]:
    """The cards that answer under "draw two"."""
    does = effects(state.rules, state.wild_rank(state.turn))
    held = dict.fromkeys(state.hands[state.turn])
    return [card for card in held if does.get(card) is Effect.DRAW_TWO]


def take(state: Round, events: list[Event]) -> Round:
    state, taken = stock.take_penalty(state, cards_owed(state.phase), events)
    events.append(TookCards(state.turn, taken))
    return state
