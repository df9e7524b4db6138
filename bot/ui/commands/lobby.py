"""Filling a table and dealing."""

from bot.tables import lobby, play
from bot.tables.table import Stage, Table
from bot.ui.commands import moves, setups
from bot.ui.commands.finding import change, table_by_id, table_here
from bot.ui.messages.table_messages import TableMessages
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.parts import Press
from engine.players.cast import Character


@on_press(Press.ADD_COMPUTER)
async def add_computer(request: Request, table_id: int) -> None:
    _, messages = await change(request, table_id, lobby.add_computer, request.user_id)
    await messages.answer(request)


@on_press(Press.COMPUTERS)
async def choose_computers(request: Request, table_id: int) -> None:
    choice, user_id = "".join(request.chosen), request.user_id
    if character := {f"+{character}": character for character in Character}.get(choice):
        _, messages = await change(request, table_id, lobby.add_computer, user_id, character)
    else:
        _, messages = await change(request, table_id, lobby.remove_computer, user_id, choice[1:])
    await messages.answer(request)


@on_press(Press.PARTNER)
async def choose_partner(request: Request, table_id: int) -> None:
    partner = "".join(request.chosen)
    _, messages = await change(request, table_id, lobby.choose_partner, request.user_id, partner)
    await messages.answer(request)


@on_press(Press.DEAL)
async def press_deal(request: Request, table_id: int) -> None:
    _, messages = await _deal_first(request, await table_by_id(request, table_id))
    await messages.answer_deal(request)


@command("deal")
async def deal(request: Request) -> None:
    """The first round or the next."""
    table = await table_here(request, _awaits_a_deal)
    if match := table.match:
        table, _ = await change(request, table.id, play.next_round, request.user_id, match.number)
    else:
        table, _ = await _deal_first(request, table)
    await moves.show_hand(request, table)


def _awaits_a_deal(table: Table) -> bool:
    return table.stage in (Stage.LOBBY, Stage.PLAYING) and table.turn is None


async def _deal_first(request: Request, table: Table) -> tuple[Table, TableMessages]:
    server, seed = await setups.server_of(request, table.guild_id), request.services.new_seed()
    return await change(request, table.id, lobby.deal, request.user_id, seed, server.league_terms)
