"""What a player can do, and why they might not be allowed to."""

from enum import StrEnum

from msgspec import Struct

from engine.cards import Card, Cards, Suit


class Play(Struct, frozen=True, gc=False):
    card: Card
    suit: Suit | None = None  # named with a wild card


class PlayPair(Struct, frozen=True, gc=False):
    """The answer to a Two under "play two"."""

    first: Card
    second: Card


class PlaySet(Struct, frozen=True, gc=False):
    """Two or more cards of one rank. The first must fit, and the last goes on top."""

    cards: Cards


class Draw(Struct, frozen=True):
    """Draw from the stock, or take the cards that a Two demands."""


class Pass(Struct, frozen=True):
    pass


class CallLastCard(Struct, frozen=True):
    pass


AnyPlay = Play | PlayPair | PlaySet
Action = AnyPlay | Draw | Pass | CallLastCard

DRAW = Draw()
PASS = Pass()
CALL_LAST_CARD = CallLastCard()


def cards_of(play: AnyPlay) -> Cards:
    if isinstance(play, Play):
        return (play.card,)
    return play.cards if isinstance(play, PlaySet) else (play.first, play.second)


class Refusal(StrEnum):
    ROUND_OVER = "round-over"
    NOT_YOUR_TURN = "not-your-turn"
    NOT_IN_HAND = "not-in-hand"
    DOES_NOT_FIT = "does-not-fit"
    NAME_A_SUIT = "name-a-suit"
    NO_SUIT_TO_NAME = "no-suit-to-name"
    PLAY_THE_DRAWN_CARD = "play-the-drawn-card"
    ANSWER_WITH_A_PAIR = "answer-with-a-pair"
    ANSWER_WITH_A_TWO = "answer-with-a-two"
    ONE_CARD_ONLY = "one-card-only"
    NOT_A_SET = "not-a-set"
    WILD_GOES_ALONE = "wild-goes-alone"
    MUST_PLAY = "must-play"
    HAND_TOO_LARGE = "hand-too-large"
    NOTHING_TO_DRAW = "nothing-to-draw"
    CANNOT_PASS = "cannot-pass"
    NOTHING_TO_CALL = "nothing-to-call"
