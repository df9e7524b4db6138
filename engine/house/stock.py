"""Taking cards from the stock, and the three rules for when it is empty."""

from bisect import insort

from msgspec.structs import replace

from engine.cards import shuffled
from engine.events import Event, Reshuffled
from engine.rules import EmptyStock
from engine.state import Round


def take(state: Round, count: int) -> Round:
    """Move cards from the stock to the hand of the player whose turn it is."""
    seat, taken = state.turn, state.stock[:count]
    hands, just_drawn = list(state.hands), list(state.just_drawn)
    hand = list(hands[seat])
    for card in taken:
        insort(hand, card)
    hands[seat] = tuple(hand)
    just_drawn[seat] += taken
    return replace(
        state, hands=tuple(hands), just_drawn=tuple(just_drawn), stock=state.stock[count:]
    )


def take_penalty(state: Round, count: int, events: list[Event]) -> tuple[Round, int]:
    """Take penalty cards, stopping short when nothing is left. Says how many were taken."""
    taken = 0
    while taken < count and (state := refill_on_demand(state, events)).stock:
        state = take(state, 1)
        taken += 1
    return refill(state, events), taken


def refill(state: Round, events: list[Event]) -> Round:
    """Follows every draw and play: "reshuffle" never leaves the stock empty if it can help it."""
    if state.stock or state.rules.empty_stock is not EmptyStock.RESHUFFLE:
        return state
    return _reshuffle(state, events)


def refill_on_demand(state: Round, events: list[Event]) -> Round:
    """Follows a pass and precedes a penalty card: "pass, then reshuffle" waits for these."""
    if state.stock or state.rules.empty_stock is EmptyStock.NO_RESHUFFLE:
        return state
    return _reshuffle(state, events)


def _reshuffle(state: Round, events: list[Event]) -> Round:
    if len(state.pile) == 1:
        return state
    events.append(Reshuffled())
    return replace(
        state,
        stock=shuffled(state.pile[:-1], f"{state.seed}/{state.reshuffles}"),
        pile=state.pile[-1:],
        reshuffles=state.reshuffles + 1,
    )
