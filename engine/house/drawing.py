"""Drawing on an ordinary turn: how many cards, and the limits on drawing by choice."""

from msgspec.structs import replace

from engine.events import Drew, Event
from engine.house import stock
from engine.rules import Drawing
from engine.state import DrewPlayable, Round

MOST_DRAWS = {Drawing.ONE: 1, Drawing.UP_TO_THREE: 3}  # in a turn


def may_draw(state: Round, can_play: bool) -> bool:
    rules = state.rules
    if can_play and (rules.forced_play or 0 < rules.hand_limit <= len(state.hands[state.turn])):
        return False
    return bool(state.stock)


def draw(state: Round, events: list[Event]) -> tuple[Round, bool]:
    """Draw one card by choice, or as many as it takes when stuck. Says if the turn is over."""
    fits, most = state.fitting(), MOST_DRAWS.get(state.rules.drawing)
    stuck = fits.isdisjoint(state.hands[state.turn])
    while True:
        cards, count = state.stock, 1
        if stuck:
            limit = min(len(cards), most - state.draws) if most else len(cards)
            while count < limit and cards[count - 1] not in fits:
                count += 1
        card = cards[count - 1]
        events.append(Drew(state.turn, count))
        state = stock.take(state, count)
        if not state.stock:
            state = stock.refill(state, events)
        if card in fits:
            return replace(state, phase=DrewPlayable(card)), False
        if most:
            state = replace(state, draws=state.draws + count)
        if state.draws == most or not (stuck and state.stock):
            return state, state.draws == most
