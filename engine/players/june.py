"""June, the strongest of the three."""

from engine.actions import Action
from engine.players import walter
from engine.view import PlayerView


def choose(view: PlayerView) -> Action:
    return walter.choose(view)
