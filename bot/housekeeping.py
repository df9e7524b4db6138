"""The hourly chores."""

from bot.ui.league.seasons import turn_months
from bot.ui.request import Services


async def keep_house(services: Services, guild_ids: set[int]) -> None:
    await turn_months(services)
    await services.tables.discard_old()
    await services.publisher.checkpoint()
