"""Which table an interaction is about, and changing it."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from bot.refusal import Refused
from bot.tables.change import Change, Why
from bot.tables.table import Seat, Table
from bot.ui.publishing.board import Board
from bot.ui.request import Problem, Request

P = ParamSpec("P")


async def table_here(request: Request) -> Table:
    """The channel's table. In a DM without one, the table that is waiting for this person."""
    assert request.interaction.channel_id
    if table := await request.tables.in_channel(request.interaction.channel_id):
        return table
    if request.guild_id is not None:
        raise Refused(Why.NO_TABLE)
    theirs = [t for t in await request.tables.of_person(request.user_id) if t.holds_channel]
    waiting = [table for table in theirs if table.turn == table.seat_of(request.user_id)]
    if len(candidates := waiting or theirs) != 1:
        raise Refused(Problem.WHICH_TABLE if candidates else Why.NO_TABLE)
    return candidates[0]


async def table_by_id(request: Request, table_id: int) -> Table:
    table = await request.tables.get(table_id)
    if request.guild_id not in (None, table.guild_id):  # permissions hold in one server only
        raise Refused(Why.NO_TABLE)
    return table


async def change(
    request: Request,
    table_id: int,
    transition: Callable[Concatenate[Change, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> tuple[Table, Board]:
    board = await request.publisher.board(await table_by_id(request, table_id))
    return await request.tables.change(table_id, transition, *args, **kwargs), board


def seat_for(request: Request) -> Seat:
    name = request.interaction.user.display_name
    return Seat(name, request.user_id, locale=request.words.language)
