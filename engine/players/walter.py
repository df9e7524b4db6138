"""Walter plays sound, ordinary Crazy Eights. He is the baseline, and stands in for absentees."""

from collections.abc import Sequence

from engine.actions import Action, AnyPlay, cards_of
from engine.card_rules import points
from engine.cards import Suit
from engine.events import Played
from engine.players.plays import decide, opponents, suit_count, suit_left
from engine.view import PlayerView


def choose(view: PlayerView) -> Action:
    return decide(view, soundest)


def soundest(view: PlayerView, plays: Sequence[AnyPlay]) -> AnyPlay:
    dangerous, wild = dangerous_suits(view), view.wild_rank

    def merit(play: AnyPlay) -> tuple[int, ...]:
        cards, suit = cards_of(play), suit_left(play)
        kept = suit_count(view.hand, suit, wild) - suit_count(cards, suit, wild)
        saves_wild = cards[-1].rank is not wild
        return (saves_wild, suit not in dangerous, len(cards), kept, points(cards, wild))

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
