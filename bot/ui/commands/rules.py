"""Reading a table's rules, changing them in the lobby, and changing its timer in mid-match."""

from collections.abc import Mapping
from functools import partial

from bot.refusal import Refused
from bot.storage import rule_sets
from bot.tables import lobby, votes
from bot.tables.change import TableRefusal
from bot.tables.table import Stage, Table
from bot.tables.view import table_view
from bot.ui.commands import setups
from bot.ui.commands.finding import change, is_at_home, table_by_id, table_here
from bot.ui.components import Screen
from bot.ui.request import Request, RequestRefusal
from bot.ui.routes import command, on_press
from bot.ui.screens import rule_menus, rules
from bot.ui.screens.parts import Press


@command("rules")
async def rules_here(request: Request) -> None:
    """Without a table, the rules that a new one would start with."""
    try:
        table = await table_here(request)
    except Refused as refusal:
        if refusal.reason is not TableRefusal.NO_TABLE:
            raise
        setup, is_dm = (
            (await setups.server_of(request, request.guild_id)).default,
            request.place.is_dm,
        )
        hints = is_dm or bool(setup.hints)
        await request.show(rules.rules_screen(setup, hints, request.words, timed=not is_dm))
    else:
        await request.show(await _screen(request, table))


@on_press(Press.RULES)
async def show_rules(request: Request, table_id: int) -> None:
    await request.show(await _screen(request, await table_by_id(request, table_id)))


@on_press(rule_menus.GROUP)
@on_press(rule_menus.BACK)
async def show_group(request: Request, table_id: int) -> None:
    table = await table_by_id(request, table_id)
    await request.update(await _screen(request, table, "".join(request.chosen)))


@on_press(Press.SET_RULE)
async def set_rule(request: Request, table_id: int, menu: str) -> None:
    """The id of a menu in a group starts with the group's name."""
    chosen, group = " ".join(request.chosen), menu.partition(".")[0]
    if name := rule_sets.name_in(chosen):
        choices = {"rule_set": name}
    else:
        choices = {key: value for key, _, value in (pair.partition("=") for pair in chosen.split())}
    try:
        await _configure(request, table_id, choices, group)
    except Refused:
        if request.is_on_ephemeral_message:  # or the menu would go on showing the refused choice
            await request.update(
                await _screen(request, await table_by_id(request, table_id), group)
            )
        raise


@on_press(Press.ASK_NUMBERS)
async def ask_numbers(request: Request, table_id: int) -> None:
    view = table_view(await table_by_id(request, table_id), request.tables.clock)
    if not await request.ask(rule_menus.numbers_form(view, request.words)):
        raise Refused(RequestRefusal.UNEXPECTED)


@on_press(Press.SET_NUMBERS)
async def set_numbers(request: Request, table_id: int) -> None:
    await _configure(request, table_id, filled_in(request))


@on_press(rule_menus.LOCK)
async def lock(request: Request, table_id: int, is_locked: bool) -> None:
    table, messages = await change(
        request, table_id, lobby.lock, request.user_id, is_locked=is_locked
    )
    if request.is_on_ephemeral_message:
        await request.update(await _screen(request, table))
    else:
        await messages.answer(request)


@on_press(rule_menus.PROPOSE_TIMER)
async def propose_timer(request: Request, table_id: int) -> None:
    timer = setups.read_timer("".join(request.chosen).removeprefix("timer="))
    table, _ = await change(request, table_id, votes.propose_timer, request.user_id, timer)
    await request.update(await _screen(request, table))
    key = "timer-changed" if table.setup.timer == timer else "timer-proposed"
    await request.say(request.words(key, timer=rules.timer(timer, request.words)))


def filled_in(request: Request) -> dict[str, str]:
    boxes = [label["component"] for label in request.data.get("components", ())]
    return {box["custom_id"]: box["value"] for box in boxes}


async def _configure(
    request: Request, table_id: int, choices: Mapping[str, str], group: str = ""
) -> None:
    server = await setups.server_of(request, (await table_by_id(request, table_id)).guild_id)
    edit = partial(setups.with_choices, choices=choices, server=server)
    table, messages = await change(request, table_id, lobby.configure, request.user_id, edit)
    if request.is_on_ephemeral_message:
        await request.update(await _screen(request, table, group))
    else:
        await messages.answer(request)


async def _screen(request: Request, table: Table, group: str = "") -> Screen:
    view, words = table_view(table, request.tables.clock), request.words
    can_edit = table.stage is Stage.LOBBY and table.host == request.user_id
    if can_edit and group in rule_menus.GROUPS:
        return rule_menus.group_screen(view, group, words)
    saved = (await setups.server_of(request, table.guild_id)).saved if can_edit else ()
    can_save = request.is_admin and table.place.has_league and is_at_home(request, table)
    return rule_menus.table_rules(view, saved, words, user_id=request.user_id, can_save=can_save)
