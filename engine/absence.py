"""A stand-in plays an absent player's cards, but cannot win with them."""

from engine.house.teams import Side, sides
from engine.state import Round


def is_absent(state: Round, side: Side) -> bool:
    return all(seat in state.left for seat in side)


def going_out_ends_round(state: Round) -> bool:
    """Whether the round is over if the player whose turn it is plays their last card."""
    everyone = sides(state.rules, len(state.hands))
    mine = next(side for side in everyone if state.turn in side)
    holding = [
        side for side in everyone if any(state.hands[seat] for seat in side if seat != state.turn)
    ]
    return mine not in holding and not (is_absent(state, mine) and len(holding) >= 2)
