"""The three characters, in the order that a lobby seats them."""

from enum import StrEnum

from engine.actions import Action
from engine.players import june, rosa, walter
from engine.view import PlayerView


class Character(StrEnum):
    ROSA = "Rosa"
    WALTER = "Walter"
    JUNE = "June"


_PLAYERS = {
    Character.ROSA: rosa.choose,
    Character.WALTER: walter.choose,
    Character.JUNE: june.choose,
}


def choose(character: Character, view: PlayerView) -> Action:
    """The character's action. It must be the turn of the player whose view this is."""
    return _PLAYERS[character](view)
