"""Skip: the next player misses a turn. A set skips one a card, but never its own player."""

from msgspec.structs import replace

from engine.events import Event, Skipped
from engine.state import Round


def effect(state: Round, player: int, count: int, events: list[Event]) -> Round:
    seats = len(state.hands)

    def distance(seat: int) -> int:
        return (seat - player) * state.direction % seats

    for _ in range(count):
        skipped = state.seat_after(state.turn)
        if distance(skipped) <= distance(state.turn):
            break
        events.append(Skipped(skipped))
        state = replace(state, turn=skipped)
    return state
