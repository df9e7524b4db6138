"""How a match moved each player's rating and place."""

from bot.league.service import League
from bot.ui.words import Words


async def match_lines(league: League, table_id: int, words: Words) -> list[str]:
    return []
