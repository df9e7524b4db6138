"""`/eights history`: recent matches, a match's score sheet, and a round move by move."""

import discord

from bot.league.history import ScoreSheet
from bot.ui.commands.league.inputs import Number, TypedNumber, picked
from bot.ui.commands.league.sharing import share
from bot.ui.components import Screen
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.league.history import (
    EVERYONE,
    Origin,
    moves_screen,
    recent_screen,
    shared_sheet,
    sheet_screen,
)


@command("history")
async def history(
    request: Request, player: discord.User | None = None, match: TypedNumber | None = None
) -> None:
    if player and player.id != request.user_id:
        request.require_guild()
    whose = player.id if player and request.guild_id else EVERYONE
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
    sheet = await _sheet(request, match)
    played, events = await request.services.league.history.moves(sheet, number)
    person = await request.services.preferences.person(request.user_id)
    faces = request.services.art.faces.chosen_by(person)
    origin = Origin(whose, at)
    await request.update(moves_screen(request.words, faces, origin, sheet, played, events, page))


@on_press("share-sheet")
async def share_sheet(request: Request, match: Number, page: Number) -> None:
    sheet = await request.services.league.history.sheet(request.require_guild(), match)
    await share(request, shared_sheet(request.words, sheet, page, request.user_id))


async def _recent_for(request: Request, whose: int, page: int) -> Screen:
    league = request.services.league
    if request.guild_id is None:
        recent = await league.solo.recent(request.user_id, page)
    else:
        recent = await league.history.recent(request.guild_id, whose or None, page)
    return recent_screen(request.words, whose, recent, in_dm=request.guild_id is None)


async def _sheet(request: Request, match: int) -> ScoreSheet:
    """In a DM, the numbers are those of one's own matches against computers."""
    league = request.services.league
    if request.guild_id is None:
        return await league.solo.sheet(request.user_id, match)
    return await league.history.sheet(request.guild_id, match)


async def _sheet_for(request: Request, origin: Origin, match: int, page: int = 0) -> Screen:
    sheet, in_server = await _sheet(request, match), request.guild_id is not None
    is_admin = in_server and request.is_admin
    return sheet_screen(request.words, origin, sheet, page, is_admin=is_admin, can_share=in_server)
