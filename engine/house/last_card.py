"""Calling "last card" before the play that leaves one, and the penalty for forgetting."""

from msgspec.structs import replace

from engine.actions import Action, AnyPlay, cards_of
from engine.events import CalledLastCard, Event, ForgotLastCard
from engine.house import stock
from engine.state import Round


def may_call(state: Round, plays: list[Action]) -> bool:
    """Only when one of these actions would leave the player one card."""
    if not state.rules.last_card or state.called_last_card:
        return False
    all_but_one = len(state.hands[state.turn]) - 1
    return any(isinstance(play, AnyPlay) and len(cards_of(play)) == all_but_one for play in plays)


def call(state: Round, events: list[Event]) -> Round:
    events.append(CalledLastCard(state.turn))
    return replace(state, called_last_card=True)


def enforce(state: Round, events: list[Event]) -> Round:
    """Follows a play that leaves one card."""
    penalty = state.rules.last_card
    if not penalty or state.called_last_card:
        return state
    state, taken = stock.take_penalty(state, penalty, events)
    events.append(ForgotLastCard(state.turn, taken))
    return state
