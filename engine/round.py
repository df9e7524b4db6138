"""Playing a round: `apply` takes an action to the next state, or refuses it."""

from msgspec.structs import replace

from engine import card_rules, effects, scoring
from engine.absence import going_out_ends_round
from engine.actions import Action, CallLastCard, Draw, Play, PlayPair, PlaySet, Refusal
from engine.cards import Cards, Suit
from engine.events import Ending, Event, Passed, Played, RoundEnded
from engine.house import drawing, last_card, stock, twos
from engine.legal import explain, is_legal
from engine.state import OPEN, Open, Over, OwesPair, Phase, Round, next_seat

MAX_TURNS = 300  # without a limit, about one four-player round in 800 cycles for ever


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
    elif type(action) is PlaySet:
        state = _play(state, action.cards, None, events)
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
    seat, faced = state.turn, state.phase
    hands, just_drawn, hand = list(state.hands), list(state.just_drawn), list(state.hands[seat])
    for card in played:
        hand.remove(card)
    hands[seat], just_drawn[seat] = tuple(hand), ()
    events.append(Played(seat, played, named, len(hand)))
    state = replace(
        state,
        hands=tuple(hands),
        just_drawn=tuple(just_drawn),
        pile=state.pile + played,
        suit=named or played[-1].suit,
    )
    if not hand and going_out_ends_round(state):
        return finish(state, Ending.WENT_OUT, events)
    if not state.stock:
        state = stock.refill(state, events)
    if len(hand) == 1:
        state = last_card.enforce(state, events)
    if does := card_rules.effects(state.rules, state.wild_rank(seat)):
        if type(faced) is OwesPair:  # the demand is met, and only the pair's top card acts
            state, played = replace(state, phase=OPEN), played[-1:]
        state = effects.resolve(state, [does[card] for card in played if card in does], events)
    return _end_turn(state, events, state.phase if state.phase is not faced else OPEN)


def _draw(state: Round, events: list[Event]) -> Round:
    if type(state.phase) is not Open:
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


def _end_turn(state: Round, events: list[Event], phase: Phase = OPEN, passes: int = 0) -> Round:
    state = replace(
        state,
        turn=next_seat(state.hands, state.turn, state.direction),
        phase=phase,
        called_last_card=False,
        passes=passes,
        turns_taken=state.turns_taken + 1,
        draws=0,
    )
    return finish(state, Ending.BLOCKED, events) if state.turns_taken >= MAX_TURNS else state
