"""Rosa is gentle but never silly. She keeps a tidy hand, as a careful beginner might: she plays
out her shortest suit first, low cards before high, and spends an Eight to get to it."""

from collections.abc import Sequence

from engine.actions import Action
from engine.cards import points
from engine.players.plays import AnyPlay, cards_of, decide, suit_count, suit_left
from engine.players.walter import dangerous_suits
from engine.view import PlayerView


def choose(view: PlayerView) -> Action:
    return decide(view, _tidiest)


def _tidiest(view: PlayerView, plays: Sequence[AnyPlay]) -> AnyPlay:
    dangerous = dangerous_suits(view)

    def appeal(play: AnyPlay) -> tuple[int, ...]:
        cards, suit = cards_of(play), suit_left(play)
        eight, held = cards[-1].is_eight, suit_count(view.hand, suit)
        wasted = eight and suit is view.table.suit
        return (held > 0, suit not in dangerous, not wasted, eight, -held, -points(cards))

    return max(plays, key=appeal)
