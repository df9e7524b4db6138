"""A hint: June's choice, with a fact that the player can check and that speaks for it."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from engine.actions import Action, CallLastCard, Draw, Pass
from engine.cards import Suit, points
from engine.players import june
from engine.players.plays import AnyPlay, cards_of, kept_after, plays_in, suit_count, suit_left
from engine.view import PlayerView


class Reason(StrEnum):
    LAST_CARD = "last-card"
    NOTHING_FITS = "nothing-fits"
    CANNOT_ANSWER = "cannot-answer"
    GOES_OUT = "goes-out"
    ONLY_PLAY = "only-play"
    LONG_SUIT = "long-suit"
    SHEDS_POINTS = "sheds-points"


class Hint(Struct, frozen=True):
    action: Action
    reason: Reason
    seat: int | None = None
    suit: Suit | None = None
    count: int | None = None


def hint(view: PlayerView) -> Hint:
    """It must be the turn of the player whose view this is."""
    action = june.choose(view)
    if isinstance(action, CallLastCard):
        return Hint(action, Reason.LAST_CARD, count=view.table.rules.last_card)
    if isinstance(action, (Draw, Pass)):
        return Hint(action, Reason.CANNOT_ANSWER if view.table.owed else Reason.NOTHING_FITS)
    return next(_reasons(view, action))


def _reasons(view: PlayerView, play: AnyPlay) -> Iterator[Hint]:
    kept, suit = kept_after(view.hand, play), suit_left(play)
    if not kept:
        yield Hint(play, Reason.GOES_OUT)
    if set(plays_in(view)) == {play}:
        yield Hint(play, Reason.ONLY_PLAY)
    if more := suit_count(kept, suit):
        yield Hint(play, Reason.LONG_SUIT, suit=suit, count=more)
    yield Hint(play, Reason.SHEDS_POINTS, count=points(cards_of(play)))
