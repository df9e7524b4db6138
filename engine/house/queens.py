"""Queens skip: the next player misses a turn."""

from msgspec.structs import replace

from engine.events import Event, Skipped
from engine.rules import Queens
from engine.state import Round


def effect(state: Round, events: list[Event]) -> Round:
    if state.rules.queens is Queens.PLAIN:
        return state
    skipped = state.seat_after(state.turn)
    events.append(Skipped(skipped))
    return replace(state, turn=skipped)
