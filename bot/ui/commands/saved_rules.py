"""What an admin saves for a server: its default table, and rule sets under its own names."""

import msgspec

from bot.refusal import Refused
from bot.storage import rule_sets
from bot.storage.database import Conflict
from bot.storage.rule_sets import RuleSet
from bot.tables.change import TableRefusal
from bot.tables.view import table_view
from bot.ui import components as ui
from bot.ui.commands.finding import table_by_id
from bot.ui.commands.rules import filled_in
from bot.ui.commands.setups import LobbyRefusal, server_of
from bot.ui.components import Screen
from bot.ui.request import Request, RequestRefusal
from bot.ui.routes import ADMIN, command, on_press
from bot.ui.screens import rule_menus, rules
from bot.ui.screens.parts import Press


@on_press(Press.SAVE_DEFAULT)
async def save_default(request: Request, table_id: int) -> None:
    guild_id = request.require_admin()
    setup = (await table_by_id(request, table_id)).setup
    await request.services.preferences.set_guild(guild_id, default_setup=msgspec.json.encode(setup))
    await request.say(request.words("default-saved", rules=rules.summary(setup, request.words)))


@command("rule-sets", ADMIN)
async def list_sets(request: Request) -> None:
    await request.show(await _listing(request))


@on_press(rule_menus.NAME_SET)
async def ask_name(request: Request, table_id: int) -> None:
    request.require_admin()
    view = table_view(await table_by_id(request, table_id), request.tables.clock)
    if not await request.ask(rule_menus.name_form(view, request.words)):
        raise Refused(RequestRefusal.UNEXPECTED)


@on_press(rule_menus.SAVE_SET)
async def save_set(request: Request, table_id: int) -> None:
    """Saving under a name in use replaces that set."""
    guild_id = request.require_admin()
    table, server = await table_by_id(request, table_id), await server_of(request, guild_id)
    name = " ".join(filled_in(request).get("name", "").split())
    if not ui.plain(name) or len(name) > rule_sets.LONGEST_NAME:
        raise Refused(LobbyRefusal.BAD_SET_NAME, count=rule_sets.LONGEST_NAME)
    old = server.find(name)
    if old and old == server.required:
        raise Refused(LobbyRefusal.SET_REQUIRED, name=ui.escaped(old.name))
    free = set(range(rule_sets.MOST)) - {each.place for each in server.saved}
    if not (old or free):
        raise Refused(LobbyRefusal.TOO_MANY_SETS, count=rule_sets.MOST)
    new = RuleSet(old.place if old else min(free), name, table.setup.rules)
    try:
        await rule_sets.add(request.services.database, guild_id, new, replacing=bool(old))
    except Conflict:  # another admin took the place first
        raise Refused(TableRefusal.STALE) from None
    await request.show(await _listing(request, request.words("set-saved", name=ui.escaped(name))))


@on_press(rule_menus.DELETE_SET)
async def ask_to_delete(request: Request) -> None:
    doomed = await _deletable(request, rule_sets.name_in("".join(request.chosen)) or "")
    words, mark = request.words, request.tables.fingerprint(doomed.name)
    confirm = ui.button(words("button-delete-set"), ui.custom_id("drop-set", mark), ui.Style.DANGER)
    question = words("set-delete-confirm", name=ui.escaped(doomed.name))
    await request.update(ui.screen(ui.text(question), ui.row(confirm), accent=ui.Accent.BLUE))


@on_press("drop-set")
async def delete_set(request: Request, mark: str) -> None:
    """A name may hold any character, so the button carries its fingerprint."""
    guild_id, database = request.require_admin(), request.services.database
    saved = await rule_sets.of_guild(database, guild_id)
    names = {request.tables.fingerprint(each.name): each.name for each in saved}
    doomed = await _deletable(request, names.get(mark, ""))
    await rule_sets.delete(database, guild_id, doomed.name)
    news = request.words("set-deleted", name=ui.escaped(doomed.name))
    await request.update(await _listing(request, news))


async def _deletable(request: Request, name: str) -> RuleSet:
    server = await server_of(request, request.require_admin())
    if (found := server.find(name)) is None:
        raise Refused(TableRefusal.STALE)
    if found == server.required:
        raise Refused(LobbyRefusal.SET_REQUIRED, name=ui.escaped(found.name))
    return found


async def _listing(request: Request, news: str | None = None) -> Screen:
    saved = await rule_sets.of_guild(request.services.database, request.require_admin())
    return rule_menus.saved_screen(saved, request.words, news)
