"""`/eights history`: recent matches, a match's score sheet, and a round move by move."""

import discord

from bot.ui.commands.league.inputs import Number, TypedNumber, picked
from bot.ui.components import Screen
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.league.history import (
    EVERYONE,
    Origin,
    moves_screen,
    recent_screen,
    sheet_screen,
)


@command("history")
async def history(
    request: Request, player: discord.User | None = None, match: TypedNumber | None = None
) -> None:
    whose = player.id if player else EVERYONE
    if match:
        await request.show(await _sheet_for(request, Origin(whose), match))
    else:
        await request.show(await _recent_for(request, whose, 0))


@on_press("history")
async def turn_list(request: Request, whose: int, page: Number) -> None:
    await request.update(await _recent_for(request, whose, page))


@on_press("history-match")
async def choose_match(request: Request, whose: int, at: Number) -> None:
    await open_sheet(request, whose, at, picked(request, Number), 0)


@on_press("sheet")
async def open_sheet(request: Request, whose: int, at: Number, match: Number, page: Number) -> None:
    await request.update(await _sheet_for(request, Origin(whose, at), match, page))


@on_press("sheet-round")
async def choose_round(request: Request, whose: int, at: Number, match: Number) -> None:
    await turn_moves(request, whose, at, match, picked(request, Number), 0)


@on_press("moves")
async def turn_moves(
    request: Request, whose: int, at: Number, match: Number, number: Number, page: Number
) -> None:
    past = request.services.league.history
    sheet = await past.sheet(request.require_guild(), match)
    played, events = await past.moves(sheet, number)
    await request.update(
        moves_screen(request.words, Origin(whose, at), sheet, played, events, page)
    )


async def _recent_for(request: Request, whose: int, page: int) -> Screen:
    past = request.services.league.history
    recent = await past.recent(request.require_guild(), whose or None, page)
    return recent_screen(request.words, whose, recent)


async def _sheet_for(request: Request, origin: Origin, match: int, page: int = 0) -> Screen:
    sheet = await request.services.league.history.sheet(request.require_guild(), match)
    return sheet_screen(request.words, origin, sheet, page, is_admin=request.is_admin)
