"""What the player whose turn it is may do, and why anything else is refused."""

from collections import Counter
from collections.abc import Collection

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
    PlaySet,
    Refusal,
    cards_of,
)
from engine.card_rules import names_a_suit
from engine.cards import DECK, SUITS, Card
from engine.house import drawing, last_card, sets, twos
from engine.state import DrewPlayable, Open, Over, OwesCards, OwesPair, Round

_PLAIN = {card: Play(card) for card in DECK}
_NAMING = {card: [Play(card, suit) for suit in SUITS] for card in DECK}


def legal_actions(state: Round) -> list[Action]:
    """Single cards in the hand's order, then sets, a draw or a pass, and a call of "last card"."""
    phase = type(state.phase)
    if phase is Open:
        actions = _plays(state, state.fitting())
        if drawing.may_draw(state, bool(actions)):
            actions.append(DRAW)
        elif not actions:
            actions.append(PASS)
    elif phase is DrewPlayable:
        actions = _plays(state, _leads(state))
    elif phase is OwesPair:
        actions = [*twos.pairs(state), DRAW]
    elif phase is OwesCards:
        actions = [*_plays(state, _leads(state)), DRAW]
    else:
        return []
    if state.rules.last_card and last_card.may_call(state, actions):
        actions.append(CALL_LAST_CARD)
    return actions


def is_legal(state: Round, action: Action) -> bool:
    """Whether the action is among `legal_actions`, or is one of its sets in another order.

    The commonest actions are checked without listing the rest.
    """
    phase, hand = type(state.phase), state.hands[state.turn]
    if type(action) is Play and phase is not OwesPair:
        card = action.card
        names = card.rank is state.wild_rank(state.turn) and _wild_names_a_suit(state)
        named = action.suit in SUITS if names else action.suit is None
        return named and card in _leads(state) and card in hand
    if type(action) is Draw and phase is Open:
        return drawing.may_draw(state, not state.fitting().isdisjoint(hand))
    if type(action) is PlaySet:
        wild = state.wild_rank(state.turn)
        return state.rules.sets and sets.is_set(action.cards, hand, _leads(state), wild)
    return action in legal_actions(state)


def _leads(state: Round) -> Collection[Card]:
    """The cards that may be played singly or first in a set, if they are held."""
    phase = state.phase
    if type(phase) is Open:
        return state.fitting()
    if type(phase) is DrewPlayable:
        return (phase.card,)
    return twos.further_twos(state) if type(phase) is OwesCards else ()


def _plays(state: Round, leads: Collection[Card]) -> list[Action]:
    hand, wild = state.hands[state.turn], state.wild_rank(state.turn)
    plays: list[Action] = []
    previous = None  # a hand is sorted, so twins from two decks are neighbours
    for card in hand:
        if card in leads and card is not previous:
            previous = card
            if card.rank is wild and _wild_names_a_suit(state):
                plays += _NAMING[card]
            else:
                plays.append(_PLAIN[card])
    if state.rules.sets:
        plays += sets.listed(hand, leads, wild)
    return plays


def _wild_names_a_suit(state: Round) -> bool:
    ends_round = len(state.hands[state.turn]) == 1 and going_out_ends_round(state)
    return names_a_suit(state.rules) and not ends_round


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
        case Draw() if not state.stock:
            return Refusal.NOTHING_TO_DRAW
        case Draw():
            return Refusal.MUST_PLAY if state.rules.forced_play else Refusal.HAND_TOO_LARGE
        case _ if Counter(cards_of(action)) - Counter(state.hands[seat]):
            return Refusal.NOT_IN_HAND
        case PlayPair():
            owed = isinstance(state.phase, OwesPair)
            return Refusal.ANSWER_WITH_A_PAIR if owed else Refusal.ONE_CARD_ONLY
        case Play():
            return _explain_play(state, action)
        case PlaySet():
            return _explain_set(state, action)


def _explain_play(state: Round, play: Play) -> Refusal:
    if any(isinstance(legal, Play) and legal.card is play.card for legal in legal_actions(state)):
        return Refusal.NO_SUIT_TO_NAME if play.suit else Refusal.NAME_A_SUIT
    return _why_not_first(state)


def _explain_set(state: Round, play: PlaySet) -> Refusal:
    if isinstance(state.phase, OwesPair):
        return Refusal.ANSWER_WITH_A_PAIR
    if not state.rules.sets:
        return Refusal.ONE_CARD_ONLY
    if len(play.cards) < 2 or len({card.rank for card in play.cards}) > 1:
        return Refusal.NOT_A_SET
    if play.cards[0].rank is state.wild_rank(state.turn):
        return Refusal.WILD_GOES_ALONE
    return _why_not_first(state)


def _why_not_first(state: Round) -> Refusal:
    match state.phase:
        case DrewPlayable():
            return Refusal.PLAY_THE_DRAWN_CARD
        case OwesPair():
            return Refusal.ANSWER_WITH_A_PAIR
        case OwesCards():
            return Refusal.ANSWER_WITH_A_TWO
        case _:
            return Refusal.DOES_NOT_FIT
