"""Playing a round: `apply` takes an action to the next state, or refuses it."""

from collections.abc import Callable

from msgspec.structs import replace

from engine import scoring
from engine.absence import going_out_ends_round
from engine.actions import Action, CallLastCard, Draw, Play, PlayPair, Refusal
from engine.cards import Cards, Rank, Suit
from engine.events import Ending, Event, Passed, Played, RoundEnded
from engine.house import aces, drawing, last_card, queens, stock, twos
from engine.legal import explain, is_legal
from engine.state import OPEN, Open, Over, Round, with_item

MAX_TURNS = 300  # without a limit, about one four-player round in 800 cycles for ever

# What a rank does once played. An effect runs before the turn moves on, and a new phase that
# it sets is what the next player faces.
EFFECTS: dict[Rank, Callable[[Round, list[Event]], Round]] = {
    Rank.QUEEN: queens.effect,
    Rank.ACE: aces.effect,
    Rank.TWO: twos.effect,
}


def apply(state: Round, seat: int, action: Action) -> tuple[Round, list[Event]] | Refusal:
    if seat != state.turn or not is_legal(state, action):
        return explain(state, seat, action)
    events: list[Event] = []
    if type(action) is Play:
        state = _play(state, (action.card,), action.suit, events)
    elif type(action) is Draw:
        state = _draw(state, events)
    elif type(action) is PlayPair:
        state = _play(state, (action.first, action.second), None, events)
    elif type(action) is CallLastCard:
        state = last_card.call(state, events)
    else:
        state = _pass(state, events)
    return state, events


def finish(state: Round, ending: Ending, events: list[Event]) -> Round:
    outcome = scoring.outcome(state, ending)
    events.append(RoundEnded(outcome))
    return replace(state, phase=Over(outcome))


def _play(state: Round, played: Cards, named: Suit | None, events: list[Event]) -> Round:
    seat, top, faced = state.turn, played[-1], state.phase
    hand = list(state.hands[seat])
    for card in played:
        hand.remove(card)
    events.append(Played(seat, played, named, len(hand)))
    state = replace(
        state,
        hands=with_item(state.hands, seat, tuple(hand)),
        just_drawn=with_item(state.just_drawn, seat, ()),
        pile=state.pile + played,
        suit=named or top.suit,
    )
    if not hand and going_out_ends_round(state):
        return finish(state, Ending.WENT_OUT, events)
    state = last_card.enforce(stock.refill(state, events), events)
    if effect := EFFECTS.get(top.rank):
        state = effect(state, events)
    return _end_turn(state, events, keep_phase=state.phase is not faced)


def _draw(state: Round, events: list[Event]) -> Round:
    if not isinstance(state.phase, Open):
        return _end_turn(twos.take(state, events), events)
    state, turn_over = drawing.draw(state, events)
    return _end_turn(state, events) if turn_over else state


def _pass(state: Round, events: list[Event]) -> Round:
    events.append(Passed(state.turn))
    state = stock.refill_on_demand(state, events)
    passes = state.passes + 1
    if passes >= state.players_in and not state.stock:
        return finish(state, Ending.BLOCKED, events)
    return _end_turn(state, events, passes=passes)


def _end_turn(
    state: Round, events: list[Event], *, keep_phase: bool = False, passes: int = 0
) -> Round:
    state = replace(
        state,
        turn=state.seat_after(state.turn),
        phase=state.phase if keep_phase else OPEN,
        called_last_card=False,
        passes=passes,
        turns_taken=state.turns_taken + 1,
    )
    return finish(state, Ending.BLOCKED, events) if state.turns_taken >= MAX_TURNS else state
