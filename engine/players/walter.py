"""Walter plays sound, ordinary Crazy Eights. He is the baseline, and stands in for absentees."""

from engine.actions import CALL_LAST_CARD, Action, Play, PlayPair
from engine.cards import Cards, Suit, points
from engine.events import Played
from engine.house import teams
from engine.view import PlayerView


def choose(view: PlayerView) -> Action:
    if CALL_LAST_CARD in view.legal:
        return CALL_LAST_CARD
    plays = [action for action in view.legal if isinstance(action, (Play, PlayPair))]
    if not plays:
        return view.legal[0]
    dangerous = dangerous_suits(view)

    def merit(play: Play | PlayPair) -> tuple[bool, bool, int, int]:
        cards, suit = cards_of(play), suit_left(play)
        kept = suit_count(view.hand, suit) - suit_count(cards, suit)
        return (not cards[-1].is_eight, suit not in dangerous, kept, points(cards))

    return max(plays, key=merit)


def dangerous_suits(view: PlayerView) -> set[Suit]:
    """The suit last played by each opponent who holds one card."""
    ours = (view.seat, teams.partner(view.table.rules, view.seat))
    threats = {seat for seat, count in enumerate(view.table.counts) if count == 1} - set(ours)
    if not threats:
        return set()
    last_played = {
        event.seat: event.named or event.cards[-1].suit
        for event in view.table.record
        if isinstance(event, Played) and event.seat in threats
    }
    return set(last_played.values())


def cards_of(play: Play | PlayPair) -> Cards:
    return (play.card,) if isinstance(play, Play) else (play.first, play.second)


def suit_left(play: Play | PlayPair) -> Suit:
    """The suit that the next player must follow."""
    return (play.suit or play.card.suit) if isinstance(play, Play) else play.second.suit


def suit_count(cards: Cards, suit: Suit) -> int:
    return sum(card.suit is suit and not card.is_eight for card in cards)
