"""The Review button. Whoever presses it gets their own round, in private."""

from msgspec.structs import replace

from bot.review.service import review
from bot.tables.view import table_view
from bot.ui.components import Screen
from bot.ui.request import Request
from bot.ui.routes import on_press
from bot.ui.screens.review import OPEN, TURN_TO, review_screen


@on_press(OPEN)
async def open_review(request: Request, table_id: int, round: int) -> None:
    await request.show(await _screen(request, table_id, round))


@on_press(TURN_TO)
async def turn_to(request: Request, table_id: int, round: int) -> None:
    await request.show_in_place(await _screen(request, table_id, round))


async def _screen(request: Request, table_id: int, round: int) -> Screen:
    tables = request.tables
    found = await review(request.services.database, tables, table_id, round, request.user_id)
    table = table_view(await tables.get(table_id), tables.clock)
    return review_screen(found, replace(table, seats=tuple(found.seats)), request.words)
