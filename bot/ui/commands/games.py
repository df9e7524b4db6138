"""Someone's open games, wherever they are."""

from bot.tables.view import table_view
from bot.ui.components import Screen
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens import offers


@command("games")
async def games(request: Request) -> None:
    await request.show(await _screen(request, 0))


@on_press(offers.GAMES)
async def turn_page(request: Request, page: int) -> None:
    await request.update(await _screen(request, page))


async def _screen(request: Request, page: int) -> Screen:
    theirs = await request.tables.of_person(request.user_id)
    if not theirs:
        await request.tables.require_readable(request.user_id)
    views = [table_view(table, request.tables.clock) for table in theirs]
    return offers.games_screen(views, request.user_id, page, request.words)
