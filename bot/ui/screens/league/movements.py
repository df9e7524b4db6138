"""How a match moved each player's rating and place."""

from bot.league.history import Movement
from bot.league.service import League
from bot.ui import components as ui
from bot.ui.i18n import Words
from bot.ui.screens.league import parts


async def match_lines(league: League, table_id: int, words: Words) -> list[str]:
    lines = [_line(words, movement) for movement in await league.movements(table_id)]
    return [f"**{words('moved-title')}**", *lines] if lines else []


def _line(words: Words, movement: Movement) -> str:
    place, before, change = movement.place, movement.place_before, movement.rating_change
    signed = f"{change:+}".replace("-", "−") if change else "±0"
    rating = parts.rating(movement.skill)
    if before is None:
        moved = words("moved-in", place=place)
    elif before == place:
        moved = words("moved-not", place=place)
    else:
        moved = words("moved", before=before, place=place)
    return parts.dotted(ui.escaped(movement.name), f"{rating} ({signed})", moved)
