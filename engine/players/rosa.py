"""Rosa is gentle but never silly: she saves her Eights, and otherwise plays as she fancies."""

from collections.abc import Sequence
from random import Random

from engine.actions import Action
from engine.players.plays import AnyPlay, cards_of, decide, suit_count, suit_left
from engine.view import PlayerView


def choose(view: PlayerView) -> Action:
    return decide(view, _fancy)


def _fancy(view: PlayerView, plays: Sequence[AnyPlay]) -> AnyPlay:
    plain = [play for play in plays if not cards_of(play)[-1].is_eight]
    held = [play for play in plays if suit_count(view.hand, suit_left(play))]
    whim = Random(bytes(view.hand + view.table.pile))
    return whim.choice(plain or held or plays)
