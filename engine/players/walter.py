"""Walter plays sound, ordinary Crazy Eights. He is the baseline, and stands in for absentees."""

from collections.abc import Sequence

from engine.actions import Action
from engine.cards import Suit, points
from engine.events import Played
from engine.players.plays import AnyPlay, cards_of, decide, opponents, suit_count, suit_left
from engine.view import PlayerView


def choose(view: PlayerView) -> Action:
    return decide(view, soundest)


def soundest(view: PlayerView, plays: Sequence[AnyPlay]) -> AnyPlay:
    dangerous = dangerous_suits(view)

    def merit(play: AnyPlay) -> tuple[bool, bool, int, int]:
        cards, suit = cards_of(play), suit_left(play)
        kept = suit_count(view.hand, suit) - suit_count(cards, suit)
        return (not cards[-1].is_eight, suit not in dangerous, kept, points(cards))

    return max(plays, key=merit)


def dangerous_suits(view: PlayerView) -> set[Suit]:
    """The suit last played by each opponent who holds one card."""
    if 1 not in view.table.counts:
        return set()
    threats = [seat for seat in opponents(view) if view.table.counts[seat] == 1]
    last_played = {
        event.seat: event.named or event.cards[-1].suit
        for event in view.table.record
        if isinstance(event, Played) and event.seat in threats
    }
    return set(last_played.values())
