"""The Queen of Spades: the next player takes five cards, with no answer, and their turn ends."""

from msgspec.structs import replace

from engine.events import Event, Skipped, TookCards
from engine.house import stock, twos
from engine.state import OPEN, Round

CARDS_FOR_THE_QUEEN = 5


def effect(state: Round, player: int, count: int, events: list[Event]) -> Round:
    """Where Queens have the Two's effect, whatever the rest of her set demands is taken too."""
    cards = CARDS_FOR_THE_QUEEN * count + twos.cards_owed(state.phase)
    victim = state.seat_after(player)
    state, taken = stock.take_penalty(replace(state, turn=victim, phase=OPEN), cards, events)
    events += [TookCards(victim, taken), Skipped(victim)]
    return state
