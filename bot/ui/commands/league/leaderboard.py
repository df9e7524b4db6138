"""`/eights leaderboard`."""

from discord import app_commands

from bot.league.tally import Sort
from bot.ui.commands.league.inputs import Number, TypedNumber, picked
from bot.ui.components import Screen
from bot.ui.request import Request
from bot.ui.routes import command, on_press, translated
from bot.ui.screens.league.leaderboard import leaderboard_screen


@command("leaderboard")
@app_commands.choices(
    sort=[app_commands.Choice(name=translated(f"sort-{sort}"), value=sort.value) for sort in Sort]
)
async def leaderboard(
    request: Request, sort: str | None = None, season: TypedNumber | None = None
) -> None:
    await request.show(await _screen(request, season, Sort(sort) if sort else None, 0))


@on_press("standings")
async def open_standings(request: Request, guild_id: int) -> None:
    await leaderboard(request)


@on_press("board")
async def turn_page(request: Request, board: Number, sort: Sort, page: Number) -> None:
    await request.update(await _screen(request, board, sort, page))


@on_press("board-me")
async def find_me(request: Request, board: Number, sort: Sort) -> None:
    await request.update(await _screen(request, board, sort, None))


@on_press("board-sort")
async def choose_sort(request: Request, board: Number) -> None:
    await turn_page(request, board, picked(request, Sort), 0)


@on_press("board-season")
async def choose_board(request: Request, sort: Sort) -> None:
    await turn_page(request, picked(request, Number), sort, 0)


async def _screen(
    request: Request, board: int | None, sort: Sort | None, page: int | None
) -> Screen:
    boards = request.services.league.boards
    shown = await boards.leaderboard(request.require_guild(), request.user_id, board, sort, page)
    return leaderboard_screen(request.words, shown)
