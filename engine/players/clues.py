"""What the public record suggests about each hand.

No clue rules a card out altogether, because people draw by choice and play as they please.
"""

from functools import cache

import numpy as np
from msgspec import Struct

from engine.cards import DECK, Card, Suit
from engine.events import Dealt, Drew, Events, ForgotLastCard, Passed, Played, Reshuffled, TookTwos
from engine.house.dealing import pack_for
from engine.players.grids import EIGHTS, PLAIN, POINTS, Grid, fits, grid, lead, tally
from engine.players.plays import left_by
from engine.rules import Eights
from engine.view import PublicView

# How much likelier a player is to hold a card, given that it...
DREW_INSTEAD = 0.01  # fitted, and they drew or passed
SPENT_AN_EIGHT_INSTEAD = 0.03  # fitted, and they played an Eight
PLAYED_LOWER_INSTEAD = 0.05  # fitted, and they played a cheaper card of its suit
PLAYED_ELSEWHERE_INSTEAD = 0.6  # fitted, and they played another suit
SWITCHED_TO = 1.15  # is of the suit that they changed to by rank
NAMED = (1.0, 15.0, 4.0, 3.0, 2.3, 2.0)  # is of the suit that they named, by their cards left

EVENTS_A_SEAT = 14  # how far back she looks; older clues say little
NO_NEWS = grid(np.ones(len(DECK)))


class Clue(Struct, frozen=True, gc=False):
    odds: Grid  # for each card, how much likelier it now is to be in the hand
    gained: int = 0  # cards added to the hand, to which the odds apply too
    spent: int = 0  # the card played from the hand, if any


def read(table: PublicView) -> list[list[Clue]]:
    """Each seat's recent clues, oldest first."""
    eights, record = table.rules.eights, table.record
    clues: list[list[Clue]] = [[] for _ in table.counts]
    start, facing = _opening(table)
    drawer, draw = None, 0
    for place in range(start, len(record)):
        event = record[place]
        if type(event) is Played:
            own = clues[event.seat]
            if event.seat == drawer:  # the last card drawn went straight to the pile
                own[draw] = Clue(own[draw].odds, own[draw].gained - 1)
            elif len(event.cards) > 1:
                own += [Clue(NO_NEWS, spent=card) for card in event.cards]
            else:
                own.append(_chose(eights, facing, event.cards[0]))
            if event.named:
                own.append(_named(event.named, min(event.cards_left, len(NAMED) - 1)))
            facing, drawer = lead(*left_by(event)), None
        elif type(event) is Drew:
            drawer, draw = event.seat, len(clues[event.seat])
            clues[drawer].append(Clue(_lacked(eights, facing), event.count))
        elif type(event) is Passed:
            clues[event.seat].append(Clue(_lacked(eights, facing)))
            drawer = None
        elif type(event) is TookTwos or type(event) is ForgotLastCard:
            clues[event.seat].append(Clue(NO_NEWS, event.count))
        elif type(event) is Reshuffled:
            elsewhere = _reshuffled(record[:place], len(clues))
            for own in clues:
                own.append(elsewhere)
    return clues


def _opening(table: PublicView) -> tuple[int, int]:
    """Where in the record to start reading, just after a play, and the lead that it left."""
    record = table.record
    old = max(1, len(record) - EVENTS_A_SEAT * len(table.counts))
    for place in reversed(range(min(old, len(record)))):
        if isinstance(event := record[place], (Played, Dealt)):
            return place + 1, lead(*left_by(event))
    return 0, lead(table.pile[0], table.pile[0].suit)  # a position set up without a deal


def _reshuffled(before: Events, seats: int) -> Clue:
    """The new stock is the old pile but for its top card, so no hand holds those cards yet."""
    pile: list[Card] = []
    whole = False
    for event in reversed(before):
        whole |= type(event) is Reshuffled
        if type(event) is Played and not whole:
            pile += reversed(event.cards)
        elif isinstance(event, (Played, Dealt)):
            pile.append(left_by(event)[0])
            break
    buried, pack = tally([tuple(pile[1:]), pack_for(seats)])
    return Clue(grid(np.maximum(1 - buried / pack, 0.001)))


@cache
def _lacked(eights: Eights, facing: int) -> Grid:
    return grid(np.where(fits(eights)[facing], DREW_INSTEAD, 1))


@cache
def _chose(eights: Eights, facing: int, card: Card) -> Clue:
    fitted = fits(eights)[facing] * PLAIN > 0
    if card.is_eight:
        return Clue(grid(np.where(fitted, SPENT_AN_EIGHT_INSTEAD, 1)), spent=card)
    same_suit = _suit(card.suit)
    odds = np.ones(len(DECK))
    odds[fitted & same_suit & (card.points < POINTS)] = PLAYED_LOWER_INSTEAD
    odds[fitted & ~same_suit] = PLAYED_ELSEWHERE_INSTEAD
    odds[~fitted & same_suit] = SWITCHED_TO
    return Clue(grid(odds), spent=card)


@cache
def _named(suit: Suit, cards_left: int) -> Clue:
    return Clue(grid(np.where(_suit(suit) | (EIGHTS > 0), 1, 1 / NAMED[cards_left])))


@cache
def _suit(suit: Suit) -> np.ndarray:
    return np.array([card.suit is suit and not card.is_eight for card in DECK])
