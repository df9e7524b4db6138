"""What tips, Review and the daily game add to a hand."""

from bot.daily.service import Daily
from bot.tables.table import Stage, Table
from bot.tutor.service import Tutor
from bot.ui import components as ui
from bot.ui.components import Component
from bot.ui.i18n import Words
from bot.ui.screens import daily as daily_screens
from bot.ui.screens import review, tips
from engine.view import PlayerView


async def tip(
    tutor: Tutor, table: Table, view: PlayerView, user_id: int, words: Words
) -> str | None:
    if table.stage not in (Stage.PLAYING, Stage.CLOSED):  # a paused hand shows no cards
        return None
    found = await tutor.tip(user_id, (table.id, table.move), view)
    return tips.tip_line(found, view, words) if found else None


async def closing(
    daily: Daily, table: Table, user_id: int, words: Words, *, in_server: bool
) -> list[Component | None]:
    """What follows the end of a round."""
    if table.match is None or table.match.outcome is None:
        return []
    if table.daily is not None and (summary := await daily.summary(user_id, table.daily)):
        result = daily_screens.result_parts(summary, words, in_server=in_server)
        return [ui.divider(), *result]
    return [review.offer(words, table.id, table.match.number)]
