"""The lobby."""

from bot.tables import lobby
from bot.tables.view import TableView
from bot.ui import kit
from bot.ui.art.faces import Faces
from bot.ui.kit import Json, Style
from bot.ui.screens import rules
from bot.ui.screens.parts import Press, action, label_of, name_of, team_mark
from bot.ui.words import Words
from engine.cards import BY_CODE
from engine.house import teams
from engine.players.cast import Character

_EMBLEM = BY_CODE["8s"]


def lobby_screen(table: TableView, words: Words, faces: Faces) -> Json:
    sizes, seated = teams.table_sizes(table.setup.rules), len(table.seats)
    missing = sizes[0] - seated
    return kit.screen(
        kit.beside(
            faces.thumbnail(_EMBLEM, words("title")),
            kit.text(f"## {words('title')}", rules.summary(table.setup, words)),
        ),
        kit.divider(),
        kit.text(
            f"**{words('lobby-seated', count=seated, most=sizes[-1])}**",
            *(_seat_line(table, index, words) for index in range(seated)),
            f"*{words('lobby-needs', count=missing)}*" if missing > 0 else None,
        ),
        kit.text(kit.small(f"{words('lobby-hands')} {_stakes(table, words)}")),
        kit.row(
            action(words, Press.JOIN, table.id, style=Style.PRIMARY),
            action(words, Press.LEAVE, table.id),
            action(words, Press.ADD_COMPUTER, table.id),
        ),
        kit.row(
            action(words, Press.RULES, table.id),
            action(words, Press.DEAL, table.id, style=Style.PLAIN if missing > 0 else Style.GOOD),
        ),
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
    if table.league_preset and not any(seat.computer for seat in table.seats):
        return words("lobby-other-rules", name=words(f"preset-{table.league_preset}"))
    return words("lobby-practice")


def _computers(table: TableView, words: Words) -> Json | None:
    options = [
        kit.option(
            words("computer-add", name=f"{character} 🤖"),
            f"+{character}",
            words(f"character-{character.lower()}"),
        )
        for character in Character
    ]
    options += [
        kit.option(words("computer-remove", name=label_of(seat, words)), f"-{seat.name}")
        for seat in table.seats
        if seat.computer
    ]
    return kit.menu(words("choose-computers"), kit.custom_id(Press.COMPUTERS, table.id), options)


def _partners(table: TableView, words: Words) -> Json | None:
    options = [kit.option(label_of(seat, words), lobby.key(seat)) for seat in table.seats]
    return kit.menu(words("choose-partner"), kit.custom_id(Press.PARTNER, table.id), options)
