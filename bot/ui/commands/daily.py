"""`/eights daily`, and the buttons on its result and board."""

from bot.daily.service import DailyRefusal, Summary
from bot.refusal import Refused
from bot.tables.change import TableRefusal
from bot.tables.table import Table
from bot.ui import components as ui
from bot.ui.commands.finding import seat_for
from bot.ui.commands.league.sharing import require_may_post
from bot.ui.components import Screen
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens import daily as screens
from bot.ui.screens.hand import Focus


@command("daily")
async def daily(request: Request, server_board: bool = False) -> None:
    if server_board:
        await open_board(request)
        return
    service, seat, guild_id = request.services.daily, seat_for(request), request.guild_id
    if guild_id:
        await service.store.renew_place(guild_id, request.user_id, seat.name, service.today)
    found = await service.play(request.interaction.id, request.place, seat)
    if isinstance(found, Summary):
        await request.show(screens.result_screen(found, request.words, in_server=bool(guild_id)))
    else:
        await _show_game(request, found)


@on_press(screens.SHARE)
async def share(request: Request, day: int) -> None:
    service, here = request.services.daily, (request.user_id, day, request.channel_id)
    summary = await service.summary(request.user_id, day) if day <= service.today else None
    if summary is None:
        raise Refused(DailyRefusal.NO_RESULT)
    require_may_post(request)
    request.require_posting()
    if here in service.shared:
        raise Refused(DailyRefusal.SHARED)
    service.shared[here] = True
    line = screens.shared_line(summary, seat_for(request).name, request.words)
    if not await request.publisher.announce(request.channel_id, line):
        service.shared.pop(here, None)
        raise Refused(TableRefusal.CANNOT_POST)
    await (request.say(request.words("daily-forward")) if request.place.is_dm else request.defer())


@on_press(screens.BOARD)
async def open_board(request: Request) -> None:
    await request.show(await _board(request))


@on_press(screens.APPEAR)
async def choose_to_appear(request: Request, appears: bool) -> None:
    service, guild_id, user_id = request.services.daily, request.require_guild(), request.user_id
    if appears:
        await service.store.join_board(guild_id, user_id, seat_for(request).name, service.today)
    else:
        await service.store.leave_board(guild_id, user_id)
    await request.show_in_place(await _board(request))


async def _board(request: Request) -> Screen:
    guild_id, name = request.require_guild(), seat_for(request).name
    board = await request.services.daily.board(guild_id, request.user_id, name)
    return screens.board_screen(board, request.user_id, request.words)


async def _show_game(request: Request, table: Table) -> None:
    is_late = table.daily != request.services.daily.today
    line = request.words("daily-yesterdays" if is_late else "daily-about")
    messages = await request.publisher.messages(table)
    if request.place.is_dm:
        await messages.show_dm_hand(request, line, at_bottom=True)
    else:
        await messages.show_hand(request, Focus(table.move, notice=ui.small(line)))
