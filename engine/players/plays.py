"""What every computer player asks about a play, and about the turn that it belongs to."""

from collections.abc import Callable, Sequence

from engine.actions import CALL_LAST_CARD, Action, AnyPlay, Play, PlayPair, PlaySet, cards_of
from engine.cards import Card, Cards, Rank, Suit
from engine.events import Dealt, Played
from engine.house import teams
from engine.view import PlayerView


def decide(view: PlayerView, pick: Callable[[PlayerView, Sequence[AnyPlay]], AnyPlay]) -> Action:
    """Go out if possible, call "last card", and never draw while able to play. `pick` settles the
    rest."""
    plays = candidates(view)
    if not plays:
        return view.legal[0]
    play = pick(view, plays) if len(plays) > 1 else plays[0]
    return CALL_LAST_CARD if needs_call(view, play) else play


def candidates(view: PlayerView) -> list[AnyPlay]:
    """The plays that empty the hand, or all of them if none does."""
    plays = plays_in(view)
    if not view.table.rules.sets:  # then all plays are of the same size
        return plays
    return [play for play in plays if len(cards_of(play)) == len(view.hand)] or plays


def needs_call(view: PlayerView, play: AnyPlay) -> bool:
    return len(view.hand) - len(cards_of(play)) == 1 and CALL_LAST_CARD in view.legal


def plays_in(view: PlayerView) -> list[AnyPlay]:
    return [action for action in view.legal if isinstance(action, (Play, PlayPair, PlaySet))]


def kept_after(hand: Cards, play: AnyPlay) -> Cards:
    kept = list(hand)
    for card in cards_of(play):
        kept.remove(card)
    return tuple(kept)


def suit_left(play: AnyPlay) -> Suit:
    """The suit that the next player must follow."""
    return (play.suit or play.card.suit) if isinstance(play, Play) else cards_of(play)[-1].suit


def left_by(event: Played | Dealt) -> tuple[Card, Suit]:
    """The top card after this event, and the suit to follow."""
    if isinstance(event, Dealt):
        return event.starter, event.starter.suit
    return event.cards[-1], event.named or event.cards[-1].suit


def suit_count(cards: Cards, suit: Suit, wild: Rank) -> int:
    """Wild cards are not counted."""
    return len([card for card in cards if card.suit is suit and card.rank is not wild])


def opponents(view: PlayerView) -> list[int]:
    """The seats of the other sides that still hold cards."""
    ours = (view.seat, teams.partner(view.table.rules, view.seat))
    return [seat for seat, count in enumerate(view.table.counts) if count and seat not in ours]
