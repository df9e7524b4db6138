"""The hall of fame, and past seasons' podiums."""

from bot.ui import components as ui
from bot.ui.commands.league.inputs import Number, picked
from bot.ui.commands.league.seasons import Podium, podium
from bot.ui.commands.league.sharing import share
from bot.ui.request import Request
from bot.ui.routes import on_press
from bot.ui.screens.league import parts
from bot.ui.screens.league.honours import fame_screen, shared_fame


@on_press("fame")
async def open_hall(request: Request, page: Number) -> None:
    hall = await request.services.league.boards.hall_of_fame(request.require_guild(), page)
    await request.update(fame_screen(request.words, hall))


@on_press("share-fame")
async def share_hall(request: Request, page: Number) -> None:
    hall = await request.services.league.boards.hall_of_fame(request.require_guild(), page)
    await share(request, shared_fame(request.words, hall, request.user_id))


@on_press("podium")
async def open_podium(request: Request) -> None:
    shown = await _podium(request, season := picked(request, Number))
    button = parts.share(request.words, "podium", season)
    await request.show(shown.screen(ui.row(button)), shown.files)


@on_press("share-podium")
async def share_podium(request: Request, season: Number) -> None:
    shown = await _podium(request, season)
    await share(request, shown.screen(parts.shared_by(request.words, request.user_id)), shown.files)


async def _podium(request: Request, number: int) -> Podium:
    league = request.services.league
    season = await league.boards.past_season(request.require_guild(), number)
    return await podium(league, season, request.words)
