"""Closing seasons and announcing their podiums."""

from bot.ui.request import Services


async def turn_months(services: Services) -> None:
    pass
