"""The three characters, in the order that a lobby seats them.

June needs numpy, which is slow to import and large, so she is imported when first needed.
"""

from enum import StrEnum

from engine.actions import Action
from engine.players import rosa, walter
from engine.view import PlayerView


class Character(StrEnum):
    ROSA = "Rosa"
    WALTER = "Walter"
    JUNE = "June"


def choose(character: Character, view: PlayerView) -> Action:
    """The character's action. It must be the turn of the player whose view this is."""
    if character is Character.JUNE:
        from engine.players import june

        return june.choose(view)
    return rosa.choose(view) if character is Character.ROSA else walter.choose(view)


def load_june() -> None:
    """Load what June and hints need. It blocks, so call it in a thread before her first move."""
    from engine.players import june

    june.load()
