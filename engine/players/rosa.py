"""Rosa is gentle but never silly. She keeps a tidy hand, as a careful beginner might: she plays
out her shortest suit first, low cards before high, and spends a wild card to get to it. She
holds back her harshest plays for as long as she has another."""

from collections.abc import Sequence

from engine.actions import Action, AnyPlay, PlaySet, cards_of
from engine.card_rules import points
from engine.players.plays import decide, suit_count, suit_left
from engine.players.walter import dangerous_suits
from engine.rules import Effect
from engine.view import PlayerView


def choose(view: PlayerView) -> Action:
    return decide(view, _tidiest)


def _tidiest(view: PlayerView, plays: Sequence[AnyPlay]) -> AnyPlay:
    dangerous, wild = dangerous_suits(view), view.wild_rank

    def appeal(play: AnyPlay) -> tuple[int, ...]:
        cards, suit = cards_of(play), suit_left(play)
        is_wild, held = cards[-1].rank is wild, suit_count(view.hand, suit, wild)
        wasted = is_wild and suit is view.table.suit
        sensible = (held > 0, suit not in dangerous, not wasted)
        return (*sensible, not _harsh(view, play), is_wild, len(cards), -held, -points(cards, wild))

    return max(plays, key=appeal)


def _harsh(view: PlayerView, play: AnyPlay) -> bool:
    """The Queen of Spades' five cards, or a set whose effects add up."""
    effects = [effect for card in cards_of(play) if (effect := view.effect(card))]
    return Effect.DRAW_FIVE in effects or (isinstance(play, PlaySet) and len(effects) > 1)
