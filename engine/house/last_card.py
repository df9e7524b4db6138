"""Calling "last card" before the play that leaves one, and the penalty for forgetting."""

from msgspec.structs import replace

from engine.actions import Action, PlayPair
from engine.events import CalledLastCard, Event, ForgotLastCard
from engine.house import stock
from engine.state import Round


def may_call(state: Round, plays: list[Action]) -> bool:
    if not state.rules.last_card or state.called_last_card or not plays:
        return False
    return len(state.hands[state.turn]) == (3 if isinstance(plays[0], PlayPair) else 2)


def call(state: Round, events: list[Event]) -> Round:
    events.append(CalledLastCard(state.turn))
    return replace(state, called_last_card=True)


def enforce(state: Round, events: list[Event]) -> Round:
    """Follows every play."""
    penalty = state.rules.last_card
    if not penalty or state.called_last_card or len(state.hands[state.turn]) != 1:
        return state
    state, taken = stock.take_penalty(state, penalty, events)
    events.append(ForgotLastCard(state.turn, taken))
    return state
