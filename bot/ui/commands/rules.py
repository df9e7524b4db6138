"""Reading a table's rules, and changing them in the lobby."""

from collections.abc import Mapping
from functools import partial

import msgspec

from bot.refusal import Refused
from bot.tables import lobby
from bot.tables.change import TableRefusal
from bot.tables.table import Stage, Table
from bot.tables.view import table_view
from bot.ui.commands import setups
from bot.ui.commands.finding import change, guild_of, table_by_id, table_here
from bot.ui.components import Screen
from bot.ui.request import Request, RequestRefusal
from bot.ui.routes import command, on_press
from bot.ui.screens import rules
from bot.ui.screens.parts import Press


@command("rules")
async def rules_here(request: Request) -> None:
    """Without a table, the rules that a new one would start with."""
    try:
        table = await table_here(request)
    except Refused as refusal:
        if refusal.reason is not TableRefusal.NO_TABLE:
            raise
        await _show_default(request)
    else:
        await request.show(_screen(request, table))


async def _show_default(request: Request) -> None:
    setup = setups.default_of(await guild_of(request))
    await request.show(rules.rules_screen(setup, bool(setup.hints), request.words))


@on_press(Press.RULES)
async def show_rules(request: Request, table_id: int) -> None:
    await request.show(_screen(request, await table_by_id(request, table_id)))


@on_press(Press.SET_RULE)
async def set_rule(request: Request, table_id: int, _menu: int) -> None:
    pairs = (pair.partition("=") for pair in " ".join(request.chosen).split())
    await _configure(request, table_id, {name: value for name, _, value in pairs})


@on_press(Press.ASK_NUMBERS)
async def ask_numbers(request: Request, table_id: int) -> None:
    view = table_view(await table_by_id(request, table_id), request.tables.clock)
    if not await request.ask(rules.numbers_form(view, request.words)):
        raise Refused(RequestRefusal.UNEXPECTED)


@on_press(Press.SET_NUMBERS)
async def set_numbers(request: Request, table_id: int) -> None:
    boxes = [label["component"] for label in request.data.get("components", ())]
    await _configure(request, table_id, {box["custom_id"]: box["value"] for box in boxes})


@on_press(Press.SAVE_DEFAULT)
async def save_default(request: Request, table_id: int) -> None:
    guild_id = request.require_admin()
    setup = (await table_by_id(request, table_id)).setup
    await request.services.preferences.set_guild(guild_id, default_setup=msgspec.json.encode(setup))
    await request.say(request.words("default-saved", rules=rules.summary(setup, request.words)))


async def _configure(request: Request, table_id: int, choices: Mapping[str, str]) -> None:
    edit = partial(setups.with_choices, choices=choices)
    table, _ = await change(request, table_id, lobby.configure, request.user_id, edit)
    await request.update(_screen(request, table))


def _screen(request: Request, table: Table) -> Screen:
    view = table_view(table, request.tables.clock)
    can_edit = table.stage is Stage.LOBBY and table.host == request.user_id
    can_save = request.is_admin and not table.place.is_dm
    return rules.table_rules(view, request.words, can_edit=can_edit, can_save=can_save)
