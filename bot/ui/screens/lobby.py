"""The lobby."""

from bot.tables import lobby
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import Faces
from bot.ui.components import Component, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens import rule_menus, rules
from bot.ui.screens.parts import Press, action, label_of, name_of, team_mark
from engine.cards import BY_CODE
from engine.house import teams
from engine.players.cast import Character

_EMBLEM = BY_CODE["8s"]


def lobby_screen(table: TableView, words: Words, faces: Faces) -> Screen:
    sizes, seated = teams.table_sizes(table.setup.rules), len(table.seats)
    missing = sizes[0] - seated
    return ui.screen(
        ui.beside(
            faces.thumbnail(_EMBLEM, words("title")),
            ui.text(f"## {words('title')}", *rule_menus.heading(table, words)),
        ),
        ui.divider(),
        ui.text(
            f"**{words('lobby-seated', count=seated, most=sizes[-1])}**",
            *(_seat_line(table, index, words) for index in range(seated)),
            f"*{words('lobby-needs', count=missing)}*" if missing > 0 else None,
        ),
        ui.text(
            f"🔒 {words('lobby-locked')}" if table.is_locked else None,
            ui.small(f"{_stakes(table, words)} {words('lobby-cards')}"),
        ),
        ui.row(
            action(words, Press.JOIN, table.id, style=Style.PRIMARY),
            action(words, Press.LEAVE, table.id),
            action(words, Press.DEAL, table.id, style=Style.PLAIN if missing > 0 else Style.GOOD),
        ),
        ui.row(
            action(words, Press.RULES, table.id),
            rule_menus.lock_button(table, words),
            action(words, Press.ADD_COMPUTER, table.id),
        ),
        rule_menus.preset_menu(table, (), words),
        rule_menus.pace_menu(table, words),
        _computers(table, words),
        _partners(table, words) if table.setup.rules.teams and not missing else None,
    )


def _seat_line(table: TableView, index: int, words: Words) -> str:
    seat = table.seats[index]
    line = f"{team_mark(table, index) or '- '}{name_of(seat, words)}"
    if seat.computer:
        return f"{line} · {words(f'character-{seat.computer.lower()}')}"
    return f"{line} · {words('lobby-host')}" if seat.user_id == table.host else line


def _stakes(table: TableView, words: Words) -> str:
    if table.is_league:
        return words("lobby-league")
    if any(seat.computer for seat in table.seats):
        return words("lobby-practice")
    if table.league_preset and not table.is_against_excluded:
        return words("lobby-other-rules", name=rules.preset_name(table.league_preset, words))
    return words("lobby-excluded")


def _computers(table: TableView, words: Words) -> Component | None:
    options = [
        ui.option(
            words("computer-add", name=f"{character} 🤖"),
            f"+{character}",
            words(f"character-{character.lower()}"),
        )
        for character in Character
    ]
    options += [
        ui.option(words("computer-remove", name=label_of(seat, words)), f"-{seat.name}")
        for seat in table.seats
        if seat.computer
    ]
    return ui.menu(words("choose-computers"), ui.custom_id(Press.COMPUTERS, table.id), options)


def _partners(table: TableView, words: Words) -> Component | None:
    options = [ui.option(label_of(seat, words), lobby.key(seat)) for seat in table.seats]
    return ui.menu(words("choose-partner"), ui.custom_id(Press.PARTNER, table.id), options)
