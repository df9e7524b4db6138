"""`/eights leaderboard`."""

from discord import app_commands

from bot.league.refusals import LeagueRefusal
from bot.league.tally import Sort
from bot.refusal import Refused
from bot.ui.commands.finding import member_of
from bot.ui.commands.league.inputs import Number, TypedNumber, picked
from bot.ui.commands.league.sharing import share
from bot.ui.components import Screen
from bot.ui.request import Request
from bot.ui.routes import command, on_press, translated
from bot.ui.screens.league import parts
from bot.ui.screens.league.leaderboard import leaderboard_screen, posted_leaderboard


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
    """From a match's result, which may be a hand in a DM or in another server."""
    if request.guild_id == guild_id:
        await request.show(await _screen(request, None, None, 0))
        return
    if await member_of(request, guild_id) is None:
        raise Refused(LeagueRefusal.STANDINGS_ELSEWHERE)
    shown = await request.services.league.boards.leaderboard(guild_id, request.user_id)
    await request.show(posted_leaderboard(request.words, shown))


@on_press("share-board")
async def share_board(request: Request, board: Number, sort: Sort, page: Number) -> None:
    words, guild_id, user_id = request.words, request.require_guild(), request.user_id
    shown = await request.services.league.boards.leaderboard(guild_id, user_id, board, sort, page)
    footer = parts.shared_by(words, user_id), parts.standings(words, guild_id)
    await share(request, posted_leaderboard(words, shown, *footer))


@on_press("board-now")
async def back_to_board(request: Request) -> None:
    await request.update(await _screen(request, None, None, 0))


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
    """Each board opens on the figure that decides it. Menus already posted still carry a sort."""
    await request.update(await _screen(request, picked(request, Number), None, 0))


async def _screen(
    request: Request, board: int | None, sort: Sort | None, page: int | None
) -> Screen:
    boards = request.services.league.boards
    shown = await boards.leaderboard(request.require_guild(), request.user_id, board, sort, page)
    return leaderboard_screen(request.words, shown)
