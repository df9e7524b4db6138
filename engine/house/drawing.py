"""Drawing on an ordinary turn: until playable or one card, and forced play."""

from msgspec.structs import replace

from engine.events import Drew, Event
from engine.house import eights, stock
from engine.rules import Drawing
from engine.state import DrewPlayable, Round


def may_draw(state: Round, can_play: bool) -> bool:
    return bool(state.stock) and not (can_play and state.rules.forced_play)


def draw(state: Round, events: list[Event]) -> tuple[Round, bool]:
    """Draw one card by choice, or as many as it takes when stuck. Says if the turn is over."""
    fits = eights.fitting(state.rules.eights, state.pile[-1].rank, state.suit)
    one_only = state.rules.drawing is Drawing.ONE
    keep_drawing = not one_only and fits.isdisjoint(state.hands[state.turn])
    while True:
        count = 1
        while keep_drawing and count < len(state.stock) and state.stock[count - 1] not in fits:
            count += 1
        card = state.stock[count - 1]
        events.append(Drew(state.turn, count))
        state = stock.refill(stock.take(state, count), events)
        if card in fits:
            return replace(state, phase=DrewPlayable(card)), False
        if not (keep_drawing and state.stock):
            return state, one_only
