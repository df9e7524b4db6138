"""Aces reverse: the direction of play changes. Between two players nothing does."""

from msgspec.structs import replace

from engine.events import Event, Reversed
from engine.rules import Aces
from engine.state import Round


def effect(state: Round, events: list[Event]) -> Round:
    others = state.players_in - bool(state.hands[state.turn])
    if state.rules.aces is Aces.PLAIN or others < 2:
        return state
    events.append(Reversed())
    return replace(state, direction=-state.direction)
