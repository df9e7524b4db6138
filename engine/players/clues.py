"""What the public record suggests about each hand.

No clue rules a card out altogether, because people draw by choice and play as they please.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.cards import DECK, Card, Suit
from engine.events import Dealt, Drew, ForgotLastCard, Passed, Played, Reshuffled, TookTwos
from engine.house.dealing import pack_for
from engine.players.grids import EIGHTS, PLAIN, POINTS, Grid, fits, grid, lead, tally
from engine.rules import Eights
from engine.view import PublicView

# How much likelier a player is to hold a card, given that it...
DREW_INSTEAD = 0.01  # fitted, and they drew or passed
SPENT_AN_EIGHT_INSTEAD = 0.03  # fitted, and they played an Eight
PLAYED_LOWER_INSTEAD = 0.05  # fitted, and they played a cheaper card of its suit
PLAYED_ELSEWHERE_INSTEAD = 0.6  # fitted, and they played another suit
SWITCHED_TO = 1.15  # is of the suit that they changed to by rank
NAMED = (1.0, 15.0, 4.0, 3.0, 2.3, 2.0)  # is of the suit that they named, by their cards left

NO_NEWS = grid(np.ones(len(DECK)))


class Clue(NamedTuple):
    odds: Grid  # for each card, how much likelier it now is to be in the hand
    gained: int = 0  # cards added to the hand, to which the odds apply too
    spent: int = 0  # the card played from the hand, if any


def read(table: PublicView) -> list[list[Clue]]:
    """Each seat's clues, oldest first."""
    eights = table.rules.eights
    clues: list[list[Clue]] = [[] for _ in table.counts]
    pile: list[Card] = []
    facing, drawer, draw = 0, None, 0
    for event in table.record:
        if type(event) is Played:
            own, top = clues[event.seat], event.cards[-1]
            if event.seat == drawer:  # the last card drawn went straight to the pile
                own[draw] = Clue(own[draw].odds, own[draw].gained - 1)
            elif len(event.cards) > 1:
                own += [Clue(NO_NEWS, 0, card) for card in event.cards]
            else:
                own.append(Clue(_chose(eights, facing, top), 0, top))
            if event.named:
                own.append(Clue(_named(event.named, min(event.cards_left, len(NAMED) - 1))))
            pile += event.cards
            facing, drawer = lead(top, event.named or top.suit), None
        elif type(event) is Drew:
            drawer, draw = event.seat, len(clues[event.seat])
            clues[drawer].append(Clue(_lacked(eights, facing), event.count))
        elif type(event) is Passed:
            clues[event.seat].append(Clue(_lacked(eights, facing)))
            drawer = None
        elif type(event) is TookTwos or type(event) is ForgotLastCard:
            clues[event.seat].append(Clue(NO_NEWS, event.count))
        elif type(event) is Reshuffled:
            # The new stock is the old pile, so no hand holds those cards yet.
            decks = len(pack_for(len(clues))) // len(DECK)
            elsewhere = Clue(grid(1.001 - tally([tuple(pile[:-1])])[0] / decks))
            for own in clues:
                own.append(elsewhere)
            del pile[:-1]
        elif type(event) is Dealt:
            pile, facing = [event.starter], lead(event.starter, event.starter.suit)
    return clues


@cache
def _lacked(eights: Eights, facing: int) -> Grid:
    return grid(np.where(fits(eights)[facing], DREW_INSTEAD, 1))


@cache
def _chose(eights: Eights, facing: int, card: Card) -> Grid:
    fitted = fits(eights)[facing] * PLAIN > 0
    if card.is_eight:
        return grid(np.where(fitted, SPENT_AN_EIGHT_INSTEAD, 1))
    same_suit = _suit(card.suit)
    odds = np.ones(len(DECK))
    odds[fitted & same_suit & (card.points < POINTS)] = PLAYED_LOWER_INSTEAD
    odds[fitted & ~same_suit] = PLAYED_ELSEWHERE_INSTEAD
    odds[~fitted & same_suit] = SWITCHED_TO
    return grid(odds)


@cache
def _named(suit: Suit, cards_left: int) -> Grid:
    return grid(np.where(_suit(suit) | (EIGHTS > 0), 1, 1 / NAMED[cards_left]))


@cache
def _suit(suit: Suit) -> np.ndarray:
    return np.array([card.suit is suit and not card.is_eight for card in DECK])
