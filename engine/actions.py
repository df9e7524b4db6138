"""What a player can do, and why they might not be allowed to."""

from enum import StrEnum

from msgspec import Struct

from engine.cards import Card, Suit


class Play(Struct, frozen=True, gc=False):
    card: Card
    suit: Suit | None = None  # named with an Eight


class PlayPair(Struct, frozen=True, gc=False):
    """The answer to a Two under "play two"."""

    first: Card
    second: Card


class Draw(Struct, frozen=True):
    """Draw from the stock, or take the cards that a Two demands."""


class Pass(Struct, frozen=True):
    pass


class CallLastCard(Struct, frozen=True):
    pass


Action = Play | PlayPair | Draw | Pass | CallLastCard

DRAW = Draw()
PASS = Pass()
CALL_LAST_CARD = CallLastCard()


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
    MUST_PLAY = "must-play"
    NOTHING_TO_DRAW = "nothing-to-draw"
    CANNOT_PASS = "cannot-pass"
    NOTHING_TO_CALL = "nothing-to-call"
