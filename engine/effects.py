"""What a play does to the other players. Each effect is a module of `engine.house`."""

from collections.abc import Callable, Sequence

from engine.events import Event
from engine.house import queen_of_spades, reverse, skip, twos
from engine.rules import Effect
from engine.state import Round

# Each is told who played and how many cards had the effect. It runs before the turn moves on, and
# the next player faces any phase that it sets. A set of Queens can have two effects, in this order.
STEPS: dict[Effect, Callable[[Round, int, int, list[Event]], Round]] = {
    Effect.REVERSE: reverse.effect,
    Effect.PLAY_TWO: twos.demand_pair,
    Effect.DRAW_TWO: twos.add_debt,
    Effect.DRAW_FIVE: queen_of_spades.effect,
    Effect.SKIP: skip.effect,
}


def resolve(state: Round, effects: Sequence[Effect], events: list[Event]) -> Round:
    player = state.turn
    for effect, step in STEPS.items():
        if count := effects.count(effect):
            state = step(state, player, count, events)
    return state
