"""The three characters, in the order that a lobby seats them."""

from enum import StrEnum

from engine.actions import Action
from engine.players import walter
from engine.view import PlayerView


class Character(StrEnum):
    ROSA = "Rosa"
    WALTER = "Walter"
    JUNE = "June"


def choose(character: Character, view: PlayerView) -> Action:
    return walter.choose(view)
