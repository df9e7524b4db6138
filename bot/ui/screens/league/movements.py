"""How a match moved each player's rating and place."""

from collections.abc import Sequence

from bot.league.ratings import PROVISIONAL_ROUNDS
from bot.storage.league.matches import Movement
from bot.ui import components as ui
from bot.ui.i18n import Words
from bot.ui.screens.league import parts


def movement_lines(words: Words, movements: Sequence[Movement]) -> list[str]:
    lines = [_line(words, movement) for movement in movements]
    if any(movement.provisional for movement in movements):
        lines.append(ui.small(words("moved-provisional", count=PROVISIONAL_ROUNDS)))
    return [f"**{words('moved-title')}**", *lines] if lines else []


def _line(words: Words, movement: Movement) -> str:
    place, before, change = movement.place, movement.place_before, movement.rating_change
    name = parts.person(words, movement.name)
    signed = f"{change:+}".replace("-", "−") if change else "±0"
    if place is None:
        return parts.dotted(name, signed)
    if before is None:
        moved = words("moved-in", place=place)
    elif before == place:
        moved = words("moved-not", place=place)
    else:
        moved = words("moved", before=before, place=place)
    return parts.dotted(name, f"{movement.rating} ({signed})", moved)
