"""Reverse: the direction of play changes. Two cancel, and between two players nothing changes."""

from msgspec.structs import replace

from engine.events import Event, Reversed
from engine.state import Round


def effect(state: Round, player: int, count: int, events: list[Event]) -> Round:
    others = state.players_in - bool(state.hands[player])
    if count % 2 == 0 or others < 2:
        return state
    events.append(Reversed())
    return replace(state, direction=-state.direction)
