"""What the player whose turn it is may do, and why anything else is refused."""

from collections import Counter

from engine.absence import going_out_ends_round
from engine.actions import (
    CALL_LAST_CARD,
    DRAW,
    PASS,
    Action,
    CallLastCard,
    Draw,
    Pass,
    Play,
    PlayPair,
    Refusal,
)
from engine.cards import DECK, SUITS, Card
from engine.house import drawing, eights, last_card, twos
from engine.state import DrewPlayable, Open, Over, OwesCards, OwesPair, Round

_PLAIN = {card: Play(card) for card in DECK}
_NAMING = {card: [Play(card, suit) for suit in SUITS] for card in DECK if card.is_eight}


def legal_actions(state: Round) -> list[Action]:
    """Plays first, in the hand's order. A call of "last card" comes last."""
    phase = state.phase
    if type(phase) is Open:
        fits = eights.fitting(state.rules.eights, state.pile[-1].rank, state.suit)
        actions = _plays(state, sorted(fits.intersection(state.hands[state.turn])))
        if drawing.may_draw(state, can_play=bool(actions)):
            actions.append(DRAW)
        elif not actions:
            actions.append(PASS)
    elif type(phase) is DrewPlayable:
        actions = _plays(state, [phase.card])
    elif type(phase) is OwesPair:
        actions = [*twos.pairs(state), DRAW]
    elif type(phase) is OwesCards:
        actions = [*twos.further_twos(state), DRAW]
    else:
        return []
    if last_card.may_call(state, actions):
        actions.append(CALL_LAST_CARD)
    return actions


def is_legal(state: Round, action: Action) -> bool:
    """Whether the action is among `legal_actions`, without listing them on an ordinary turn."""
    if type(state.phase) is Open:
        hand = state.hands[state.turn]
        fits = eights.fitting(state.rules.eights, state.pile[-1].rank, state.suit)
        if type(action) is Play:
            card = action.card
            return card in fits and card in hand and action in _plays(state, [card])
        if type(action) is Draw:
            return drawing.may_draw(state, can_play=not fits.isdisjoint(hand))
    return action in legal_actions(state)


def _plays(state: Round, playable: list[Card]) -> list[Action]:
    plays: list[Action] = []
    for card in playable:
        if card.is_eight and eights.names_a_suit(state.rules) and not _ends_round(state):
            plays += _NAMING[card]
        else:
            plays.append(_PLAIN[card])
    return plays


def _ends_round(state: Round) -> bool:
    return len(state.hands[state.turn]) == 1 and going_out_ends_round(state)


def explain(state: Round, seat: int, action: Action) -> Refusal:
    """Name what is wrong with an action that is not legal."""
    if isinstance(state.phase, Over):
        return Refusal.ROUND_OVER
    if seat != state.turn:
        return Refusal.NOT_YOUR_TURN
    match action:
        case CallLastCard():
            return Refusal.NOTHING_TO_CALL
        case Pass():
            return Refusal.CANNOT_PASS
        case Draw() if isinstance(state.phase, DrewPlayable):
            return Refusal.PLAY_THE_DRAWN_CARD
        case Draw():
            return Refusal.MUST_PLAY if state.stock else Refusal.NOTHING_TO_DRAW
        case PlayPair(first, second) if Counter((first, second)) - Counter(state.hands[seat]):
            return Refusal.NOT_IN_HAND
        case PlayPair():
            owed = isinstance(state.phase, OwesPair)
            return Refusal.ANSWER_WITH_A_PAIR if owed else Refusal.ONE_CARD_ONLY
        case Play():
            return _explain_play(state, action)


def _explain_play(state: Round, play: Play) -> Refusal:
    if play.card not in state.hands[state.turn]:
        return Refusal.NOT_IN_HAND
    if any(isinstance(legal, Play) and legal.card is play.card for legal in legal_actions(state)):
        return Refusal.NO_SUIT_TO_NAME if play.suit else Refusal.NAME_A_SUIT
    match state.phase:
        case DrewPlayable():
            return Refusal.PLAY_THE_DRAWN_CARD
        case OwesPair():
            return Refusal.ANSWER_WITH_A_PAIR
        case OwesCards():
            return Refusal.ANSWER_WITH_A_TWO
        case _:
            return Refusal.DOES_NOT_FIT
